// Trawl uses a few megabytes of these packages, which install 220 MB. The npm package contains the parts that it uses.
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT_DIRECTORY } from './run.js';

/** The value lists the files to copy from a package that supplies data. Other packages are bundled. */
export const VENDORED_PACKAGES = new Map([
  ['@anthropic-ai/sdk', undefined],
  ['@prisma/client', undefined],
  ['openai', undefined],
  ['pdfjs-dist', ['package.json', 'cmaps']],
]);

const PRISMA_RUNTIME_PATH = join(ROOT_DIRECTORY, 'node_modules/@prisma/client/runtime/client.mjs');
const PACKAGE_DIRECTORY_PATTERN = /^.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/;

/**
 * Returns the path of `specifier` within the vendor directory, or undefined if its package is not vendored.
 * @param {string} specifier
 * @returns {string | undefined}
 */
export function getVendorPath(specifier) {
  const name = [...VENDORED_PACKAGES.keys()].find((candidate) => `${specifier}/`.startsWith(`${candidate}/`));
  if (name === undefined) return undefined;
  return VENDORED_PACKAGES.get(name) ? specifier : `${specifier}.js`;
}

/**
 * Writes the modules that `specifiers` name and the data files to `outputDirectory`, with each package's licence.
 * @param {Iterable<string>} specifiers
 * @param {string} outputDirectory
 */
export async function writeVendorDirectory(specifiers, outputDirectory) {
  const { build } = await import('rolldown');
  const bundledSpecifiers = [...specifiers].filter((specifier) => getVendorPath(specifier) !== specifier);
  const { output } = await build({
    cwd: ROOT_DIRECTORY,
    input: Object.fromEntries(bundledSpecifiers.map((specifier) => [specifier, specifier])),
    platform: 'node',
    // On Node this specifier resolves to CommonJS, whose bundle would have no named exports.
    resolve: { alias: { '@prisma/client/runtime/client': PRISMA_RUNTIME_PATH } },
    output: { dir: outputDirectory, keepNames: true },
  });
  const moduleIds = output.flatMap((chunk) => (chunk.type === 'chunk' ? chunk.moduleIds : []));
  const directoriesByName = new Map(
    [...VENDORED_PACKAGES.keys()].map((name) => [name, join(ROOT_DIRECTORY, 'node_modules', name)]),
  );
  for (const moduleId of moduleIds) {
    const [directory, name] = PACKAGE_DIRECTORY_PATTERN.exec(moduleId) ?? [];
    if (directory && name) directoriesByName.set(name, directory);
  }
  for (const [name, directory] of directoriesByName) {
    const licencePaths = readdirSync(directory).filter((path) => /^(licen[cs]e|notice)/i.test(path));
    const paths = [...licencePaths, ...(VENDORED_PACKAGES.get(name) ?? [])];
    for (const path of paths) cpSync(join(directory, path), join(outputDirectory, name, path), { recursive: true });
  }
}
