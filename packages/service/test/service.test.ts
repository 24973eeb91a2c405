import { describe, expect, test } from '@jest/globals';
import { createLog } from '../src/log.ts';
import { createRegistry } from '../src/metrics.ts';
import { startPeriodicTask } from '../src/periodic-task.ts';
import { PROBE_SETTINGS, serveProbes } from '../src/probes.ts';
import { readSettings, SERVICE_SETTINGS } from '../src/settings.ts';

const ENV = {
  DATABASE_URL: 'postgresql://trawl:hunter2@db/trawl',
  REDIS_URL: 'unix:///run/redis.sock',
  TRAWL_SECRET_KEY: '0123456789abcdef0123456789abcdef',
};

function createCapturingLog(settings = {}) {
  const lines: string[] = [];
  return {
    lines,
    log: createLog('test', { TRAWL_LOG_LEVEL: 'info', ...settings }, { write: (line) => lines.push(line) }),
  };
}

describe('settings', () => {
  test('ignore surrounding whitespace, a carriage return and letter case', () => {
    const untrimmedEnv = {
      ...ENV,
      TRAWL_SECRET_KEY: `${ENV.TRAWL_SECRET_KEY}\r`,
      TRAWL_HOST: ' ',
      TRAWL_LOG_LEVEL: 'INFO',
    };
    expect(readSettings(SERVICE_SETTINGS, untrimmedEnv)).toEqual(readSettings(SERVICE_SETTINGS, ENV));
  });

  test('report every invalid setting without its value', () => {
    const env = { REDIS_URL: 'hunter2@cache', TRAWL_SECRET_KEY: 'short', TRAWL_DRAIN_TIMEOUT_S: '2m' };
    expect(() => readSettings(SERVICE_SETTINGS, env)).toThrow(
      expect.objectContaining({
        code: 'STARTUP',
        message: [
          'DATABASE_URL is not set',
          'REDIS_URL must look like redis://host:6379 or unix:///path/to/socket',
          'TRAWL_SECRET_KEY must be at least 16 characters; `openssl rand -hex 32` makes a good one',
          'TRAWL_DRAIN_TIMEOUT_S must be a whole number from 0 to 3660',
        ].join('\n'),
      }),
    );
  });
});

describe('the log', () => {
  test('redacts secrets in messages, fields and errors', () => {
    const secrets = { ...ENV, TRAWL_ADMIN_TOKEN: 'quote"hunter3', ANTHROPIC_API_KEY: 'model-hunter4' };
    const { lines, log } = createCapturingLog(secrets);
    const cause = new Error('Bearer pcft_live_hunter5 to redis://:hunter6@cache');
    const err = Object.assign(new Error('refused', { cause }), { command: { args: ['hunter7'] } });
    log.child({ job_id: 'j' }).error({ err, nested: { secrets } }, `key ${secrets.TRAWL_SECRET_KEY}`);
    expect(lines[0]).not.toMatch(/hunter|0123456789abcdef/);
    expect(JSON.parse(lines[0])).toMatchObject({ level: 'error', job_id: 'j', msg: 'key [redacted]' });
  });

  test('reports consecutive failures of a periodic task once', async () => {
    const { lines, log } = createCapturingLog();
    const recovered = Promise.withResolvers<void>();
    let runCount = 0;
    const periodicTask = startPeriodicTask('the task', 1, log, async () => {
      if (++runCount < 5) throw new Error('down');
      recovered.resolve();
    });
    await recovered.promise;
    await periodicTask.stop();
    expect(lines.map((line) => JSON.parse(line).msg)).toEqual([
      'the task failed and will be retried',
      'the task recovered',
    ]);
  });
});

describe('probes', () => {
  async function startProbeServer(options = {}, env = {}) {
    const settings = { TRAWL_HOST: '127.0.0.1', ...readSettings(PROBE_SETTINGS, env) };
    const { port } = await serveProbes(
      { checks: {}, registry: createRegistry(), adminToken: 'sésame', ...options },
      settings,
    );
    const fetchProbe = (path, credentials = '') =>
      fetch(`http://127.0.0.1:${port}${path}`, {
        headers: { connection: 'close', authorization: `Basic ${Buffer.from(credentials).toString('base64')}` },
      });
    return { port, fetchProbe };
  }

  test('report live but not ready while a check fails or times out', async () => {
    const checks = {
      up: async () => {},
      failing: () => Promise.reject(new Error('no')),
      hung: () => new Promise(() => {}),
    };
    const { fetchProbe } = await startProbeServer({ checks });
    expect((await fetchProbe('/healthz')).status).toBe(200);
    const readinessResponse = await fetchProbe('/readyz');
    expect([readinessResponse.status, (await readinessResponse.json()).checks]).toEqual([
      503,
      { up: 'ok', failing: 'down', hung: 'down' },
    ]);
  });

  test('serve metrics only to the admin, and return 401 if adminToken is unset', async () => {
    const [{ fetchProbe }, tokenlessServer] = [
      await startProbeServer(),
      await startProbeServer({ adminToken: undefined }),
    ];
    expect(await (await fetchProbe('/metrics', 'admin:sésame')).text()).toContain('process_cpu_seconds_total');
    for (const credentials of ['', 'admin:', 'root:sésame', 'admin:undefined']) {
      expect([
        (await fetchProbe('/metrics', credentials)).status,
        (await tokenlessServer.fetchProbe('/metrics', credentials)).status,
      ]).toEqual([401, 401]);
    }
  });

  test('use a free port by default, and throw if TRAWL_HEALTH_PORT is in use', async () => {
    const { port } = await startProbeServer();
    expect((await startProbeServer()).port).not.toBe(port);
    await expect(startProbeServer({}, { TRAWL_HEALTH_PORT: String(port) })).rejects.toThrow(
      /EADDRINUSE.*TRAWL_HEALTH_PORT/,
    );
  });
});
