import type { WebhookEvent } from '@trawl/contract/webhooks';
import type { Db } from '@trawl/db/client';
import type { ReceivedDelivery } from '@trawl/testkit/receiver';

const PAGES_PER_CRAWL = 4;
const SCHEMA = { type: 'object', properties: { name: { type: 'string' } }, required: ['name'] };

/** Renders page `/crawl/N/I`, which has structured data and links to all pages of crawl N. */
export function renderCrawlPage({ pathname }: URL): string {
  const product = { '@context': 'https://schema.org', '@type': 'Product', name: `Product ${pathname}` };
  const links = Array.from({ length: PAGES_PER_CRAWL }, (_, index) => `<a href="${index}">Page ${index}</a>`);
  return `<script type="application/ld+json">${JSON.stringify(product)}</script><h1>${product.name}</h1>${links.join(' ')}`;
}

export function buildCrawlBody(origin: string, crawlNumber: number): object {
  return {
    description: "The product's name.",
    json_schema: SCHEMA,
    urls: [`${origin}/crawl/${crawlNumber}/0`],
    discover: { sitemaps: false },
    model_tier: 'none',
  };
}

/** Returns the violated invariants. No fault may fail a crawl or any of its pages. */
export async function auditCrawls(db: Db, acceptedIds: Set<string>, deliveries: ReceivedDelivery[]): Promise<string[]> {
  const crawls = await db.crawl.findMany({ include: { pages: true } });
  const violations = [...acceptedIds.difference(new Set(crawls.map(({ id }) => id)))].map(
    (id) => `crawl ${id} is lost`,
  );
  for (const { id, status, pages, succeededCount, pendingCount, skippedCount, failedCount } of crawls) {
    const received = deliveries.filter(({ event }) => getSubjectId(event) === id);
    const invariants = {
      'was accepted': acceptedIds.has(id),
      succeeded: status === 'succeeded',
      'found each page once': pages.length === PAGES_PER_CRAWL,
      'has the result of each page': pages.every(
        (page) =>
          page.status === 'succeeded' &&
          page.result === JSON.stringify({ name: `Product ${new URL(page.url).pathname}` }),
      ),
      'counted each page once': succeededCount === PAGES_PER_CRAWL && !pendingCount && !skippedCount && !failedCount,
      'was delivered under one event id':
        new Set(received.map(({ headers }) => headers['x-trawl-event-id'])).size === 1,
    };
    const errors = pages.flatMap(({ error }) => error ?? []).join('; ');
    for (const [invariant, isSatisfied] of Object.entries(invariants))
      if (!isSatisfied) violations.push(`crawl ${id} (${status}, ${errors}) violates the invariant "${invariant}"`);
  }
  return violations;
}

/** Returns the id of the job or crawl that `event` reports. */
export function getSubjectId(event: WebhookEvent): string | undefined {
  if ('job' in event) return event.job.id;
  return 'crawl' in event ? event.crawl.id : undefined;
}
