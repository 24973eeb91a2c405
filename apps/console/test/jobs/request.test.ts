import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { buildCurlCommand, buildJobRequest } from '../../src/jobs/request.ts';

test('the curl command passes the request unchanged, without shell expansion', () => {
  const descriptions = [
    'it\'s $(echo ran) `echo ran` $HOME !! \\ "x"\n\'; echo ran #',
    '\u001b[2J\u009b2J\u202e@file é',
  ];
  for (const description of descriptions) {
    const request = { description, json_schema: { type: 'object' } };
    const command = buildCurlCommand('http://127.0.0.1:1/jobs', request);
    const script = `curl() { printf '%s\\0' "$@"; }\n${command}`;
    const curlArgs = execFileSync('/bin/sh', ['-c', script], { env: { TRAWL_API_KEY: 'key' }, encoding: 'utf8' }).split(
      '\0',
    );
    expect(curlArgs.slice(0, 3)).toEqual(['http://127.0.0.1:1/jobs', '-H', 'Authorization: Bearer key']);
    expect(curlArgs).toHaveLength(8);
    expect(JSON.parse(curlArgs[6])).toEqual(request);
    expect(command.replaceAll(' \\\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  }
});

test('a copy of a batch job omits the batch metadata', () => {
  const job = { suggested_urls: [], json_schema: {}, metadata: { trawl_batch: 'b', trawl_row: 'r', shop: 'a' } };
  expect(buildJobRequest(job).metadata).toEqual({ shop: 'a' });
});
