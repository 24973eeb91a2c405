import type { Usage } from '@trawl/contract/jobs';
import type { Evidence } from '@trawl/contract/trace';

/** The job or crawl page that a result belongs to. */
export interface ResultSource {
  id: string;
  /** Distinguishes the results of a crawl page that was extracted more than once. */
  fetchedAt?: string | null;
  method: Usage['method'] | null | undefined;
  /** Undefined if it is known only from the evidence. */
  unfoundCount?: number;
  listEvidence(filter: { path?: string; found?: boolean; limit: number; signal: AbortSignal }): AsyncIterable<Evidence>;
}
