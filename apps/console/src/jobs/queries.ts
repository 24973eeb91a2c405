import { focusManager, keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { ApiError } from '@trawl/client/errors';
import type { CreateJob, Job } from '@trawl/contract/jobs';
import { isTerminal } from '@trawl/contract/status';
import type { Step } from '@trawl/contract/trace';
import { useSyncExternalStore } from 'react';
import { EMPTY_DRAFT } from '../form/draft.ts';
import { useCreateAction } from '../form/use-create-action.ts';
import { type DraftStore, useDraft } from '../form/use-draft.ts';
import { useSession } from '../session/session.ts';
import { type StoredValue, useStoredValue } from '../session/tab-storage.ts';
import type { Action } from '../ui/actions.ts';

/** Polling detects a job that is running but has no step yet, for which the event stream emits nothing. */
const ACTIVE_JOB_REFETCH_MS = 2000;

const subscribeToFocus = (onChange: () => void): (() => void) => focusManager.subscribe(onChange);

export function useJob(id: string): UseQueryResult<Job> {
  const { trawl, hasPermission } = useSession();
  return useQuery({
    queryKey: ['jobs', id],
    queryFn: ({ signal }) => trawl.jobs.get(id, { signal }),
    enabled: hasPermission('trawl.read'),
    // A settled job is immutable, and its result may be too large to refetch or deep-compare.
    structuralSharing: false,
    staleTime: ({ state }) => (state.data && isSettled(state.data) ? 'static' : 0),
    refetchInterval: ({ state }) => (state.data && !isSettled(state.data) ? ACTIVE_JOB_REFETCH_MS : false),
  });
}

/** A cancelled job is settled only once it has `usage`, which the worker writes after the status changes. */
function isSettled(job: Job): boolean {
  return job.status === 'cancelled' ? job.usage !== null : isTerminal(job.status);
}

/** Returns the steps of `job`, streaming new ones while it runs. */
export function useSteps(job: Job): UseQueryResult<Step[]> {
  const { trawl } = useSession();
  // Browsers allow six connections per host, so a hidden tab must not keep an event stream open.
  const isTabVisible = useSyncExternalStore(subscribeToFocus, () => focusManager.isFocused());
  return useQuery({
    queryKey: ['steps', job.id, isTabVisible],
    placeholderData: keepPreviousData,
    // Discard the cache on unmount so that an interrupted stream restarts on the next mount.
    gcTime: 0,

    queryFn: async ({ client, queryKey, signal }) => {
      if (isTerminal(job.status) || !isTabVisible) return trawl.jobs.steps(job.id, { signal });
      let steps: Step[] = [];
      for await (const { event, data } of trawl.jobs.events(job.id, { signal })) {
        if (event === 'end' || steps.length === 0) void client.invalidateQueries({ queryKey: ['jobs', job.id] });
        if (event === 'step') client.setQueryData(queryKey, (steps = [...steps, data]));
      }
      return steps;
    },
  });
}

export function useJobDraft(): DraftStore {
  return useDraft('job', EMPTY_DRAFT);
}

/** Creates a job. A copy of a job whose webhook was deleted is created without the webhook. */
export function useCreateJob(onCreated?: () => void): Action<Job, CreateJob> {
  const { trawl } = useSession();
  const droppedWebhookJobId = useDroppedWebhookJobId();
  async function createJob(request: CreateJob, { idempotencyKey }: { idempotencyKey: string }): Promise<Job> {
    try {
      return await trawl.jobs.create(request, { idempotencyKey });
    } catch (error) {
      if (!request.webhook_id || !(error instanceof ApiError) || error.code !== 'NOT_FOUND') throw error;
      const options = { idempotencyKey: `${idempotencyKey}:no-webhook` };
      const job = await trawl.jobs.create({ ...request, webhook_id: undefined }, options);
      droppedWebhookJobId.write(job.id);
      return job;
    }
  }
  return useCreateAction('jobs', createJob, onCreated);
}

/** The id of the last job that `useCreateJob` created without its requested webhook. */
export function useDroppedWebhookJobId(): StoredValue<string> {
  return useStoredValue('job without webhook');
}
