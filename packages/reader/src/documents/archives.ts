import { gunzipSync } from 'node:zlib';
import { LIMITS } from '@trawl/contract/limits';
import { unzipSync } from 'fflate';
import { UnreadableDocumentError } from './document.ts';
import { detectBinaryFormat } from './formats.ts';

/** The markup of an Office file is several times the size of its text. */
const MAX_UNZIPPED_BYTES = 128 * 2 ** 20;

export function decompressGzip(bytes: Uint8Array): Uint8Array {
  try {
    return gunzipSync(bytes, { maxOutputLength: LIMITS.documentBytes });
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw createSizeError(LIMITS.documentBytes);
    throw new UnreadableDocumentError('This gzip file is corrupt or truncated.', { cause });
  }
}

/**
 * Returns the format of an Office file from its entry names, without decompressing it. Throws if the declared sizes
 * exceed `MAX_UNZIPPED_BYTES`. An archive that understates them is bounded by the worker's limits.
 */
export function detectOfficeFormat(bytes: Uint8Array): 'workbook' | 'docx' | undefined {
  const container = detectBinaryFormat({ bytes });
  // The workbook parser reads XLS, and reports an encrypted file.
  if (container !== 'zip') return container === 'cfb' ? 'workbook' : undefined;
  const names: string[] = [];
  let totalBytes = 0;
  try {
    unzipSync(bytes, {
      filter({ name, originalSize }) {
        names.push(name);
        totalBytes += originalSize;
        return false;
      },
    });
  } catch (cause) {
    throw new UnreadableDocumentError('This Office file or ZIP archive is corrupt or truncated.', { cause });
  }
  if (totalBytes > MAX_UNZIPPED_BYTES) throw createSizeError(MAX_UNZIPPED_BYTES);
  if (names.some((name) => /^xl[/\\]workbook/i.test(name))) return 'workbook';
  return names.some((name) => /^word\/document/i.test(name)) ? 'docx' : undefined;
}

function createSizeError(maxBytes: number): UnreadableDocumentError {
  return new UnreadableDocumentError(`This file is larger than ${maxBytes / 2 ** 20} MiB when decompressed.`);
}
