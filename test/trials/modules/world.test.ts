import { expect, it } from 'vitest';
import type { Item } from './inventory.js';
import { moduleTrials } from './trials.js';
import { observationOf } from './world.js';

const network = (vpc: string, suffix: string, ports: number[]): Item[] => [
  { key: 'vpc/main', ids: [vpc], knownById: true },
  { key: `security-group/app-${suffix}`, settings: { VpcId: vpc, ports } },
];
const OLD = network('vpc-1', '20260101120000000100000001', [80, 443]);
const seen = (items: Item[], marks: [string, string][] = []) => observationOf(items, new Map(marks));

it('sees the same whichever ids, suffixes and order the server chose, and nothing else as the same', () => {
  expect(seen(network('vpc-2', '2026020213000000020000000a', [443, 80]))).toEqual(seen(OLD));
  expect(seen(network('vpc-1', '20260101120000000100000001', [80]))).not.toEqual(seen(OLD));
  expect(Object.keys(seen([...OLD, { key: 'vpc/main', ids: ['vpc-2'] }]))).toHaveLength(3);
});

it('finds no mark on an object that was made anew under the same name', () => {
  const marks: [string, string][] = [['vpc-1', 'vpc/main']];
  expect(seen(OLD, marks)['vpc/main'].mark).toBe('vpc/main');
  expect(seen(network('vpc-2', '', []), marks)['vpc/main'].mark).toBeUndefined();
});

it('names the tags that the folder of modules lacks', () => {
  expect(() => moduleTrials(import.meta.dirname)).toThrow(/lacks vpc-6\.6\.0, .*eventbridge-3\.17\.1\. Export/);
});
