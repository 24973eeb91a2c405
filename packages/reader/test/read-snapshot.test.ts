import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { splitIntoParts } from '../src/view/view-parts.ts';
import { useReader } from './helpers.ts';

const { read } = useReader();
const WRAPPERS = [
  '<div>@</div>',
  '<div class="card">@</div>',
  '<div class="comment">@</div>',
  '<span class="tag">@</span>',
  '<p>@</p>',
  '<h3>@</h3>',
  '<a href="/WORD">@</a>',
  '<s>@</s>',
  '<nav>@</nav>',
  '<footer>@</footer>',
  '<ul><li>@<li>WORD<li>WORD</ul>',
  '<dl><dt>WORD:<dd>@</dl>',
  '<table><tr><th>WORD<th>WORD<tr><td rowspan=2>@<td>WORD<tr><td>WORD</table>',
  '<table><tr><td>@<td>WORD<tr><td colspan=2>WORD</table>',
  '<div role=table>WORD<div role=row><b role=columnheader>WORD</b></div><div role=row><b role=cell>@</b></div></div>',
  '<details><summary>WORD</summary>@</details>',
  '<div hidden>@</div>',
  '<button>@</button>',
  '@<br>',
  '<img src="/a.png">@',
];

const { markup } = fc.letrec<{ markup: string }>((tie) => ({
  markup: fc.oneof({ maxDepth: 4, depthSize: 'xlarge' }, fc.constant('WORD '), {
    weight: 6,
    arbitrary: fc
      .tuple(
        fc.constantFrom(...WRAPPERS),
        fc.array(tie('markup'), { minLength: 1, maxLength: 2 }),
        fc.constantFrom(1, 1, 4),
      )
      .map(([wrapper, children, wordCount]) => wrapper.replace('@', children.join('')).repeat(wordCount)),
  }),
}));

test('every word of a generated page appears in the view, a fold or a record set', async () => {
  await fc.assert(
    fc.asyncProperty(markup, async (template) => {
      let wordCount = 0;
      const html = template.replaceAll('WORD', () => `w${++wordCount}x`);
      const view = await read(html);
      const ids = [undefined, ...[...view.folds, ...view.recordSets.filter((set) => set.sampled)].map(({ id }) => id)];
      const renderedWords = new Set(
        ids
          .flatMap((id) => splitIntoParts(view, { id }))
          .join()
          .match(/w\d+x/g),
      );
      expect(html.match(/(?<!\/)w\d+x/g)!.filter((word) => !renderedWords.has(word))).toEqual([]);
    }),
    { seed: 7, numRuns: 40 },
  );
});
