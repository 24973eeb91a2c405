import { type CrawlExtraction, toDiscoverRequest } from '@trawl/client/run-crawl';
import { CRAWL_DEFAULTS, CreateCrawl, resolveDiscoverOptions } from '@trawl/contract/crawls';
import { describeIssue } from '@trawl/contract/describe-issue';
import { JOB_DEFAULTS } from '@trawl/contract/jobs';
import { discoverUrls, type DiscoveryServices } from '@trawl/discovery/discover-urls';
import { createGuard } from '@trawl/egress/guard';
import { EGRESS_SETTINGS, getGuardOptions } from '@trawl/egress/settings';
import { createHostRateLimiter } from '@trawl/fetch/host-rate-limiter';
import { createRobotsCache } from '@trawl/fetch/robots/cache';
import { FETCH_SETTINGS } from '@trawl/fetch/settings';
import { createPageExtractor } from '@trawl/runner/crawl/page-extractor';
import type { PageExtractor } from '@trawl/runner/crawl/types';
import { RunnerSettings } from '@trawl/runner/settings';
import { createSchemaTextValidator } from '@trawl/schema/text-validator';
import { createSchemaValidator } from '@trawl/schema/validator';
import { readSettings } from '@trawl/service/settings';
import { z } from 'zod';
import { createInputError } from '../input/input-error.ts';
import { normalizeEnv } from '../local/home.ts';
import { withBrowser } from '../local/with-browser.ts';
import { describeInvalidFields } from '../remote/describe-fields.ts';
import { EXIT_CODES } from '../remote/exit-codes.ts';
import { formatSingleLine } from '../remote/output.ts';
import { ensurePrograms } from '../setup/ensure-programs.ts';
import { describeError, onInterrupt, printDiagnostic, printLine } from '../terminal.ts';

const DryRunRequest = CreateCrawl.pick({ urls: true, discover: true, max_pages: true, locale: true, timezone: true });
type DryRunRequest = z.infer<typeof DryRunRequest>;

/** Prints the URLs that a crawl would extract. Loads pages from this machine, as a worker would to scan them. */
export async function runDryRun(
  { urls, discover, maxPages }: Pick<CrawlExtraction, 'urls' | 'discover' | 'maxPages'>,
  { locale, timezone, quiet }: { locale?: string; timezone?: string; quiet?: true },
): Promise<void> {
  const request = parseRequest({ urls, discover: toDiscoverRequest(discover), max_pages: maxPages, locale, timezone });
  const discoveryRequest = {
    urls,
    discover: request.discover ? resolveDiscoverOptions(request.discover) : undefined,
    maxPages: maxPages ?? CRAWL_DEFAULTS.max_pages,
  };
  const stopController = new AbortController();
  onInterrupt(() => {
    process.exitCode = EXIT_CODES.interrupted;
    stopController.abort();
  });
  process.stdout.once('error', () => stopController.abort());

  let urlCount = 0;
  await withDiscoveryServices(request, stopController.signal, async (services) => {
    for await (const url of discoverUrls(discoveryRequest, services)) {
      stopController.signal.throwIfAborted();
      printLine(url);
      urlCount++;
    }
  }).catch((error: unknown) => {
    if (!stopController.signal.aborted) throw error;
  });
  if (urlCount === discoveryRequest.maxPages) printDiagnostic('Stopped at --max-pages, so more pages may exist.');
  if (!quiet && !stopController.signal.aborted) printDiagnostic(`Pages that a crawl would extract: ${urlCount}.`);
}

function parseRequest(request: DryRunRequest): DryRunRequest {
  const { data, error } = DryRunRequest.safeParse(request, { error: describeIssue });
  if (data) return data;
  const details = error.issues.slice(0, 10).map(({ path, message }) => ({ field: z.core.toDotPath(path), message }));
  throw createInputError(describeInvalidFields(details));
}

async function withDiscoveryServices(
  { urls, discover, locale, timezone }: DryRunRequest,
  signal: AbortSignal,
  callback: (services: DiscoveryServices) => Promise<void>,
): Promise<void> {
  const env = normalizeEnv(process.env);
  const settings = readSettings({ ...EGRESS_SETTINGS, ...FETCH_SETTINGS }, env);
  const guard = createGuard(getGuardOptions(settings));
  for (const url of urls) {
    const blockReason = guard.getBlockReason(url);
    if (blockReason) throw createInputError(`${url}: ${blockReason}`);
  }
  await ensurePrograms(['chromium'], env);
  const rateLimiter = createHostRateLimiter({ requestsPerS: settings.TRAWL_HOST_REQUESTS_PER_S });
  const network = { guard, rateLimiter, robotsCache: createRobotsCache(guard) };
  const localeSettings = { locale: locale ?? undefined, timezone: timezone ?? undefined };
  const scanRequest = {
    ...localeSettings,
    description: '',
    schema: { type: 'object' },
    tier: 'none',
    timeoutS: JOB_DEFAULTS.timeout_s,
    hosts: [...new Set(urls.map((url) => new URL(url).host))],
    excludedPaths: discover?.exclude ?? undefined,
    collectsLinks: true,
  };

  await withBrowser(
    env,
    async (browser) => {
      const userAgent = await browser.getUserAgent();
      const textValidator = createSchemaTextValidator();
      const runnerServices = {
        settings: RunnerSettings.parse({}),
        validator: createSchemaValidator(textValidator),
        models: undefined,
      };
      const hooks = { signal, reserveTokens: async () => 0 };
      const extractor = createPageExtractor(scanRequest, hooks, { ...runnerServices, browser, network, userAgent });
      await callback({
        sitemapContext: { network, userAgent, settings: localeSettings, signal },
        loadLinks: createLinkLoader(extractor, signal),
        onError: (url, error) => reportLoadError(url, describeError(error)),
      }).finally(() => Promise.all([extractor.close(), textValidator.close()]));
    },
    { rateLimiter },
  );
}

function createLinkLoader(extractor: PageExtractor, signal: AbortSignal): DiscoveryServices['loadLinks'] {
  return async (url, chosenBy) => {
    const outcome = await extractor.extractPage({
      url,
      kind: 'scan',
      source: chosenBy === 'caller' ? 'caller' : 'discovered',
    });
    signal.throwIfAborted();
    if (outcome.status === 'scanned') return { finalUrl: outcome.finalUrl ?? url, links: outcome.links };
    if (outcome.status === 'failed' || (outcome.status === 'skipped' && chosenBy === 'caller'))
      reportLoadError(url, outcome.error);
    return undefined;
  };
}

/** Sets the exit code, because the list may be incomplete. */
function reportLoadError(url: string, message: string): void {
  printDiagnostic(formatSingleLine(`Could not read ${url}: ${message}`));
  process.exitCode ??= EXIT_CODES.jobFailed;
}
