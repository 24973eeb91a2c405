import type { StoredPage } from '@trawl/extract/page-store';
import type { CallsByCollection } from './collect/collect-list.ts';
import type { ResultProvenance } from './context.ts';

/** The pages and collections from which the agent produced its result. The input to plan induction. */
export interface Transcript extends ResultProvenance {
  /** The pages that the model was shown, oldest first. */
  pages: readonly StoredPage[];
  callsByCollection: CallsByCollection;
}
