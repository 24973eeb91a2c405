import { randomBytes, randomUUID } from 'node:crypto';
import { completeUsage } from '@trawl/contract/usage';
import { connectDb, type Db } from '@trawl/db/client';
import type { Job, Prisma, Webhook } from '@trawl/db/generated/client';
import { createSealer, type Sealer } from '@trawl/db/sealing';
import { connectQueues, type Queues } from '@trawl/queue/queues';
import { createLog, type Log } from '@trawl/service/log';
import { createDatabases } from './databases.ts';

export const USAGE = completeUsage(
  { model: 'stand-in', model_calls: 1, input_tokens: 100, output_tokens: 10, pages: 1 },
  'default',
);

type JobFields = Partial<Prisma.JobCreateManyInput>;

/** Postgres and Redis with one workspace, for tests that write rows themselves rather than through the API. */
export interface Store {
  databaseUrl: string;
  redisUrl: string;
  db: Db;
  queues: Queues;
  sealer: Sealer;
  log: Log;
  /** The parsed entries that `log` has written. */
  logEntries: Record<string, unknown>[];
  workspaceId: string;
  addJob(fields?: JobFields): Promise<Job>;
  addJobs(count: number, fields?: JobFields): Promise<Pick<Job, 'id' | 'workspaceId'>[]>;
  addWebhook(fields?: Partial<Webhook>): Promise<Webhook & { secret: string }>;
  getJob(id: string): Promise<Job>;
  close(): Promise<void>;
}

export const getDateSecondsAgo = (seconds: number): Date => new Date(Date.now() - seconds * 1000);

/** Uses new test databases, except where `overrides` specifies a URL. */
export async function openStore(overrides: { databaseUrl?: string; redisUrl?: string } = {}): Promise<Store> {
  const databases = await createDatabases();
  const { databaseUrl, redisUrl } = { ...databases, ...overrides };
  const logEntries: Store['logEntries'] = [];
  const recordLogLine = (line: string): void => void logEntries.push(JSON.parse(line) as Record<string, unknown>);
  const log = createLog('test', { TRAWL_LOG_LEVEL: 'info' }, { write: recordLogLine });
  const db = connectDb(databaseUrl, 60_000);
  const queues = await connectQueues(redisUrl, log);
  const sealer = createSealer(randomBytes(32).toString('hex'));
  const { id: workspaceId } = await db.workspace.create({ data: { name: 'test' } });
  const buildJobInput = (fields?: JobFields): Prisma.JobCreateManyInput => ({
    workspaceId,
    description: 'Find the name.',
    jsonSchema: '{"type":"object"}',
    maxSteps: 10,
    timeoutS: 120,
    modelTier: 'default',
    ...fields,
  });

  return {
    databaseUrl,
    redisUrl,
    db,
    queues,
    sealer,
    log,
    logEntries,
    workspaceId,
    addJob: (fields) => db.job.create({ data: buildJobInput(fields) }),
    addJobs: (count, fields) =>
      db.job.createManyAndReturn({
        data: Array.from({ length: count }, () => buildJobInput(fields)),
        select: { id: true, workspaceId: true },
      }),
    async addWebhook(fields) {
      const secret = randomBytes(32).toString('hex');
      const data = {
        workspaceId,
        url: `https://hooks.test/${randomUUID()}`,
        sealedSecret: sealer.seal(secret),
        ...fields,
      };
      return { ...(await db.webhook.create({ data })), secret };
    },
    getJob: (id) => db.job.findUniqueOrThrow({ where: { id } }),
    async close() {
      await Promise.all([queues.close(), db.$disconnect()]);
      await databases.close();
    },
  };
}
