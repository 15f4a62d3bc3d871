/** The user's own rules, facts about types, waivers and protected addresses. */
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Rollout } from '../core/rollout/settings.js';
import type { TypeFact, Waiver } from '../core/rules.js';
import type { BuiltIns, RuleEntry } from './entry.js';
import { configFormat, listed } from './format.js';
import { compilePlaces, cursorOf } from './parts.js';
import { compileFile, readRuleFile, refuseDuplicates } from './rule-file.js';
import { validate } from './validate.js';
import { adviceOnUnknownRule } from './waivers.js';
import { readYaml, type YamlFile } from './yaml-file.js';

export interface UserConfig {
  readonly entries: readonly RuleEntry[];
  readonly facts: readonly TypeFact[];
  readonly waivers: readonly Waiver[];
  readonly protect: readonly string[];
  readonly samePlace?: readonly (readonly string[])[];
  readonly rollouts?: readonly Rollout[] | undefined;
}

const NO_CONFIG: YamlFile = { name: '', data: { version: 1 }, where: () => '' };

export function readConfig(path: string | undefined, ruleFiles: readonly string[], builtIns: BuiltIns): UserConfig {
  const file = path === undefined ? NO_CONFIG : readYaml(path);
  const config = validate(file, configFormat);
  const cursor = cursorOf(file);
  const around = { providers: builtIns.providers(), places: compilePlaces(config.places ?? {}, cursor.at('places')) };

  const named = listed(config.rule_files).map((name, index) => {
    // The file may have been written on Windows.
    const found = resolve(dirname(path ?? '.'), name.replaceAll('\\', '/'));
    if (existsSync(found)) return found;
    const message = `There is no rule file ${JSON.stringify(name)}.`;
    throw cursor.at('rule_files', index).fault(message, `Give its path relative to ${file.name}.`);
  });
  const paths = new Set([...named, ...ruleFiles.map((name) => resolve(name))]);
  const files = [compileFile(file, config, around), ...[...paths].map((name) => readRuleFile(name, around))];
  const rules = files.flatMap((each) => each.rules);

  // A later release may give a built-in rule the id of a user's. Both then apply, and the file still opens.
  refuseDuplicates(rules);
  const ids = [...builtIns.ids(), ...rules.map(({ rule }) => rule.id)];
  const waivers = config.waivers ?? [];
  for (const [index, { rule }] of waivers.entries()) {
    const next = adviceOnUnknownRule(rule, ids);
    if (next === undefined) continue;
    throw cursor.at('waivers', index, 'rule').fault(`There is no rule ${JSON.stringify(rule)} to waive.`, next);
  }
  return {
    entries: rules.map(({ rule, file }) => ({ rule: { ...rule, evidence: 'user' }, file, evidence: 'user' })),
    facts: files.flatMap((each) => each.facts),
    waivers,
    protect: listed(config.protect),
    samePlace: (config.same_place ?? []).map((entry) => listed(entry)),
    rollouts: config.rollouts?.map(({ gate_url, gate_timeout, ...rest }) => ({
      ...rest,
      gateUrl: gate_url,
      gateTimeout: gate_timeout,
    })),
  };
}
