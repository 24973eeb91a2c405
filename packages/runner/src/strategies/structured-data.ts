import { JobError } from '@trawl/agent/job-error';
import type { Answer } from '@trawl/agent/task';
import { extractStructuredData } from '@trawl/extract/structured-data/extract-structured-data';
import { listMainProducts } from '@trawl/extract/structured-data/verify-product';
import type { LoadedPage } from '@trawl/fetch/page-loader';
import type { PageModel } from '@trawl/reader/model/page-model';
import { splitIntoParts } from '@trawl/reader/view/view-parts';
import { validateResult } from '@trawl/schema/validate-result';
import { describeViolations } from '@trawl/schema/violations';
import { isOpaqueSeed, isRedirected, keepsIdentity, leadsToHomePage } from '../seed-redirects.ts';
import type { StrategyContext } from './strategy.ts';

/** Time reserved for validating the result after pagination. */
const VALIDATION_RESERVE_MS = 1000;

/** Strategy for tier `none`: maps the structured data of the seed pages to the schema. */
export async function runStructuredDataStrategy(context: StrategyContext): Promise<Answer> {
  const { task, deadline, trace, loader, validator, validateSeeds } = context;
  if (task.seeds.length === 0) throw new JobError('model_tier "none" cannot search: give the page in suggested_urls');
  await validateSeeds();

  const extraction = await extractStructuredData({
    schema: task.schema,
    pages: await Promise.all(task.seeds.map((url) => loadSeed(url, context))),
    loader,
    deadline: deadline - VALIDATION_RESERVE_MS,
  });
  if (extraction.kind === 'unresolved') throw new JobError(extraction.error);
  const { result, violations } = await validateResult(extraction.result, task.schema, validator);
  if (violations.length > 0) {
    throw new JobError(`what the page states does not fit the schema: ${describeViolations(violations.slice(0, 1))}`);
  }
  trace.recordStep({ action: 'finish', summary: 'filled from structured data' });
  return { result, evidence: extraction.evidence, sources: extraction.sources };
}

async function loadSeed(url: string, { loader, trace }: StrategyContext): Promise<LoadedPage> {
  const loadResult = await loader.openPage(url, { chosenBy: 'caller' });
  // Every seed must load, because a result from the remaining seeds could be incomplete.
  if (loadResult.kind === 'failed') throw new JobError(`could not read ${url}: ${loadResult.message}`);
  const view = splitIntoParts(loadResult.view)?.[0];
  trace.recordStep({ action: 'open', summary: `open ${url}`, input: { urls: [url] }, url: loadResult.view.url, view });
  assertRequestedPage(url, loadResult.view);
  return loadResult;
}

/** Shops redirect the URL of a removed product to their home page or to its successor. */
function assertRequestedPage(seed: string, page: PageModel): void {
  if (!isRedirected(seed, page.url)) return;
  if (leadsToHomePage(seed, page.url)) throw new JobError(`could not read ${seed}: it redirects to the home page`);
  const products = listMainProducts(page);
  const isProductPage = products.length === 1 || page.data.meta['og:type']?.includes('product');
  const identifiers = products
    .flatMap(({ name, sku, mpn, productID }) => [name, sku, mpn, productID])
    .flatMap((value) => (typeof value === 'string' || typeof value === 'number' ? String(value) : []));
  if (isProductPage && !isOpaqueSeed(seed, page.url) && !keepsIdentity(seed, page.url, identifiers))
    throw new JobError(`could not read ${seed}: it redirects to ${page.url}, which may be another product`);
}
