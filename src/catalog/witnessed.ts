/** The record of the rules that a plain engine has been seen to break. `npm run witness` writes it. */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RuleSource } from './format.js';

export const RECORD_FILE = 'witnessed.json';

export interface Witnessed {
  /** Of the rule as it was run. */
  readonly digest: string;
  readonly evidence: 'real' | 'stand-in';
  /** The service on which it was run. */
  readonly on: string;
  readonly saw: readonly ('error' | 'loss')[];
  /** What the service said, where that is not the rule's `error`. */
  readonly otherErrors?: readonly string[];
}

/** By rule id. */
export type WitnessRecord = Readonly<Record<string, Witnessed>>;

export function readRecord(rulesFolder: string): WitnessRecord {
  const path = join(rulesFolder, RECORD_FILE);
  return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as WitnessRecord) : {};
}

/** They claim nothing that a run could contradict. */
const PROSE = new Set(['fact', 'source', 'examples', 'evidence']);

/** Changes with whatever the rule claims, and not with its wording or the order of its fields. */
export function digestOf(source: RuleSource): string {
  const claims = Object.fromEntries(Object.entries(source).filter(([field]) => !PROSE.has(field)));
  const text = JSON.stringify(claims, (_, value: unknown) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}
