import type { DocumentSource } from './document.ts';

/** `cfb` is the Compound File Binary container of legacy and of encrypted Office files. */
export type BinaryFormat = 'pdf' | 'gzip' | 'zip' | 'cfb';

const SIGNATURES: [BinaryFormat, string][] = [
  ['gzip', '\x1f\x8b\x08'],
  ['zip', 'PK\x03\x04'],
  ['cfb', '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'],
];

/** Detects the format from the leading bytes, since downloads are often labelled `application/octet-stream`. */
export function detectBinaryFormat({
  bytes,
  contentType = '',
}: Pick<DocumentSource, 'bytes'> & Partial<DocumentSource>): BinaryFormat | undefined {
  const header = decodeHeader(bytes);
  const [format] = SIGNATURES.find(([, signature]) => header.startsWith(signature)) ?? [];
  if (format) return format;
  const mayHavePrefix = /pdf\s*(;|$)|octet-stream/i.test(contentType);
  return /^(\xef\xbb\xbf)?\s*%PDF-/.test(header) || (mayHavePrefix && header.includes('%PDF-')) ? 'pdf' : undefined;
}

/** Returns the first kibibyte of `bytes` as Latin-1 text. */
export function decodeHeader(bytes: Uint8Array): string {
  return Buffer.from(bytes.subarray(0, 1024)).toString('latin1');
}
