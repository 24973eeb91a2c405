import { randomUUID } from 'node:crypto';
import { computeCrawlPageId } from '@trawl/db/crawl-page-id';
import type { Prisma } from '@trawl/db/generated/client';
import type { Store } from './store.ts';

/** Inserts a queued crawl of `urls`, and returns its id. Each page's id is derived from its URL as given. */
export async function addCrawl(
  { db, workspaceId }: Store,
  urls: string[],
  fields: Partial<Prisma.CrawlCreateManyInput> = {},
): Promise<string> {
  const id = randomUUID();
  await db.crawl.createMany({
    data: {
      id,
      workspaceId,
      description: 'Find the name.',
      jsonSchema: '{"type":"object"}',
      origins: [...new Set(urls.map((url) => new URL(url).origin))],
      firstUrl: urls[0] ?? '',
      urlCount: urls.length,
      pendingCount: urls.length,
      maxPages: 10_000,
      timeoutS: 120,
      modelTier: 'default',
      tokenBudget: 10_000_000,
      reusePlans: true,
      ...fields,
    },
  });
  await db.crawlPage.createMany({
    data: urls.map((url) => ({ id: computeCrawlPageId(id, url), crawlId: id, url, source: 'caller', kind: 'extract' })),
  });
  return id;
}
