/** The schemas of the pinned providers, as the providers themselves state them. */
import { execa } from 'execa';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { engineEnv, type ProviderName } from '../../test/support/engine-env.js';
import { PINS } from '../../test/support/pins.js';
import { tool, toolCache } from '../../test/support/tools.js';

/** A type as the engine writes it: "string", ["list", type], ["object", {name: type}] and so on. */
export type SchemaType = string | readonly [string, unknown, ...unknown[]];

export interface SchemaAttribute {
  readonly type?: SchemaType;
  readonly nested_type?: SchemaBlock;
  readonly required?: boolean;
  readonly optional?: boolean;
  readonly computed?: boolean;
}

export interface SchemaBlock {
  readonly attributes?: Record<string, SchemaAttribute>;
  readonly block_types?: Record<string, { readonly block: SchemaBlock }>;
  readonly nesting_mode?: string;
}

export interface ProviderSchema {
  readonly provider: { readonly block: SchemaBlock };
  readonly data_source_schemas: Record<string, { readonly block: SchemaBlock }>;
  readonly resource_schemas: Record<string, { readonly block: SchemaBlock }>;
  readonly resource_identity_schemas?: Record<string, { readonly attributes: Record<string, unknown> }>;
}

export function hasSchema(provider: string): provider is ProviderName {
  return `provider-${provider}` in PINS;
}

export async function providerSchema(name: ProviderName): Promise<ProviderSchema> {
  return JSON.parse(await readFile(await providerSchemaFile(name), 'utf8'));
}

/** Asks the provider once, and keeps the answer in the tools cache. */
export async function providerSchemaFile(name: ProviderName): Promise<string> {
  const pin = PINS[`provider-${name}`];
  const file = join(toolCache, 'schemas', `${name}-${pin.version}.json`);
  if (existsSync(file)) return file;

  const env = await engineEnv('terraform', [name]);
  await mkdir(dirname(file), { recursive: true });
  const cwd = await mkdtemp(`${file}.`);
  try {
    const required_providers = { [name]: { source: pin.provider, version: pin.version } };
    await writeFile(join(cwd, 'main.tf.json'), JSON.stringify({ terraform: { required_providers } }));
    const terraform = execa({ cwd, env, extendEnv: false, maxBuffer: 2 ** 29 });
    await terraform(await tool('terraform'), ['init']);
    const { stdout } = await terraform(await tool('terraform'), ['providers', 'schema', '-json']);
    await writeFile(join(cwd, 'schema.json'), JSON.stringify(Object.values(JSON.parse(stdout).provider_schemas)[0]));
    await rename(join(cwd, 'schema.json'), file);
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
  return file;
}
