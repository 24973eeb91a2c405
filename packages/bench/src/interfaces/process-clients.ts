import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { CRAWL_DEFAULTS, type CrawlPage } from '@trawl/contract/crawls';
import type { Json, JsonObject } from '@trawl/contract/json';
import { getBaseEnv } from '@trawl/testkit/stack';
import type { Operations } from './api-clients.ts';
import type { Task } from './features.ts';
import { PRODUCT_GLOB } from './shop.ts';

const LAUNCHER_PATH = fileURLToPath(new URL('../../../../bin/trawl.js', import.meta.url));
const MCP_WAIT_S = 600;

export async function runCli(args: string[], env: object, input = ''): Promise<string> {
  const execution = promisify(execFile)(process.execPath, [LAUNCHER_PATH, ...args], {
    env: { ...getBaseEnv(), ...env },
    maxBuffer: Infinity,
  });
  execution.child.stdin?.end(input);
  return (await execution).stdout;
}

/** Runs `trawl start` and resolves with a stop callback once the startup banner is printed. */
export async function startLocalStack(settings: object): Promise<() => Promise<unknown>> {
  const env = { ...getBaseEnv(), ...settings, TRAWL_PORT: '0' };
  const child = spawn(process.execPath, [LAUNCHER_PATH, 'start'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  for await (const line of createInterface(child.stdout))
    if (line.includes('Ctrl-C')) return () => (child.kill('SIGINT'), exited);
  throw new Error('trawl start exited before it was ready');
}

/** `trawl crawl` also prints the export, and `trawl monitors run` the changes. */
export function createCliClient(env: object): Operations {
  const runForJson = async <Output>(...args: string[]): Promise<Output> =>
    JSON.parse(await runCli([...args, '--json'], env)) as Output;
  function runTask(
    command: string,
    { description, schema, urls, tier = 'default' }: Task,
    options: string[],
  ): Promise<string> {
    const urlOptions = urls.flatMap((url) => ['--url', url]);
    const args = [command, description, '--schema', '-', '--tier', tier, ...urlOptions, ...options];
    return runCli(args, env, JSON.stringify(schema));
  }
  return {
    extract: async (task) =>
      JSON.parse(await runTask('extract', task, task.reusePlans ? ['--reuse-plans'] : [])) as unknown,
    getEvidence: (id) => runForJson('jobs', 'evidence', id),
    getCsv: (id) => runCli(['jobs', 'result', id, '--format', 'csv'], env),
    crawl: (task) => runTask('crawl', task, ['--include', PRODUCT_GLOB]),
    listPages: (id) => runForJson('crawls', 'pages', id, '--limit', String(CRAWL_DEFAULTS.max_pages)),
    exportCrawl: (id, format) => runCli(['crawls', 'export', id, '--format', format], env),
    runMonitor: (id) => runForJson('monitors', 'run', id),
    listChanges: (id, runId) => runForJson('monitors', 'changes', id, runId),
    listPlans: () => runForJson('plans', 'list'),
  };
}

export async function createMcpClient(env: object): Promise<Partial<Operations> & { close(): Promise<void> }> {
  const client = new Client({ name: 'benchmark', version: '1' });
  const settings = { ...getBaseEnv(), ...env } as Record<string, string>;
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [LAUNCHER_PATH, 'mcp'], env: settings }),
  );

  async function callTool<Reply>(name: string, input: object): Promise<Reply> {
    const request = { name, arguments: { ...input, wait_s: MCP_WAIT_S } };
    const [block] = (await client.callTool(request, { timeout: MCP_WAIT_S * 1000 })).content;
    return JSON.parse(block?.type === 'text' ? block.text : '') as Reply;
  }
  async function listPages(id: string, cursor?: string): Promise<CrawlPage[]> {
    const reply = await callTool<{ pages: CrawlPage[]; cursor?: string }>('get_crawl', { crawl_id: id, cursor });
    return reply.cursor ? reply.pages.concat(await listPages(id, reply.cursor)) : reply.pages;
  }
  return {
    async extract({ reusePlans, ...task }) {
      type JobReply = { job_id: string; pages?: number; result: JsonObject };
      const {
        job_id: id,
        pages = 1,
        result,
      } = await callTool<JobReply>('extract', { ...task, reuse_plans: reusePlans });
      for (let page = 2; page <= pages; page++) {
        const reply = await callTool<JobReply>('get_job', { job_id: id, page });
        (result.items as Json[]).push(...(reply.result.items as Json[]));
      }
      return result;
    },
    crawl: (task) => callTool('crawl', { ...task, include: [PRODUCT_GLOB], max_pages: CRAWL_DEFAULTS.max_pages }),
    listPages,
    close: () => client.close(),
  };
}
