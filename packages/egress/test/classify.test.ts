import { describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { getPrivateRange } from '../src/classify.ts';
import { createGuard } from '../src/guard.ts';

// The addresses are test data only: this file opens no connection.
describe('getPrivateRange', () => {
  test.each([
    [null, '0.0.0.0', '0.255.255.255', '1.0.0.0'],
    ['9.255.255.255', '10.0.0.0', '10.255.255.255', '11.0.0.0'],
    ['100.63.255.255', '100.64.0.0', '100.127.255.255', '100.128.0.0'],
    ['126.255.255.255', '127.0.0.0', '127.255.255.255', '128.0.0.0'],
    ['168.63.129.15', '168.63.129.16', '168.63.129.16', '168.63.129.17'],
    ['169.253.255.255', '169.254.0.0', '169.254.255.255', '169.255.0.0'],
    ['172.15.255.255', '172.16.0.0', '172.31.255.255', '172.32.0.0'],
    ['191.255.255.255', '192.0.0.0', '192.0.0.255', '192.0.1.0'],
    ['192.167.255.255', '192.168.0.0', '192.168.255.255', '192.169.0.0'],
    ['198.17.255.255', '198.18.0.0', '198.19.255.255', '198.20.0.0'],
    ['223.255.255.255', '224.0.0.0', '255.255.255.255', null],
    [null, '::', '1fff:ffff::', '2000::'],
    ['2001:db7:ffff::', '2001:db8::', '2001:db8:ffff::', '2001:db9::'],
    ['2001:ffff::', '2002::', '2002:ffff::', '2003::'],
    ['3ffe::', 'fc00::', 'fdff:ffff::', null],
    [null, 'fe80::', 'ff02::1', null],
  ])('allows %s, blocks %s to %s, and allows %s', (before, first, last, after) => {
    expect([first, last].map(getPrivateRange)).not.toContain(null);
    expect([before, after].filter((address) => address && getPrivateRange(address))).toEqual([]);
  });

  test('classifies an IPv4 address embedded in IPv6 as that IPv4 address', async () => {
    await fc.assert(
      fc.property(fc.ipV4(), fc.constantFrom('::ffff:', '64:ff9b::'), (address, prefix) => {
        expect(getPrivateRange(prefix + address)).toBe(getPrivateRange(address));
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('getBlockReason', () => {
  const guard = createGuard({ allow: ['127.0.0.1:8080', 'LocalHost:80', '[::1]:9'] });

  test.each([
    'http://127.0.0.1:8081/',
    'http://2130706433/',
    'http://0x7f.1/',
    'http://[::ffff:10.0.0.1]/',
    'http://169.254.169.254/latest',
    'https://localhost./',
    'http://app.localhost/',
    'http://example.com@10.0.0.1/',
    'file:///etc/passwd',
    'nonsense',
  ])('blocks %s', (url) => expect(guard.getBlockReason(url)).toEqual(expect.any(String)));

  test.each(['https://example.com/', 'http://8.8.8.8/', 'http://127.1:8080/', 'http://localhost/', 'http://[::1]:9/'])(
    'allows %s',
    (url) => expect(guard.getBlockReason(url)).toBeNull(),
  );
});

test('blocks a hostname if any DNS answer is private, and omits the IP address from the message', async () => {
  const guard = createGuard({ allow: [], resolve: async () => ['8.8.8.8', '10.1.2.3'] });
  await expect(guard.resolveAllowedIps({ host: 'mixed.test', port: 80 })).rejects.toMatchObject({
    code: 'EGRESS_BLOCKED',
    message: 'mixed.test resolves to a private or reserved address',
  });
});
