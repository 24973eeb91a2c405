import { CRAWL_ERRORS } from '@trawl/contract/crawls';
import { JOB_ERRORS } from '@trawl/contract/errors';
import { RUN_ERRORS } from '@trawl/contract/monitors';
import type { Db } from '@trawl/db/client';
import type { EndedJob } from '@trawl/db/end-jobs';
import { clearBaseline, type ComparisonWrite, writeComparison } from '@trawl/db/monitors/comparisons';
import { checkLinkSources, hasRecoveredSitemap } from '@trawl/db/monitors/link-sources';
import {
  type ComparedRun,
  findComparedRun,
  findRunSubject,
  readCrawlOutcomes,
  readJobOutcome,
  type RunSubject,
} from '@trawl/db/monitors/read-outcomes';
import { finishRun, type RunOutcome } from '@trawl/db/monitors/run-transitions';
import { comparePages, findFirstReadDepth, removeUndiscoveredPages } from './compare-pages.ts';
import { mergeMovedRows } from './merge-moved-rows.ts';
import { renamePages } from './rename-pages.ts';

/** A batch that has crashed this often fails its run. */
const MAX_ATTEMPTS = 5;
/** A job stops this far below its token budget at most, since its next model call would exceed it. */
const MAX_UNSPENT_TOKENS = 20_000;
const MAX_UNREPORTED_URLS = 100;
const ANY_DEPTH = Number.MAX_SAFE_INTEGER;
const PAGE_PHASES: Phase[] = ['succeeded', 'skipped', 'failed'];

/** The crawl's duplicates, its pages by status, the baseline's pages that it lacks, and the rows that have moved. */
type Phase = 'duplicates' | 'succeeded' | 'skipped' | 'failed' | 'undiscovered' | 'moved' | 'done';

interface Cursor {
  phase: Phase;
  /** The last page of the phase that was compared. */
  position?: string | undefined;
  /** A deeper page may have been linked only from a page that could not be read. */
  maxRemovalDepth: number;
  /** A deeper page may be linked only from a page that no earlier run could read. */
  maxAdditionDepth: number;
  /** The first pages that joined the baseline without a change. Rows may have moved to them. */
  unreportedUrls?: string[];
}

/** Compares the run's results with the baseline and ends it. Returns null if another process or a request has ended it. */
export async function compareRun(db: Db, runId: string): Promise<EndedJob | null> {
  for (;;) {
    const result = await compareNextBatch(db, runId);
    if (result !== 'continue') return result;
  }
}

/** Stores one batch of changes with the cursor that follows it, or ends the run. Safe to repeat and to run concurrently. */
export async function compareNextBatch(db: Db, runId: string): Promise<EndedJob | null | 'continue'> {
  const run = await findComparedRun(db, runId);
  if (!run) return null;
  const subject = await findRunSubject(db, run);
  if (!subject) return finishRun(db, run, { status: 'cancelled' });
  const cursor = JSON.parse(run.cursor ?? 'null') as Cursor | null;
  if (subject.status !== 'succeeded' || cursor?.phase === 'done') return finishRun(db, run, buildOutcome(run, subject));
  if (run.attempts > MAX_ATTEMPTS)
    return finishRun(db, run, { status: 'failed', error: RUN_ERRORS.comparison, tokenCount: subject.tokenCount });

  if (run.isBaseline) await clearBaseline(db, run);
  const { write, nextCursor } = await compareBatch(db, run, subject, cursor ?? (await createCursor(db, run, subject)));
  // The pages of a crawl that was deleted during the read would look undiscovered.
  if (!(await findRunSubject(db, run))) return 'continue';
  return (await writeComparison(db, run, JSON.stringify(nextCursor), write)) ? 'continue' : null;
}

async function createCursor(db: Db, run: ComparedRun, { hasDiscovery, followsLinks }: RunSubject): Promise<Cursor> {
  const cursor: Cursor = { phase: 'succeeded', maxRemovalDepth: ANY_DEPTH, maxAdditionDepth: ANY_DEPTH };
  if (!hasDiscovery || run.isBaseline) return cursor;
  await checkLinkSources(db, run);
  if (await hasRecoveredSitemap(db, run)) cursor.maxAdditionDepth = -1;
  else if (followsLinks) cursor.maxAdditionDepth = (await findFirstReadDepth(db, run)) ?? ANY_DEPTH;
  return { ...cursor, phase: 'duplicates' };
}

function listPhases(run: ComparedRun, { hasDiscovery, isDiscoveryComplete }: RunSubject): Phase[] {
  if (run.jobId) return ['succeeded'];
  if (run.isBaseline) return PAGE_PHASES;
  return [
    'duplicates',
    ...PAGE_PHASES,
    ...(hasDiscovery && isDiscoveryComplete ? (['undiscovered'] as const) : []),
    'moved',
  ];
}

async function compareBatch(
  db: Db,
  run: ComparedRun,
  subject: RunSubject,
  cursor: Cursor,
): Promise<{ write: ComparisonWrite; nextCursor: Cursor }> {
  const { isDiscoveryComplete, hasDiscovery, followsLinks, isSiteWideAbsence } = subject;
  const { phase, position, maxRemovalDepth } = cursor;
  // The first complete discovery finds pages that existed all along.
  const reportsNewPages = !run.isBaseline && (run.monitor.hasCompleteDiscovery || !isDiscoveryComplete);
  const maxAdditionDepth = reportsNewPages ? cursor.maxAdditionDepth : -1;
  const comparison = { db, run, hasDiscovery, maxAdditionDepth, isSiteWideAbsence };
  const phases = listPhases(run, subject);
  const moveCursor = (nextPosition?: string): Cursor => ({
    ...cursor,
    phase: nextPosition === undefined ? (phases[phases.indexOf(phase) + 1] ?? 'done') : phase,
    position: nextPosition,
  });

  if (phase === 'moved' || phase === 'done')
    return { write: await mergeMovedRows(comparison, cursor.unreportedUrls), nextCursor: moveCursor() };
  if (phase === 'duplicates') {
    const { write, lastSeq } = await renamePages(comparison, position);
    return { write, nextCursor: moveCursor(lastSeq) };
  }
  if (phase === 'undiscovered') {
    const { write, lastId } = await removeUndiscoveredPages(comparison, position, maxRemovalDepth);
    return { write, nextCursor: moveCursor(lastId) };
  }
  const { pages, lastSeq } = run.jobId
    ? { pages: await readJobOutcome(db, run.jobId), lastSeq: undefined }
    : await readCrawlOutcomes(db, run.crawlId!, phase, position);
  const { write, unreadDepth, unreportedUrls } = await comparePages(comparison, pages);
  const nextCursor = moveCursor(lastSeq);
  nextCursor.unreportedUrls = [...(cursor.unreportedUrls ?? []), ...unreportedUrls].slice(0, MAX_UNREPORTED_URLS);
  if (followsLinks) nextCursor.maxRemovalDepth = Math.min(maxRemovalDepth, unreadDepth);
  return { write, nextCursor };
}

function buildOutcome({ remainingTokens }: ComparedRun, subject: RunSubject): RunOutcome {
  const { status, error, tokenCount, isDiscoveryComplete } = subject;
  const isBudgetError = error === JOB_ERRORS.budget || error === CRAWL_ERRORS.tokenBudget;
  const isDailyBudget = isBudgetError && remainingTokens - tokenCount < MAX_UNSPENT_TOKENS;
  return {
    status: status as RunOutcome['status'],
    error: isDailyBudget ? RUN_ERRORS.tokenBudget : error,
    tokenCount,
    isDiscoveryComplete,
  };
}
