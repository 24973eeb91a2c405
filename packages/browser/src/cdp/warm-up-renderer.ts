import { ignoreError } from '@trawl/fetch/errors';
import { clearSampleDocument, renderSampleDocument } from '../in-page/sample-document.ts';
import { captureSnapshot } from './page-commands.ts';
import type { Page } from './page.ts';

/**
 * Renders and captures a sample in the blank tab `page`, so that its new process has mapped Chromium's code and loaded
 * the fonts before a job needs them. The commands are sent together, so they precede those of any job.
 */
export function warmUpRenderer(page: Page): void {
  const evaluate = (pageFunction: () => void): Promise<unknown> =>
    page.cdp.send('Runtime.evaluate', { expression: `(${String(pageFunction)})()` });
  Promise.all([evaluate(renderSampleDocument), captureSnapshot(page), evaluate(clearSampleDocument)]).catch(
    ignoreError,
  );
}
