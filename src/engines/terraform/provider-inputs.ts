/** The data sources and files that the root module's provider blocks read. Each stage reads them again. */
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { isCredential } from '../../core/approval.js';
import { fieldOf, listOf, objectOf } from '../json.js';
import type { PinnedInput } from '../ports.js';
import type { PlanJson } from './plan-json.js';
import type { Block, SourceFile } from './source/syntax.js';

const LOCAL = /(?<![\w.])local\.([\w-]+)/g;
const DATA = /(?<![\w.])(data\.[\w-]+\.[\w-]+)(?:\[[^\]]*\])?((?:\.[A-Za-z_][\w-]*)+)/g;
const FILE = /\b(?:file|filebase64|templatefile)\(\s*"(?:\$\{path\.(?:module|root)\}\/)?([^"$]+)"/g;

function expressionsIn(text: string, block: Block): { name: string; text: string }[] {
  return [
    ...block.attributes.map(({ name, value }) => ({ name, text: text.slice(value.start, value.end) })),
    ...block.blocks.flatMap((inner) => expressionsIn(text, inner)),
  ];
}

/** The text of the settings that are no credentials, and of every local value that they use. */
function settingsOf(provider: string, files: readonly SourceFile[]): string {
  const inBlocks = (isWanted: (block: Block) => boolean): { name: string; text: string }[] =>
    files.flatMap((file) => file.blocks.filter(isWanted).flatMap((block) => expressionsIn(file.text, block)));
  const locals = new Map(inBlocks(({ type }) => type === 'locals').map(({ name, text }) => [name, text]));
  const settings = inBlocks(({ type, labels }) => type === 'provider' && labels[0] === provider);
  const texts = new Set(settings.filter(({ name }) => !isCredential(name)).map(({ text }) => text));
  for (const text of texts) for (const [, name = ''] of text.matchAll(LOCAL)) texts.add(locals.get(name) ?? '');
  return [...texts].join('\n');
}

function dataInputs(text: string, plan: PlanJson): PinnedInput[] {
  const entries = listOf(fieldOf(fieldOf(fieldOf(plan.json.prior_state, 'values'), 'root_module'), 'resources'));
  return [...text.matchAll(DATA)].flatMap(([, block = '', attributes = '']) => {
    const path = attributes.slice(1).split('.');
    const instances = entries.map(objectOf).filter(({ address }) => `${String(address)}[`.startsWith(`${block}[`));
    // One that the plan defers is read during the apply, from the objects that the plan changes.
    if (instances.length === 0 || plan.instancesOf(block).length > 0 || path.some(isCredential)) return [];
    const values = instances.map(({ values: all }) => path.reduce(fieldOf, all));
    return [{ name: `The provider setting from ${block}${attributes}`, value: JSON.stringify(values), local: true }];
  });
}

function fileInputs(text: string, directory: string): PinnedInput[] {
  return [...text.matchAll(FILE)].flatMap(([, name = '']) => {
    const path = resolve(directory, name);
    if (!existsSync(path) || isCredential(name)) return [];
    return [{ name: `The provider setting from the file ${name}`, value: readFileSync(path, 'utf8'), local: true }];
  });
}

export async function providerInputs(plan: PlanJson, directory: string, tofuFiles: boolean): Promise<PinnedInput[]> {
  // A targeted plan reads only what the providers of its own resources need.
  const used = new Set(plan.changes.map(({ provider_name: source }) => source));
  const computed = Object.values(plan.configuration.providers)
    .map(objectOf)
    .filter(({ full_name: source, module_address: module }) => used.has(source) && module === undefined)
    .filter(({ expressions }) => /"references"|:\{\}/.test(JSON.stringify(expressions ?? null)));
  if (computed.length === 0) return [];
  const { openConfiguration } = await import('./source/configuration.js');
  const files = (await openConfiguration(directory, { tofuFiles })).module([])?.files ?? [];
  const text = [...new Set(computed.map(({ name }) => String(name)))].map((name) => settingsOf(name, files)).join('\n');
  return [...dataInputs(text, plan), ...fileInputs(text, directory)];
}
