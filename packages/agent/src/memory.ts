import { toSingleLine } from '@trawl/contract/text';
import { createEmptyView, type PageView } from '@trawl/reader/page-view';
import { estimateTokens } from '@trawl/reader/tokens';
import { type ContextWindow, createContextWindow } from './context-window.ts';

/** An append-only list of entries, of which the prompt includes the most recent. */
export interface AppendLog {
  append(entry: string): void;
  /** Omits more entries if the visible ones exceed `maxTokens`. The latest entry always stays visible. */
  limitVisibleTokens(maxTokens: number): void;
  /** Returns the most recent entries, preceded by a truncation notice if any are omitted. */
  renderRecent(): string;
  /** Returns the entries that `renderRecent` omits. */
  getTruncatedEntries(): string[];
  /** Returns all entries as a page view, for the `read` and `find` tools. */
  toPageView(): PageView;
}

type LogId = 'NOTES' | 'STEPS';

/** The state that carries over from one model request to the next. */
export interface Memory {
  contextWindow: ContextWindow;
  logs: Record<LogId, AppendLog>;
  /** True once the model has read `NOTES`, or `finish` has returned the truncated entries to it. */
  truncatedNotesShown: boolean;
}

const MAX_NOTES_CHARS = 24_000;
const MAX_STEPS_CHARS = 4000;
const MAX_STEP_CHARS = 600;

export function createMemory(): Memory {
  const steps = createAppendLog('STEPS', MAX_STEPS_CHARS);
  return {
    contextWindow: createContextWindow(),
    logs: {
      NOTES: createAppendLog('NOTES', MAX_NOTES_CHARS),
      STEPS: { ...steps, append: (entry) => steps.append(toSingleLine(entry, MAX_STEP_CHARS)) },
    },
    truncatedNotesShown: false,
  };
}

/** Old entries are omitted, not summarized: a summary would cost a model call and could silently lose data. */
function createAppendLog(id: LogId, maxVisibleChars: number): AppendLog {
  const entries: string[] = [];
  let firstVisibleIndex = 0;
  let visibleChars = 0;
  let visibleTokens = 0;

  function omitOldEntries(maxTokens: number): void {
    while ((visibleChars > maxVisibleChars || visibleTokens > maxTokens) && firstVisibleIndex < entries.length - 1) {
      const entry = entries[firstVisibleIndex++] ?? '';
      visibleChars -= entry.length;
      visibleTokens -= estimateTokens(entry);
    }
  }

  return {
    append(entry) {
      entries.push(entry);
      visibleChars += entry.length;
      visibleTokens += estimateTokens(entry);
      omitOldEntries(Infinity);
    },
    limitVisibleTokens: omitOldEntries,
    renderRecent() {
      const truncationNotice = `(${firstVisibleIndex} earlier entries are stored but not shown. Read ${id} to see them.)`;
      return [...(firstVisibleIndex > 0 ? [truncationNotice] : []), ...entries.slice(firstVisibleIndex)].join('\n');
    },
    getTruncatedEntries: () => entries.slice(0, firstVisibleIndex),
    toPageView: () => ({ ...createEmptyView(''), text: entries.join('\n') }),
  };
}
