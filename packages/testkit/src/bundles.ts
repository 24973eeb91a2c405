// Every test file, service and thread would otherwise resolve and read hundreds of modules, one at a time. The test of the
// installed package and the benchmarks load the original modules.
import { fileURLToPath, pathToFileURL } from 'node:url';

const ROOT_DIRECTORY = fileURLToPath(new URL('../../../', import.meta.url));
const BUNDLE_DIRECTORY = `${ROOT_DIRECTORY}node_modules/.cache/bundles`;

/** Test files import a bundle of each of these packages. */
const BUNDLED_PACKAGES = ['@anthropic-ai/sdk', 'bullmq', 'openai', 'zod'];

/** The modules that start a process or a thread, by bundle name. */
const ENTRY_POINTS = {
  cli: 'apps/cli/src/main.ts',
  'job-thread': 'apps/agent-worker/src/job-thread/thread-main.ts',
  'crawl-thread': 'apps/agent-worker/src/crawl-thread/thread-main.ts',
  'comparison-worker': 'apps/api/src/monitors/comparison/comparison-worker.ts',
  'document-worker': 'packages/reader/src/document-worker.ts',
  'validation-worker': 'packages/schema/src/validation-worker.ts',
};

/** Packages that read files beside their modules, or are too large to bundle on each run. */
const EXTERNAL_PACKAGES = /^(@bull-board|@e965|@prisma\/client|mammoth|pdfjs-dist|pg-native|piscina|unpdf)(\/|$)/;

/** The path of each package's bundle, by package name. */
export const PACKAGE_BUNDLE_PATHS = new Map(
  BUNDLED_PACKAGES.map((name) => [name, `${BUNDLE_DIRECTORY}/packages/${name}.mjs`]),
);

/** The URL of each entry point's bundle, by the URL of its source. */
export const ENTRY_BUNDLE_URLS = new Map(
  Object.entries(ENTRY_POINTS).map(([name, path]) => [
    pathToFileURL(ROOT_DIRECTORY + path).href,
    pathToFileURL(`${BUNDLE_DIRECTORY}/entries/${name}.mjs`).href,
  ]),
);

export async function buildBundles(): Promise<void> {
  const { build } = await import('rolldown');
  // The bundle of a CommonJS entry point would have no named exports.
  const options = { cwd: ROOT_DIRECTORY, platform: 'node' as const, resolve: { mainFields: ['module', 'main'] } };
  const fileNames = { entryFileNames: '[name].mjs', chunkFileNames: '[name].chunk.mjs' };
  await Promise.all([
    build({
      ...options,
      input: Object.fromEntries(BUNDLED_PACKAGES.map((name) => [name, name])),
      // The source shares these clients with BullMQ.
      external: ['ioredis', 'pg'],
      output: { dir: `${BUNDLE_DIRECTORY}/packages`, ...fileNames },
    }),
    build({
      ...options,
      input: ENTRY_POINTS,
      external: EXTERNAL_PACKAGES,
      plugins: [
        {
          name: 'inline-module-url',
          transform: { filter: { id: /\.ts$/, code: 'import.meta.url' }, handler: inlineModuleUrl },
        },
      ],
      output: { dir: `${BUNDLE_DIRECTORY}/entries`, ...fileNames },
    }),
  ]);
}

/** Keeps the paths that a module derives from its own URL. */
function inlineModuleUrl(code: string, path: string): string {
  return code.replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path).href));
}
