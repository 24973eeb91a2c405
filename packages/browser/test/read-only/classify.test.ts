import { describe, expect, test } from '@jest/globals';
import {
  classifyControl,
  classifyField,
  findWriteVerb,
  findWriteVerbInDialog,
} from '../../src/read-only/classify-control.ts';
import { findWriteReason } from '../../src/read-only/classify-request.ts';

describe('findWriteVerb', () => {
  test.each([
    [
      'delete',
      ['Delete', 'Yes, permanently delete!', 'De\u200blete row 4', 'Konto löschen', 'Supprimer', '削除する', '删除'],
    ],
    [
      'buy',
      ['Buy now', 'Pay $20', 'Place your order', 'Add to cart', 'Zahlungspflichtig bestellen', 'Купить', '구매하기'],
    ],
    ['buy', ['Buy water filter', 'Comprar ahora', '立即购买']],
    ['delete', ['Bulk delete']],
    ['send', ['Save & send', 'Review and send']],
    ['post', ['Post', 'Post a comment', 'Publish', 'Publicar', '投稿する']],
    ['send', ['Send message', 'Nachricht senden', 'Envoyer', 'Wyślij', '送信', 'إرسال']],
    [undefined, ['How to delete an account', 'Remove filter', 'Posts', 'Best buy', 'Post code', 'Order by price']],
    [undefined, ['Purchase date', 'Deleted items', 'Pay scale', 'Sender', 'Submit', 'Accept all', 'Check out', 'Next']],
    [undefined, ['Filter löschen', 'Supprimer les filtres', 'Delete cookies', '検索条件を削除', 'Verkaufen']],
  ])('returns %s for %j', (verb, names) => {
    expect(names.filter((name) => findWriteVerb(name) !== verb)).toEqual([]);
  });
});

test.each([
  ['Are you sure you want to delete this record?', 'delete'],
  ['Wollen Sie den Eintrag wirklich löschen? Das ist endgültig.', 'delete'],
  ['この項目を削除しますか？', 'delete'],
  ['确定要删除这条记录吗？', 'delete'],
  ['Do you want to send this message?', 'send'],
  ['Remove all filters?', undefined],
  ['Are you over 18?', undefined],
  ['You must be 18 to buy alcohol. Are you?', undefined],
  ['This post has spoilers. Show it?', undefined],
])('findWriteVerbInDialog(%j) is %s', (message, verb) => {
  expect(findWriteVerbInDialog(message)).toBe(verb);
});

test.each([
  ['refused', ['/delete', '/items/3/delete', '/delete/3', '/a.php?action=delete', '/x?item_id=3', '/x?_wpnonce=1']],
  ['refused', ['/delete_item.php?item=3', '/posts/delete-post/3', '/x?id=ab12']],
  ['get_only', ['/docs/15/sql-delete.html', '/Map/delete', '/commands/del/', '/wiki?title=Delete']],
])('a link named Delete is %s with the paths %j', (expectedAccess, paths) => {
  const getAccess = (path) =>
    classifyControl({ kind: 'link', names: ['Delete'], href: `http://shop.test${path}`, isInFilter: false }).access;
  expect(paths.filter((path) => getAccess(path) !== expectedAccess)).toEqual([]);
});

test.each([
  ['get_only', ['Delete water filter', 'Delete saved search', 'Delete cookie recipe', 'Delete selection']],
  ['allowed', ['Delete all filters', 'Alle Filter löschen', 'Supprimer tous les filtres', 'Remove filter: red']],
])('a button is %s with the names %j', (expectedAccess, names) => {
  const getAccess = (name) => classifyControl({ kind: 'button', names: [name], isInFilter: false }).access;
  expect(names.filter((name) => getAccess(name) !== expectedAccess)).toEqual([]);
});

test.each([
  [['about', 'Describe your research'], true, 'message'],
  [['message', 'Your query'], true, 'message'],
  [['query'], true, 'query'],
  [['Search messages'], false, 'query'],
  [['Suchbegriff'], false, 'query'],
  [['Your message, such as a question'], false, 'message'],
])('a field named %j with isMultiline %s is a %s', (names, isMultiline, expectedKind) => {
  expect(classifyField({ type: '', names, isMultiline })).toBe(expectedKind);
});

test.each([
  [true, ['/items/7/delete', '/items/delete/7/', '/u/5f1c2d3e4a5b6c7d8e9f0a1b/destroy', '/cart/3/remove?next=%2F']],
  [true, ['/delete_item.php?item=3', '/x?action=delete&id=ab', '/post.php?post=3&action=trash', '/list?delete=7']],
  [true, ['/orders/2024/delete', '/items/7?do=deleteItem', '/delete?user_id=ann']],
  [false, ['/how-to-delete-files', '/questions/7/delete-a-branch', '/docs/15/delete', '/Map/delete', '/tag/delete/2']],
  [
    false,
    ['/blog/2024/delete', '/a/2024/05/delete/', '/find?q=delete&page=2', '/remove-stains?id=3', '/deleted.php?id=3'],
  ],
  [
    false,
    ['/filters/3/remove', '/list?action=removeFilter&id=3', '/commands/delete?gclid=a1', '/api/delete?version=2'],
  ],
  [false, ['/162/Trash', '/trash_pickup.php?zone_id=3', '/destroyer.php?id=5', '/removers.aspx?town=12']],
])('a GET request is a write: %s, with the paths %j', (isWrite, paths) => {
  const getReason = (path) =>
    findWriteReason({ method: 'GET', url: `http://shop.test${path}`, headers: {}, body: '' }, []);
  expect(paths.filter((path) => Boolean(getReason(path)) !== isWrite)).toEqual([]);
});

describe('findWriteReason', () => {
  const typedMessages = [{ text: 'Grüße, "Ann"\n1+1', fieldName: 'note' }];
  const checkRequest = (request) =>
    findWriteReason({ method: 'POST', url: 'http://shop.test/a', headers: {}, body: '', ...request }, typedMessages);

  test.each([
    [{ method: 'patch' }, /PATCH/],
    [{ headers: { 'X-HTTP-Method-Override': 'put' } }, /PUT/],
    [{ body: 'id=1&%5Fmethod=delete' }, /DELETE/],
    [{ body: '{"_method": "PATCH"}' }, /PATCH/],
    [{ body: '--b\r\nContent-Disposition: form-data; name="_method"\r\n\r\nPUT\r\n--b--' }, /PUT/],
    [{ method: 'GET', url: 'http://shop.test/a?_method=DELETE' }, /DELETE/],
    [{ url: 'http://shop.test/items/3/delete' }, /deletion/],
    [{ body: 'id=3&action=delete' }, /deletion/],
    [{ body: '{"query":"mutation { deleteItem(id: 3) }"}' }, /deletion/],
    [{ body: 'text=Gr%C3%BC%C3%9Fe%2C+%22Ann%22' }, /typed/],
    [{ body: String.raw`{"html":"<p>Gr\u00fc\u00dfe, \"Ann\"</p>"}` }, /typed/],
    [{ body: 'note=Gr%FC%DFe' }, /typed/],
    [{ body: null }, /typed/],
    [{ method: 'WebSocket', body: '42["deleteItem",7]' }, /deletion/],
    [{ method: 'WebSocket', body: '["4","5","lv","event",{"type":"click","event":"item:delete"}]' }, /deletion/],
    [{ method: 'WebSocket', body: '{"text":"1+1"}' }, /typed/],
  ])('refuses %j', (request, reason) => {
    expect(checkRequest(request)).toMatch(reason);
  });

  test.each([
    { body: 'q=delete&note=&__EVENTTARGET=pager' },
    { body: '{"query":"how to delete","method":"search"}' },
    { url: 'http://shop.test/filters/delete' },
    { method: 'GET', url: 'http://shop.test/help/delete' },
    { method: 'WebSocket', body: '{"type":"search","q":"delete","deleted":false}' },
    { method: 'WebSocket', body: '{"event":"delete_filter"}' },
  ])('allows %j', (request) => {
    expect(checkRequest(request)).toBeUndefined();
  });
});
