/** Reads the manual. A page is named by its path from docs/, so the README is `../README.md`. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../../..');
export const DOCS = join(ROOT, 'docs');
export const PAGES = [
  '../README.md',
  '../CONTRIBUTING.md',
  ...readdirSync(DOCS).filter((name) => name.endsWith('.md')),
];

export interface Section {
  readonly heading: string;
  readonly blocks: { readonly language: string; readonly text: string }[];
}

export const textOf = (page: string): string => readFileSync(join(DOCS, page), 'utf8');

export function sectionsOf(page: string): Section[] {
  const sections: Section[] = [];
  for (const [, heading, language, text] of textOf(page).matchAll(/^#+ ([^\n]*)$|^```(\w*)\n(.*?)^```$/gms)) {
    if (heading === undefined) sections.at(-1)?.blocks.push({ language, text });
    else sections.push({ heading, blocks: [] });
  }
  return sections;
}

/** The code blocks under a heading. Write both arguments as literals: test/manual.test.ts looks for these calls. */
export function blocksOf(page: string, heading: string): string[] {
  const section = sectionsOf(page).find((each) => each.heading === heading);
  if (section === undefined) throw new Error(`docs/${page} has no heading "${heading}".`);
  return section.blocks.map(({ text }) => text);
}

/** The commands of the first block under a heading, without their comments. */
export const linesOf = (page: string, heading: string): string[] => commandsIn(blocksOf(page, heading)[0]);

export const commandsIn = (block: string): string[] =>
  block
    .trim()
    .split('\n')
    .map((line) => line.replace(/ +# .*/, ''));
