import { createPaginator } from '@trawl/extract/pagination/paginator';
import { launchTestBrowser } from '@trawl/testkit/browser';
import { startSite } from '@trawl/testkit/site';
import { measureDuration } from './measure/statistics.ts';

const BATCH_ROWS = 20;

function renderPage(rowCount: number): string {
  return `<!doctype html><h1>Catalogue</h1><div id="list"></div><button id="more">Load more</button><script>
    let count = 0;
    (more.onclick = () => {
      const numbers = Array.from({ length: Math.min(${BATCH_ROWS}, ${rowCount} - count) }, () => ++count);
      list.insertAdjacentHTML('beforeend', numbers.map((n) => '<article><h2><a href="/item/' + n + '">Item ' + n + '</a></h2><p class="price">$' + n + '.50</p></article>').join(''));
      more.hidden = count === ${rowCount};
    })();</script>`;
}

/** Collects a list of each size in `rowCounts` that grows by `BATCH_ROWS` rows per click. */
export async function* measureLoadMore(rowCounts: number[]): AsyncGenerator<Record<string, string | number>> {
  const browser = launchTestBrowser();
  const site = await startSite();
  try {
    for (const rowCount of rowCounts) {
      site.routes['/'] = renderPage(rowCount);
      const loader = await browser.openSession(new AbortController().signal);
      const start = await loader.openPage(site.url(), { chosenBy: 'caller' });
      const set = start.kind === 'read' ? start.view.recordSets[0] : undefined;
      if (start.kind === 'failed' || !set) throw new Error('the generated page has no record set');
      const paginator = createPaginator({ loader, start, set, deadline: Infinity });
      const cpuBefore = process.cpuUsage();
      const { ms, value: status } = await measureDuration(() => paginator.collectRecords(Infinity));
      const { user, system } = process.cpuUsage(cpuBefore);
      await loader.close();
      const { records } = paginator;
      const isExact =
        records.length === rowCount && records.every(({ cells }, index) => cells[0]?.text === `Item ${index + 1}`);
      yield {
        rows: rowCount,
        exact: isExact ? 'yes' : 'NO',
        status: status?.kind ?? '',
        ms: Math.round(ms),
        'Node CPU ms': Math.round((user + system) / 1000),
      };
    }
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}
