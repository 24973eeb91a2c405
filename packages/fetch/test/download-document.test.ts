import { Readable } from 'node:stream';
import { expect, test } from '@jest/globals';
import { LIMITS } from '@trawl/contract/limits';
import { downloadDocument } from '../src/download-document.ts';

function downloadBody(headers: Record<string, string>, body: Readable) {
  const url = 'https://shop.example/items';
  return downloadDocument({ url, method: 'GET', status: 200, headers: new Headers(headers), readBody: () => body });
}

test('returns the body, the filename and the next page URL', async () => {
  const headers = {
    'content-type': 'text/csv',
    'content-disposition': 'attachment; filename="items.csv"',
    link: '<?page=2>; rel="next"',
  };
  expect(await downloadBody(headers, Readable.from([Buffer.from('a,b\n'), Buffer.from('1,2')]))).toMatchObject({
    bytes: Buffer.from('a,b\n1,2'),
    filename: 'items.csv',
    next: 'https://shop.example/items?page=2',
  });
});

test.each([
  [{ 'content-type': 'video/mp4' }, 'unreadable'],
  [{ 'content-length': String(LIMITS.documentBytes + 1) }, 'too_large'],
  [{ 'content-length': '99' }, 'network'],
])('rejects a three-byte body with headers %j as %s', async (headers, reason) => {
  await expect(downloadBody(headers, Readable.from([Buffer.from('a,b')]))).rejects.toMatchObject({ reason });
});

test('closes an endless body when it exceeds the size limit', async () => {
  const body = new Readable({ read: () => void body.push(Buffer.alloc(1024 * 1024)) });
  await expect(downloadBody({}, body)).rejects.toMatchObject({ reason: 'too_large' });
  expect(body.destroyed).toBe(true);
});
