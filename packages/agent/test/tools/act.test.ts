import { describe, expect, test } from '@jest/globals';
import { createToolCall, createFinishCall } from '@trawl/testkit/mock-model';
import { buildPdf } from '@trawl/testkit/pdf';
import { findElementId, useRunner } from '@trawl/testkit/runner';
import { createStaticRoute } from '@trawl/testkit/site';

const { fixture, runJob } = useRunner();
const validFinish = createFinishCall({ name: 'Copper kettle' });
const buildActStep =
  (verb, label, extraInput = {}) =>
  ({ text }) =>
    createToolCall('act', { do: verb, id: findElementId(text, label), ...extraInput });

describe('acting', () => {
  test('a click returns the updated page', async () => {
    const pages = { '/': `<button onclick="this.outerHTML = '<p>Open 9 to 5</p>'">Accept</button>` };
    const { prompts, steps } = await runJob({ pages, script: [buildActStep('click', 'Accept'), validFinish] });
    expect(prompts[1]).toContain('Open 9 to 5');
    expect(steps[1]).toMatchObject({ action: 'act', summary: expect.stringContaining('click B1 (Accept)') });
  });

  test('a form is filled in one reply, and only its outcome is shown', async () => {
    const pages = {
      '/': '<form action="/found"><input name="q" aria-label="Query"><select name="size" aria-label="Size"><option>S<option>XL</select></form>',
      '/found': (_request, _response, url) =>
        `<p>Found ${url.searchParams.get('q')} in ${url.searchParams.get('size')}</p>`,
    };
    const fillForm = (request) => [
      buildActStep('select', 'Size', { text: 'XL' })(request),
      buildActStep('type', 'Query', { text: 'kettle', submit: true, notes: 'a form' })(request),
    ];
    const { prompts } = await runJob({
      pages,
      script: [fillForm, createToolCall('act', { do: 'back', notes: 'found' }), validFinish],
    });
    expect(prompts[1]).toContain('Found kettle in XL');
    expect(prompts[1]).not.toContain('[S1');
    expect(prompts[2]).toMatch(/\[T\d+ Query/);
  });

  test('scrolling loads more, and the page is shown once', async () => {
    const pages = {
      '/': `<p style="height:5000px">Top of the page</p><script>onscroll = () => { onscroll = null; document.body.append('More below') }</script>`,
    };
    const { prompts } = await runJob({
      pages,
      script: [createToolCall('act', { do: 'scroll_to_end' }), createToolCall('act', { do: 'wait' }), validFinish],
    });
    expect(prompts[2]).toContain('More below');
    expect(prompts[2].match(/Top of the page/g)).toHaveLength(1);
  });

  test('a link on a previous page can be followed', async () => {
    const pages = {
      '/': '<p><a href="/b">First</a> or <a href="/c">Second</a></p>',
      '/b': 'Steel teapot',
      '/c': 'Glass jug',
    };
    const { prompts } = await runJob({
      pages,
      script: [buildActStep('click', 'First'), buildActStep('click', 'Second'), validFinish],
    });
    expect(prompts[2]).toContain('Glass jug');
  });

  test('a rejected action is reported to the model, and the following calls are skipped', async () => {
    const pages = {
      '/': '<form action="/in"><input type="password" aria-label="Secret"><button>Enter</button></form>',
    };
    const logIn = (request) => [
      buildActStep('type', 'Secret', { text: 'hunter2' })(request),
      buildActStep('click', 'Enter')(request),
    ];
    const { prompts } = await runJob({ pages, script: [logIn, createFinishCall({}, false)] });
    expect(prompts[1]).toMatch(/FAILED: .*password.*act skipped/is);
    expect(fixture.site.requests.filter(({ path }) => path.startsWith('/in'))).toEqual([]);
  });
});

test('a click on the link of an embedded document opens it', async () => {
  const pages = {
    '/': '<h1>Menu</h1><embed src=/menu type=application/pdf>',
    '/menu': createStaticRoute(buildPdf('BT /F 12 Tf 50 700 Td (Copper kettle) Tj ET'), 'application/pdf'),
  };
  const script = [createToolCall('act', { do: 'click', id: 'L1' }), createFinishCall({ name: 'Copper kettle' })];
  expect((await runJob({ pages, script })).prompts[1]).toContain('# PDF page 1 of 1\nCopper kettle');
});

test('a step lists its non-GET requests, and accept confirms a dialog', async () => {
  const pages = {
    '/': `<button onclick="confirm('Show prices?') && ['POST', 'PUT'].map((method) => fetch('/prices', { method }))">Show</button>`,
  };
  const script = [buildActStep('click', 'Show'), buildActStep('click', 'Show', { accept: true }), validFinish];
  const { steps } = await runJob({ pages, script });
  expect(steps[1].summary).not.toContain('/prices');
  expect(steps[2].summary).toMatch(/\[refused PUT \S+\/prices, because its method is PUT; sent POST \S+\/prices]$/);
});

test('a collect step lists the requests of a postback pager', async () => {
  const renderPage = (page) =>
    `<ul>${[1, 2, 3, 4].map((row) => `<li><b>Kettle ${page}${row}</b> <i>$${row}.00</i>`).join('')}</ul>` +
    (page < 3 ? `<form method=post action="/?page=${page + 1}"><button>Next</button></form>` : '');
  const pages = { '/': (_request, _response, url) => renderPage(Number(url.searchParams.get('page') ?? 1)) };
  const schema = {
    type: 'object',
    properties: { items: { type: 'array', items: { type: 'object', properties: { name: { type: 'string' } } } } },
  };
  const script = [createToolCall('collect', { set: 'R1', fields: { name: 'text' } }), createFinishCall({}, false)];
  const { steps } = await runJob({ pages, schema, script });
  expect(steps[1].summary).toMatch(/\[sent POST \S+ 2 times]$/);
});
