import { addDefaultScheme } from '@trawl/client/default-scheme';
import { JOB_DEFAULTS } from '@trawl/contract/jobs';
import { splitIntoParts } from '@trawl/reader/view/view-parts';
import { createInputError } from '../input/input-error.ts';
import type { Env } from '../local/home.ts';
import { withBrowser } from '../local/with-browser.ts';
import { EXIT_CODES } from '../remote/exit-codes.ts';
import { ensurePrograms } from '../setup/ensure-programs.ts';
import { printDiagnostic, onInterrupt, printLine } from '../terminal.ts';

export interface ReadOptions {
  id?: string;
  json?: true;
}

export async function runRead(urlArgument: string, { id, json }: ReadOptions, env: Env): Promise<void> {
  const url = addDefaultScheme(urlArgument);
  if (!/^https?:$/.test(URL.parse(url)?.protocol ?? '')) {
    throw createInputError(`${url} is not an http or https URL.`);
  }
  await ensurePrograms(['chromium'], env);
  const interruptController = new AbortController();
  onInterrupt(() =>
    interruptController.abort(Object.assign(new Error('Interrupted.'), { exitCode: EXIT_CODES.interrupted })),
  );
  const signal = AbortSignal.any([interruptController.signal, AbortSignal.timeout(JOB_DEFAULTS.timeout_s * 1000)]);

  const loadResult = await withBrowser(env, async (browser) => {
    const session = await browser.openSession(signal);
    return session.openPage(url, { chosenBy: 'caller' }).finally(() => session.close());
  });
  if (loadResult.kind === 'failed') {
    const hint = loadResult.reason === 'guard' ? '\nTRAWL_ALLOW_PRIVATE=host:port exempts a server of your own.' : '';
    throw new Error(loadResult.message + hint);
  }

  const { view, notices } = loadResult;
  notices.forEach((notice) => printDiagnostic(notice));
  // The packed element tree is an internal encoding.
  if (json) return printLine(JSON.stringify({ ...view, tree: undefined }, null, 2));
  const parts = splitIntoParts(view, { id: id?.toUpperCase() });
  if (!parts) throw createInputError(`This page has no fold or record set ${id}.`);
  const labelledParts = parts.map((part, index) => `[part ${index + 1} of ${parts.length}]\n${part}`);
  printLine([`${view.title}\n${view.url}`.trim(), ...(parts.length > 1 ? labelledParts : parts)].join('\n\n'));
}
