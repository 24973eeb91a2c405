import { createSchemaTextValidator } from '@trawl/schema/text-validator';
import { createSchemaValidator } from '@trawl/schema/validator';
import { createSnapshotCache } from './capture-snapshots.ts';
import { measureChanges, measureReplays, type SiteRun } from './measure-site.ts';
import { PAGE_CHANGES } from './page-changes.ts';
import { loadPages, loadSites } from './template-corpus.ts';

export interface PlanBenchmarkOptions {
  /** The directory of the captured pages. */
  cache: string;
  /** Runs only the sites whose name contains one of these. */
  sites?: string[];
  /** Any of `reworded` and `changes`. */
  skip?: string[];
  verbose?: boolean;
}

/** Measures plan induction on the labelled sites in `directory`, with the labels as the model's answers. */
export async function measurePlans(directory: string, options: PlanBenchmarkOptions): Promise<Record<string, string>> {
  const { cache, sites: names = [''], skip = [], verbose } = options;
  const snapshots = createSnapshotCache(cache);
  const textValidator = createSchemaTextValidator();
  const validator = createSchemaValidator(textValidator);
  const counts = new Map<string, number>();
  const getCount = (name: string): number => counts.get(name) ?? 0;
  const addCount = (name: string, count = 1): void => void counts.set(name, getCount(name) + count);
  try {
    for (const site of await loadSites(directory)) {
      if (!names.some((name) => site.site.includes(name))) continue;
      const pages = await loadPages(directory, site.site);
      await snapshots.capturePages(pages);
      const run: SiteRun = {
        site,
        pages,
        snapshots,
        validator,
        addCount,
        log: (line) => verbose && console.error(`  ${line}`),
      };
      const { plan, replayedPages } = await measureReplays(run, 'labels');
      console.error(`${site.site}: ${replayedPages.length} of ${pages.length} pages replayed`);
      if (!skip.includes('reworded')) await measureReplays(run, 'reworded');
      if (!skip.includes('changes')) await measureChanges(run, plan, replayedPages);
    }
  } finally {
    await Promise.all([snapshots.close(), textValidator.close()]);
  }

  const formatShare = (count: number, total: number): string =>
    `${((100 * count) / Math.max(1, total)).toFixed(2)}% (${count} of ${total})`;
  const formatCounts = (name: string, totalName: string): string => formatShare(getCount(name), getCount(totalName));
  const changeNames = Object.keys(PAGE_CHANGES);
  const sumChanges = (prefix: string): number =>
    changeNames.reduce((sum, name) => sum + getCount(`${prefix} ${name}`), 0);
  return {
    'pages replayed': formatCounts('labels all replays', 'labels all pages'),
    'pages replayed after the tenth': formatCounts('labels late replays', 'labels late pages'),
    'values that differ from the label': formatCounts('labels wrong', 'labels values'),
    'nulls in place of a value': formatCounts('labels null', 'labels values'),
    'pages replayed after the tenth, 3% of values reworded': formatCounts(
      'reworded late replays',
      'reworded late pages',
    ),
    'values that differ, 3% of values reworded': formatShare(
      getCount('reworded wrong') + getCount('reworded null'),
      getCount('reworded values'),
    ),
    'silently wrong after a change': formatShare(sumChanges('wrong after'), sumChanges('changed')),
    ...Object.fromEntries(
      changeNames.map((name) => [`  ${name}`, formatCounts(`wrong after ${name}`, `changed ${name}`)]),
    ),
  };
}
