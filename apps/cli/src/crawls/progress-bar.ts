import type { Crawl } from '@trawl/contract/crawls';
import { isTerminal } from '@trawl/contract/status';
import { printDiagnostic } from '../terminal.ts';
import { formatCounts } from './crawl-report.ts';

const BAR_WIDTH = 20;
const LOG_INTERVAL_MS = 5000;
const CLEAR_LINE = '\r\u001b[K';

export interface ProgressBar {
  update(this: void, crawl: Crawl): void;
  clear(): void;
}

/** Redraws one line if stderr is a terminal. Otherwise prints a line at most every `LOG_INTERVAL_MS`. */
export function createProgressBar(): ProgressBar {
  const { stderr } = process;
  let lastLog = { text: '', loggedAt: performance.now() };
  return {
    update({ status, counts }) {
      if (isTerminal(status)) return;
      const doneCount = counts.succeeded + counts.skipped + counts.failed;
      const totalCount = doneCount + counts.pending;
      const text = status === 'queued' ? 'queued' : `${doneCount}/${totalCount} pages: ${formatCounts(counts)}`;
      if (stderr.isTTY) {
        const bar = '#'.repeat(Math.floor((BAR_WIDTH * doneCount) / Math.max(totalCount, 1))).padEnd(BAR_WIDTH, '-');
        // A line that wraps cannot be redrawn.
        stderr.write(CLEAR_LINE + `[${bar}] ${text}`.slice(0, (stderr.columns || 80) - 1));
      } else if (text !== lastLog.text && performance.now() - lastLog.loggedAt >= LOG_INTERVAL_MS) {
        lastLog = { text, loggedAt: performance.now() };
        printDiagnostic(text);
      }
    },
    clear() {
      if (stderr.isTTY) stderr.write(CLEAR_LINE);
    },
  };
}
