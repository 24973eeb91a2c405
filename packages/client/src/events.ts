import type { JobEvent } from '@trawl/contract/trace';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { TrawlError } from './errors.ts';
import { JOB_WAIT_RETRY_COUNT, withRetries } from './retry.ts';
import type { CallOptions, Transport } from './transport.ts';

/** Yields every `step` event of the job, then `end`. Reconnects with `Last-Event-ID` if the stream is interrupted. */
export async function* followEvents(
  transport: Transport,
  id: string,
  { signal }: CallOptions,
): AsyncGenerator<JobEvent> {
  const headers: Record<string, string> = {};
  let stream: ReadableStreamDefaultReader<{ event?: string | undefined; data: string }> | undefined;

  async function readNextEvent(): Promise<JobEvent> {
    stream ??= await transport.sendRequest('streamEvents', { params: { id }, headers, signal }, async ({ body }) =>
      body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader(),
    );
    const message = (await stream?.read().catch(() => undefined))?.value;
    if (message) return { event: message.event, data: JSON.parse(message.data) as unknown } as JobEvent;
    stream = undefined;
    throw new TrawlError('CONNECTION_FAILED', `the event stream of job ${id} closed before the end event`);
  }

  try {
    for (;;) {
      const event = await withRetries(readNextEvent, { retries: JOB_WAIT_RETRY_COUNT, isIdempotent: true, signal });
      yield event;
      if (event.event === 'end') return;
      headers['last-event-id'] = String(event.data.seq);
    }
  } finally {
    await stream?.cancel().catch(() => {});
  }
}
