import ipaddr from 'ipaddr.js';
import type { Value } from './values.js';

/** Both ends count. */
export interface Interval {
  readonly low: bigint;
  readonly high: bigint;
}

/** Keeps every IPv6 address apart from every IPv4 address. */
const IPV6_OFFSET = 1n << 128n;

function parse(text: string): Interval | undefined {
  if (/^-?\d+$/.test(text)) return { low: BigInt(text), high: BigInt(text) };
  const ports = /^(\d+)-(\d+)$/.exec(text);
  if (ports !== null) return { low: BigInt(ports[1] ?? 0), high: BigInt(ports[2] ?? 0) };
  if (!ipaddr.isValidCIDR(text) && !ipaddr.isValid(text)) return undefined;
  const [address, prefix] = text.includes('/') ? ipaddr.parseCIDR(text) : [ipaddr.parse(text), undefined];
  const bytes = address.toByteArray();
  const hostBits = BigInt(bytes.length * 8 - (prefix ?? bytes.length * 8));
  const number = bytes.reduce((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
  const low = ((number >> hostBits) << hostBits) + (address.kind() === 'ipv6' ? IPV6_OFFSET : 0n);
  return { low, high: low + (1n << hostBits) - 1n };
}

/** From one CIDR block or "80-90", or from a first and a last number or address. */
export function intervalOf(values: readonly Value[]): Interval | undefined {
  const ends = values.map((value) => (value.kind === 'known' ? parse(value.text) : undefined));
  const [first, last] = [ends[0], ends.at(-1)];
  return first && last && { low: first.low, high: last.high };
}
