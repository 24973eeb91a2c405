import { describe, expect, test } from '@jest/globals';
import { readSchemaFile } from '../../src/input/schema-file.ts';
import { encodeUtf16, writeInputFile } from './input-file.ts';

describe('a schema file', () => {
  const canonicalText = '{\n"type": "object",\n"title": "Café"\n}';

  test.each([
    ['a byte-order mark', `\uFEFF${canonicalText}`],
    ['UTF-16', encodeUtf16(canonicalText.replaceAll('\n', '\r\n'))],
    ['comments and a trailing comma', `// mine\n${canonicalText.replace('é"', 'é",')}`],
  ])('with %s parses to the canonical schema', async (_name, content) => {
    expect(await readSchemaFile(await writeInputFile(content))).toEqual(JSON.parse(canonicalText));
  });

  test.each([
    [canonicalText.replace('"type"', '“type”'), /line 2, column 1.*straight double quotes/],
    [Buffer.alloc(8), /not a text file/],
    ['{"type": "array"}', /"type": "object"/],
    ['', /is empty/],
  ])('that is invalid is rejected with the cause (%#)', async (content, expectedMessage) => {
    await expect(readSchemaFile(await writeInputFile(content))).rejects.toThrow(expectedMessage);
  });
});
