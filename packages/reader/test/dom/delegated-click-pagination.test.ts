import { expect, test } from '@jest/globals';
import { useReader } from '../helpers.ts';

const { read } = useReader();

test('cursor: pointer creates buttons only for pagination items', async () => {
  const { targets } = await read(`<style>li, span, .card { cursor: pointer }</style>
    <ul><li>‹<li><b>1</b><li>2<li><a href="/3">3</a><li>›</ul><p><span>Load more</span> or stay
    <div class="card"><h3>Lamp</h3><p>Learn more</div><p><span>red</span> <span>12</span> <span>40</span>`);
  expect(targets.map(({ kind, label }) => `${kind} ${label}`)).toEqual([
    'button ‹',
    'button 1',
    'button 2',
    'link 3',
    'button ›',
    'button Load more',
  ]);
});
