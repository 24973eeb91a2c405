import { isUtf8 } from 'node:buffer';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { analyse } from 'chardet';

const SAMPLE_BYTES = 64 * 1024;
/** A few accented names give arbitrary scores, so another encoding must clearly outscore Windows-1252. */
const MIN_CONFIDENCE = 30;
const MIN_CONFIDENCE_RATIO = 1.5;

/** As in browsers, a byte-order mark overrides `declaredEncoding`. With neither, the encoding is detected. */
export function decodeText(bytes: Uint8Array, declaredEncoding = ''): string {
  return legacyHookDecode(bytes, normalizeEncoding(declaredEncoding) ?? detectEncoding(bytes));
}

function detectEncoding(bytes: Uint8Array): string {
  if (isUtf8(bytes)) return 'utf-8';
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 1024);
  const matches = analyse(bytes.subarray(start, start + SAMPLE_BYTES));
  const westernConfidence = matches.find(({ name }) => normalizeEncoding(name) === 'windows-1252')?.confidence ?? 0;
  const minConfidence = Math.max(MIN_CONFIDENCE, westernConfidence * MIN_CONFIDENCE_RATIO);
  const match = matches.find(({ confidence }) => confidence >= minConfidence);
  return (match && normalizeEncoding(match.name)) ?? 'windows-1252';
}
