import sequencerModule from '@jest/test-sequencer';

// The package's type declarations describe its CommonJS build, whose default export is nested.
const Sequencer = sequencerModule as unknown as typeof sequencerModule.default;

type Tests = Parameters<sequencerModule.default['sort']>[0];

/** Path fragments of the test files with the longest durations, in start order. */
const SLOW_TEST_PATHS = [
  'packages/e2e/test/faults.test.ts',
  'apps/console/test/console.test.ts',
  'apps/cli/test/',
  'packages/e2e/test/',
  'packages/browser/test/cdp/page-health.test.ts',
  'packages/agent/test/context-window.test.ts',
  'apps/api/test/large-results.test.ts',
];

/** Starts slow files first. Without cached durations Jest orders by file size, so a short, slow file would run last. */
export default class SlowFirstSequencer extends Sequencer {
  override async sort(tests: Tests): Promise<Tests> {
    return (await super.sort(tests)).toSorted((a, b) => getStartRank(a.path) - getStartRank(b.path));
  }
}

function getStartRank(testPath: string): number {
  const index = SLOW_TEST_PATHS.findIndex((fragment) => testPath.includes(fragment));
  return index === -1 ? SLOW_TEST_PATHS.length : index;
}
