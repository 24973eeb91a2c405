import type { Readable, Writable } from 'node:stream';
import type { ConnectionTransport } from 'puppeteer';

/** Error message of a command whose reply exceeded `maxBytes`. */
export const OVERSIZED_REPLY = 'the reply is too large';

export interface PipeTransport extends ConnectionTransport {
  /** Returns the bytes of a snapshot reply. `result` is the placeholder that its command resolved with. */
  getSnapshotReply(result: object): Uint8Array;
}

const SNAPSHOT_COMMAND = '"method":"DOMSnapshot.captureSnapshot"';

/**
 * Transport for NUL-delimited CDP messages that discards those over `maxBytes`. Puppeteer's transport buffers without
 * a limit and throws above V8's maximum string length, so one oversized page would crash the worker.
 * Snapshot replies are not parsed here, because a large one would block the event loop that all jobs share.
 */
export function createPipeTransport(toChromium: Writable, fromChromium: Readable, maxBytes: number): PipeTransport {
  /** Maps the id of each pending snapshot command to its session id. */
  const snapshotSessionIds = new Map<number, string>();
  const snapshotReplies = new Map<number, Uint8Array>();
  const transport: PipeTransport = {
    send(message) {
      if (message.includes(SNAPSHOT_COMMAND)) {
        const { id, sessionId } = JSON.parse(message) as { id: number; sessionId: string };
        snapshotSessionIds.set(id, sessionId);
      }
      toChromium.write(`${message}\0`);
    },
    getSnapshotReply(result) {
      const reply = snapshotReplies.get((result as { replyId: number }).replyId);
      if (!reply) throw new Error('getSnapshotReply must be called as soon as its command resolves');
      return reply;
    },
    close: () => toChromium.destroy(),
  };
  let chunks: Buffer[] = [];
  let byteCount = 0;

  function appendChunk(chunk: Buffer): void {
    byteCount += chunk.length;
    if (byteCount <= maxBytes) chunks.push(chunk);
    else chunks = [Buffer.concat([...chunks, chunk], 32)];
  }

  function emitMessage(): void {
    const bytes = Buffer.concat(chunks);
    const isOversized = byteCount > maxBytes;
    chunks = [];
    byteCount = 0;
    // One macrotask per message lets a reply's continuation run before the events that follow it.
    setImmediate(() => {
      const message = decodeMessage(bytes, isOversized);
      if (message) transport.onmessage?.(message);
    });
  }

  /** Returns null for an oversized event, which has no command to reject. */
  function decodeMessage(bytes: Buffer, isOversized: boolean): string | null {
    const [, idText, outcomeKey] = /^\{"id":(\d+),"(\w+)/.exec(bytes.toString('latin1', 0, 32)) ?? [];
    const id = Number(idText);
    const sessionId = snapshotSessionIds.get(id);
    snapshotSessionIds.delete(id);
    if (isOversized) return idText ? JSON.stringify({ id, error: { message: OVERSIZED_REPLY } }) : null;
    if (sessionId === undefined || outcomeKey !== 'result') return bytes.toString();
    snapshotReplies.set(id, bytes);
    setImmediate(() => snapshotReplies.delete(id));
    return JSON.stringify({ id, sessionId, result: { replyId: id } });
  }

  fromChromium.on('data', (data: Buffer) => {
    let start = 0;
    for (let end = data.indexOf(0); end !== -1; start = end + 1, end = data.indexOf(0, start)) {
      appendChunk(data.subarray(start, end));
      emitMessage();
    }
    if (start < data.length) appendChunk(data.subarray(start));
  });
  fromChromium.on('close', () => transport.onclose?.());
  for (const stream of [toChromium, fromChromium]) stream.on('error', () => fromChromium.destroy());
  return transport;
}
