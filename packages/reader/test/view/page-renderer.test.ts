import { describe, expect, test } from '@jest/globals';
import { startSite } from '@trawl/testkit/site';
import { stripNotation } from '../../src/view/notation.ts';
import { searchView } from '../../src/view/search-view.ts';
import { splitIntoParts } from '../../src/view/view-parts.ts';
import { repeatHtml, useReader } from '../helpers.ts';

const { read, url } = useReader();
const readText = async (html: string) => (await read(html)).text;

describe('page text', () => {
  test('keeps headings, lists, code, language and title', async () => {
    const view = await read(`<html lang="en_GB"><title>Knots</title><h2>Bow<b>line</b></h2><ul><li>Strong<li>Quick</ul>
      <ol start=3><li>Loop</ol><pre>a\n  b</pre><p style="white-space:pre-line">one\ntwo</p>`);
    expect(view).toMatchObject({ title: 'Knots', lang: 'en-GB' });
    expect(view.text).toBe('## Bowline\n- Strong\n- Quick\n3. Loop\n```\na\n  b\n```\none\ntwo');
  });

  test('is struck through by a generated line across a price, but not by an underline', async () => {
    const readPrice = (rule: string) =>
      readText(`<style>b { position: relative } b::after { content: ''; position: absolute; inset-inline: 0; ${rule} }</style>
        <b>$64.00</b>`);
    expect(await readPrice('top: 50%; border-top: 2px solid; rotate: -8deg')).toBe('~~$64.00~~');
    expect(await readPrice('bottom: 0; border-top: 2px solid')).toBe('$64.00');
  });

  test('is not split by ruby annotations, which are folded', async () => {
    const view = await read('<p><ruby>東京<rt>とうきょう</rt></ruby>都<ruby>港<rt>みなと</rt></ruby>区</p>');
    expect(view.text.split('\n')[0]).toBe('東京都港区');
    expect(view.folds[0]?.text).toContain('とうきょう');
  });

  test('links to an embedded PDF', async () => {
    const { targets } = await read(`<embed src=a.pdf type=application/pdf><object data=b.pdf>No viewer</object>`);
    expect(targets.map((target) => target.url)).toEqual([url('/shop/a.pdf'), url('/shop/b.pdf')]);
  });

  test.each([['<button class=accordion>Hours</button>'], ['<h3><button aria-expanded=false>Hours</button></h3>']])(
    'that follows the closed toggle %s is collapsed, not hidden',
    async (toggle) => {
      expect(await readText(`${toggle}<div hidden>Mon 9-5</div>`)).toContain('[collapsed]Mon 9-5[/collapsed]');
    },
  );

  test('keeps the state of a hidden checkbox whose label is shown, and of a textarea without attributes', async () => {
    const text = await readText('<label><input type=checkbox checked hidden>In stock</label><textarea>Hull</textarea>');
    expect(text).toMatch(/^\[C1 on\] In stock \[T1 .*"Hull"\]$/);
  });

  test('in nested shadow roots, open or closed, and in slots appears once', async () => {
    const text = await readText(`<x-card><span slot="name">Kettle</span><span>never slotted</span></x-card><script>
      const outer = document.querySelector('x-card').attachShadow({ mode: 'closed' });
      outer.innerHTML = '<h3><slot name="name">fallback</slot></h3><x-price></x-price>';
      outer.querySelector('x-price').attachShadow({ mode: 'open' }).innerHTML = '<b>€39</b>';</script>`);
    expect(text).toBe('### Kettle\n€39');
  });

  test('in a frame from another site is read, with links resolved against the frame', async () => {
    const board = await startSite({
      '/board/': repeatHtml(5, (n) => `<p><a href="job-${n}">Welder ${n}</a> <span class=town>Hull</span></p>`),
    });
    const view = await read(`<h1>Careers</h1><iframe src="${board.url('/board/')}"></iframe><p>Apply today</p>`);
    await board.close();
    expect(view.text).toMatch(/Careers.*Welder 1.*Welder 5.*Apply today/s);
    expect(view.targets.map((target) => target.url)).toEqual([1, 2, 3, 4, 5].map((n) => board.url(`/board/job-${n}`)));
  });

  test('ignores text-transform and includes CSS generated content', async () => {
    const text = await readText(`<style>b::before{content:"£"} b::after{content:" a night"} i::before{content:"\\f101"}
      p::first-letter{color:red}</style><p><span style="text-transform:uppercase">McKay's</span> <b>90</b><i></i></p>`);
    expect(text).toBe("McKay's £90 a night");
  });

  test('marks strikethrough from a tag or from CSS', async () => {
    const text = await readText(
      '<style>.was{text-decoration:line-through}</style><p><span class=was>$<b>64</b></span> $49 <del>gone</del>',
    );
    expect(text).toBe('~~$64~~ $49 ~~gone~~');
  });

  test.each([
    ['a margin', 'span{margin-right:6px}'],
    ['padding', 'span{display:inline-block;padding:2px 6px}'],
    ['a flex gap', 'div{display:flex;gap:8px}'],
  ])('separates inline elements that are spaced only by %s', async (_, css) => {
    expect(await readText(`<style>${css}</style><div><span>New York</span><span>full time</span></div>`)).toBe(
      'New York · full time',
    );
  });

  test('joins words split by markup, and separates superscript digits from a number', async () => {
    expect(await readText('<p><span>un</span><span>usual</span> <span>$</span><b>19</b><sup>99</sup>')).toBe(
      'unusual $19^99',
    );
  });

  test('separates two adjacent prices', async () => {
    expect(await readText('<p><span>$98.00</span><span>$130.00</span></p>')).toBe('$98.00 $130.00');
  });

  test('that is scrolled out of its container is not classified as hidden', async () => {
    const text = await readText(`<style>html{overflow:hidden;height:100%} body{overflow:auto;height:100%}</style>
      <p>First</p><p style="margin-top:5000px">Last</p><script>document.body.scrollTop = 4000</script>`);
    expect(text).toBe('First\nLast');
  });

  test('with deferred layout is included', async () => {
    const text = await readText(`<div style="height:20000px">Top</div>
      <section style="content-visibility:auto"><h2>Far</h2><p>down</p><p hidden>not this</p></section>`);
    expect(text).toMatch(/^Top\n## Far\ndown\n\[F\d hidden text, 8 characters\]$/);
  });

  test('in closed details, tab panels and sections before their fade-in is marked as collapsed', async () => {
    const text = await readText(`<details><summary>Returns</summary>Within <b>30 days</b></details>
      <button role=tab aria-selected=true>Story</button><div role=tabpanel hidden>Weight 2 kg</div>
      <section style="opacity:0"><h2>Team</h2><p>Nine people</p></section>`);
    expect(text).toBe(
      'Returns[B1]\n[collapsed]Within 30 days[/collapsed]\nStory[B2][current]\n[collapsed]Weight 2 kg[/collapsed]\n[collapsed]## Team\nNine people[/collapsed]',
    );
  });

  test.each([
    'display:none',
    'visibility:hidden',
    'opacity:0',
    'font-size:0',
    'position:absolute;left:-9999px',
    'height:0;overflow:hidden',
    'text-indent:-9999px',
    'color:transparent',
    'color:white',
    'position:absolute;clip:rect(0,0,0,0)',
    'clip-path:inset(100%)',
    'transform:scale(0)',
  ])('hidden by %s is folded, and marked as hidden in search results', async (style) => {
    const view = await read(`<style>.x{${style}}</style><p>Price 49</p><p class=x>Price 10</p>`);
    expect(view.text).toBe('Price 49\n[F1 hidden text, 8 characters]');
    expect(searchView(view, 'price 10').matches).toEqual([{ id: 'F1', part: 1, text: '[hidden] Price 10' }]);
  });

  test('in white is visible if another element may be painted behind it', async () => {
    const text = await readText(`<body style="color:white"><p style="background:navy">On navy</p>
      <div style="background:linear-gradient(red,blue)"><p>On a gradient</p></div>
      <div style="position:relative"><img src="/hero.jpg" width=400 height=200><p style="position:absolute;top:0">On a photo</p></div>
      <h1 style="color:transparent;background:linear-gradient(red,blue);background-clip:text">Painted</h1>`);
    expect(text).toMatch(/On navy\nOn a gradient.*On a photo\n# Painted$/s);
  });

  test('that exists only in attributes is included', async () => {
    const text =
      await readText(`<p><a href="/b" title="A Long Way Round">A Long ...</a></p><p class="stars rating-4"></p>
      <p><time datetime="2026-03-01T10:00">Yesterday</time></p>`);
    expect(text).toBe('A Long Way Round[L1]\n[hidden: stars rating-4]\nYesterday [hidden: 2026-03-01]');
  });

  test('that resembles the notation is escaped, even across elements', async () => {
    const originalText = 'Pay here[L1] [/R1] ~~9~~ [hidden: x] [B2 go] a[i]';
    const text = await readText(`<p>Pay here[<b>L1</b>] [/R1] ~~9~~ [hidden: x] [B2 go] a[i]</p>`);
    expect(text).toBe(String.raw`Pay here\[L1] \[/R1] \~~9\~~ \[hidden: x] \[B2 go] a[i]`);
    expect(stripNotation(text)).toBe(originalText);
  });

  test('nested 1,000 levels deep is included', async () => {
    const text = await readText(`<body><script>let at = document.body;
      for (let n = 0; n < 1000; n++) at = at.appendChild(document.createElement(n % 2 ? 'div' : 'section'));
      at.textContent = 'bottom';</script>`);
    expect(text).toBe('bottom');
  });

  test('of 100,000 words is split into parts, and search matches in the last part', async () => {
    const view = await read(
      `<h1>Ada Quill</h1>${repeatHtml(2000, (n) => `<p>${`word${n} `.repeat(50)}</p>`)}<p>Phone</p><p>020 7946 0958</p>`,
    );
    const parts = splitIntoParts(view)!;
    expect(parts.join('\n')).toBe(view.text);
    expect(searchView(view, 'phone').matches).toEqual([
      { part: parts.length, text: expect.stringContaining('Phone\n020 7946 0958') },
    ]);
  });
});
