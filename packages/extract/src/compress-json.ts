import { deflateRawSync, inflateRawSync } from 'node:zlib';

/** `level` is zlib's, from 1 for speed to 9 for size. */
export function compressJson(value: object, level = 1): Buffer {
  // Copied, because zlib returns a slice that retains a larger buffer.
  return Buffer.from(deflateRawSync(JSON.stringify(value), { level }));
}

export function decompressJson(bytes: Buffer): unknown {
  return JSON.parse(inflateRawSync(bytes).toString());
}
