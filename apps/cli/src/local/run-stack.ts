import { isIPv6 } from 'node:net';
import { join } from 'node:path';
import { RunnerSettings, hasModel } from '@trawl/runner/settings';
import { applyMigrations } from '@trawl/servers/migrate';
import { createPrivatePostgres } from '@trawl/servers/postgres';
import { createPrivateRedis } from '@trawl/servers/redis';
import type { PrivateServer } from '@trawl/servers/server';
import { SERVICES, startService, type ServiceName } from '@trawl/servers/service';
import { ensureCredentials } from './credentials.ts';
import {
  getCredentialsPath,
  ensureSecrets,
  getPostgresDirectory,
  writePrivateJson,
  type Credentials,
  type Env,
} from './home.ts';
import type { HomeLock } from './lock.ts';
import { mergeOutageLines } from './merge-outage-lines.ts';
import { superviseProcess, type SupervisedProcess } from './supervise.ts';

export interface StackOptions {
  home: string;
  /** Released when the stack stops or fails to start. */
  lock: HomeLock;
  env: Env;
  /** Services to start. `api` must be first, because the first service's port is used in the stack URL. */
  serviceNames?: readonly ServiceName[];
  /** Receives service logs and restart messages. */
  onOutput: (text: string) => void;
}

export interface RunningStack {
  url: string;
  hasModel: boolean;
  /** Credentials as read at startup. `url` is undefined if `trawl start` has never printed them. */
  credentials: Credentials;
  /** SIGTERM drains in-flight jobs. SIGINT aborts them, also during a drain. */
  stop(signal: NodeJS.Signals): Promise<void>;
}

/** Starts Postgres and Redis unless `env` has their URLs, applies migrations, and starts the services. */
export async function runStack({
  home,
  lock,
  env,
  serviceNames = SERVICES,
  onOutput,
}: StackOptions): Promise<RunningStack> {
  const logLine = (line: string): void => onOutput(`${line}\n`);
  const onServiceOutput = mergeOutageLines(onOutput);
  const shutdownSteps: (() => Promise<void>)[] = [];
  const services: SupervisedProcess[] = [];

  async function runServer(name: string, server: PrivateServer): Promise<string> {
    shutdownSteps.push(() => server.close());
    const supervised = await superviseProcess(name, () => server.start(), logLine);
    shutdownSteps.unshift(() => supervised.stop());
    return server.url;
  }

  async function runService(name: ServiceName, settings: Env): Promise<number> {
    let port: number | undefined;
    const startProcess = async (): ReturnType<typeof startService> => {
      // Reuse the previous port so that an API started with TRAWL_PORT=0 keeps its URL after a restart.
      const serviceOverrides =
        name === 'api' ? { TRAWL_PORT: port?.toString() ?? env.TRAWL_PORT } : { TRAWL_HOST: '127.0.0.1' };
      const serviceEnv = { TRAWL_LOG_LEVEL: 'warn', ...env, ...settings, TRAWL_HEALTH_PORT: '0', ...serviceOverrides };
      const service = await startService(name, serviceEnv, onServiceOutput);
      port = service.port;
      return service;
    };
    services.push(await superviseProcess(`the ${name}`, startProcess, logLine));
    return port!;
  }

  let stopPromise: Promise<void> | undefined;
  async function stopStack(signal: NodeJS.Signals): Promise<void> {
    const servicesStopped = Promise.all(services.map((service) => service.stop(signal)));
    await (stopPromise ??= (async () => {
      await lock.publish({});
      await servicesStopped;
      for (const stopServer of shutdownSteps) await stopServer();
      lock.release();
    })());
  }

  try {
    const [DATABASE_URL, REDIS_URL] = await waitForAll([
      (async () =>
        env.DATABASE_URL ?? runServer('Postgres', await createPrivatePostgres(getPostgresDirectory(home))))(),
      (async () => env.REDIS_URL ?? runServer('Redis', await createPrivateRedis(join(home, 'redis'))))(),
    ]);
    await applyMigrations(DATABASE_URL!);
    const { TRAWL_SECRET_KEY, TRAWL_ADMIN_TOKEN } = { ...(await ensureSecrets(home, env)), ...env };
    const settings = { DATABASE_URL, REDIS_URL, TRAWL_SECRET_KEY, TRAWL_ADMIN_TOKEN };
    const [port] = await waitForAll(serviceNames.map((name) => runService(name, settings)));
    const url = `http://${getConnectableHost(env.TRAWL_HOST)}:${port}`;
    const credentials = await ensureCredentials(home, DATABASE_URL!);
    await writePrivateJson(getCredentialsPath(home), lock.role === 'start' ? { ...credentials, url } : credentials);
    const hasWorker = serviceNames.includes('worker');
    const stackInfo = { url, hasModel: hasWorker && hasModel(RunnerSettings.parse(env)) };
    await lock.publish({ ...stackInfo, hasWorker, settings });
    return { ...stackInfo, credentials, stop: stopStack };
  } catch (error) {
    await stopStack('SIGTERM');
    throw error;
  }
}

/** Like `Promise.all`, but rejects only after all `promises` settle, so that cleanup sees every started process. */
async function waitForAll<Value>(promises: Promise<Value>[]): Promise<Value[]> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}

function getConnectableHost(host = '127.0.0.1'): string {
  if (host === '0.0.0.0' || host === '::') return '127.0.0.1';
  return isIPv6(host) ? `[${host}]` : host;
}
