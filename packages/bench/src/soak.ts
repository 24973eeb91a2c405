import { globSync, readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { PageLoader } from '@trawl/fetch/page-loader';
import { launchTestBrowser } from '@trawl/testkit/browser';
import { getChromiumTempDirectory, recordLaunches } from '@trawl/testkit/chromium-processes';
import { createStaticRoute, startSite } from '@trawl/testkit/site';
import pMap from 'p-map';
import { listDescendantPids, measureMemoryMb } from './measure/memory.ts';

const SESSION_COUNT = 1000;
const SESSIONS_PER_SAMPLE = 200;
const CONCURRENCY = 4;
/** Delay before sampling, so that the processes of closed tabs have exited. */
const COOLDOWN_MS = 2000;
const CANCEL_DELAY_MS = 100;
const SEED_OPTIONS = { chosenBy: 'caller' } as const;

interface Scenario {
  run: (session: PageLoader) => Promise<string>;
  expectedOutcome: Awaited<ReturnType<PageLoader['openPage']>>['kind'] | 'abandoned';
}

export interface SoakSample {
  sessions: number;
  launches: number;
  chromiumMb: number;
  nodeMb: number;
  processes: number;
  descriptors: number;
  temporaryFiles: number;
}

/** Runs `SESSION_COUNT` mixed sessions in one browser and samples its resource usage between batches. */
export async function* runSoakBenchmark(): AsyncGenerator<SoakSample> {
  const site = await startSite({
    '/': `<h1>Shop</h1><a href=/next target=_blank>Next</a><script>document.cookie = localStorage.seen = 'a=1'</script>`,
    '/next': `<p id=out></p><script>fetch('/prices.csv').then((reply) => reply.text()).then((text) => out.append(text))</script>`,
    '/prices.csv': createStaticRoute('name,price\nKettle,49\n', 'text/csv'),
    '/hang': () => {},
  });
  const { log, pids } = recordLaunches();
  const browser = launchTestBrowser({ log });

  async function clickLink(session: PageLoader): Promise<string> {
    const page = await session.openPage(site.url(), SEED_OPTIONS);
    return (page.kind === 'read' && (await page.tab?.performAction({ do: 'click', id: 'L1' }))?.kind) || 'failed';
  }
  const createOpenScenario =
    (path: string) =>
    async (session: PageLoader): Promise<string> =>
      (await session.openPage(site.url(path), { chosenBy: 'agent' })).kind;
  async function abandonPageLoad(session: PageLoader): Promise<string> {
    return Promise.race([
      session.openPage(site.url('/hang'), SEED_OPTIONS).then(({ kind }) => kind),
      sleep(CANCEL_DELAY_MS, 'abandoned'),
    ]);
  }
  const scenarios: Scenario[] = [
    { run: createOpenScenario('/'), expectedOutcome: 'read' },
    { run: clickLink, expectedOutcome: 'read' },
    { run: createOpenScenario('/prices.csv'), expectedOutcome: 'read' },
    { run: createOpenScenario('/missing'), expectedOutcome: 'failed' },
    { run: abandonPageLoad, expectedOutcome: 'abandoned' },
  ];

  async function runSession({ run, expectedOutcome }: Scenario): Promise<void> {
    const session = await browser.openSession(new AbortController().signal);
    const outcome = await run(session);
    await session.close();
    if (outcome !== expectedOutcome)
      throw new Error(`Expected session outcome "${expectedOutcome}", received "${outcome}"`);
  }

  try {
    const batch = Array.from({ length: SESSIONS_PER_SAMPLE / scenarios.length }, () => scenarios).flat();
    for (let sessions = SESSIONS_PER_SAMPLE; sessions <= SESSION_COUNT; sessions += SESSIONS_PER_SAMPLE) {
      await pMap(batch, runSession, { concurrency: CONCURRENCY });
      await sleep(COOLDOWN_MS);
      const processes = listDescendantPids(process.pid);
      yield {
        sessions,
        launches: pids.length,
        chromiumMb: Math.round(measureMemoryMb(processes)),
        nodeMb: Math.round(measureMemoryMb([process.pid])),
        processes: processes.length,
        descriptors: globSync([process.pid, ...processes].map((pid) => `/proc/${pid}/fd/*`)).length,
        temporaryFiles: readdirSync(getChromiumTempDirectory(pids.at(-1) ?? 0), { recursive: true }).length,
      };
    }
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}
