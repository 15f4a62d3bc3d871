/**
 * A throwaway copy of the state, on a local backend of its own. Entries can be moved in it that no `moved` block could
 * move, to see what the engine would then plan. It is never pushed to the real backend.
 */
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isObject, listOf, objectOf } from '../json.js';
import { parseAddress, withoutKey } from './address.js';
import type { TerraformEnvironment } from './cli.js';
import { BACKEND_RECORD, dataDirectoryOf } from './data-directory.js';
import type { TerraformProject } from './project.js';
import { buildShadow } from './shadow.js';
import { entryKey, instanceKey } from './state.js';

export interface StateCopy {
  /** With these added to a shadow, and in this environment, the engine works on the copy. */
  readonly files: ReadonlyMap<string, string>;
  readonly env: TerraformEnvironment;
  /** The copy as the engine stores it, so encrypted if the project's state is. */
  read(): string;
}

export async function copyState(project: TerraformProject, text: string): Promise<StateCopy> {
  const { directory, scratch, cli, variables, encryption } = project;
  const [home, real] = [scratch.path('state-copy'), dataDirectoryOf(directory)];
  const [data, config] = [join(home, 'data'), { path: join(home, 'default'), workspace_dir: join(home, 'workspaces') }];
  const { workspace } = cli.location;
  const file = workspace === 'default' ? config.path : join(config.workspace_dir, workspace, 'terraform.tfstate');
  for (const folder of [data, dirname(file)]) mkdirSync(folder, { recursive: true });
  for (const name of existsSync(real) ? readdirSync(real) : [])
    if (name !== BACKEND_RECORD) symlinkSync(join(real, name), join(data, name));
  // The record that `init` would write. Running that would also ask the registry for every provider.
  writeFileSync(
    join(data, BACKEND_RECORD),
    JSON.stringify({ version: 3, backend: { type: 'local', config, hash: 0 } }),
  );
  const files = new Map([
    [
      join(directory, 'zzzz_safeorder_backend_override.tf.json'),
      JSON.stringify({ terraform: { backend: { local: config } } }),
    ],
  ]);
  const env = { TF_DATA_DIR: data, TF_WORKSPACE: workspace };

  if (encryption === undefined) {
    writeFileSync(file, text, { mode: 0o600 });
  } else {
    const shadow = buildShadow(scratch.path('shadow'), directory, files);
    await cli.must(['state', 'push', ...variables.readFlags, '-'], { directory: shadow, env, input: text });
  }
  return { files, env, read: () => readFileSync(file, 'utf8') };
}

/** The state with the entries at the keys of `destinations` moved there all at once, or dropped where there is none. */
export function withEntriesMoved(text: string, destinations: ReadonlyMap<string, string | undefined>): string {
  const state = objectOf(JSON.parse(text));
  const byKey = new Map([...destinations].map(([from, to]) => [entryKey(from), to]));
  const resources = new Map<string, Record<string, unknown> & { instances: unknown[] }>();
  const add = (resource: Record<string, unknown>, instance: unknown): void => {
    const key = `${String(resource.mode)} ${instanceKey(resource, {})}`;
    const held = resources.get(key) ?? { ...resource, instances: [] };
    resources.set(key, held).get(key)?.instances.push(instance);
  };
  for (const resource of listOf(state.resources).filter(isObject)) {
    for (const instance of listOf(resource.instances).filter(isObject)) {
      const key = resource.mode === 'managed' ? instanceKey(resource, instance) : '';
      const to = byKey.get(key);
      const parsed = to === undefined ? undefined : parseAddress(to);
      if (!byKey.has(key)) add(resource, instance);
      if (to === undefined || parsed === undefined) continue;
      const module = withoutKey(to).slice(0, -`.${parsed.type}.${parsed.name}`.length);
      add({ ...resource, module: module || undefined, name: parsed.name }, { ...instance, index_key: parsed.key });
    }
  }
  return JSON.stringify({ ...state, resources: [...resources.values()] });
}
