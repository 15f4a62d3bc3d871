/** The user's own rules and waivers. */
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Waiver } from '../core/rules.js';
import type { BuiltIns, RuleEntry } from './entry.js';
import { configFormat, listed } from './format.js';
import { suggest } from './nearest.js';
import { compilePlaces, cursorOf } from './parts.js';
import { readRuleFile, refuseDuplicates, rulesIn } from './rule-file.js';
import { validate } from './validate.js';
import { readYaml, type YamlFile } from './yaml-file.js';

export interface UserConfig {
  readonly entries: readonly RuleEntry[];
  readonly waivers: readonly Waiver[];
}

const NO_CONFIG: YamlFile = { name: '', data: { version: 1 }, where: () => '' };
/** The core draws these rules from the plan, so no file defines them. */
const INFERRED = /^inferred\b/;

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
  const rules = [...rulesIn(file, config, around), ...[...paths].flatMap((name) => readRuleFile(name, around))];

  const ids = new Map(builtIns.ids().map((id) => [id, 'a built-in rule']));
  refuseDuplicates(rules, ids);
  const waivers = config.waivers ?? [];
  for (const [index, { rule }] of waivers.entries()) {
    if (ids.has(rule) || INFERRED.test(rule)) continue;
    const next = suggest(rule, [...ids.keys()], 'Copy the id from the finding, or look for it with `safeorder rules`.');
    throw cursor.at('waivers', index, 'rule').fault(`There is no rule ${JSON.stringify(rule)} to waive.`, next);
  }
  return { entries: rules.map(({ rule, file }) => ({ rule, file, evidence: 'user' })), waivers };
}
