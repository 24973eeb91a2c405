import { describe, expect, test } from '@jest/globals';
import { performAction, assertLoaded, getText, useBrowser } from '../helpers.ts';

const { openSite } = useBrowser();

describe('scroll action', () => {
  test('loads more content until the end of the page is reached', async () => {
    const { firstLoad } = await openSite(`<div id=list></div><script>
      let batch = 0;
      const add = () => list.insertAdjacentHTML('beforeend', '<p style="height:1200px">Batch ' + ++batch);
      add();
      onscroll = () => batch < 3 && innerHeight + scrollY >= document.body.scrollHeight - 50 && setTimeout(add, 50);
    </script>`);
    const scrollToEnd = async () => assertLoaded(await performAction(firstLoad, { do: 'scroll', to: 'end' }));
    expect(await scrollToEnd()).toMatchObject({ atEnd: false, view: { text: expect.stringContaining('Batch 2') } });
    const thirdLoad = await scrollToEnd();
    const fourthLoad = await scrollToEnd();
    expect(fourthLoad.atEnd).toBe(true);
    expect(fourthLoad.view).toBe(thirdLoad.view);
  });

  test('renders every row of a virtualized list', async () => {
    const { firstLoad } =
      await openSite(`<div id=box style="height:300px;overflow:auto"><div style="height:1800px;position:relative" id=rows></div></div><script>
      (box.onscroll = () => {
        const top = Math.min(Math.floor(box.scrollTop / 30), 48);
        rows.innerHTML = Array.from({ length: 12 }, (_, at) => '<p style="position:absolute;margin:0;top:' + (top + at) * 30 + 'px">Row' + (top + at)).join('');
      })();
    </script>`);
    const rows = new Set(getText(firstLoad).match(/Row\d+/g));
    for (let result = assertLoaded(firstLoad); !result.atEnd;) {
      result = assertLoaded(await performAction(firstLoad, { do: 'scroll', to: 'next' }));
      for (const row of result.view.text.match(/Row\d+/g) ?? []) rows.add(row);
    }
    expect([...rows]).toEqual(Array.from({ length: 60 }, (_, index) => `Row${index}`));
  });

  test('aligns the given node to the top of its container', async () => {
    const { firstLoad } =
      await openSite(`<div style="height:200px;overflow:auto" onscroll="out.textContent = 'At ' + scrollTop">
      <div style="height:500px"></div><a href=/last style="display:block;height:900px">Last</a></div><p id=out>`);
    const { backendNodeId } = assertLoaded(firstLoad).view.targets[0]!;
    expect(getText(await performAction(firstLoad, { do: 'scroll', to: 'past', node: backendNodeId }))).toContain(
      'At 500',
    );
    expect(getText(await performAction(firstLoad, { do: 'scroll', to: 'start', node: backendNodeId }))).toContain(
      'At 0',
    );
  });
});
