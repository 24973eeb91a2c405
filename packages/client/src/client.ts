import type { Crawl } from '@trawl/contract/crawls';
import type { Job } from '@trawl/contract/jobs';
import type { Identity } from '@trawl/contract/permissions';
import { type ManyOptions, type Outcome, runBatch } from './batch.ts';
import { type Crawls, createCrawlsApi } from './crawls.ts';
import {
  convertSchema,
  type Extraction,
  parseJobResult,
  type ResultOf,
  type Schema,
  toJobRequest,
} from './extraction.ts';
import { type Jobs, createJobsApi } from './jobs.ts';
import { createMonitorsApi, type Monitors } from './monitors.ts';
import { createPlansApi, type Plans } from './plans.ts';
import { type CrawlExtraction, type CrawlOptions, runCrawl, toCrawlRequest } from './run-crawl.ts';
import { runJob, type RunOptions } from './run.ts';
import { type CallOptions, type Connection, createTransport, type Transport } from './transport.ts';
import { type Webhooks, createWebhooksApi } from './webhooks.ts';

export class Trawl {
  readonly jobs: Jobs;
  readonly crawls: Crawls;
  readonly monitors: Monitors;
  readonly plans: Plans;
  readonly webhooks: Webhooks;
  /** For same-origin pages: `create` exchanges the API key for a session cookie, and `delete` clears the cookie. */
  readonly session: { create(options?: CallOptions): Promise<Identity>; delete(options?: CallOptions): Promise<void> };
  readonly #transport: Transport;

  constructor(connection: Connection) {
    const transport = createTransport(connection);
    this.#transport = transport;
    this.jobs = createJobsApi(transport);
    this.crawls = createCrawlsApi(transport);
    this.monitors = createMonitorsApi(transport);
    this.plans = createPlansApi(transport);
    this.webhooks = createWebhooksApi(transport);
    this.session = {
      create: (options) => transport.callRoute('createSession', options),
      delete: (options) => transport.callRoute('deleteSession', options),
    };
  }

  /** Returns the workspace and permissions of the API key or session. */
  me(options?: CallOptions): Promise<Identity> {
    return this.#transport.callRoute('getIdentity', options);
  }

  /** Runs a job and returns its result. Rejects with a `JobError` if the job fails or is cancelled. */
  async extract<const S extends Schema>(
    extraction: Extraction<S>,
    options?: RunOptions,
  ): Promise<NoInfer<ResultOf<S>>> {
    return parseJobResult(await this.run(extraction, options), extraction.schema);
  }

  /** Runs a job and returns it in any terminal status. */
  async run(extraction: Extraction, options: RunOptions = {}): Promise<Job> {
    return runJob(this.jobs, toJobRequest(await convertSchema(extraction)), options);
  }

  /** Runs a crawl and returns it in any terminal status. `crawls.listPages` and `crawls.export` read its results. */
  async crawl(extraction: CrawlExtraction, options: CrawlOptions = {}): Promise<Crawl> {
    return runCrawl(this.crawls, toCrawlRequest(await convertSchema(extraction)), options);
  }

  /** Runs one job per extraction, at most `options.concurrency` at a time, and yields the outcomes in input order. */
  extractMany<const S extends Schema>(
    extractions: Iterable<Extraction<S>> | AsyncIterable<Extraction<S>>,
    options: ManyOptions,
  ): AsyncIterable<Outcome<NoInfer<ResultOf<S>>>> {
    return runBatch(this.jobs, extractions, options);
  }
}
