import { randomBytes } from 'node:crypto';
import { connectDb } from '@trawl/db/client';
import { createWorkspace } from '@trawl/db/workspaces';
import { SERVICES, startService, type ServiceName, type ServiceProcess } from '@trawl/servers/service';
import { createDatabases } from './databases.ts';
import { COMPILE_CACHE_DIRECTORY } from './directories.ts';
import { startMockModel } from './mock-model.ts';

type Env = Record<string, string | undefined>;

export interface TestService extends ServiceProcess {
  url: string;
  pid: number;
}

export interface StackOptions {
  /** Environment variables for every service, such as a mock model's `env`. */
  env?: Env;
  /** Servers managed by the test. Defaults to new test databases. */
  databases?: { databaseUrl: string; redisUrl: string };
  /** The services to start. Defaults to the API, the worker and the dispatcher. */
  services?: readonly ServiceName[];
}

export interface TestStack {
  /** URL of the first API process, or an empty string if `services` excludes `api`. */
  url: string;
  workspaceId: string;
  apiKey: string;
  adminToken: string;
  databaseUrl: string;
  redisUrl: string;
  /** The complete environment of each service. */
  env: Env;
  services: Partial<Record<ServiceName, TestService>>;
  /** Starts an additional service process, which `stop` also terminates. */
  spawnService(name: ServiceName, env?: Env): Promise<TestService>;
  stop(): Promise<void>;
}

/** Returns the base environment for a test's child processes: no credentials, and no host rate limit. */
export function getBaseEnv(): Env {
  const {
    PATH,
    HOME,
    TMPDIR,
    TRAWL_CHROMIUM,
    NODE_OPTIONS,
    NODE_COMPILE_CACHE = COMPILE_CACHE_DIRECTORY,
  } = process.env;
  return { PATH, HOME, TMPDIR, TRAWL_CHROMIUM, NODE_OPTIONS, NODE_COMPILE_CACHE, TRAWL_HOST_REQUESTS_PER_S: '0' };
}

/** Starts the services as child processes and creates one workspace. The model URL defaults to a loopback mock. */
export async function startStack(options: StackOptions = {}): Promise<TestStack> {
  const cleanupCallbacks: (() => Promise<unknown>)[] = [];
  function registerResource<Resource extends { close(): Promise<unknown> }>(resource: Resource): Resource {
    cleanupCallbacks.unshift(() => resource.close());
    return resource;
  }
  const { databaseUrl, redisUrl } = options.databases ?? registerResource(await createDatabases());
  const adminToken = options.env?.TRAWL_ADMIN_TOKEN ?? randomBytes(16).toString('hex');
  const env = {
    ...getBaseEnv(),
    DATABASE_URL: databaseUrl,
    REDIS_URL: redisUrl,
    TRAWL_SECRET_KEY: randomBytes(32).toString('hex'),
    TRAWL_ADMIN_TOKEN: adminToken,
    TRAWL_PORT: '0',
    ...options.env,
    ANTHROPIC_BASE_URL:
      options.env?.ANTHROPIC_BASE_URL ?? registerResource(await startMockModel()).env.ANTHROPIC_BASE_URL,
  };

  const servicePromises: Promise<ServiceProcess>[] = [];
  async function spawnService(name: ServiceName, envOverrides?: Env): Promise<TestService> {
    let output = '';
    const servicePromise = startService(name, { ...env, ...envOverrides }, (text) => (output += text));
    servicePromises.push(servicePromise);
    const service = await servicePromise;
    return { ...service, url: `http://127.0.0.1:${service.port}`, pid: service.process.pid!, getOutput: () => output };
  }

  async function stopStack(): Promise<void> {
    await Promise.allSettled(servicePromises.map(async (service) => (await service).stop('SIGINT')));
    for (const cleanupCallback of cleanupCallbacks.splice(0)) await cleanupCallback();
  }

  try {
    const db = connectDb(databaseUrl);
    const workspace = await createWorkspace(db, 'test').finally(() => db.$disconnect());
    const services: TestStack['services'] = {};
    await Promise.all((options.services ?? SERVICES).map(async (name) => (services[name] = await spawnService(name))));
    return {
      url: services.api?.url ?? '',
      ...workspace,
      adminToken,
      databaseUrl,
      redisUrl,
      env,
      services,
      spawnService,
      stop: stopStack,
    };
  } catch (error) {
    await stopStack();
    throw error;
  }
}
