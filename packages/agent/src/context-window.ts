import { estimateTokens } from '@trawl/reader/tokens';
import { stripControlMarkers } from '@trawl/reader/view/notation';
import { PART_TOKENS } from '@trawl/reader/view/view-parts';

const MAX_CAPACITY_TOKENS = 3 * PART_TOKENS;
/** An entry needs about this many tokens for its heading, delimiters and a useful amount of text. */
const MIN_ENTRY_TOKENS = 200;
/** A part may be followed by notices and excerpts of up to this size. */
const PART_TRAILER_TOKENS = 400;

/** Tool output included in the prompt, such as a page part, a fold or search results. */
export interface Observation {
  /** Identifies the observation in instructions to the model, such as `P3`. Must not contain untrusted text. */
  name: string;
  url?: string;
  heading: string;
  text: string;
  /** If true, it is added without evicting the current pages. */
  supplementary?: boolean;
  /** A later observation with the same key replaces it immediately. */
  key?: string;
  /** If true, it is kept only as the last observation of its step. Set for intermediate form states. */
  transient?: boolean;
  /** Renders the observation again at the current `partTokens`. Called when that decreases. */
  rebuild?: () => Pick<Observation, 'heading' | 'text'>;
}

export interface ContextWindow {
  /** Maximum tokens per page part. It never increases, because the next part would then skip text. */
  readonly partTokens: number;
  limitPartTokens(maxTokens: number): void;
  /** Returns the tokens that `render` needs to truncate nothing, up to `MAX_CAPACITY_TOKENS`. */
  getUsedTokens(): number;
  /** Adds a step's observations. Replaced entries expire after one more step, or immediately if `hasNotes`. */
  advance(observations: Observation[], hasNotes: boolean): void;
  /** Returns the text of each entry, truncated so that the total fits `capacity` tokens. */
  render(capacity: number): string[];
  /** Returns the observations of the latest `render` call, which were in the most recent prompt. */
  getRenderedText(): string;
  /** Returns the names of the entries that the next step evicts. */
  getExpiringNames(): string[];
}

interface WindowEntry extends Observation {
  hasNotes?: boolean;
  expiring?: boolean;
}

export function createContextWindow(): ContextWindow {
  let entries: WindowEntry[] = [];
  let renderedTexts: string[] = [];
  let partTokens = PART_TOKENS;

  return {
    get partTokens() {
      return partTokens;
    },
    limitPartTokens(maxTokens) {
      if (maxTokens >= partTokens) return;
      partTokens = maxTokens;
      entries = entries.map((entry) => ({ ...entry, ...entry.rebuild?.() }));
    },
    getUsedTokens() {
      const sizes = entries.map((entry) => Math.max(estimateTokens(entry.text), MIN_ENTRY_TOKENS));
      return Math.min(sumSizes(sizes), MAX_CAPACITY_TOKENS);
    },
    advance(observations, hasNotes) {
      const isReplaced = (entry: Observation): boolean =>
        observations.some((observation) => entry.supplementary || !observation.supplementary);
      const retainedEntries = entries
        .filter((entry) => !entry.expiring)
        .map((entry): WindowEntry => ({ ...entry, hasNotes: hasNotes || entry.hasNotes, expiring: isReplaced(entry) }))
        .filter((entry) => !(entry.expiring && entry.hasNotes));
      const newEntries = observations.filter((entry) => !entry.transient || entry === observations.at(-1));
      const candidates = [...retainedEntries, ...newEntries];
      entries = candidates.filter(
        (entry, index) => !candidates.slice(index + 1).some((laterEntry) => isSubsumedBy(entry, laterEntry)),
      );
    },
    render(capacity) {
      const maxEntryCount = Math.max(Math.floor(capacity / MIN_ENTRY_TOKENS), 1);
      const entriesByPriority = entries.toSorted((a, b) => Number(a.expiring ?? false) - Number(b.expiring ?? false));
      const omittedEntries = entriesByPriority.slice(maxEntryCount);
      const shownEntries = entries.filter((entry) => !omittedEntries.includes(entry));
      const texts = renderEntries(shownEntries, capacity, partTokens + PART_TRAILER_TOKENS);
      renderedTexts = texts;
      if (omittedEntries.length === 0) return texts;
      return [...texts, `[Not shown for lack of room: ${omittedEntries.map(({ name }) => name).join(', ')}.]`];
    },
    getRenderedText: () => renderedTexts.join('\n'),
    getExpiringNames: () => entries.filter((entry) => entry.expiring).map((entry) => entry.name),
  };
}

function renderEntries(entries: WindowEntry[], capacity: number, fullPartTokens: number): string[] {
  const sizedEntries = entries.map((entry) => ({ ...entry, size: estimateTokens(entry.text) }));
  const currentSizes = sizedEntries.filter((entry) => !entry.expiring).map((entry) => entry.size);
  const expiringSizes = sizedEntries.filter((entry) => entry.expiring).map((entry) => entry.size);
  // Current entries are allocated their token count, up to the greater of half the capacity and one full part.
  const maxCurrentTokens = Math.min(Math.max(capacity / 2, fullPartTokens), capacity - MIN_ENTRY_TOKENS);
  const currentCapacity = Math.min(sumSizes(currentSizes), maxCurrentTokens);
  const expiringCapacity = Math.min(sumSizes(expiringSizes), capacity - currentCapacity);
  const currentShare = computeFairShare(currentSizes, capacity - expiringCapacity);
  const expiringShare = computeFairShare(expiringSizes, expiringCapacity);
  return sizedEntries.map(({ name, heading, text, expiring, size }) => {
    const share = expiring ? expiringShare : currentShare;
    if (size <= share) return `${heading}\n${text}`;
    const truncatedText = text.slice(0, Math.floor((text.length * share) / size));
    return `${heading}\n${truncatedText}\n[The rest is cut for lack of room. To see it, show ${name} alone.]`;
  });
}

/** Removes form control markers and page ids, which can differ between two captures of the same content. */
export function stripVolatileMarkers(text: string): string {
  return stripControlMarkers(text).replaceAll(/\bP\d+\b/g, '');
}

/** Returns true if `laterEntry` has the same key, or has the same URL and contains every line of `entry`. */
function isSubsumedBy(entry: Observation, laterEntry: Observation): boolean {
  if (entry.key !== undefined) return entry.key === laterEntry.key;
  if (entry.url !== laterEntry.url) return false;
  const getLines = ({ text }: Observation): string[] => stripVolatileMarkers(text).split('\n');
  const laterLines = new Set(getLines(laterEntry));
  return getLines(entry).every((line) => laterLines.has(line));
}

function sumSizes(sizes: number[]): number {
  return sizes.reduce((total, size) => total + size, 0);
}

/** Returns the max-min fair share of `capacity`, or Infinity if all `sizes` fit. */
function computeFairShare(sizes: number[], capacity: number): number {
  for (const [index, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = capacity / (sizes.length - index);
    if (size > share) return share;
    capacity -= size;
  }
  return Infinity;
}
