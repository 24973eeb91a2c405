import { describe, expect, test } from '@jest/globals';
import { performAction, clickLabel, getTargetId, getText, typeText, useBrowser } from '../helpers.ts';

const { openSite } = useBrowser();
const echoQuery = (_request, _response, url: URL) => `<p>Results for ${url.searchParams.get('q')}`;

describe('form input', () => {
  test('replaces the existing value and submits the form', async () => {
    const { firstLoad } = await openSite({
      '/': '<form action=/find><input name=q value=old aria-label=Search></form>',
      '/find': echoQuery,
    });
    expect(getText(await typeText(firstLoad, 'Search', 'blå 鍋', true))).toBe('Results for blå 鍋');
  });

  test('dispatches trusted input and keyup events', async () => {
    const { firstLoad } = await openSite(
      `<input aria-label=Filter oninput="out.append(event.isTrusted)" onkeyup="out.append(' ' + value)"><p id=out>`,
    );
    expect(getText(await typeText(firstLoad, 'Filter', 'pan'))).toContain('true pan');
  });

  test.each([
    ['a box that waits for a change', `<input aria-label=Field onchange="out.append('Got ' + value)">`],
    [
      'a box that goes by key codes',
      `<input aria-label=Field onkeyup="event.keyCode > 47 && out.append('Got ' + value)">`,
    ],
    ['a slider', `<input type=range aria-label=Field oninput="out.append('Got ' + value)">`],
    ['an editable element', `<div contenteditable aria-label=Field oninput="out.append('Got ' + innerText)">x</div>`],
  ])('fills %s', async (_name, html) => {
    const { firstLoad } = await openSite(`${html}<p id=out>`);
    expect(getText(await typeText(firstLoad, 'Field', '30'))).toMatch(/Got 30$/);
  });

  test('reports the validation error that blocks submission', async () => {
    const { firstLoad } = await openSite(
      '<form><input aria-label=Town><input aria-label=Postcode required><button>Go</button></form>',
    );
    const notices = [expect.stringMatching(/validation error.*Postcode: \w/)];
    expect(await typeText(firstLoad, 'Town', 'Hull', true)).toMatchObject({ notices });
    expect(await clickLabel(firstLoad, 'Go')).toMatchObject({ notices });
  });

  test('resubmits a POST form on back', async () => {
    const { firstLoad } = await openSite({
      '/': '<form method=post action=/find><input name=q aria-label=Search></form>',
      '/find': (request, response) => {
        response.setHeader('cache-control', 'no-store');
        return `<p>Found by ${request.method} <a href=/two>One</a>`;
      },
      '/two': '<p>Second',
    });
    const secondLoad = await clickLabel(await typeText(firstLoad, 'Search', 'pan', true), 'One');
    expect(getText(await performAction(secondLoad, { do: 'back' }))).toContain('Found by POST');
  });

  test('marks disabled options and distinguishes duplicate labels by group', async () => {
    const { firstLoad } =
      await openSite(`<select aria-label=Car><optgroup label=Ford><option>Ka<option>Van<option disabled>GT
      <optgroup label=Kia><option>Rio<option>Van</select>`);
    expect(
      getText(await performAction(firstLoad, { do: 'select', id: getTargetId(firstLoad, 'Car'), option: 'Kia / Van' })),
    ).toBe('[S1 Car: Ford / Ka | Ford / Van | GT (disabled) | Kia / Rio | *Kia / Van*]');
  });

  test('fills a date input and rejects a non-ISO value', async () => {
    const { firstLoad } = await openSite(
      `<input type=date aria-label=From onchange="out.append('Since ' + value)"><p id=out>`,
    );
    expect(getText(await typeText(firstLoad, 'From', '2024-03-01'))).toContain('Since 2024-03-01');
    expect(await typeText(firstLoad, 'From', 'March')).toMatchObject({
      reason: 'refused',
      message: expect.stringContaining('ISO'),
    });
    expect(getText(await clickLabel(firstLoad, 'From'))).toContain('="2024-03-01"');
  });

  test('selects an option by label, and lists the options if none matches', async () => {
    const { firstLoad } = await openSite(
      `<select aria-label=Size onchange="out.append('Chose ' + value)"><option>Small<option value=l>Large</select><p id=out>`,
    );
    const selectOption = (option) =>
      performAction(firstLoad, { do: 'select', id: getTargetId(firstLoad, 'Size'), option });
    expect(getText(await selectOption(' large'))).toContain('Chose l');
    expect(await selectOption('Huge')).toMatchObject({
      reason: 'refused',
      message: expect.stringContaining('Small | Large'),
    });
  });
});
