/** The rules of one file, built in or the user's. */
import type { Rule } from '../core/rules.js';
import { compileRule, type Surroundings } from './compile.js';
import { type DefaultsSource, ruleFileFormat, type RuleSource } from './format.js';
import { type Cursor, cursorOf } from './parts.js';
import { validate } from './validate.js';
import { readYaml, type YamlFile } from './yaml-file.js';

export interface WrittenRule {
  readonly rule: Rule;
  /** As written, with the file's defaults filled in. */
  readonly source: RuleSource;
  readonly file: string;
  readonly cursor: Cursor;
}

export function rulesIn(
  file: YamlFile,
  data: { readonly defaults?: DefaultsSource; readonly rules?: readonly RuleSource[] | null },
  surroundings: Surroundings,
): WrittenRule[] {
  return (data.rules ?? []).map((written, index) => {
    const source = { ...data.defaults, ...written };
    const cursor = cursorOf(file, ['rules', index]);
    return { rule: compileRule(source, surroundings, cursor), source, file: file.name, cursor };
  });
}

export function readRuleFile(path: string, surroundings: Surroundings): WrittenRule[] {
  const file = readYaml(path);
  return rulesIn(file, validate(file, ruleFileFormat), surroundings);
}

/** `taken` maps the ids in use elsewhere to where they stand. */
export function refuseDuplicates(rules: readonly WrittenRule[], taken = new Map<string, string>()): void {
  for (const { rule, file, cursor } of rules) {
    const other = taken.get(rule.id);
    if (other !== undefined) throw cursor.at('id').fault(`The id ${rule.id} is taken by ${other}.`, 'Choose another.');
    taken.set(rule.id, `another rule in ${file}`);
  }
}
