import { createReadStream } from 'node:fs';
import { decodeText } from '@trawl/reader/documents/decode-text';
import { createInputError } from './input-error.ts';

const MAX_FILE_SIZE_MIB = 64;

/** Reads `path`, or stdin if `path` is `-`, and normalizes line endings to `\n`. */
export async function readText(path: string): Promise<string> {
  return decodeInput(await readBytes(path), path);
}

/** Decodes `bytes` as the document readers do. `path` is used only in error messages. */
export function decodeInput(bytes: Uint8Array, path: string): string {
  const text = decodeText(bytes);
  if (text.includes('\0')) throw createInputError(`${path} is not a text file; save it again as UTF-8 text`);
  return text.replace(/\r\n?/g, '\n');
}

export async function readBytes(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let byteCount = 0;
  try {
    for await (const chunk of (path === '-' ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
      byteCount += chunk.length;
      if (byteCount > MAX_FILE_SIZE_MIB * 2 ** 20) throw new Error(`it is larger than ${MAX_FILE_SIZE_MIB} MiB`);
      chunks.push(chunk);
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw createInputError(`cannot read ${path}: ${code === 'ENOENT' ? 'no such file' : message}`);
  }
  return Buffer.concat(chunks);
}
