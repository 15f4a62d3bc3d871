/** What the scripts that derive rules for google and azurerm share: reading a provider's schema, and writing a rule file. */
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { Document, isCollection, visit } from 'yaml';
import type { ProviderSchema } from './provider-schemas.js';

export interface AttributeFlags {
  readonly required?: boolean;
  readonly optional?: boolean;
  readonly type?: unknown;
}

/** The top-level attributes of a type that a program can set. Empty when the provider has no such type. */
export function settable(schema: ProviderSchema, type: string): Map<string, AttributeFlags> {
  const attributes: Record<string, AttributeFlags> = schema.resource_schemas[type]?.block.attributes ?? {};
  return new Map(
    Object.entries(attributes).filter(([name, flags]) => name !== 'id' && (flags.required ?? flags.optional)),
  );
}

/** A list as a rule file writes it: nothing, its one item, or the list. */
export function brief<Item>(items: readonly Item[]): Item | readonly Item[] | undefined {
  return items.length > 1 ? items : items[0];
}

/** The short example of a rule with holders: two objects that differ in the key alone. */
export function renameExample(scope: readonly string[], key: string): object {
  return {
    same: { ...Object.fromEntries(scope.map((name) => [name, 'main'])), [key]: 'one' },
    different: { [key]: 'two' },
  };
}

export function writeDerived(path: string, command: string, defaults: object, rules: readonly object[]): Promise<void> {
  return write(path, command, { defaults, rules });
}

export function writeDerivedTypes(path: string, command: string, types: readonly object[]): Promise<void> {
  return write(path, command, { types });
}

async function write(path: string, command: string, content: object): Promise<void> {
  // A list that several rules share is written once, under an anchor.
  const document = new Document({ version: 1, ...content });
  document.commentBefore = ` Written by \`npx tsx ${command}\`. Change that script, not this file.`;
  visit(document, {
    Pair(_, pair, ancestors) {
      const inRule = ancestors.length === 5;
      if (!inRule || !isCollection(pair.value)) return;
      const onePerLine = ['holders', 'referrers'].includes(String(pair.key));
      for (const node of onePerLine ? pair.value.items : [pair.value]) if (isCollection(node)) node.flow = true;
    },
  });
  const file = fileURLToPath(new URL(`../../rules/${path}`, import.meta.url));
  const text = document.toString({ lineWidth: 0 });
  await writeFile(file, await format(text, { ...(await resolveConfig(file)), parser: 'yaml' }));
  console.log(`Wrote rules/${path}`);
}
