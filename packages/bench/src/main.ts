import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Argument, program } from 'commander';
import { formatComparison, type Comparison, formatNumber } from './measure/statistics.ts';
import type { PlanBenchmarkOptions } from './plans/measure-plans.ts';

/** npm runs scripts in the repository root, so `path` is resolved against the caller's directory, `INIT_CWD`. */
const resolveArgumentPath = (path: string): string => resolve(process.env.INIT_CWD ?? '', path);

/** Prints each row to stderr as progress output, then the complete table to stdout. */
async function printRows<T extends object>(
  source: AsyncIterable<T> | Iterable<T>,
  toRow: (item: T) => object = (item) => item,
): Promise<void> {
  const rows: object[] = [];
  for await (const item of source) {
    rows.push(toRow(item));
    console.error(Object.values(toRow(item)).join('  '));
  }
  console.table(rows);
}

program
  .name('npm run bench --')
  .description('Benchmarks on loopback pages with a mock model')
  .hook('preAction', () =>
    console.log(
      `${availableParallelism()} × ${cpus()[0]?.model}, Node ${process.version}; no live model; host rate limit off`,
    ),
  );

program
  .command('peer', { isDefault: true })
  .description('compare Trawl with Stagehand, which is installed on first use')
  .argument(
    '[corpus]',
    'runs only real pages: a directory as for `corpus`, `detection` or `plans`',
    resolveArgumentPath,
  )
  .action(async (corpus?: string) =>
    printRows((await import('./peer/compare.ts')).compareWithPeer(corpus), formatComparison),
  );

program
  .command('crawl')
  .description('compare crawls with Crawlee, which is installed on first use; a size of 0 omits its rows')
  .argument('[server-pages]', 'the number of server-rendered pages', Number, 5000)
  .argument('[script-pages]', 'the number of script-rendered pages', Number, 500)
  .argument('[slow-pages]', 'the number of pages with latency', Number, 4000)
  .option('--latency-ms <ms>', 'the latency of those pages', Number, 200)
  .option('--rounds <count>', 'the interleaved rounds of each row', Number, 2)
  .action(
    async (
      serverPages: number,
      scriptPages: number,
      slowPages: number,
      options: { rounds: number; latencyMs: number },
    ) => {
      const { measureCrawls } = await import('./crawl/measure-crawls.ts');
      await printRows(measureCrawls({ serverPages, scriptPages, slowPages, ...options }), formatComparison);
    },
  );

program
  .command('api')
  .description('compare the API with a minimal Express handler')
  .action(async () => {
    const rates = await (await import('./api-rate.ts')).measureApiRates();
    const toComparison = ({ operation, trawl, bare }: (typeof rates)[number]): Comparison => ({
      label: `${operation}, requests per second`,
      trawl,
      baseline: bare,
      target: { atLeast: 0.7 },
    });
    console.table(rates.map(toComparison).map(formatComparison));
  });

program
  .command('workers')
  .description("one worker's memory and the throughput of two workers, with a slow model")
  .action(async () => {
    const { peakConcurrency, peakMemoryMb, scaling } = await (await import('./workers.ts')).measureWorkers();
    console.log(
      `One worker ran ${peakConcurrency} concurrent jobs in ${formatNumber(peakMemoryMb)} MB, Chromium included`,
    );
    console.table([formatComparison(scaling)]);
  });

program
  .command('isolation')
  .description('the latency of light jobs beside a heavy one in the same worker')
  .action(async () => printRows((await import('./isolation.ts')).measureIsolation()));

program
  .command('corpus')
  .description('fact recall and token count of the page view on real pages')
  .argument('<directory>', 'contains cases.jsonl and the saved pages that it references', resolveArgumentPath)
  .action(async (directory: string) => console.log(await (await import('./corpus.ts')).runCorpusBenchmark(directory)));

program
  .command('pdf-tables')
  .description('the share of labelled table rows in PDF files that become records')
  .argument('<directory>', 'contains cases.jsonl and the PDF files that it references', resolveArgumentPath)
  .action(async (directory: string) => printRows((await import('./pdf-tables.ts')).runPdfTablesBenchmark(directory)));

program
  .command('detection')
  .description('record detection on real list pages')
  .argument('<directory>', 'contains cases.jsonl and the saved pages that it references', resolveArgumentPath)
  .action(async (directory: string) =>
    console.log(await (await import('./detection.ts')).runDetectionBenchmark(directory)),
  );

program
  .command('lists')
  .description('long lists: exactness, tokens, time and memory')
  .action(async () => console.table(await (await import('./lists.ts')).runListsBenchmark()));

program
  .command('field-cases')
  .description('pages with a scripted model and an expected result, each classified as right, flagged or wrong')
  .argument('<directory>', 'contains one .mjs file per case', resolveArgumentPath)
  .argument('[names...]', 'runs only the cases whose file name contains one of these')
  .option('--verbose', 'prints every model request')
  .action(async (directory: string, names: string[], options: { verbose?: boolean }) => {
    const counts = { right: 0, flagged: 0, wrong: 0 };
    for await (const result of (await import('./field-cases.ts')).runFieldCases(directory, names, options)) {
      const { name, classification, passesCheck, seconds, detail } = result;
      counts[classification]++;
      console.log(`${name}: ${classification}, check ${passesCheck ? 'passed' : 'failed'}, ${seconds} s  ${detail}`);
    }
    console.log(counts);
    if (counts.wrong > 0) process.exitCode = 1;
  });

program
  .command('evidence')
  .description('CPU time of the evidence search over CSV files of 1.3 MB')
  .argument('[files]', 'the number of files', Number, 12)
  .action(async (fileCount: number) => printRows((await import('./evidence.ts')).measureEvidence(fileCount)));

program
  .command('completeness')
  .description('how often the lists of saved pages are reported as possibly incomplete')
  .argument('<directory>', 'contains cases.jsonl, with expected records, and the saved pages', resolveArgumentPath)
  .option('--cache <file>', 'stores the page models, and reuses them if the file exists', resolveArgumentPath)
  .action(async (directory: string, { cache }: { cache?: string }) => {
    const counts = { complete: 0, paginated: 0, alarm: 0, no_list: 0 };
    for await (const { id, outcome, detail } of (await import('./completeness.ts')).measureCompleteness(
      directory,
      cache,
    )) {
      counts[outcome]++;
      console.log(`${id}: ${outcome}  ${detail}`);
    }
    console.log(counts);
  });

program
  .command('examples')
  .description('lists by example: the first two and the last record of each saved page are the examples')
  .argument('<directory>', 'contains cases.jsonl, with expected records, and the saved pages', resolveArgumentPath)
  .argument('[names...]', 'run only the cases whose id contains one of these')
  .option('--cache <file>', 'stores the page models, and reuses them if the file exists', resolveArgumentPath)
  .action(async (directory: string, names: string[], { cache }: { cache?: string }) =>
    (await import('./example-lists.ts')).runExamplesBenchmark(directory, names, cache),
  );

program
  .command('details')
  .description("Synopsis and Description of every SQL command in PostgreSQL's manual")
  .argument('<directory>', 'the HTML manual, such as /usr/share/doc/postgresql-doc-15/html', resolveArgumentPath)
  .action(async (directory: string) => printRows((await import('./detail-pages.ts')).measureDetailPages(directory)));

program
  .command('plans')
  .description("how many pages plans replay and how many values are wrong, with labels as the model's answers")
  .argument(
    '<directory>',
    'contains sites.jsonl and one .jsonl.br file of labelled pages per site',
    resolveArgumentPath,
  )
  .option('--cache <directory>', 'stores the captured pages', resolveArgumentPath, join(tmpdir(), 'trawl-plan-pages'))
  .option('--sites <names...>', 'runs only the sites whose name contains one of these')
  .option('--skip <parts...>', 'any of "reworded" and "changes"')
  .option('--verbose', 'prints each fallback and wrong value')
  .action(async (directory: string, options: PlanBenchmarkOptions) =>
    console.table(await (await import('./plans/measure-plans.ts')).measurePlans(directory, options)),
  );

program
  .command('monitor')
  .description("a monitor's changes against those of a simulated shop, and its share of model calls")
  .argument('[products]', 'the number of products', Number, 2000)
  .argument('[days]', 'the number of days after the baseline', Number, 30)
  .action(async (productCount: number, dayCount: number) => {
    const { runMonitorBenchmark } = await import('./monitor/measure-monitor.ts');
    if (!(await runMonitorBenchmark(productCount, dayCount))) process.exitCode = 1;
  });

program
  .command('load-more')
  .description('the time to collect a "load more" list of each size, which should grow linearly')
  .argument('[rows...]', 'row counts', ['2500', '5000', '10000'])
  .action(async (rowCounts: string[]) =>
    printRows((await import('./load-more.ts')).measureLoadMore(rowCounts.map(Number))),
  );

program
  .command('ways-in')
  .description('each feature through HTTP, SDK, command line and MCP, in ms')
  .addArgument(new Argument('[groups...]').choices(['jobs', 'crawls', 'monitors', 'plans', 'startup']))
  .option('--pages <count>', 'the size of the large crawl and monitor', Number, 2000)
  .action(async (groups: string[], { pages }: { pages: number }) =>
    printRows((await import('./interfaces/measure-interfaces.ts')).measureInterfaces({ groups, pages })),
  );

program
  .command('console')
  .description('each feature in the console, in ms')
  .addArgument(new Argument('[groups...]').choices(['jobs', 'crawls', 'monitors', 'plans']))
  .option('--pages <count>', 'the size of the large crawl and monitor', Number, 2000)
  .action(async (groups: string[], { pages }: { pages: number }) =>
    printRows((await import('./interfaces/measure-console.ts')).measureConsole({ groups, pages })),
  );

program
  .command('schemas')
  .description('real JSON Schemas against their valid and invalid instances')
  .argument('<cases>', 'a file with one {id, schema, valid, invalid} object per line', resolveArgumentPath)
  .action(async (cases: string) => (await import('./schema-cases.ts')).runSchemaCases(cases));

program
  .command('growth')
  .description('queries with a thousand and with a million jobs stored; needs 3 GB of temporary space')
  .action(async () => console.table(await (await import('@trawl/e2e/growth/measure-growth')).measureGrowth()));

program
  .command('frontier')
  .description("a page's database cost, and an export, in crawls of different sizes; needs 2 GB of temporary space")
  .argument('[urls...]', 'the number of URLs of each crawl, at least 10,000', ['10000', '1000000'])
  .action(async (urlCounts: string[]) =>
    console.table(await (await import('./frontier.ts')).measureFrontier(urlCounts.map(Number))),
  );

program
  .command('faults')
  .description('500 jobs with webhooks while every component is killed or restarted')
  .action(async () => {
    const { runFaults } = await import('@trawl/e2e/faults/run-faults');
    const report = await runFaults({ jobs: 500, rounds: 2, onFault: (name) => console.error(name) });
    console.log(report);
    if (report.violations.length > 0) process.exitCode = 1;
  });

program
  .command('soak')
  .description('1,000 browser sessions: memory, processes, descriptors and files')
  .action(async () => printRows((await import('./soak.ts')).runSoakBenchmark()));

await program.parseAsync();
