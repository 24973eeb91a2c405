import { describe, expect, test } from '@jest/globals';
import { createRange, renderTable } from '@trawl/testkit/list-fixtures';
import { createFinishCall } from '@trawl/testkit/mock-model';
import { useRunner } from '@trawl/testkit/runner';
import { createStaticRoute } from '@trawl/testkit/site';

const { fixture, runJob } = useRunner();
const submitResult = (page, result, description = 'Get the article.') =>
  runJob({ pages: { '/': page }, description, schema: { type: 'object' }, script: () => createFinishCall(result) });

describe('text by reference', () => {
  const page = `<nav><a href="/">Home</a></nav><article><h1>Pipes</h1><p>Use <code>a | b</code>, <em>not</em> *files*.</p>
    <div class="share">Share this</div><h2>Steps</h2><ol><li><a href="/open">Open</a><li>Close</ol>
    <h3>Code</h3><pre class="language-sh">ls |\n  wc</pre>
    <h2>Sizes</h2><table><tr><th>Name<th>mm<tr><td>Wide<td>40</table></article><footer>Imprint</footer>`;

  test('an article, a section and a page are copied as text or Markdown, with evidence', async () => {
    const { outcome, prompts } = await submitResult(page, {
      article: { $text: 'P1', format: 'markdown' },
      steps: { $text: 'P1', section: 'Steps' },
      code: JSON.stringify({ $text: 'P1', section: 'Steps > Code' }),
      page: { $text: 'P1', section: '*' },
    });
    expect(outcome.result).toEqual({
      article: [
        '# Pipes',
        'Use `a | b`, *not* \\*files\\*.',
        '## Steps',
        `1. [Open](${fixture.site.url('/open')})\n2. Close`,
        '### Code',
        '```sh\nls |\n  wc\n```',
        '## Sizes',
        '| Name | mm |\n| - | - |\n| Wide | 40 |',
      ].join('\n\n'),
      steps: 'Open\nClose\nCode\nls |\n  wc',
      code: 'ls |\n  wc',
      page: expect.stringMatching(/^Home\nPipes\n.*Wide\t40\nImprint$/s),
    });
    expect(outcome.evidence[1]).toEqual({
      path: '/steps',
      found: true,
      url: fixture.site.url(),
      quote: 'Open Close Code ls | wc',
    });
    expect(prompts).toHaveLength(1);
  });

  test('an unknown heading is returned to the model', async () => {
    const { outcome, prompts } = await submitResult(page, { text: { $text: 'P1', section: 'Prices' } });
    expect(prompts[1]).toContain('no heading of the page');
    expect(outcome.status).toBe('failed');
  });
});

describe('a retyped text', () => {
  const paragraphs = createRange(1, 4).map(
    (n) =>
      `${createRange(1, 30)
        .map((word) => `w${n * 100 + word}`)
        .join(' ')
        .replace(/\d/g, (digit) => 'abcdefghij'[digit])}.`,
  );
  const [lead, ...bodies] = paragraphs;
  const page = `<article><h1>Tides</h1><p>${lead}</p>${bodies.map((text, index) => `<h2>Part ${index}</h2><p>${text}</p>`).join('')}
    <figure><figcaption>${'A caption of many words. '.repeat(8)}</figcaption></figure></article>`;

  test('that lacks a section is returned once with the count, and then has a warning', async () => {
    const { outcome, prompts } = await submitResult(page, { body: paragraphs.slice(0, 3).join('\n') });
    expect(prompts).toHaveLength(2);
    expect(prompts[1]).toContain('result/body has 90 of the 120 words');
    expect(outcome.warnings).toMatchObject([{ code: 'shorter_than_source', path: '/body' }]);
  });

  test.each([
    ['complete', { body: paragraphs.join('\n') }],
    [
      'a summary',
      { summary: paragraphs.slice(0, 2).join(' '), note: 'The article explains tides in its own words. '.repeat(9) },
    ],
  ])('that is %s is accepted', async (_, result) => {
    const { outcome, prompts } = await submitResult(page, result);
    expect([prompts.length, outcome.warnings]).toEqual([1, []]);
  });
});

describe('a retyped list', () => {
  const createParts = (count) =>
    createRange(1, count).map((n) => ({ name: `Part ${n}`, metal: n <= 6 ? 'Brass' : 'Steel', grams: n * 3 }));
  const table = renderTable(['Name', 'Metal', 'Grams'], createParts(15).map(Object.values));

  test('that ends where the view was truncated is returned with the count', async () => {
    const rows = createParts(600);
    const { outcome, prompts } = await runJob({
      pages: {
        '/': createStaticRoute(
          `Price list\n\n${rows.map((row) => `${Object.values(row).join(' ')}${' spare'.repeat(100)}`).join('\n')}`,
          'text/plain',
        ),
      },
      description: 'Parts heavier than 2 grams.',
      schema: { type: 'object' },
      script: ({ text }) => createFinishCall({ parts: rows.slice(0, text.match(/^Part \d+ \w+ \d+ /gm).length) }),
    });
    expect(prompts[1]).toMatch(/result\/parts has \d+ of the 600 rows/);
    expect(outcome.warnings).toMatchObject([{ code: 'shorter_than_source', path: '/parts' }]);
  });

  test.each([
    ['List all parts.', 8, 2],
    ['List all parts.', 15, 1],
    ['List five parts.', 5, 1],
    ['List all brass parts.', 6, 1],
    ['List all parts lighter than 25 g.', 8, 1],
  ])('for "%s" with %i of 15 rows takes %i calls', async (description, count, callCount) => {
    const { outcome, prompts } = await submitResult(table, { parts: createParts(count) }, description);
    expect([prompts.length, outcome.warnings.length]).toEqual([callCount, callCount - 1]);
  });
});
