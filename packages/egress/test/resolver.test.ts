import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { createGuard } from '../src/guard.ts';
import { createResolver } from '../src/resolver.ts';

const neverResolve = () => new Promise(() => {});
const rejectWith = (code) => () => Promise.reject(Object.assign(new Error(code), { code }));
const createTestResolver = (resolve4, options = {}) =>
  createResolver({
    createDnsClient: () => ({ resolve4, resolve6: rejectWith('ENODATA') }),
    resolveBySystem: async () => ['127.0.0.9'],
    ...options,
  });

test('stalled lookups delay no other lookup, and time out', async () => {
  const resolve = createTestResolver(
    (host) => (host === 'shop.test' ? Promise.resolve(['127.0.0.1']) : neverResolve()),
    {
      timeoutMs: 500,
    },
  );
  const guard = createGuard({ allow: [], resolve });
  const stalledLookups = Array.from({ length: 10 }, (_, index) =>
    guard.resolveAllowedIps({ host: `stalled${index}.test`, port: 80 }).catch((error) => error.message),
  );
  expect(await Promise.race([resolve('shop.test'), ...stalledLookups])).toEqual(['127.0.0.1']);
  expect(await Promise.all(stalledLookups)).toEqual(Array(10).fill(expect.stringContaining('timed out')));
});

test('caches answers but not failures, and a cached answer is still classified', async () => {
  let queryCount = 0;
  const resolve = createTestResolver(() =>
    ++queryCount === 1 ? rejectWith('ESERVFAIL')() : Promise.resolve(['127.0.0.1']),
  );
  await expect(resolve('shop.test')).rejects.toThrow('ESERVFAIL');
  await Promise.all([resolve('shop.test'), resolve('shop.test')]);
  const guard = createGuard({ allow: [], resolve });
  await expect(guard.resolveAllowedIps({ host: 'shop.test', port: 80 })).rejects.toThrow('private');
  expect(queryCount).toBe(2);
});

test('prefers the hosts file, and uses the system resolver for names that DNS does not know', async () => {
  const directory = await mkdtempDisposable(join(tmpdir(), 'trawl-hosts-'));
  const hostsPath = join(directory.path, 'hosts');
  await writeFile(hostsPath, '127.0.0.2\tother Shop.test # wiki\r\n::1 shop.test\n');
  const resolve = createTestResolver(rejectWith('ENOTFOUND'), { hostsPath });
  const answers = await Promise.all([resolve('shop.test'), resolve('wiki')]).finally(() => directory.remove());
  expect(answers).toEqual([['127.0.0.2', '::1'], ['127.0.0.9']]);
});

test('uses the system resolver for a single label that DNS answers with SERVFAIL', async () => {
  expect(await createTestResolver(rejectWith('ESERVFAIL'))('receiver')).toEqual(['127.0.0.9']);
});

test('does not wait for an AAAA query that is never answered', async () => {
  const resolve = createResolver({
    createDnsClient: () => ({ resolve4: async () => ['127.0.0.1'], resolve6: neverResolve }),
  });
  expect(await resolve('shop.test')).toEqual(['127.0.0.1']);
});
