/** The rules of one file, built in or the user's. */
import type { Rule, TypeFact } from '../core/rules.js';
import { compileRule, type CompileContext } from './compile.js';
import { type DefaultsSource, ruleFileFormat, type RuleSource, type TypeFactSource } from './format.js';
import { type Cursor, cursorOf } from './parts.js';
import { compileTypeFact } from './type-facts.js';
import { SEE_FORMAT, validate } from './validate.js';
import { readYaml, type YamlFile } from './yaml-file.js';

export interface WrittenRule {
  readonly rule: Rule;
  /** As written, with the file's defaults filled in. */
  readonly source: RuleSource;
  readonly file: string;
  readonly cursor: Cursor;
}

export interface RuleFile {
  readonly rules: readonly WrittenRule[];
  readonly facts: readonly TypeFact[];
}

interface RuleFileSource {
  readonly defaults?: DefaultsSource;
  readonly rules?: readonly RuleSource[] | null;
  readonly types?: readonly TypeFactSource[] | null;
}

export function compileFile(file: YamlFile, data: RuleFileSource, surroundings: CompileContext): RuleFile {
  const rules = (data.rules ?? []).map((written, index) => {
    const source = { ...data.defaults, ...written };
    const cursor = cursorOf(file, ['rules', index]);
    return { rule: compileRule(source, surroundings, cursor), source, file: file.name, cursor };
  });
  const facts = (data.types ?? []).map((written, index) =>
    compileTypeFact(written, surroundings.providers, cursorOf(file, ['types', index])),
  );
  return { rules, facts };
}

export function readRuleFile(path: string, surroundings: CompileContext): RuleFile {
  const file = readYaml(path);
  const data = validate(file, ruleFileFormat);
  if (data.rules === undefined && data.types === undefined) {
    throw cursorOf(file, ['rules']).fault('"rules" is missing.', `Add it, or "types". ${SEE_FORMAT}`);
  }
  return compileFile(file, data, surroundings);
}

/** `taken` maps the ids in use elsewhere to where they stand. */
export function refuseDuplicates(rules: readonly WrittenRule[], taken = new Map<string, string>()): void {
  for (const { rule, file, cursor } of rules) {
    const other = taken.get(rule.id);
    if (other !== undefined) throw cursor.at('id').fault(`The id ${rule.id} is taken by ${other}.`, 'Choose another.');
    taken.set(rule.id, `another rule in ${file}`);
  }
}
