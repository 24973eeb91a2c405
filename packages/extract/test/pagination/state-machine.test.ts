import { expect, test } from '@jest/globals';
import { createNavigation } from '../../src/pagination/navigation.ts';
import { createHistory, READY, runTransition } from '../../src/pagination/state-machine.ts';
import {
  attachTab,
  createButton,
  createInMemoryLoader,
  createListPage,
  createPage,
  createRecordSet,
  getPageUrl,
} from './in-memory-site.ts';

/** Runs the machine to `stopped` and returns the visited state names, without consecutive repeats. */
async function traceStates(start, resultsByUrl, deadline = Infinity) {
  const loader = createInMemoryLoader(resultsByUrl);
  const context = {
    navigation: createNavigation({ loader, start, set: start.view.recordSets[0] }),
    deadline,
    history: createHistory(),
  };
  const names = [];
  for (let state = READY; state.name !== 'stopped';) {
    state = await runTransition(state, context);
    if (state.name !== names.at(-1)) names.push(state.name);
  }
  return names;
}

test('scrolling is skipped on later pages if it added no rows on the first', async () => {
  const resultsByUrl = { [getPageUrl(2)]: createListPage(2, { nextUrl: null }) };
  expect(await traceStates(attachTab(createListPage(1)), resultsByUrl)).toEqual([
    'scrolling',
    'following',
    'ready',
    'following',
    'verifying',
    'stopped',
  ]);
});

test('rescrolling follows a "load more" control that has disappeared', async () => {
  const firstBatch = createPage(getPageUrl(1), createRecordSet(1, 3), { targets: [createButton('Load more')] });
  const start = attachTab(firstBatch, (action) =>
    action.do === 'click' ? createPage(getPageUrl(1), createRecordSet(1, 6)) : undefined,
  );
  expect(await traceStates(start)).toEqual([
    'scrolling',
    'following',
    'ready',
    'following',
    'rescrolling',
    'verifying',
    'stopped',
  ]);
});

test('an expired deadline stops the machine from ready', async () => {
  expect(await traceStates(attachTab(createListPage(1)), {}, 0)).toEqual(['stopped']);
});
