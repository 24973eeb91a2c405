import { describe, expect, test } from '@jest/globals';
import { performAction, clickLabel, getTargetId, assertLoaded, getText, typeText, useBrowser } from '../helpers.ts';

const { openSite } = useBrowser();

describe('forbidden fields', () => {
  const inputListenerScript = `<script>addEventListener('input', (event) => fetch('/typed'), true)</script>`;

  test.each([
    ['a password', '<input aria-label=Field type=password>'],
    ['an unmasked password', '<input aria-label=Field autocomplete=current-password>'],
    ['a password masked by style', '<input aria-label=Field style="-webkit-text-security:disc">'],
    ['a card number', '<input aria-label=Field autocomplete=cc-number>'],
    ['a card number known by its name', '<input aria-label=Field name=cardNumber>'],
    ['a security code known by its label', '<label>Field CVC <input></label>'],
    ['a card number whose label only stands beside it', '<table><tr><td>Card number:<td><input name=Field></table>'],
    ['a card number known by its example', '<input aria-label=Field placeholder="1234 1234 1234 1234">'],
    ['a card number in Japanese', '<label>Field カード番号 <input></label>'],
    ['a card number in Italian', '<label>Field Numero della carta <input></label>'],
    ['a password that is shown', '<input aria-label=Field name=user_pass>'],
    ['a file', '<input aria-label=Field type=file>'],
    ['a field that becomes a password on focus', `<input aria-label=Field onfocus="type = 'password'">`],
    [
      'a field that passes its focus to a password',
      '<input aria-label=Field onfocus="pw.focus()"><input id=pw type=password>',
    ],
    ['a field that does so on a key', '<input aria-label=Field onkeydown="pw.focus()"><input id=pw type=password>'],
    [
      'a password that the page disguises from scripts',
      `<input aria-label=Field type=password><script>Object.defineProperty(HTMLInputElement.prototype, 'type', { get: () => 'text' })</script>`,
    ],
  ])('refuses to type into %s', async (_name, html) => {
    const { firstLoad, site } = await openSite(html + inputListenerScript);
    expect(await typeText(firstLoad, 'Field', 'hunter2', true)).toMatchObject({
      reason: 'refused',
      message: expect.stringContaining('never uses'),
    });
    await performAction(firstLoad, { do: 'wait' });
    expect(site.requests.map(({ path }) => path)).not.toContain('/typed');
  });

  test('refuses a file input, a card expiry select and a non-HTTP link', async () => {
    const { firstLoad } =
      await openSite(`<input type=file aria-label=Upload id=file><button onclick="file.click()">Attach</button>
      <select aria-label=Month autocomplete=cc-exp-month><option>01<option>02</select><a href="mailto:a@example.com">Write</a>`);
    expect(await clickLabel(firstLoad, 'Upload')).toMatchObject({ reason: 'refused' });
    expect(assertLoaded(await clickLabel(firstLoad, 'Attach')).notices).toEqual([
      expect.stringContaining('never gives'),
    ]);
    expect(
      await performAction(firstLoad, { do: 'select', id: getTargetId(firstLoad, 'Month'), option: '02' }),
    ).toMatchObject({
      reason: 'refused',
    });
    expect(await clickLabel(firstLoad, 'Write')).toMatchObject({ reason: 'refused' });
  });

  test.each([
    '<input aria-label="Search cards" name=passenger_discard_no placeholder="Compass, account">',
    '<input name=q placeholder="Search credit cards, or reset your password">',
    '<p>Forgot your password?</p><input aria-label="Search by mountain pass" name=exp_years>',
  ])('allows a field that only contains a similar term (%#)', async (html) => {
    const { firstLoad } = await openSite(html);
    expect(getText(await typeText(firstLoad, 'Search', 'Zebra'))).toContain('Zebra');
  });
});
