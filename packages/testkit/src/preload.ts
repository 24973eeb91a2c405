// Loaded first by every process and thread of a Jest run. Most of them live for seconds, so startup dominates their CPU
// time. Benchmarks do not load this module.
import { registerHooks } from 'node:module';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { ENTRY_BUNDLE_URLS, PACKAGE_BUNDLE_PATHS } from './bundles.ts';

// V8's top-tier compilers would spend longer on Prisma's WebAssembly and on the module loader than their output saves.
setFlagsFromString('--liftoff-only --no-wasm-tier-up --no-wasm-dynamic-tiering --max-optimized-bytecode-size=0');
setFlagsFromString('--single-threaded-gc');

registerHooks({
  resolve(specifier, context, resolveByDefault) {
    const bundlePath = context.parentURL?.endsWith('.ts') ? PACKAGE_BUNDLE_PATHS.get(specifier) : undefined;
    const url = bundlePath ? pathToFileURL(bundlePath).href : ENTRY_BUNDLE_URLS.get(specifier);
    return resolveByDefault(url ?? specifier, context);
  },
});
