/**
 * Has Terraform and the real providers plan sketches, each as a module of one program. A first plan creates the old
 * objects, which gives the provider's defaults; those become the state for the second. Required arguments that a sketch
 * leaves out get placeholders, so the large providers' validation of arguments is turned off. A sketch that a provider
 * refuses is reported, and left out.
 */
import { execa } from 'execa';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { providerSchema } from '../../scripts/catalog/provider-schemas.js';
import type { ProviderName } from '../support/engine-env.js';
import { buildPlan, mapLeaves, type PlanSketch } from '../support/plan-builder.js';
import { tool } from '../support/tools.js';
import { OFFLINE, offlineProviders } from './offline-providers.js';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- schemas, programs and plans, as the engine writes them
type Json = any;

const providerOf = (type: string) => type.split('_')[0] as ProviderName;
const typeOf = (address: string) => address.split('.')[0] as string;
const mapValues = (map: Json, change: (value: Json, name: string) => Json): Json =>
  Object.fromEntries(Object.entries(map ?? {}).map(([name, value]) => [name, change(value, name)]));

/** These ask their server while they plan. */
const ONLINE = ['kubernetes_manifest', 'google_compute_instance_template'];
export const canPlan = (type: string): boolean =>
  OFFLINE.some((name) => name === providerOf(type)) && !ONLINE.includes(type);

const PLACEHOLDERS: Json = { resource_group_name: 'shop', location: 'westeurope', string: 'x', number: 1, bool: false };
const placeholder = (type: Json, name = ''): Json =>
  typeof type === 'string'
    ? (PLACEHOLDERS[name] ?? PLACEHOLDERS[type])
    : type[0] === 'map'
      ? {}
      : [placeholder(type[1])];

/** In JSON, an object must state all its attributes. */
function whole(value: Json, type: Json): Json {
  if (Array.isArray(value)) return value.map((item) => whole(item, type[1]));
  return type?.[0] === 'object'
    ? mapValues(type[1], (inner, name) => whole(value[name] ?? null, value[name] && inner))
    : value;
}

function argumentsOf(values: Json, { attributes = {}, block_types = {} }: Json): Json {
  const stray = Object.keys(values).find((name) => !(name in attributes || name in block_types));
  if (stray !== undefined) throw new Error(`The provider has no ${stray} in ${JSON.stringify(values)}.`);
  return {
    ...mapValues(attributes, ({ type, required, optional }, name) => {
      if (values[name] === undefined) return required ? placeholder(type, name) : undefined;
      return required || (optional && values[name] !== '(computed)') ? whole(values[name], type) : undefined;
    }),
    ...mapValues(block_types, ({ block, min_items }, name) =>
      (values[name] ?? (min_items ? [{}] : undefined))?.map((item: Json) => argumentsOf(item, block)),
    ),
  };
}

/** What a create would leave in the state: the planned values, and for unknowns the sketch's or else empty ones. */
function stored(planned: Json, unknown: Json, stated: Json, { attributes, block_types }: Json): Json {
  const empty = (type: Json) =>
    ({ string: '', number: 0, bool: false, map: {}, list: [], set: [] })[[type].flat()[0] as 'map'];
  return {
    ...mapValues(attributes, ({ type }, name) =>
      unknown?.[name] === true ? whole(stated?.[name] ?? empty(type) ?? null, stated?.[name] && type) : planned[name],
    ),
    ...mapValues(block_types, ({ block }, name) =>
      Array.isArray(planned[name])
        ? planned[name].map((item: Json, at: number) =>
            stored(item, unknown?.[name]?.[at], stated?.[name]?.[at], block),
          )
        : unknown?.[name] === true
          ? []
          : planned[name],
    ),
  };
}

export async function realPlans(sketches: Record<string, PlanSketch>): Promise<Record<string, unknown>> {
  const types = [...new Set(Object.values(sketches).flatMap((sketch) => Object.keys(sketch).map(typeOf)))];
  const schemas: Json = {};
  for (const name of new Set(types.map(providerOf)))
    Object.assign(schemas, (await providerSchema(name)).resource_schemas);
  const absent = types.filter((type) => !(type in schemas));
  if (absent.length > 0) throw new Error(`The providers have no ${absent.join(', ')}.`);
  const cwd = mkdtempSync(join(tmpdir(), 'reports-'));
  const providers = await offlineProviders(cwd, types);
  const engine = await tool('terraform');
  const terraform = execa({ cwd, env: providers.env, extendEnv: false, maxBuffer: 2 ** 29, stdin: 'ignore' });
  const write = (path: string, content: Json) => writeFileSync(join(cwd, path), JSON.stringify(content, null, 1));

  async function plan(modules: Record<string, [string, Json, Json?][]>, forced: string[] = []): Promise<Json> {
    const header = { terraform: { required_providers: providers.required } };
    for (const [name, blocks] of Object.entries(modules)) {
      const resource = blocks.map(([address, { id: _id, arn: _arn, ...values }, meta]) => {
        const [type = '', label = ''] = address.split('.');
        return { [type]: { [label]: { ...argumentsOf(values, schemas[type].block), ...meta } } };
      });
      mkdirSync(join(cwd, name), { recursive: true });
      write(`${name}/main.tf.json`, { ...header, ...(resource.length > 0 && { resource }) });
    }
    const module = mapValues(modules, (_, name) => ({ source: `./${name}` }));
    write('main.tf.json', { ...header, provider: providers.settings, module });
    await terraform(engine, ['init']);
    const flags = ['-refresh=false', '-no-color', '-out=plan', ...forced.map((address) => `-replace=${address}`)];
    const { failed, stderr } = await terraform({ stdout: 'ignore', reject: false })(engine, ['plan', ...flags]);
    if (failed) {
      const blamed = Object.keys(modules).filter((name) => stderr.includes(name));
      if (blamed.length === 0) throw new Error(stderr);
      console.error(stderr);
      return plan(Object.fromEntries(Object.entries(modules).filter(([name]) => !blamed.includes(name))), forced);
    }
    // A program in HCL, as the reports have it, shows no constant beside a reference.
    const asHcl = (_: string, value: Json) => (value?.references ? { references: value.references } : value);
    return JSON.parse((await terraform(engine, ['show', '-json', 'plan'])).stdout, asHcl);
  }

  try {
    const old = mapValues(sketches, (sketch) => buildPlan(sketch).prior_state.values.root_module.resources ?? []);
    const created = await plan(mapValues(old, (all) => all.map(({ address, values }: Json) => [address, values])));
    const resources = (created.resource_changes ?? []).map(({ module_address: module, type, name, ...entry }: Json) => {
      const stated = old[module.split('.')[1]].find(({ address }: Json) => address === `${type}.${name}`);
      const instance = {
        schema_version: schemas[type].version,
        attributes: stored(entry.change.after, entry.change.after_unknown, stated.values, schemas[type].block),
        dependencies: stated.depends_on?.map((address: string) => `${module}.${address}`),
      };
      return {
        module,
        mode: 'managed',
        type,
        name,
        provider: `provider["${entry.provider_name}"]`,
        instances: [instance],
      };
    });
    write('terraform.tfstate', { version: 4, serial: 1, lineage: 'reports', terraform_version: '1.15.5', resources });

    const expression = (leaf: Json) => (String(leaf).startsWith('=') ? `\${${leaf.slice(1)}}` : leaf);
    const blocksOf = (sketch: PlanSketch) =>
      Object.entries(sketch).flatMap(([address, { create, keep, update, replace, set, ...options }]) => {
        const values = create ?? keep ?? update ?? replace;
        const depends_on = options.depends_on?.filter((other) => !sketch[other]?.delete);
        const meta = { depends_on, lifecycle: { create_before_destroy: options.create_before_destroy } };
        return values ? [[address, mapLeaves({ ...values, ...set }, expression), meta]] : [];
      });
    const modulesOf = ({ configuration }: Json) => configuration.root_module.module_calls;
    // A replacement that changes nothing is one that the user asked for.
    const forced = Object.entries(sketches).flatMap(([name, sketch]) =>
      Object.entries(sketch).flatMap(([address, { replace, set }]) =>
        replace && !set && !JSON.stringify(replace).includes('"=') ? `module.${name}.${address}` : [],
      ),
    );
    const all = await plan(
      mapValues(modulesOf(created), (_, name) => blocksOf(sketches[name] ?? {})),
      forced,
    );
    return mapValues(modulesOf(all), (call, name) => {
      const within = ({ address }: Json) => `${address}.`.startsWith(`module.${name}.`);
      const child_modules = all.prior_state?.values.root_module.child_modules.filter(within);
      const module_calls = { [name]: call };
      return {
        ...all,
        planned_values: { root_module: {} },
        relevant_attributes: undefined,
        resource_changes: all.resource_changes.filter(within),
        prior_state: { ...all.prior_state, values: { root_module: { child_modules } } },
        configuration: { ...all.configuration, root_module: { module_calls } },
      };
    });
  } finally {
    providers.stop();
    rmSync(cwd, { recursive: true, force: true });
  }
}
