/** Stores what the second sources say, so that the tests can hold the derived keys to it without those sources. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listed } from '../../../src/catalog/format.js';
import type { Context } from './context.js';
import type { CheckedRule } from './cross-check.js';

const FOLDER = join(import.meta.dirname, '../../../test/catalog/identities');

/** One line for each type of each key rule: the rule, the type, and the arguments that other sources say identify it. */
export function recordIdentities(provider: string, rules: readonly CheckedRule[], { identities }: Context): void {
  const lines = rules.flatMap(({ rule, from, wider = [], demoted }) =>
    listed(rule.type ?? rule.holders?.[0]?.type).flatMap((type) => {
      const others = identities.filter((each) => each.type === type && each.source !== from);
      const attributes = new Set(others.flatMap((each) => each.attributes).filter((name) => !wider.includes(name)));
      return demoted || attributes.size === 0 ? [] : `${rule.id} ${type} ${[...attributes].sort().join(' ')}\n`;
    }),
  );
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, `${provider}.txt`), lines.join(''));
}
