import type { Usage } from '@trawl/contract/jobs';
import type { PlanEvent } from '@trawl/runner/plans/plan-store';
import { Counter, Gauge, Histogram, type Registry } from '@trawl/service/metrics';

const DURATION_BUCKETS_S = [0.05, 0.25, 1, 2.5, 5, 10, 30, 60, 120, 300, 900, 1800, 3600];

type UsageCounts = Pick<Usage, 'model' | 'model_calls' | 'input_tokens' | 'output_tokens' | 'pages'>;

export interface JobMetrics {
  recordStart(queueWaitS: number): void;
  /** `discarded` means that a cancel or the reaper ended the job first. */
  recordEnd(outcome: 'succeeded' | 'failed' | 'discarded', durationS: number, usage: Usage): void;
  recordUsage(usage: UsageCounts): void;
  recordPlanEvent(kind: PlanEvent['kind'], count: number): void;
}

export function createJobMetrics(registry: Registry): JobMetrics {
  const registers = [registry];
  const createCounter = (name: string, help: string, ...labelNames: string[]): Counter =>
    new Counter({ name, help, labelNames, registers });
  const createHistogram = (name: string, help: string): Histogram =>
    new Histogram({ name, help, buckets: DURATION_BUCKETS_S, registers });

  const inFlight = new Gauge({ name: 'trawl_jobs_in_flight', help: 'Jobs that this worker is running', registers });
  const outcomes = createCounter('trawl_jobs_total', 'Jobs that this worker ran, by outcome', 'outcome');
  const queueWait = createHistogram('trawl_job_wait_seconds', 'Time from acceptance to claim');
  const duration = createHistogram('trawl_job_duration_seconds', 'Time from claim to recorded outcome');
  const calls = createCounter('trawl_model_calls_total', 'Model calls', 'model');
  const tokens = createCounter('trawl_model_tokens_total', 'Model tokens', 'model', 'direction');
  const pages = createCounter('trawl_pages_total', 'Pages and documents loaded');
  const planEvents = createCounter('trawl_plan_events_total', 'Replays, fallbacks and audits of plans', 'event');

  function recordUsage({ model, ...usage }: UsageCounts): void {
    pages.inc(usage.pages);
    if (model === null) return;
    calls.inc({ model }, usage.model_calls);
    tokens.inc({ model, direction: 'input' }, usage.input_tokens);
    tokens.inc({ model, direction: 'output' }, usage.output_tokens);
  }

  return {
    recordUsage,
    recordPlanEvent: (event, count) => planEvents.inc({ event }, count),
    recordStart(queueWaitS) {
      inFlight.inc();
      queueWait.observe(queueWaitS);
    },
    recordEnd(outcome, durationS, usage) {
      inFlight.dec();
      outcomes.inc({ outcome });
      duration.observe(durationS);
      recordUsage(usage);
    },
  };
}
