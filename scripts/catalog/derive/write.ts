/** Writes a derived rule file. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Document, isCollection, visit } from 'yaml';

export const RULES = join(import.meta.dirname, '../../../rules');

/** A list as a rule file writes it: nothing, its one item, or the list. */
export function brief<Item>(items: readonly Item[]): Item | Item[] | undefined {
  return items.length > 1 ? [...items] : items[0];
}

export const slug = (type: string): string => type.replaceAll('_', '-');

/** The fields that all rules of the file share become its defaults. */
export function writeRules(file: string, rules: readonly Record<string, unknown>[]): void {
  const shared = ['kind', 'error', 'source', 'place', 'certainty'].filter((name) =>
    rules.every((rule) => rule[name] !== undefined && rule[name] === rules[0]?.[name]),
  );
  const defaults = Object.fromEntries(shared.map((name) => [name, rules[0]?.[name]]));
  const own = rules.map((rule) => Object.fromEntries(Object.entries(rule).filter(([name]) => !shared.includes(name))));
  write(file, { ...(shared.length > 0 && { defaults }), rules: own });
}

export function write(file: string, content: object): void {
  // An object that stands in several places is written once, under an anchor.
  const document = new Document({ version: 1, ...content });
  document.commentBefore = ' Written by scripts/catalog/derive.ts. Change that script, not this file.';
  visit(document, {
    Pair(_, pair, ancestors) {
      const inRule = ancestors.length === 5;
      if (!inRule || !isCollection(pair.value)) return;
      const onePerLine = ['holders', 'referrers'].includes(String(pair.key));
      for (const node of onePerLine ? pair.value.items : [pair.value]) if (isCollection(node)) node.flow = true;
    },
  });
  // One selector a line keeps the files short, and a change to one of them easy to read.
  const text = document.toString({ lineWidth: 0, singleQuote: true });
  writeFileSync(join(RULES, file), text.replace(/^(rules|types):/m, '# prettier-ignore\n$&'));
}
