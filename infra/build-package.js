// Builds dist/ for the npm package and the image. Node does not strip types under node_modules, so the sources are
// compiled. The output mirrors the checkout's layout, so paths relative to `import.meta.url` resolve in both.
import { cpSync, existsSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { ROOT_DIRECTORY, runStep } from './run.js';
import { getVendorPath, writeVendorDirectory } from './vendor-packages.js';
import { prepareWorkspace } from './workspace.js';

const DIST_DIRECTORY = join(ROOT_DIRECTORY, 'dist');
const COPIED_PATHS = ['package.json', 'prisma/migrations', 'apps/console/dist', 'infra/install-programs.sh'];
const VENDOR_DIRECTORY = join(DIST_DIRECTORY, 'vendor');
const IMPORT_SPECIFIER_PATTERN = /(?<=(?:from |import\(|import\.meta\.resolve\()['"])[^'"]+/g;
const PUBLIC_TYPES_PATTERN = /^packages\/(client|contract)\//;

// npm runs only `prepare` for a git URL. pnpm runs it on every install, including the one that this script triggers.
if (!process.env.npm_config_user_agent?.startsWith('pnpm')) await buildPackage();

/**
 * For a global install from a git URL, npm runs `npm install` in a temporary clone, and passes `--global` on to it.
 * Without `--install-links`, that replaces the package with a link to the clone, which is then deleted.
 */
function isLinkedTemporaryClone() {
  const globalPath = join(process.env.npm_config_global_prefix ?? '', 'lib/node_modules/trawl');
  const isGitInstall = process.env._PACOTE_NO_PREPARE_ !== undefined;
  return isGitInstall && existsSync(globalPath) && realpathSync(globalPath) === realpathSync(ROOT_DIRECTORY);
}

async function buildPackage() {
  if (isLinkedTemporaryClone()) {
    console.error('trawl: to install from a git URL with --global, add --install-links');
    process.exit(1);
  }
  await prepareWorkspace({ withConsole: true });
  rmSync(DIST_DIRECTORY, { recursive: true, force: true });
  runStep('compiling the package', ['tsc', '-p', 'infra/tsconfig.package.json']);
  /** @type {Set<string>} */
  const vendoredSpecifiers = new Set();
  for (const path of readdirSync(DIST_DIRECTORY, { recursive: true, encoding: 'utf8' })) {
    const file = join(DIST_DIRECTORY, path);
    if (path.endsWith('.d.ts') && !PUBLIC_TYPES_PATTERN.test(path)) rmSync(file);
    else if (/\.[jt]s$/.test(path)) writeFileSync(file, rewriteImports(file, vendoredSpecifiers));
  }
  await writeVendorDirectory(vendoredSpecifiers, VENDOR_DIRECTORY);
  for (const path of COPIED_PATHS) cpSync(join(ROOT_DIRECTORY, path), join(DIST_DIRECTORY, path), { recursive: true });
}

/**
 * Returns the content of `file` with workspace imports, vendored imports and relative `.ts` paths rewritten to the
 * built files. Adds each vendored import to `vendoredSpecifiers`.
 * @param {string} file
 * @param {Set<string>} vendoredSpecifiers
 */
function rewriteImports(file, vendoredSpecifiers) {
  /** @type {(specifier: string) => string} */
  const toVendorSpecifier = (specifier) => {
    const vendorPath = getVendorPath(specifier);
    if (vendorPath === undefined) return specifier;
    vendoredSpecifiers.add(specifier);
    return relative(dirname(file), join(VENDOR_DIRECTORY, vendorPath));
  };
  /** @type {(match: string, name: string, module: string) => string} */
  const toRelativeSpecifier = (_, name, module) => {
    const parentDirectory = existsSync(join(DIST_DIRECTORY, 'apps', name)) ? 'apps' : 'packages';
    return relative(dirname(file), join(DIST_DIRECTORY, parentDirectory, name, 'src', `${module}.js`));
  };
  return readFileSync(file, 'utf8')
    .replace(IMPORT_SPECIFIER_PATTERN, toVendorSpecifier)
    .replace(/(?<=['"])@trawl\/([\w-]+)\/([\w/-]+)(?=['"])/g, toRelativeSpecifier)
    .replace(/(?<=['"]\.\.?\/[\w./-]+)\.ts(?=['"])/g, '.js');
}
