import type { CreateJob, Job } from '@trawl/contract/jobs';
import type { Step } from '@trawl/contract/trace';
import type { Jobs } from './jobs.ts';
import type { CallOptions, CreateOptions } from './transport.ts';

const CANCEL_TIMEOUT_MS = 5000;

export interface RunOptions extends CreateOptions {
  /** Aborting it cancels the job. */
  signal?: AbortSignal | undefined;
  onCreated?: ((job: Job) => void) | undefined;
  onStep?: ((step: Step) => void) | undefined;
}

/** Creates a job and resolves with it once it has a terminal status. */
export function runJob(jobs: Jobs, request: CreateJob, options: RunOptions): Promise<Job> {
  return createAndFollow(jobs, request, options, (id) => followJob(jobs, id, options));
}

/** Creates a job or a crawl and resolves with the result of `followResource`. Aborting `signal` cancels the resource. */
export async function createAndFollow<Request, Resource extends { id: string }>(
  api: {
    create(request: Request, options: CreateOptions): Promise<Resource>;
    cancel(id: string, options: CallOptions): Promise<unknown>;
  },
  request: Request,
  { signal, idempotencyKey, onCreated }: CreateOptions & { onCreated?: ((resource: Resource) => void) | undefined },
  followResource: (id: string) => Promise<Resource>,
): Promise<Resource> {
  signal?.throwIfAborted();
  // Aborting the create request immediately could orphan a resource whose id was never received.
  const resource = await withDelayedAbort(signal, (delayedSignal) =>
    api.create(request, { idempotencyKey, signal: delayedSignal }),
  );
  try {
    onCreated?.(resource);
    return await followResource(resource.id);
  } catch (error) {
    // Cancel errors are ignored: the resource may already be terminal, and the abort reason is rethrown regardless.
    if (signal?.aborted)
      await api.cancel(resource.id, { signal: AbortSignal.timeout(CANCEL_TIMEOUT_MS) }).catch(() => {});
    throw error;
  }
}

export async function followJob(
  jobs: Jobs,
  id: string,
  { signal, onStep }: Pick<RunOptions, 'signal' | 'onStep'>,
): Promise<Job> {
  if (onStep) for await (const { event, data } of jobs.events(id, { signal })) if (event === 'step') onStep(data);
  return jobs.wait(id, { signal });
}

/** Runs `operation` with a signal that aborts `CANCEL_TIMEOUT_MS` after `signal` does. */
async function withDelayedAbort<T>(
  signal: AbortSignal | undefined,
  operation: (delayedAbort: AbortSignal) => Promise<T>,
): Promise<T> {
  const delayedAbort = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const startAbortTimer = (): void =>
    void (timer = setTimeout(() => delayedAbort.abort(signal?.reason), CANCEL_TIMEOUT_MS));
  signal?.addEventListener('abort', startAbortTimer);
  try {
    return await operation(delayedAbort.signal);
  } finally {
    signal?.removeEventListener('abort', startAbortTimer);
    clearTimeout(timer);
  }
}
