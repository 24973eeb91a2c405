import { describe, expect, test } from '@jest/globals';
import { createToolCall, createFinishCall } from '@trawl/testkit/mock-model';
import { buildObjectSchema, useRunner } from '@trawl/testkit/runner';
import { createStaticRoute } from '@trawl/testkit/site';

const { fixture, runJob } = useRunner();
const validFinish = createFinishCall({ name: 'Copper kettle' });

describe('reading', () => {
  const schema = buildObjectSchema({ name: { type: 'string' }, phone: { type: 'string' } });
  const expected = { name: 'Harbour Forge', phone: '+44 20 7946 0958' };
  const paragraphs = Array.from(
    { length: 1000 },
    (_, n) => `<p>Chapter ${n}: ${'iron and coal and '.repeat(25)}</p>`,
  ).join('');
  const longPages = { '/': `<h1>Harbour Forge</h1>${paragraphs}<p>Ring us on ${expected.phone}</p>` };

  test('a name at the top and a phone number after 100,000 words appear in one request', async () => {
    const { outcome, prompts } = await runJob({ pages: longPages, schema, script: [createFinishCall(expected)] });
    expect(prompts[0]).toMatch(/part 1 of \d+.*Harbour Forge.*P1 part \d+: Ring us on \+44 20 7946 0958/s);
    expect(prompts[0].length).toBeLessThan(120_000);
    expect(outcome).toMatchObject({ result: expected, evidence: [{ found: true }, { found: true }] });
  });

  test('finish is skipped in the same reply as the call that opens its page', async () => {
    const finishPrematurely = () => [
      createToolCall('open', { urls: [fixture.site.url('/kettle')] }),
      createFinishCall({ name: 'A guess' }),
    ];
    const pages = { '/': '<h1>Shop</h1>', '/kettle': '<h1>Copper kettle</h1>' };
    const { outcome, prompts } = await runJob({ pages, script: [finishPrematurely, validFinish] });
    expect(prompts[1]).toContain('finish skipped');
    expect(outcome.result).toEqual({ name: 'Copper kettle' });
  });

  test('a long page is searched and paged', async () => {
    const readMatch = ({ text }) =>
      createToolCall('read', { id: 'P1', part: Number(/\(P1, part (\d+)\)/.exec(text)[1]), notes: 'Forge' });
    const { prompts } = await runJob({
      pages: longPages,
      script: [createToolCall('find', { text: 'ring us' }), readMatch, validFinish],
    });
    expect(prompts[0]).not.toContain(expected.phone);
    expect(prompts[1]).toMatch(/Harbour Forge.*7946 0958/s);
    expect(prompts[2]).toMatch(/Chapter 999.*7946 0958/s);
    expect(prompts[2]).not.toContain('# Harbour Forge');
  });

  const links = Array.from({ length: 40 }, (_, n) => `<li><a href="/topic/${n}">Topic ${n}</a></li>`).join('');
  const footerPages = {
    '/': `<main><h1>Harbour Forge</h1><p>${'We work iron. '.repeat(60)}</p></main><footer><ul>${links}</ul><p>${expected.phone}</p></footer>`,
  };

  test('a phone number in the footer is shown when the job asks for one', async () => {
    const { prompts } = await runJob({ pages: footerPages, schema, script: [createFinishCall(expected)] });
    expect(prompts[0]).toContain(expected.phone);
    expect(prompts[0]).not.toContain('Topic 20');
  });

  test('reading a fold keeps its page in the prompt', async () => {
    const readFold = ({ text }) => createToolCall('read', { id: /\[(F\d+) /.exec(text)[1], notes: 'no topics yet' });
    const { prompts } = await runJob({ pages: footerPages, script: [readFold, validFinish] });
    expect(prompts[1]).toMatch(/We work iron.*Topic 20/s);
  });

  test('a matching row of a long table appears as a hint, and the other rows are readable', async () => {
    const rows = Array.from({ length: 3000 }, (_, n) => `<tr><td>Part ${n}</td><td>${n * 7}.50</td></tr>`).join('');
    const { prompts } = await runJob({
      pages: { '/': `<table><tr><th>Part</th><th>Price</th></tr>${rows}</table>` },
      description: 'What does part 2345 cost?',
      script: [createToolCall('read', { id: 'R1' }), validFinish],
    });
    expect(prompts[0]).toContain('16415.50');
    expect(prompts[0]).not.toContain('Part 500 ');
    expect(prompts[1]).toContain('Part 500 ');
  });

  test('a document is readable like a page, and rejects actions', async () => {
    const { prompts } = await runJob({
      pages: { '/': createStaticRoute('Copper kettle', 'text/plain') },
      script: [createToolCall('act', { do: 'scroll', id: 'P1' }), validFinish],
    });
    expect(prompts[1]).toMatch(/Copper kettle.*P1 is a document/s);
  });
});
