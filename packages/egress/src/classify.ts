import ipaddr from 'ipaddr.js';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96');
// Azure serves platform metadata from this public IP address.
const AZURE_WIRE_SERVER = '168.63.129.16';

/** Returns the name of the non-public range that contains `address`, or null if it is public. */
export function getPrivateRange(address: string): string | null {
  const parsed = ipaddr.process(address);
  if (parsed.kind() === 'ipv6' && parsed.match(NAT64)) return getPrivateRange(parsed.toByteArray().slice(12).join('.'));
  if (parsed.toString() === AZURE_WIRE_SERVER) return 'metadata';
  const range = parsed.range();
  if (range !== 'unicast') return range;
  return parsed.kind() === 'ipv6' && !parsed.match(GLOBAL_IPV6) ? 'reserved' : null;
}
