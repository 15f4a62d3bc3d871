/**
 * Reads the files in batches/. Each key is a public report, rebuilt with made-up names and values:
 *
 *     owner/repository#123:
 *       what: a health check goes, and its group stops naming it
 *       plan:
 *         delete google_compute_health_check.check: { id: $g/global/healthChecks/web }
 *         update google_compute_target_pool.pool: [{ health_checks: [=check.id] }, { health_checks: [] }]
 *       right: in-use, update pool < delete check
 *       twin: { delete pool }
 *
 * - A line of `plan` is `VERB TYPE.NAME`, and `after NAME...` for explicit dependencies. `replace` deletes first and
 *   `replace_cbd` creates first. The value is the attributes, or the old ones and what changes. A Pulumi token as the
 *   type makes it a Pulumi stack.
 * - `right` is the kind, then the order that the stages must have or the remedy and its resource. `|` parts alternatives.
 * - `twin` turns the plan into a harmless one. It replaces the lines that it names, and `drop NAME` removes one.
 * - `first` is the outcome before any rule was written for the report, and `now` is today's. Both are `solved` if left out.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import type { Change } from '../../src/core/change.js';
import { changeFromPreview } from '../../src/engines/pulumi/read.js';
import { changeFromJson } from '../../src/engines/terraform/read.js';
import { buildPlan, mapLeaves, type PlanSketch } from '../support/plan-builder.js';
import type { Outcome } from './outcome.js';
import { buildStack, type StackSketch } from './stack-sketch.js';

type Values = Record<string, unknown>;
type Lines = Record<string, Values | [Values, Values] | null>;

export interface Line {
  readonly verb: string;
  readonly type: string;
  readonly name: string;
  readonly after: readonly string[];
  readonly values: Values;
  readonly set: Values;
}

export interface Case {
  readonly report: string;
  readonly what: string;
  readonly right: string;
  readonly first: Outcome;
  readonly now: Outcome;
  readonly plan: readonly Line[];
  readonly twin: readonly Line[];
}

type Written = Omit<Case, 'report' | 'plan' | 'twin'> & { readonly plan: Lines; readonly twin: Lines };

const FOLDER = join(import.meta.dirname, 'batches');
const LINE = /^(create|keep|update|replace|replace_cbd|delete|drop) (?:(\S+)\.)?(\w+)(?: after (.+))?$/;
export const SUBSCRIPTION = '00000000-0000-0000-0000-000000000001';
const PREFIXES = {
  '$g/': 'projects/shop/',
  '$az/': `/subscriptions/${SUBSCRIPTION}/resourceGroups/shop/providers/Microsoft.`,
  '$aws/': 'eu-west-1:111111111111:',
};

function linesOf(written: Lines, base: readonly Line[] = []): Line[] {
  const lines = new Map(base.map((line) => [line.name, line]));
  for (const [head, body] of Object.entries(written)) {
    const [, verb, stated, name = '', after] = LINE.exec(head) ?? [];
    const old = lines.get(name);
    const type = stated ?? old?.type;
    if (verb === undefined || type === undefined) throw new Error(`"${head}" is not VERB TYPE.NAME.`);
    const [values = {}, set = {}] = body === null ? [old?.values, old?.set] : [body].flat();
    const changes = verb === 'update' || verb.startsWith('replace');
    if (verb === 'drop') lines.delete(name);
    else lines.set(name, { verb, type, name, after: after?.split(' ') ?? [], values, set: changes ? set : {} });
  }
  return [...lines.values()];
}

export const batchNames = (): string[] => readdirSync(FOLDER).map((file) => file.replace('.yaml', ''));

export function readBatch(name: string): Case[] {
  const text = Object.entries(PREFIXES).reduce(
    (all, [short, long]) => all.replaceAll(short, long),
    readFileSync(join(FOLDER, `${name}.yaml`), 'utf8'),
  );
  return Object.entries(parse(text, { merge: true }) as Record<string, Written>).map(([report, written]) => {
    const plan = linesOf(written.plan);
    const { first = 'solved', now = 'solved' } = written;
    return { ...written, report, first, now, plan, twin: linesOf(written.twin, plan) };
  });
}

export const isPulumi = (lines: readonly Line[]): boolean => lines.some(({ type }) => type.includes(':'));

export function planSketch(lines: readonly Line[]): PlanSketch {
  const addresses = new Map(lines.map(({ type, name }) => [name, `${type}.${name}`]));
  const inFull = (values: Values): Values =>
    mapLeaves(values, (leaf) =>
      typeof leaf === 'string' ? leaf.replace(/^=(\w+)/, (_, name: string) => `=${addresses.get(name)}`) : leaf,
    );
  return Object.fromEntries(
    lines.map(({ verb, type, name, after, values, set }) => {
      const replaced = verb.startsWith('replace');
      const linked = type.startsWith('google_compute_') && String(values.id).startsWith('projects/');
      const link = linked && { self_link: `https://www.googleapis.com/compute/v1/${values.id}` };
      const changed = { ...inFull(set), ...(linked && replaced && { self_link: '(computed)' }) };
      const resource = {
        [replaced ? 'replace' : verb]: { ...link, ...inFull(values) },
        ...(Object.keys(changed).length > 0 && { set: changed }),
        create_before_destroy: verb === 'replace_cbd',
        depends_on: after.map((other) => addresses.get(other) ?? other),
      };
      return [`${type}.${name}`, resource];
    }),
  );
}

function stackSketch(lines: readonly Line[]): StackSketch {
  return Object.fromEntries(
    lines.map(({ verb, type, name, after, values, set }) => [
      name,
      {
        type,
        dependsOn: after,
        ...(verb !== 'create' && { old: values }),
        ...(verb !== 'delete' && { now: { ...values, ...set } }),
        ...(verb.startsWith('replace') && { replace: verb === 'replace' ? 'delete first' : 'create first' }),
      },
    ]),
  );
}

export function composed(lines: readonly Line[]): Change {
  if (!isPulumi(lines)) return changeFromJson(buildPlan(planSketch(lines)));
  const { preview, state } = buildStack(stackSketch(lines));
  return changeFromPreview(preview, state);
}
