import { Trawl } from '@trawl/client/client';
import { toJobRequest } from '@trawl/client/extraction';
import { toCsv, toRecords } from '@trawl/client/formats';
import { toCrawlRequest } from '@trawl/client/run-crawl';
import type { CrawlPage } from '@trawl/contract/crawls';
import type { Pagination } from '@trawl/contract/fields';
import type { Job } from '@trawl/contract/jobs';
import type { Change } from '@trawl/contract/monitors';
import { isTerminal } from '@trawl/contract/status';
import type { TestStack } from '@trawl/testkit/stack';
import type { Task } from './features.ts';
import { PRODUCT_GLOB } from './shop.ts';

/** The operations of an interface: HTTP, SDK, CLI or MCP. Each interface omits those that it lacks. */
export interface Operations {
  extract(task: Task): Promise<unknown>;
  getEvidence(jobId: string): Promise<unknown[]>;
  getCsv(jobId: string): Promise<string>;
  /** Crawls the shop's products, and resolves when the crawl has ended. */
  crawl(task: Task): Promise<unknown>;
  listPages(crawlId: string): Promise<Pick<CrawlPage, 'url' | 'result'>[]>;
  exportCrawl(crawlId: string, format: 'jsonl' | 'csv'): Promise<string>;
  /** Starts a run, and resolves when it has ended. */
  runMonitor(monitorId: string): Promise<unknown>;
  listChanges(monitorId: string, runId: string): Promise<Change[]>;
  listPlans(): Promise<unknown[]>;
}

const discover = { include: [PRODUCT_GLOB] };

export function createHttpClient({ url, workspaceId, apiKey }: TestStack): Partial<Operations> {
  function sendRequest(path: string, body?: object): Promise<Response> {
    const headers = { authorization: `Bearer ${apiKey}`, 'content-type': 'application/json' };
    const postOptions = body && { method: 'POST', body: JSON.stringify(body) };
    return fetch(`${url}/v1/workspaces/${workspaceId}${path}`, { headers, ...postOptions });
  }
  const requestJson = async <Body>(path: string, body?: object): Promise<Body> =>
    (await (await sendRequest(path, body)).json()) as Body;

  async function createAndWait(path: string, body: object): Promise<Job> {
    let resource = await requestJson<Job>(path, body);
    while (!isTerminal(resource.status)) resource = await requestJson<Job>(`${path}/${resource.id}?wait=60`);
    return resource;
  }
  async function listItems<Item>(path: string, cursorQuery = ''): Promise<Item[]> {
    const { data, pagination } = await requestJson<{ data: Item[]; pagination: Pagination }>(path + cursorQuery);
    return pagination.has_more ? data.concat(await listItems(path, `&cursor=${pagination.next_cursor}`)) : data;
  }
  return {
    extract: async (task) => (await createAndWait('/jobs', toJobRequest(task))).result,
    getEvidence: (id) => listItems(`/jobs/${id}/evidence?limit=10000`),
    crawl: (task) => createAndWait('/crawls', toCrawlRequest({ ...task, discover })),
    listPages: (id) => listItems(`/crawls/${id}/pages?limit=1000`),
    exportCrawl: async (id, format) => (await sendRequest(`/crawls/${id}/export?format=${format}`)).text(),
    runMonitor: (id) => createAndWait(`/monitors/${id}/runs`, {}),
    listChanges: (id, runId) => listItems(`/monitors/${id}/runs/${runId}/changes?limit=1000`),
    listPlans: () => listItems('/plans?limit=100'),
  };
}

export function createSdkClient(stack: TestStack): Operations {
  const trawl = new Trawl(stack);
  const { jobs, crawls, monitors, plans } = trawl;
  return {
    extract: (task) => trawl.extract(task),
    getEvidence: (id) => Array.fromAsync(jobs.evidence(id)),
    getCsv: async (id) => toCsv(toRecords((await jobs.get(id)).result ?? {})),
    crawl: (task) => trawl.crawl({ ...task, discover }),
    listPages: (id) => Array.fromAsync(crawls.listPages(id)),
    exportCrawl: async (id, format) => (await Array.fromAsync(crawls.export(id, { format }))).join(''),
    runMonitor: async (id) => monitors.waitForRun(id, (await monitors.startRun(id)).id),
    listChanges: (id, runId) => Array.fromAsync(monitors.listChanges(id, { runId })),
    listPlans: () => Array.fromAsync(plans.list()),
  };
}
