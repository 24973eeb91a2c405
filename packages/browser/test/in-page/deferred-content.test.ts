import { describe, expect, test } from '@jest/globals';
import { createStaticRoute } from '@trawl/testkit/site';
import { getText, respondAfter, useBrowser } from '../helpers.ts';

const { openSite } = useBrowser();

describe('image events', () => {
  test('fire for inline handlers, properties, listeners and decode', async () => {
    const { firstLoad } = await openSite({
      '/': `<p id=out></p><script>show = (text) => out.append(text + ' ')</script>
        <img src=/a.png onload="show('inline')"><img src=/missing.png onerror="show('missing')">
        <img src=/a.png onload="show('present')" onerror="show('wrong')">
        <img src="data:image/gif;base64,R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=" onload="show('data')">
        <img src="" onerror="show('empty')">
        <script>
          const [first, second] = [new Image(), new Image()];
          first.onload = () => { show('property'); second.src = '/a.png' };
          second.addEventListener('load', () => fetch('/text').then((r) => r.text()).then(show));
          first.src = '/a.png';
          first.decode().then(() => show('decode'));
        </script>`,
      '/a.png': createStaticRoute('', 'image/png'),
      '/text': 'listener',
    });
    expect(getText(firstLoad).split('\n')[0].trim().split(' ').sort().join()).toBe(
      'data,decode,empty,inline,listener,missing,present,property',
    );
  });

  test('request no image of an ordinary page, and keep its source', async () => {
    const { firstLoad, site } = await openSite(`<p>Kettle</p><img src=/a.png alt=A><img src=/b.png alt=B
      onload="this.className = 'loaded'" onerror="this.src = '/placeholder.png'">`);
    expect(JSON.stringify(firstLoad.view.targets)).not.toContain('placeholder');
    expect(site.requests.filter(({ path }) => path.endsWith('.png'))).toEqual([]);
  });
});

test('an observer that starts while the page is parsed sees an element in the viewport', async () => {
  const { firstLoad } = await openSite({
    '/': `<p id=out>Hours:</p><p id=box style="position:absolute;top:500px">Shop</p>
      <script>new IntersectionObserver(([entry]) => entry.isIntersecting && out.append(' 9-17')).observe(box)</script>
      <script src=/slow.js></script>`,
    '/slow.js': respondAfter(200, ''),
  });
  expect(getText(firstLoad)).toContain('Hours: 9-17');
});

describe('text below the viewport', () => {
  const SPACER = '<p style="height:3000px">Intro</p>';
  const observeScript = (statement) => `<script>new IntersectionObserver(([{ isIntersecting, target }]) => {
    if (isIntersecting) ${statement} }).observe(box)</script>`;

  test.each([
    [
      'an observer fades in',
      `<p id=box style="opacity:0;transition:1s">Two years</p>${observeScript('box.style.opacity = 1')}`,
    ],
    [
      'an observer fetches',
      `<section id=box></section>${observeScript(`fetch('/text').then((r) => r.text()).then((t) => box.append(t))`)}`,
    ],
    [
      'a debounced scroll handler toggles',
      `<style>.off { visibility: hidden }</style><p id=box class=off>Two years</p><script>addEventListener('scroll', () =>
        setTimeout(() => box.classList.toggle('off', box.getBoundingClientRect().top > innerHeight), 50))</script>`,
    ],
  ])('is shown if %s it', async (_name, html) => {
    const { firstLoad } = await openSite({ '/': SPACER + html, '/text': 'Two years' });
    expect(getText(firstLoad)).toContain('Two years');
  });

  test('stays hidden if no script reveals it, and an infinite list is not advanced', async () => {
    const { firstLoad, site } = await openSite(`${SPACER}<p style="opacity:0">Secret</p>${SPACER}
      <ul><li>A<li>B<li>C</ul><div id=box></div>${observeScript(`fetch('/page2')`)}<script>onscroll = () => {}</script>`);
    expect(getText(firstLoad)).not.toContain('Secret');
    expect(site.requests.map(({ path }) => path)).not.toContain('/page2');
  });
});
