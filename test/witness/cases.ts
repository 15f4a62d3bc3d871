/** A case is a change that breaks one rule. It is written from the provider's manual, and reads nothing of the rule. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import * as z from 'zod';

const body = z.record(z.string(), z.unknown());
/** By `type.name`, in Terraform's JSON syntax. `CASE` stands for a word that no other case has, `CHART` for the
 * local chart, and `PGPORT` for the port of PostgreSQL. */
const blocks = z.record(z.string(), body).default({});
const addresses = z.array(z.string()).default([]);

const writtenCase = z.strictObject({
  rule: z.string(),
  /** In both programs. */
  keep: blocks,
  before: blocks,
  after: blocks,
  /** By type: the block `old` becomes `new`, with the arguments of `changed`, and its create runs first. */
  rename: blocks,
  changed: body.default({}),
  /** Where the engine may choose, it takes these first. */
  first: addresses,
  replace: addresses,
  /** What people do once `before` is applied: SQL in the database `CASE`, or the read of a path in Vault. */
  use: z.string().optional(),
  /** The service's words, where they are not the rule's. */
  says: z.string().optional(),
  /** The provider looks first and refuses by itself, so the API's own error cannot show. */
  by_provider: z.boolean().optional(),
});
const caseFile = z.strictObject({ define: z.unknown().optional(), cases: z.array(writtenCase) });

type Blocks = z.infer<typeof blocks>;

export interface Case extends Pick<z.infer<typeof writtenCase>, 'rule' | 'use' | 'says' | 'by_provider'> {
  /** The value of `CASE`, and the name of the module that holds the case. */
  readonly name: string;
  readonly before: Blocks;
  readonly after: Blocks;
  /** Whole addresses. */
  readonly first: readonly string[];
  readonly replace: readonly string[];
}

export function casesOf(service: string): Case[] {
  const text = readFileSync(join(import.meta.dirname, 'cases', `${service}.yaml`), 'utf8');
  return caseFile.parse(parse(text, { merge: true, maxAliasCount: -1 })).cases.map((template, index) => {
    const name = `case${String(index).padStart(3, '0')}`;
    const filled = JSON.stringify(template)
      .replaceAll('CASE', name)
      .replaceAll('CHART', JSON.stringify(join(import.meta.dirname, 'chart')).slice(1, -1));
    const { keep, rename, changed, ...written } = JSON.parse(filled) as typeof template;
    const renamed = (label: string, extra = {}): Blocks =>
      Object.fromEntries(Object.entries(rename).map(([type, args]) => [`${type}.${label}`, { ...args, ...extra }]));
    const inModule = (address: string) => `module.${name}.${address}`;
    return {
      ...written,
      name,
      before: { ...keep, ...written.before, ...renamed('old') },
      after: { ...keep, ...written.after, ...renamed('new', changed) },
      first: [...written.first, ...Object.keys(renamed('new'))].map(inModule),
      replace: written.replace.map(inModule),
    };
  });
}
