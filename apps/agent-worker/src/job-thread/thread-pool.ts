import { addAbortListener } from 'node:events';
import { MessageChannel } from 'node:worker_threads';
import { JOB_ERRORS } from '@trawl/contract/errors';
import type { Evidence } from '@trawl/contract/trace';
import { completeUsage } from '@trawl/contract/usage';
import type { JobOutcome } from '@trawl/db/finish-job';
import type { Guard } from '@trawl/egress/guard';
import { formatMebibytes, ignoreError } from '@trawl/fetch/errors';
import type { PageLoaderFactory } from '@trawl/fetch/page-loader';
import type { RunnerSettings } from '@trawl/runner/settings';
import { createSchemaTextValidator } from '@trawl/schema/text-validator';
import { type ExecuteJob, WORKER_ERRORS } from '../run-extraction.ts';
import { HEAP_HEADROOM_FACTOR } from './memory-limit.ts';
import type { HostApi, ThreadApi, ThreadOptions, ThreadTask } from './protocol.ts';
import { createReusableThreads } from './reusable-threads.ts';
import { connectRpc, type Remote } from './rpc.ts';
import { createSessionHost } from './session-host.ts';

/** A thread that has not ended its job this long after a cancel is in synchronous code, and is terminated. */
export const ABORT_GRACE_MS = 3000;
/** The grace period after `timeout_s`. Longer, because a result found before the timeout must be validated. */
export const TIMEOUT_GRACE_MS = 20_000;

/** Ending a renderer process takes CPU time, which would delay storing and delivering the job's outcome. */
const SESSION_CLOSE_DELAY_MS = 30;

export interface ThreadPoolOptions {
  browser: PageLoaderFactory;
  guard: Guard;
  settings: RunnerSettings;
  memoryLimitMb: number;
}

export interface JobThreadPool {
  executeJob: ExecuteJob;
  validateText: HostApi['validateText'];
  close(): Promise<void>;
}

/**
 * Runs each job in a thread of its own, so that its CPU time and memory affect neither other jobs nor heartbeats.
 * Chromium, the fetch policy and the schema validator stay in the calling thread.
 */
export function createJobThreadPool({ browser, guard, settings, memoryLimitMb }: ThreadPoolOptions): JobThreadPool {
  const memoryLimitBytes = memoryLimitMb * 2 ** 20;
  const validator = createSchemaTextValidator();
  const threads = createReusableThreads<ThreadTask, JobOutcome>(new URL('./thread-main.ts', import.meta.url), {
    workerData: { settings, memoryLimitBytes } satisfies ThreadOptions,
    heapLimitMib: memoryLimitMb * HEAP_HEADROOM_FACTOR,
  });

  const executeJob: ExecuteJob = async (job, { signal, planStore, ...hooks }, log) => {
    const { port1: port, port2: threadPort } = new MessageChannel();
    const sessionController = new AbortController();
    const terminateController = new AbortController();
    const evidence: Evidence[] = [];
    let usage = completeUsage({}, job.modelTier);

    const parser = {
      parseSnapshot: (...args) => thread.parseSnapshot(...args),
      parseDocument: (source) => thread.parseDocument(source),
      listTargets: (viewId, startIndex) => thread.listTargets(viewId, startIndex),
    } satisfies Omit<ThreadApi, 'abortJob'>;
    const hostApi: HostApi = {
      onModelAttempt: () => {},
      ...hooks,
      ...planStore,
      ...createSessionHost(browser, parser, sessionController.signal),
      resolveAllowedIps: (target) => guard.resolveAllowedIps(target),
      validateText: validator.validateText,
      onUsage: (latestUsage) => void (usage = latestUsage),
      addEvidence: (entries) => void evidence.push(...entries),
      logError: (fields, message) => log.error(fields, message),
    };
    const thread: Remote<ThreadApi> = connectRpc<ThreadApi>(port, hostApi);

    const terminateAfter = (delayMs: number): NodeJS.Timeout => setTimeout(() => terminateController.abort(), delayMs);
    const timers = [terminateAfter(job.timeoutS * 1000 + TIMEOUT_GRACE_MS)];
    const abortListener = addAbortListener(signal, () => {
      thread.abortJob().catch(ignoreError);
      timers.push(terminateAfter(ABORT_GRACE_MS));
    });

    function describeThreadFailure(err: unknown): string {
      if (terminateController.signal.aborted) return signal.aborted ? JOB_ERRORS.shutDown : JOB_ERRORS.budget;
      if ((err as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY') {
        return WORKER_ERRORS.outOfMemory(formatMebibytes(memoryLimitBytes));
      }
      log.error({ err }, "the job's thread failed");
      return WORKER_ERRORS.internal;
    }

    try {
      const options = { transferList: [threadPort], signal: terminateController.signal };
      const outcome = await threads.runTask({ job, hasPlanStore: Boolean(planStore), port: threadPort }, options);
      return outcome.status === 'succeeded' ? { ...outcome, evidence } : outcome;
    } catch (error) {
      return { status: 'failed', error: describeThreadFailure(error), usage };
    } finally {
      abortListener[Symbol.dispose]();
      timers.forEach(clearTimeout);
      setTimeout(() => sessionController.abort(), SESSION_CLOSE_DELAY_MS);
      port.close();
    }
  };

  return {
    executeJob,
    validateText: validator.validateText,
    async close() {
      await Promise.all([threads.close(), validator.close()]);
    },
  };
}
