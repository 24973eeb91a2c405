import { expect, test } from '@jest/globals';
import { createJobReplyBuilder } from '../src/mcp/job-reply.ts';

test.each([
  ['succeeded', {}],
  ['failed', null],
])('the reply for a %s job has its first ten warnings and their count', (status, result) => {
  const warnings = Array.from({ length: 12 }, (_, index) => ({ code: 'a', path: `/${index}`, message: 'Unverified.' }));
  const { content } = createJobReplyBuilder({ id: 'a', status, result, warnings })(1);
  expect(JSON.parse(content[0].text)).toMatchObject({ warnings: warnings.slice(0, 10), warning_count: 12 });
});
