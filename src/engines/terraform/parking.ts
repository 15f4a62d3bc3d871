/** Parking addresses say where their entry came from, since after a crash the state may be all that is left. */
import type { Resource } from '../../core/change.js';

const PARKED = /^[^.]+\.safeorder_parked_(\d+)_([\w-]+)$/;

export function parkingAddress({ type, address }: Resource, rank: number): string {
  const original = parkedFrom(address)?.original ?? address;
  const name = original.replace(/\W/gu, (letter) =>
    letter === '.' ? '--' : `-${letter.codePointAt(0)?.toString(16)}-`,
  );
  return `${type}.safeorder_parked_${rank}_${name}`;
}

export function parkedFrom(address: string): { rank: number; original: string } | undefined {
  const match = address.includes('.safeorder_parked_') ? PARKED.exec(address) : null;
  if (match === null) return undefined;
  const original = (match[2] ?? '').replace(/-((?:10)?[\da-f]{0,4}|[\da-f]{5})-/g, (_, hex: string) =>
    hex === '' ? '.' : String.fromCodePoint(Number.parseInt(hex, 16)),
  );
  return { rank: Number(match[1]), original };
}
