import { findDifferences } from '@trawl/extract/plans/compare-values';
import type { PageRun } from './page-run.ts';
import type { PageVerdict } from './types.ts';

/** Reports a failed verification if `verdict` contradicts the page's stored replay, and no other one has failed. */
export function verifyStoredReplay({ page: { storedReplay }, details }: PageRun, verdict: PageVerdict): void {
  if (!storedReplay || details.verifications.some(({ hasPassed }) => !hasPassed)) return;
  const isContradicted =
    verdict.status === 'succeeded'
      ? findDifferences(storedReplay.result, verdict.result).length > 0
      : verdict.status === 'skipped' && verdict.reason === 'no_record';
  if (isContradicted)
    details.verifications.push({ kind: storedReplay.isFromHtml ? 'comparison' : 'audit', hasPassed: false });
}
