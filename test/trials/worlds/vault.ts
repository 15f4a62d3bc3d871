/** Two Vaults. A mount is marked by a secret, an auth method by a role, a role by a secret id, and a group by a member. */
import { startVault, type Vault } from '../../support/vault.js';
import type { Observation, RemoteObject, World } from '../trial.js';
import { observeBoth } from './servers.js';

const MARK = 'mark';

type Mounts = Record<string, { type: string; description: string }>;

async function mountsOf(vault: Vault, table: string, type: string) {
  return Object.entries((await vault.read<Mounts>(table)) ?? {})
    .filter(([path, mount]) => mount.type === type && path !== 'secret/')
    .map(([path, { description }]) => ({ path: path.slice(0, -1), description }));
}

async function observe(vault: Vault, server: string): Promise<Observation> {
  const objects: Record<string, RemoteObject> = {};
  const note = (key: string, settings: unknown, mark?: unknown) =>
    (objects[`${server}/${key}`] = { settings: JSON.stringify(settings), mark: mark as string | undefined });

  for (const name of await vault.list('sys/policies/acl'))
    note(`policy/${name}`, (await vault.read(`sys/policies/acl/${name}`))?.policy);
  for (const { path, description } of await mountsOf(vault, 'sys/mounts', 'kv')) {
    note(`mount/${path}`, description, (await vault.read(`${path}/${MARK}`))?.key);
    for (const name of await vault.list(path))
      if (name !== MARK) note(`secret/${path}/${name}`, await vault.read(`${path}/${name}`));
  }
  for (const { path, description } of await mountsOf(vault, 'sys/auth', 'approle')) {
    const roles = `auth/${path}/role`;
    const marked = await vault.read<{ token_policies: string[] }>(`${roles}/${MARK}`);
    note(`auth/${path}`, description, marked?.token_policies[0]);
    for (const name of (await vault.list(roles)).filter((each) => each !== MARK)) {
      const [secret_id_accessor] = await vault.list(`${roles}/${name}/secret-id`);
      const lookUp = `${roles}/${name}/secret-id-accessor/lookup`;
      const secret = secret_id_accessor && (await vault.write<{ metadata: object }>(lookUp, { secret_id_accessor }));
      const settings = (await vault.read(`${roles}/${name}`))?.token_ttl;
      note(`role/${path}/${name}`, settings, secret ? Object.values(secret.metadata)[0] : undefined);
    }
  }
  for (const name of await vault.list('identity/group/name')) {
    const group = await vault.read<Record<string, string[] | null>>(`identity/group/name/${name}`);
    const [member] = group?.member_entity_ids ?? [];
    const entity = member ? await vault.read<{ metadata: { key: string } }>(`identity/entity/id/${member}`) : undefined;
    note(`group/${name}`, [group?.metadata ?? {}, group?.policies?.toSorted() ?? []], entity?.metadata.key);
  }
  return objects;
}

async function mark(vault: Vault, key: string): Promise<void> {
  const [, kind, name, role] = key.split('/');
  if (kind === 'mount') await vault.write(`${name}/${MARK}`, { key });
  if (kind === 'auth') await vault.write(`auth/${name}/role/${MARK}`, { token_policies: [key] });
  if (kind === 'role') await vault.write(`auth/${name}/role/${role}/secret-id`, { metadata: JSON.stringify({ key }) });
  if (kind === 'group') {
    const { id } = await vault.write<{ id: string }>('identity/entity', { metadata: { key } });
    await vault.write(`identity/group/name/${name}`, { member_entity_ids: [id] });
  }
}

export async function vaultWorld(): Promise<World> {
  const servers = await Promise.all([startVault(), startVault()]);
  const [first, second] = servers;
  return {
    providers: ['vault'],
    async reset() {
      await Promise.all(servers.map((server) => server.reset()));
      return { ...first.env, TF_VAR_second: second.address };
    },
    async mark() {
      for (const key of Object.keys(await observe(first, 'first'))) await mark(first, key);
    },
    observe: () => observeBoth(servers, observe),
    stop: async () => void (await Promise.all(servers.map((server) => server.stop()))),
  };
}
