import type { PageRecord } from '@trawl/db/frontier/batch-write';
import { Counter, Gauge, type Registry } from '@trawl/service/metrics';

export interface CrawlMetrics {
  batchesInFlight: Gauge;
  recordPages(records: PageRecord[]): void;
  recordEnd(outcome: 'succeeded' | 'failed'): void;
}

export function createCrawlMetrics(registry: Registry): CrawlMetrics {
  const registers = [registry];
  const pages = new Counter({
    name: 'trawl_crawl_pages_total',
    help: 'Crawl pages that this worker extracted, by outcome and loader',
    labelNames: ['outcome', 'loader'],
    registers,
  });
  const crawls = new Counter({
    name: 'trawl_crawls_total',
    help: 'Crawls that this worker ended, by outcome',
    labelNames: ['outcome'],
    registers,
  });
  return {
    batchesInFlight: new Gauge({
      name: 'trawl_crawl_batches_in_flight',
      help: 'Crawl batches that this worker is running',
      registers,
    }),
    recordPages(records) {
      for (const { kind, status, loader } of records)
        if (kind === 'extract') pages.inc({ outcome: status, loader: loader ?? 'none' });
    },
    recordEnd: (outcome) => crawls.inc({ outcome }),
  };
}
