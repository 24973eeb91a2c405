import { OUTAGE_MESSAGE } from '@trawl/queue/messages';

/** The services notice an outage within this time of each other. */
const MERGE_WINDOW_MS = 10_000;
const OUTAGE_LINE = new RegExp(String.raw`^\{.*"msg":"${OUTAGE_MESSAGE}"\}\n`, 'gm');

/** Wraps `onOutput`, which receives the logs of all services, so that only the first of them reports a Redis outage. */
export function mergeOutageLines(onOutput: (text: string) => void): (text: string) => void {
  let reportedAt = -Infinity;
  function keepFirstLine(line: string): string {
    if (performance.now() - reportedAt < MERGE_WINDOW_MS) return '';
    reportedAt = performance.now();
    return line;
  }
  return (text) => onOutput(text.replace(OUTAGE_LINE, keepFirstLine));
}
