import { runInContext, runInNewContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** Fake timers replace `Date` and `Intl`, Jest replaces `console`, and the rest cannot be redeclared. */
const UNBOUND_GLOBALS = new Set(['Date', 'Intl', 'console', 'eval', 'globalThis', 'Infinity', 'NaN', 'undefined']);
const BOUND_GLOBALS = [...(runInNewContext('Object.getOwnPropertyNames(globalThis)') as string[]), 'Buffer'].filter(
  (name) => !UNBOUND_GLOBALS.has(name),
);

/**
 * In Jest's `vm` context, each read of a global such as `Math` or `Map` calls an interceptor and a proxy, which V8 cannot
 * optimize. This environment declares the built-ins as constants of the global lexical scope, which is searched first.
 */
export default class LexicalGlobalsEnvironment extends TestEnvironment {
  override async setup(): Promise<void> {
    await super.setup();
    runInContext(`const { ${BOUND_GLOBALS.join(', ')} } = globalThis;`, this.getVmContext()!);
  }
}
