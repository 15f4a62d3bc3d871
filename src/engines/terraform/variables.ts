/** Gives every command of a run the variables of its first plan. */
import { writeFileSync } from 'node:fs';
import { type Flag, spell } from '../flags.js';
import { fieldOf, objectOf } from '../json.js';
import type { Scratch } from '../scratch.js';
import type { PlanJson } from './plan-json.js';
import { hclLiteral } from './refactoring-blocks.js';

const declaredIn = (plan: PlanJson): Readonly<Record<string, unknown>> =>
  objectOf(plan.configuration.modules.get('')?.json.variables);

/** An ephemeral variable has no value in a plan; the user's own flags must supply it. */
export function variablesIn(plan: PlanJson): { name: string; value: unknown; sensitive: boolean }[] {
  const declared = declaredIn(plan);
  return Object.entries(objectOf(plan.json.variables))
    .map(([name, entry]) => ({
      name,
      value: fieldOf(entry, 'value'),
      sensitive: fieldOf(declared[name], 'sensitive') === true,
    }))
    .filter(({ name, value }) => name in declared && (value != null || fieldOf(declared[name], 'ephemeral') !== true));
}

export class Variables {
  /** For a command that plans. */
  planFlags: readonly string[];
  environment: Readonly<Record<string, string>> = {};
  private readonly given: readonly string[];

  constructor(
    flags: readonly Flag[],
    /** Whether the engine needs them to load the configuration, and so in commands that only read. */
    readonly neededToLoad: boolean,
    private readonly encrypted: boolean,
  ) {
    this.planFlags = this.given = spell(flags, 'var', 'var-file');
  }

  get readFlags(): readonly string[] {
    return this.neededToLoad ? this.planFlags : [];
  }

  /** A plan holds its variables, but not the ephemeral ones, nor the passphrase that opens it. */
  applyFlags(plan: PlanJson): readonly string[] {
    const lacksOne = Object.entries(declaredIn(plan)).some(
      ([name, block]) => fieldOf(block, 'ephemeral') === true || fieldOf(plan.json.variables, name) === undefined,
    );
    return lacksOne || this.encrypted ? this.given : [];
  }

  /** Later commands take these values of a plan's, in place of asking or of other files. */
  keep(values: readonly { readonly name: string; readonly value: unknown }[], scratch: Scratch): void {
    if (this.encrypted) {
      const set = values.filter(({ value }) => value != null);
      const textOf = (value: unknown): string => (typeof value === 'string' ? value : hclLiteral(value));
      this.environment = Object.fromEntries(set.map(({ name, value }) => [`TF_VAR_${name}`, textOf(value)]));
      return;
    }
    const file = scratch.path('plan.tfvars.json');
    writeFileSync(file, JSON.stringify(Object.fromEntries(values.map(({ name, value }) => [name, value]))), {
      mode: 0o600,
    });
    this.planFlags = [...this.given, `-var-file=${file}`];
  }
}
