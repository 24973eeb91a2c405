import { startMockModel } from '@trawl/testkit/mock-model';
import { startSite } from '@trawl/testkit/site';
import { serveCorpus } from '../corpus-pages.ts';
import type { Comparison } from '../measure/statistics.ts';
import { SMALL_PAGES } from '../small-pages.ts';
import { compareOnLists } from './compare-lists.ts';
import { compareOnRealPages } from './compare-real-pages.ts';
import { compareOnSmallPages } from './compare-small-pages.ts';
import { loadRealPages } from './real-pages.ts';
import { startStagehand } from './stagehand.ts';
import { startTrawl } from './trawl.ts';

/** Compares Trawl with Stagehand on the real pages in `directory`, or without one, on generated pages. */
export async function* compareWithPeer(directory: string | undefined): AsyncGenerator<Comparison> {
  await using disposables = new AsyncDisposableStack();
  const registerResource = <T extends { close(): Promise<void> }>(resource: T): T =>
    disposables.adopt(resource, () => resource.close());
  const pages = directory === undefined ? [] : await loadRealPages(directory);
  const [site, corpusServer, model] = [
    registerResource(await startSite(SMALL_PAGES)),
    registerResource(await serveCorpus(pages)),
    registerResource(await startMockModel()),
  ];
  const harness = {
    model,
    baseline: registerResource(await startStagehand(model)),
    trawl: registerResource(await startTrawl(model, [site.host, corpusServer.host])),
  };

  if (directory === undefined) {
    yield* compareOnSmallPages(harness, site);
    yield* compareOnLists(harness, site);
  } else yield* compareOnRealPages(harness, pages, corpusServer);
}
