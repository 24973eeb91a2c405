import type { Warning } from '@trawl/contract/jobs';
import { toSingleLine } from '@trawl/contract/text';

const MAX_WARNING_COUNT = 100;
const MAX_MESSAGE_CHARS = 1000;

export interface WarningCollector {
  /** Ignores duplicates, and every warning after the first `MAX_WARNING_COUNT`. */
  addWarning: (warning: Warning) => void;
  getWarnings: () => Warning[];
}

export function createWarningCollector(): WarningCollector {
  const warningsByJson = new Map<string, Warning>();
  return {
    addWarning({ code, path, message }) {
      const warning = { code, path, message: toSingleLine(message, MAX_MESSAGE_CHARS) };
      if (warningsByJson.size < MAX_WARNING_COUNT) warningsByJson.set(JSON.stringify(warning), warning);
    },
    getWarnings: () => [...warningsByJson.values()],
  };
}
