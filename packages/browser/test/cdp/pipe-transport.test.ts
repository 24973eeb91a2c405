import { PassThrough } from 'node:stream';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { OVERSIZED_REPLY, createPipeTransport } from '../../src/cdp/pipe-transport.ts';

async function receiveMessages(messages: string[], chunkBytes: number, maxBytes: number) {
  const pipe = new PassThrough();
  const received: string[] = [];
  createPipeTransport(new PassThrough(), pipe, maxBytes).onmessage = (message) => received.push(message);
  const bytes = Buffer.from(messages.map((message) => `${message}\0`).join(''));
  for (let offset = 0; offset < bytes.length; offset += chunkBytes)
    pipe.emit('data', bytes.subarray(offset, offset + chunkBytes));
  await new Promise(setImmediate);
  return received;
}

test('delivers complete messages in order for any chunk size', async () => {
  const messages = fc.array(fc.string({ unit: 'binary' }).map((text) => JSON.stringify({ text })));
  await fc.assert(
    fc.asyncProperty(messages, fc.integer({ min: 1, max: 64 }), async (sent, chunkBytes) => {
      expect(await receiveMessages(sent, chunkBytes, Infinity)).toEqual(sent);
    }),
    { seed: 1 },
  );
});

test('converts an oversized reply to a command error and drops an oversized event', async () => {
  const text = 'x'.repeat(500);
  const received = await receiveMessages([`{"id":7,"result":"${text}"}`, `{"method":"${text}"}`, '{"id":8}'], 50, 100);
  expect(received.map((message) => JSON.parse(message))).toEqual([
    { id: 7, error: { message: OVERSIZED_REPLY } },
    { id: 8 },
  ]);
});
