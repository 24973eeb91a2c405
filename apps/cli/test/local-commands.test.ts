import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { createDatabases } from '@trawl/testkit/databases';
import { startMockModel } from '@trawl/testkit/mock-model';
import { createStaticRoute, startSite } from '@trawl/testkit/site';
import * as fc from 'fast-check';
import { escapeControlCharacters } from '../src/terminal.ts';
import { runTrawl, startTrawl } from './run-trawl.ts';

const home = mkdtempSync(join(tmpdir(), 'trawl-commands-'));
let databases, serverEnv;

beforeAll(async () => {
  databases = await createDatabases();
  serverEnv = { DATABASE_URL: databases.databaseUrl, REDIS_URL: databases.redisUrl };
});
afterAll(async () => {
  await databases.close();
  rmSync(home, { recursive: true });
});

const runCli = (args, settings = {}) => runTrawl(args, { TRAWL_HOME: home, ...settings });

describe('admin', () => {
  const runAdmin = async (...args) => JSON.parse((await runCli(['admin', ...args, '--json'], serverEnv)).stdout);

  test('manages workspaces and keys', async () => {
    const workspace = await runAdmin('workspace', 'create', 'acme');
    expect(workspace).toEqual({ workspace_id: expect.any(String), api_key: expect.stringMatching(/^pcft_live_/) });
    const workspaceArgs = ['--workspace', workspace.workspace_id];
    const member = await runAdmin('key', 'create', ...workspaceArgs, '--role', 'member');
    expect(Object.keys(member)).toEqual(['id', 'api_key']);
    await runAdmin('key', 'create', ...workspaceArgs, '--permissions', 'trawl.create, trawl.read');
    await Promise.all([runAdmin('key', 'revoke', member.id), runAdmin('workspace', 'disable', workspace.workspace_id)]);

    expect(await runAdmin('workspace', 'list')).toMatchObject([{ name: 'acme', enabled: false }]);
    expect(await runAdmin('key', 'list', ...workspaceArgs)).toMatchObject([
      { revoked_at: null },
      { permissions: ['trawl.read', 'trawl.list', 'trawl.webhook.read'], revoked_at: expect.any(String) },
      { permissions: ['trawl.create', 'trawl.read'] },
    ]);
    expect(await runAdmin('usage', ...workspaceArgs, '--since', '2027-01-01')).toEqual([]);
    expect(await runAdmin('workspace', 'delete', workspace.workspace_id)).toMatchObject({
      deleted: true,
      job_count: 0,
    });
  });

  test.each([
    ['workspace enable nope', 'No workspace has the id nope'],
    ['usage --since 01/02/2027', '--since takes a date as YYYY-MM-DD'],
    ['key revoke pcft_live_abc', 'a key itself, not an id'],
    ['key create --workspace x --permissions trawl.all', '--permissions takes some of trawl.create'],
    ['key create --workspace x --role member --permissions trawl.read', 'cannot be used with'],
  ])('`%s` fails with the cause', async (line, expectedMessage) => {
    const { code, stdout, stderr } = await runCli(['admin', ...line.split(' ')], serverEnv);
    expect([code, stdout, stderr]).toEqual([2, '', expect.stringContaining(expectedMessage)]);
  });

  test('without a running stack, concurrent commands use the private database sequentially', async () => {
    await Promise.all(['a', 'b'].map((name) => runCli(['admin', 'workspace', 'create', name])));
    expect(JSON.parse((await runCli(['admin', 'workspace', 'list', '--json'])).stdout)).toHaveLength(2);
    expect((await runCli(['migrate'])).stdout).toBe('The database is up to date.\n');
  });
});

describe('read', () => {
  let site;
  beforeAll(async () => {
    site = await startSite({
      '/': '<title>Shop\u001b]0;x\u0007</title><script>document.write("<h1>Drawn by " + "script</h1>")</script>',
      '/notes.txt': createStaticRoute('before \u001b[2J\u009b2J after', 'text/plain; charset=utf-8'),
    });
  });
  afterAll(() => site.close());

  test.each([
    ['/', 'Drawn by script'],
    ['/notes.txt', 'before'],
  ])('prints the view of %s without control characters', async (path, expectedText) => {
    const { code, stdout } = await runCli(['read', site.url(path)], { TRAWL_ALLOW_PRIVATE: site.host });
    expect([code, stdout]).toEqual([0, expect.stringContaining(expectedText)]);
    expect(stdout).not.toMatch(/[^\P{Cc}\t\n]/u);
  });

  test('rejects private addresses and non-HTTP URLs', async () => {
    const initialRequestCount = site.requests.length;
    expect(await runCli(['read', site.url('/')])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('TRAWL_ALLOW_PRIVATE'),
    });
    expect(await runCli(['read', `file://${home}`])).toMatchObject({ code: 2, stdout: '' });
    expect(site.requests).toHaveLength(initialRequestCount);
  });

  test('escaping control characters preserves the JSON value', async () => {
    const text = fc.string({ unit: 'binary-ascii' }).map((ascii) => `${ascii}\u009b\u202e`);
    await fc.assert(
      fc.property(text, (value) => {
        expect(JSON.parse(escapeControlCharacters(JSON.stringify(value)))).toBe(value);
      }),
      { seed: 1 },
    );
  });
});

describe('doctor', () => {
  async function runDoctor(script, settings) {
    const model = await startMockModel(script);
    const { code, stdout } = await runCli(['doctor', '--json'], { ...model.env, ...settings });
    await model.close();
    const failed = JSON.parse(stdout).checks.filter((check) => !check.ok);
    return { code, failed: Object.fromEntries(failed.map((check) => [check.name, check.detail])) };
  }

  test('passes with a valid configuration', async () => {
    expect(await runDoctor(() => ({ text: 'OK' }), serverEnv)).toEqual({ code: 0, failed: {} });
  });

  test('reports a model configuration that differs between the running stack and the shell', async () => {
    const model = await startMockModel([]);
    const stackWithModel = await startTrawl({ TRAWL_HOME: home, ...serverEnv, ...model.env });
    const { code, stdout } = await runCli(['doctor']).finally(() => stackWithModel.stop());
    await model.close();
    expect([code, stdout]).toEqual([0, expect.stringContaining('this shell lacks its settings')]);

    const stackWithoutModel = await startTrawl({ TRAWL_HOME: home, ...serverEnv });
    const { failed } = await runDoctor(() => ({ text: 'OK' }), {}).finally(() => stackWithoutModel.stop());
    expect(failed).toEqual({ model: expect.stringContaining('Start it again') });
  }, 120_000);

  test('suggests a fix for each failed check', async () => {
    const invalidEnv = {
      TRAWL_CHROMIUM: join(home, 'none'),
      DATABASE_URL: `postgresql://trawl@localhost/trawl?host=${home}`,
      REDIS_URL: join(home, 'none.sock'),
    };
    expect(await runDoctor(() => ({ status: 401 }), invalidEnv)).toEqual({
      code: 1,
      failed: {
        browser: expect.stringContaining('TRAWL_CHROMIUM'),
        database: expect.stringContaining('DATABASE_URL'),
        queue: expect.stringContaining('REDIS_URL'),
        model: expect.stringContaining('refused the API key'),
      },
    });
  });
});
