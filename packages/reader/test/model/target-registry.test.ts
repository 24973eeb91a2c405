import { describe, expect, test } from '@jest/globals';
import { startSite } from '@trawl/testkit/site';
import { useReader } from '../helpers.ts';

const { browser, read, url } = useReader();
const readText = async (html: string) => (await read(html)).text;

describe('links and controls', () => {
  test('have ids that resolve to exact URLs', async () => {
    const query = `?q=${'x'.repeat(180)}&é`;
    const view = await read(
      `<a href="item-7${query}">Seven</a> <a href="/cart" aria-label="Cart"></a> <img data-src="a.jpg" src="data:," alt="Boat">`,
    );
    expect(view.text).toBe('Seven[L1] [L2 Cart] [I1 Boat]');
    expect(view.targets.map((target) => target.url)).toEqual([
      new URL(url(`/shop/item-7${query}`)).href,
      url('/cart'),
      url('/shop/a.jpg'),
    ]);
  });

  test('render state set by scripts, except password values', async () => {
    const text = await readText(`<label for=s>Size</label><select id=s><option>S<option>M<option>L</select>
      <input id=q placeholder=Town><input id=p type=password name=pin><label><input id=c type=checkbox>Gift</label><button disabled>Buy</button>
      <script>s.selectedIndex = 2; q.value = 'Hull'; p.value = 'secret'; c.checked = true</script>`);
    expect(text).toBe('Size [S1 Size: S | M | *L*] [T1 Town="Hull"] [T2 pin (password)] [C1 on] Gift Buy[B1 disabled]');
  });

  test('for pagination have rel, disabled, current and icon labels', async () => {
    const { targets } =
      await read(`<link rel=next href="?p=2"><ul class=pager><li class=disabled><a href="#">Prev</a><li class=active><a href="?p=1">1</a>
      <li><a href="?p=2" class="icon-next"></a></ul>`);
    expect(targets).toMatchObject([
      { rel: 'next', hidden: true },
      { kind: 'button', disabled: true },
      { label: '1', current: true },
      { label: 'next' },
    ]);
  });

  test('keep their ids when the tab is read again', async () => {
    const site = await startSite({
      '/': `<div onclick="this.before(Object.assign(document.createElement('button'), { textContent: 'New' }))">Add</div>`,
    });
    const session = await browser.openSession(new AbortController().signal);
    const first = await session.openPage(site.url(), { chosenBy: 'caller' });
    const second = first.kind === 'read' && (await first.tab?.performAction({ do: 'click', id: 'B1' }));
    await Promise.all([session.close(), site.close()]);
    expect(second).toMatchObject({ view: { text: 'New[B2]\nAdd[B1]' } });
  });
});
