import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';

/** The comparisons that must agree before a rule is applied to raw HTML. One suffices for each feature. */
const MIN_AGREEMENTS = 3;
/** The gap between samples starts small and doubles. Its maximum exceeds that of audits, which also compare. */
const SAMPLE_GAP = { min: 5, max: 150 };
/** After this many consecutive requests without a use, only one page in `PROBE_INTERVAL` is requested. */
const MAX_USELESS_REQUESTS = 8;
const PROBE_INTERVAL = 25;
const MAX_FEATURES = 20_000;
const MAX_SCRIPT_SETS = 1000;
const MAX_VERBATIM_CHARS = 300;

/** What a verdict from raw HTML depends on. */
export interface Markup {
  /** What gave the verdict: the plan, a declined layout or a scan. */
  ruleKey: string;
  /** Identifies the page's scripts. */
  scriptsKey: string;
  /** Like a feature, it needs one agreement, but it never explains a disagreement. */
  locatorsKey?: string;
  features: string[];
}

/** Tracks for which markup of one origin raw HTML has given the same verdicts as Chromium. */
export interface HtmlTrust {
  /** True once a comparison has differed for a cause that no feature explains. */
  readonly isRevoked: boolean;
  /** Returns false if requesting the next page's raw HTML would probably be wasted. */
  shouldRequest(): boolean;
  recordUselessRequest(): void;
  isTrusted(markup: Markup): boolean;
  /** Counts a trusted page. Returns true if it must be compared nevertheless. */
  takeSample(): boolean;
  recordAgreement(markup: Markup): void;
  /** Distrusts the new features of `markup`, or everything if it has none. */
  recordDisagreement(markup: Markup): void;
  revoke(): void;
  /**
   * Records the `links` that only Chromium found, or undefined if scripts rendered the page's content. Returns true if
   * these scripts add the same links to every page. Once they have added different ones, they are not trusted.
   */
  recordScriptOutput(markup: Markup, links: string[] | undefined): boolean;
}

export function createHtmlTrust(): HtmlTrust {
  /** The count is `-Infinity` after a disagreement. */
  const agreementCounts = new Map<string, number>();
  /** A digest of the links that each set of scripts adds, or false if its output varies. */
  const scriptOutputs = new LRUCache<string, string | false>({ max: MAX_SCRIPT_SETS });
  let isRevoked = false;
  let uselessCount = 0;
  let unrequestedCount = 0;
  let trustedCount = 0;
  let nextSampleCount = SAMPLE_GAP.min;

  const getKey = (feature: string): string => (feature.length > MAX_VERBATIM_CHARS ? hash('sha1', feature) : feature);
  const getCount = (feature: string): number => agreementCounts.get(getKey(feature)) ?? 0;
  const getOutputKey = ({ ruleKey, scriptsKey }: Markup): string => hash('sha1', `${ruleKey} ${scriptsKey}`);
  function addCount(feature: string, count: number): void {
    // The key is copied, because a substring would retain the HTML of its page.
    if (agreementCounts.size < MAX_FEATURES || getCount(feature) !== 0)
      agreementCounts.set(structuredClone(getKey(feature)), getCount(feature) + count);
  }
  function scheduleSample(): void {
    nextSampleCount = trustedCount + Math.min(Math.max(trustedCount, SAMPLE_GAP.min), SAMPLE_GAP.max);
  }

  return {
    get isRevoked() {
      return isRevoked;
    },
    shouldRequest: () =>
      !isRevoked && (uselessCount < MAX_USELESS_REQUESTS || ++unrequestedCount % PROBE_INTERVAL === 0),
    recordUselessRequest: () => void (uselessCount += 1),
    isTrusted(markup) {
      const { ruleKey, locatorsKey = ruleKey, features } = markup;
      return (
        !isRevoked &&
        getCount(ruleKey) >= MIN_AGREEMENTS &&
        [locatorsKey, ...features].every((feature) => getCount(feature) > 0) &&
        scriptOutputs.get(getOutputKey(markup)) !== false
      );
    },
    takeSample() {
      uselessCount = 0;
      if (++trustedCount < nextSampleCount) return false;
      scheduleSample();
      return true;
    },
    recordAgreement({ ruleKey, locatorsKey = ruleKey, features }) {
      const isUseful = features.every((feature) => getCount(feature) >= 0);
      uselessCount = isUseful ? 0 : uselessCount + 1;
      for (const feature of new Set([ruleKey, locatorsKey, ...features])) addCount(feature, 1);
      scheduleSample();
    },
    recordDisagreement({ features }) {
      uselessCount++;
      const unprovenFeatures = features.filter((feature) => getCount(feature) <= 0);
      for (const feature of unprovenFeatures) addCount(feature, -Infinity);
      isRevoked ||= unprovenFeatures.length === 0;
    },
    revoke: () => void (isRevoked = true),
    recordScriptOutput(markup, links) {
      const key = getOutputKey(markup);
      const previousOutput = scriptOutputs.get(key);
      const output = links !== undefined && hash('sha1', links.toSorted().join(' '));
      const isConstant = output !== false && output === (previousOutput ?? output);
      scriptOutputs.set(key, isConstant && output);
      return isConstant && (previousOutput !== undefined || links?.length === 0);
    },
  };
}
