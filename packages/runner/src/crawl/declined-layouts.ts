import type { PageLayout } from './page-layout.ts';

const MIN_DECLINES = 3;
/** Until a page has had a record, the layout of a content page may be that of the records. */
const MIN_UNANCHORED_DECLINES = 30;
const MIN_SIMILARITY = 0.5;
/** The share of the features of all declined pages that a matching page must have. */
const MIN_COMMON_SHARE = 0.8;
const MAX_LAYOUTS = 50;
const MAX_ANSWERED_PAGES = 50;
const MAX_FEATURES = 2000;
const AUDIT_GAP = { first: 10, max: 100 };

type PageFeatures = Pick<PageLayout, 'features'>;

/** The merged layouts of similar pages on which the model found no answer. */
export interface DeclinedLayout {
  /** The number of declined pages that had each feature. */
  featureCounts: Map<string, number>;
  declineCount: number;
  /** Set once a page with a record has matched, so that the layout does not tell the two apart. */
  isRefuted: boolean;
  skipCount: number;
  nextAuditCount: number;
}

/** Learns which pages of an origin have no record, from the model's answers. */
export interface DeclinedLayouts {
  readonly isEmpty: boolean;
  /** False if `findConclusiveLayout` would find nothing for any page. */
  readonly hasConclusiveLayout: boolean;
  recordDecline(page: PageLayout): void;
  /** Returns true if this refutes a layout by which pages were skipped. */
  recordAnswer(page: PageFeatures): boolean;
  /** Returns true if the model has declined a page like `page`. A plan that finds values in it is then no evidence. */
  resemblesDeclined(page: PageLayout): boolean;
  /** Returns the layout that shows `page` to have no record, if any. */
  findConclusiveLayout(page: PageLayout): DeclinedLayout | undefined;
  /** Returns true if the model must check the next page that matches `layout`, and schedules the following audit. */
  claimAudit(layout: DeclinedLayout): boolean;
}

export function createDeclinedLayouts(): DeclinedLayouts {
  const layouts: DeclinedLayout[] = [];
  const answeredPages: PageFeatures[] = [];

  return {
    get isEmpty() {
      return layouts.length === 0;
    },
    get hasConclusiveLayout() {
      return layouts.some(({ declineCount, isRefuted }) => declineCount >= MIN_DECLINES && !isRefuted);
    },
    recordDecline(page) {
      let [layout] = layouts
        .filter((other) => getSimilarity(page, other) >= MIN_SIMILARITY && other.featureCounts.size < MAX_FEATURES)
        .sort((a, b) => getSimilarity(page, b) - getSimilarity(page, a));
      if (!layout && layouts.length === MAX_LAYOUTS) {
        // Evicts a layout that has had no effect.
        const index = layouts.findIndex(({ declineCount }) => declineCount < MIN_DECLINES);
        if (index < 0) return;
        layouts.splice(index, 1);
      }
      if (!layout) layouts.push((layout = createLayout()));
      const { featureCounts } = layout;
      for (const feature of page.features) featureCounts.set(feature, (featureCounts.get(feature) ?? 0) + 1);
      layout.declineCount++;
      for (const answeredPage of answeredPages) layout.isRefuted ||= matchesLayout(answeredPage, layout);
    },
    recordAnswer(page) {
      if (answeredPages.push(page) > MAX_ANSWERED_PAGES) answeredPages.shift();
      const refutedLayouts = layouts.filter((layout) => !layout.isRefuted && matchesLayout(page, layout));
      for (const layout of refutedLayouts) layout.isRefuted = true;
      return refutedLayouts.some(({ skipCount }) => skipCount > 0);
    },
    resemblesDeclined: (page) => layouts.some((layout) => matchesLayout(page, layout)),
    findConclusiveLayout(page) {
      const matches = page.hasMostFields ? [] : layouts.filter((layout) => matchesLayout(page, layout));
      const isAnchored = page.isListing || page.hasReadyPlan || answeredPages.length > 0;
      const minDeclineCount = isAnchored ? MIN_DECLINES : MIN_UNANCHORED_DECLINES;
      if (matches.some(({ isRefuted }) => isRefuted)) return undefined;
      return matches.find(({ declineCount }) => declineCount >= minDeclineCount);
    },
    claimAudit(layout) {
      if (layout.skipCount < layout.nextAuditCount) return false;
      layout.nextAuditCount = layout.skipCount + Math.min(2 * layout.skipCount, AUDIT_GAP.max);
      return true;
    },
  };
}

function createLayout(): DeclinedLayout {
  return { featureCounts: new Map(), declineCount: 0, isRefuted: false, skipCount: 0, nextAuditCount: AUDIT_GAP.first };
}

/** Returns the Jaccard index of the features. */
function getSimilarity({ features }: PageLayout, { featureCounts }: DeclinedLayout): number {
  const sharedCount = features.intersection(featureCounts).size;
  return sharedCount / (features.size + featureCounts.size - sharedCount);
}

/** A page matches if it has nothing that no declined page had, and most of what they all had. */
function matchesLayout({ features }: PageFeatures, { featureCounts, declineCount }: DeclinedLayout): boolean {
  if (features.size === 0 || !features.isSubsetOf(featureCounts)) return false;
  const commonFeatures = [...featureCounts].filter(([, count]) => count === declineCount);
  return commonFeatures.filter(([name]) => features.has(name)).length >= MIN_COMMON_SHARE * commonFeatures.length;
}
