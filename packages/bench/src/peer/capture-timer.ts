import { launchBrowser } from '@trawl/browser/launch-browser';
import { createGuard } from '@trawl/egress/guard';
import { createPageParser } from '@trawl/fetch/page-parser';
import { createEmptyView } from '@trawl/reader/page-view';
import { measureDuration } from '../measure/statistics.ts';

/** Measures the part of a job that Chromium bounds: loading a page in a new context, and capturing it. */
export interface CaptureTimer {
  /** Returns the milliseconds until the snapshot of `url` has arrived. The snapshot is not parsed. */
  measureCapture(url: string): Promise<number>;
  close(): Promise<void>;
}

export function startCaptureTimer(host: string): CaptureTimer {
  const browser = launchBrowser({ guard: createGuard({ allow: [host] }), chromium: process.env.TRAWL_CHROMIUM });
  const { signal } = new AbortController();
  return {
    async measureCapture(url) {
      const parser = { ...createPageParser(signal), parseSnapshot: async () => createEmptyView(url) };
      const session = await browser.openSession(signal, { parser });
      const { ms } = await measureDuration(() => session.openPage(url, { chosenBy: 'caller' }));
      await session.close();
      return ms;
    },
    close: () => browser.close(),
  };
}
