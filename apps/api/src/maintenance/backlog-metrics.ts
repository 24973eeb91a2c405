import { measureBacklog } from '@trawl/db/backlog';
import type { Db } from '@trawl/db/client';
import { measureCrawlBacklog } from '@trawl/db/frontier/active-crawls';
import { Gauge, type Registry } from '@trawl/service/metrics';

/** Queries Postgres on each scrape, so all API instances report the same values. Omits them if the query fails. */
export function registerBacklogMetrics(db: Db, registry: Registry): void {
  const gaugeDefinitions = [
    ['trawl_queue_depth', 'count', 'Jobs that are queued or running, and events not yet delivered'],
    ['trawl_queue_oldest_seconds', 'oldestS', 'Time that the oldest job or event has spent in each state'],
  ] as const;
  for (const [name, valueField, help] of gaugeDefinitions) {
    const gauge: Gauge = new Gauge({
      name,
      help,
      labelNames: ['state'],
      registers: [registry],
      async collect() {
        const backlog = await measureBacklog(db).catch(() => []);
        gauge.reset();
        for (const row of backlog) gauge.set({ state: row.name }, row[valueField]);
      },
    });
  }

  const crawlGauge: Gauge = new Gauge({
    name: 'trawl_crawl_backlog',
    help: 'Crawls that are queued or running, and their pending pages',
    labelNames: ['unit'],
    registers: [registry],
    async collect() {
      const backlog = await measureCrawlBacklog(db).catch(() => ({}));
      crawlGauge.reset();
      for (const [unit, count] of Object.entries<number>(backlog)) crawlGauge.set({ unit }, count);
    },
  });
}
