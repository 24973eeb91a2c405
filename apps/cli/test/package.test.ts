import { execFile } from 'node:child_process';
import { cpSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createFinishCall, startMockModel } from '@trawl/testkit/mock-model';
import { startSite } from '@trawl/testkit/site';
import { NODE_VERSION } from '../../../infra/node-runtime.js';
import { VENDORED_PACKAGES } from '../../../infra/vendor-packages.js';
import { ROOT, startTrawl } from './run-trawl.ts';

const execFileAsync = promisify(execFile);
const readManifest = (path: string) => JSON.parse(readFileSync(ROOT + path, 'utf8'));
const manifest = readManifest('package.json');
const projectDirectory = mkdtempSync(join(tmpdir(), 'trawl-package-'));
const packageDirectory = join(projectDirectory, 'node_modules/trawl');

// Simulates `npm install` offline: copies the published files and links only the declared dependencies.
beforeAll(async () => {
  await execFileAsync(process.execPath, ['infra/build-package.js'], {
    cwd: ROOT,
    env: { ...process.env, npm_config_user_agent: '' },
  });
  for (const path of ['package.json', ...manifest.files])
    cpSync(ROOT + path, join(packageDirectory, path), { recursive: true });
  for (const name of Object.keys(manifest.dependencies)) {
    mkdirSync(dirname(join(projectDirectory, 'node_modules', name)), { recursive: true });
    symlinkSync(`${ROOT}node_modules/${name}`, join(projectDirectory, 'node_modules', name));
  }
}, 180_000);
afterAll(() => rmSync(projectDirectory, { recursive: true }));

test("the root manifest's dependencies are those of the packages that it ships", () => {
  const shippedPackages = globSync('{apps,packages}/*', { cwd: join(packageDirectory, 'dist') }).filter(
    (path) => path !== 'apps/console',
  );
  const expectedDependencies = shippedPackages
    .flatMap((path) => Object.entries(readManifest(`${path}/package.json`).dependencies ?? {}))
    .filter(([name]) => !name.startsWith('@trawl/') && !VENDORED_PACKAGES.has(name));
  expect(manifest.dependencies).toEqual(Object.fromEntries(expectedDependencies));
  expect(JSON.stringify(manifest)).not.toContain('workspace:');
  expect(manifest.devDependencies.node).toBe(NODE_VERSION);
});

test('the installed package serves the console, and runs a job through trawl/client', async () => {
  const site = await startSite({ '/': '<script>document.write("<p>A lamp costs " + 6 * 7)</script>' });
  const model = await startMockModel((request) =>
    createFinishCall({ price: Number(/costs (\d+)/.exec(request.text)?.[1]) }),
  );
  const settings = { ...model.env, TRAWL_HOME: join(projectDirectory, 'home'), TRAWL_ALLOW_PRIVATE: site.host };
  const trawl = await startTrawl(settings, { entry: join(packageDirectory, manifest.bin.trawl) });
  try {
    const script = /src="(.+?)"/.exec(await (await fetch(trawl.url)).text())![1]!;
    expect((await fetch(new URL(script, trawl.url))).headers.get('content-type')).toContain('javascript');

    const code = `import { Trawl } from 'trawl/client';
      const [url, apiKey, page] = process.argv.slice(1);
      const schema = { type: 'object', properties: { price: { type: 'number' } } };
      console.log((await new Trawl({ url, apiKey }).extract({ description: 'The price', schema, urls: [page] })).price);`;
    const args = ['--input-type=module', '-e', code, trawl.url, trawl.api_key, site.url('/')];
    expect((await execFileAsync(process.execPath, args, { cwd: projectDirectory, env: {} })).stdout).toBe('42\n');
  } finally {
    await trawl.stop();
    await Promise.all([site.close(), model.close()]);
  }
}, 120_000);

test("trawl/client's declarations infer the type of a result", async () => {
  writeFileSync(
    join(projectDirectory, 'use.mts'),
    `import { Trawl } from 'trawl/client';
    import { z } from 'zod';
    const { price } = await new Trawl({ url: '' }).extract({ description: '', schema: z.object({ price: z.number() }) });
    price satisfies number;
    // @ts-expect-error
    price satisfies string;`,
  );
  const args = ['--noEmit', '--strict', '--module', 'nodenext', 'use.mts'];
  const { stdout } = await execFileAsync(`${ROOT}node_modules/.bin/tsc`, args, { cwd: projectDirectory }).catch(
    (failure) => failure,
  );
  expect(stdout).toBe('');
});
