import { MessageChannel } from 'node:worker_threads';
import { expect, test } from '@jest/globals';
import { connectRpc } from '../../src/job-thread/rpc.ts';

test('a reply that cannot be cloned rejects its call, and so does closing the port', async () => {
  const { port1, port2 } = new MessageChannel();
  connectRpc(port1, { getFunction: () => () => {}, neverReply: () => new Promise(() => {}) });
  const remote = connectRpc(port2, {});
  await expect(remote.getFunction()).rejects.toMatchObject({ message: expect.stringContaining('could not send') });
  const pendingCall = remote.neverReply();
  port1.close();
  await expect(pendingCall).rejects.toMatchObject({ message: expect.stringContaining('closed') });
});
