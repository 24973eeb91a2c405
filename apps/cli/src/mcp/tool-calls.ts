import type { CallToolResult, ServerContext } from '@modelcontextprotocol/server';

export function buildToolResult(body: Record<string, unknown>): CallToolResult {
  return { content: [{ type: 'text', text: JSON.stringify(body) }] };
}

/** Returns the result of `waitForEnd`, or after `timeoutS` that of `readCurrent`. */
export async function waitWithTimeout<Resource>(
  { mcpReq: { signal } }: ServerContext,
  timeoutS: number,
  waitForEnd: (signal: AbortSignal) => Promise<Resource>,
  readCurrent: (signal: AbortSignal) => Promise<Resource>,
): Promise<Resource> {
  const timeoutSignal = AbortSignal.timeout(Math.ceil(timeoutS * 1000));
  try {
    return await waitForEnd(AbortSignal.any([signal, timeoutSignal]));
  } catch (error) {
    if (!timeoutSignal.aborted) throw error;
    return readCurrent(signal);
  }
}

interface Progress {
  progress: number;
  total?: number;
  message: string;
}

/** Returns undefined if the host requested no progress. The protocol requires `progress` to increase. */
export function createProgressNotifier({ mcpReq }: ServerContext): ((progress: Progress) => void) | undefined {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  let lastProgress = -1;
  return (progress) => {
    if (progress.progress <= lastProgress) return;
    lastProgress = progress.progress;
    // Progress notifications are best-effort. A disconnect is detected when the tool result is sent.
    mcpReq.notify({ method: 'notifications/progress', params: { progressToken, ...progress } }).catch(() => {});
  };
}
