import type { Step } from '@trawl/contract/trace';
import type { RunHooks } from '@trawl/runner/runner';

/** A job that ends within this delay stores its steps in the same statement as its outcome. */
const WRITE_DELAY_MS = 250;
const RETRY_DELAY_MS = 1000;

export interface TraceWriter {
  addStep: RunHooks['onStep'];
  /** Stops writing, and returns the steps whose write is unconfirmed. */
  close(): Step[];
}

/** Assigns sequence numbers to steps and writes them in order in the background, so the job never blocks on Postgres. */
export function createTraceWriter(writeSteps: (steps: Step[]) => Promise<void>): TraceWriter {
  const pendingSteps: Step[] = [];
  let seq = 0;
  let timer: NodeJS.Timeout | undefined;
  let isClosed = false;

  function scheduleFlush(delayMs: number): void {
    timer = isClosed || pendingSteps.length === 0 ? undefined : setTimeout(flushSteps, delayMs);
  }

  function flushSteps(): void {
    const batch = [...pendingSteps];
    writeSteps(batch).then(
      () => {
        pendingSteps.splice(0, batch.length);
        scheduleFlush(WRITE_DELAY_MS);
      },
      () => scheduleFlush(RETRY_DELAY_MS),
    );
  }

  return {
    addStep(step) {
      pendingSteps.push({ ...step, seq: ++seq, at: new Date().toISOString() });
      if (!timer) scheduleFlush(WRITE_DELAY_MS);
    },
    close() {
      isClosed = true;
      clearTimeout(timer);
      return [...pendingSteps];
    },
  };
}
