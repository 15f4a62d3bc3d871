/** The environment in which a test runs Terraform or OpenTofu: pinned providers, and nothing of the user's own. */
import { existsSync } from 'node:fs';
import { copyFile, link, mkdir, readFile, rename } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { quote } from 'shell-quote';
import { writeProgram } from './download.js';
import { PINS } from './pins.js';
import { tool, toolCache, type ToolName } from './tools.js';

export const ENGINES = ['terraform', 'tofu'] as const;
export type EngineName = (typeof ENGINES)[number];
type ProviderOf<Name> = Name extends `provider-${infer Provider}` ? Provider : never;
export type ProviderName = ProviderOf<ToolName>;

const REGISTRIES = ['registry.terraform.io', 'registry.opentofu.org'];
const USERS_OWN =
  /^(TF_|TOFU_|AWS_|PG|KUBE|HELM_|PULUMI_|(TERRAFORM_)?VAULT_)|^((https?|all)_proxy|NODE_EXTRA_CA_CERTS)$/i;

/**
 * Spawn with exactly this (`extendEnv: false` in execa). The engine is first on its PATH. With `asInstalled`, nothing
 * makes the providers cheaper than they are for a user.
 */
export async function engineEnv(
  engine: EngineName,
  providers: readonly ProviderName[] = [],
  { asInstalled = false } = {},
): Promise<Record<string, string>> {
  const mirror = join(toolCache, asInstalled ? 'packages' : 'mirror');
  for (const provider of providers) await (asInstalled ? addPackage : addLauncher)(mirror, provider);
  const config = join(toolCache, 'config', asInstalled ? 'packages.tfrc' : 'engine.tfrc');
  await ensure(
    config,
    `provider_installation {\n  filesystem_mirror {\n    path = ${JSON.stringify(mirror)}\n  }\n}\n`,
  );
  const inherited = Object.entries(process.env).filter(([name]) => !USERS_OWN.test(name));
  return {
    ...(Object.fromEntries(inherited) as Record<string, string>),
    PATH: [dirname(await tool(engine)), process.env.PATH].join(delimiter),
    TF_CLI_CONFIG_FILE: config,
    CHECKPOINT_DISABLE: '1',
    AWS_EC2_METADATA_DISABLED: 'true',
    // These processes live for seconds, and would spend half of that time on garbage and on keys for their own sockets.
    ...(!asInstalled && { GOGC: 'off', GOMEMLIMIT: '1500MiB', TF_DISABLE_PLUGIN_TLS: '1' }),
  };
}

/**
 * Lay this over `engineEnv` to make the AWS provider several times cheaper: the engine sees only the types that
 * `configuration`, the text of all the test's programs, mentions. SAFEORDER_TEST_WHOLE_SCHEMA=1 turns it off.
 */
export function awsSchemaFor(configuration: string): Record<string, string> {
  if (process.env.SAFEORDER_TEST_WHOLE_SCHEMA) return {};
  return {
    SAFEORDER_TEST_SCHEMA_FILTER: join(import.meta.dirname, 'schema-filter.mjs'),
    SAFEORDER_TEST_AWS_TYPES: [...new Set(configuration.match(/\baws_\w+/g))].join(','),
  };
}

/**
 * The mirror holds a two-line launcher for each provider. The engines take the checksum of a provider's folder at every
 * command, which for the 1.3 GB AWS binary costs more than the command. Lock files work as they do for a user.
 */
async function addLauncher(mirror: string, name: ProviderName): Promise<void> {
  const filter = name === 'aws' ? '${SAFEORDER_TEST_SCHEMA_FILTER:+node "$SAFEORDER_TEST_SCHEMA_FILTER"} ' : '';
  const launcher = `#!/bin/sh\nexec ${filter}${quote([await tool(`provider-${name}`)])} "$@"\n`;
  for (const path of placesIn(mirror, name)) await ensure(path, launcher);
}

async function addPackage(mirror: string, name: ProviderName): Promise<void> {
  const program = await tool(`provider-${name}`);
  for (const path of placesIn(mirror, name).filter((each) => !existsSync(each))) {
    // Outside the package's folder, whose checksum another test may be taking.
    const draft = join(mirror, `${name}.${process.pid}`);
    await mkdir(dirname(path), { recursive: true });
    await link(program, draft).catch(() => copyFile(program, draft));
    await rename(draft, path);
  }
}

export function placesIn(mirror: string, name: ProviderName): string[] {
  const { provider, version, package: file } = PINS[`provider-${name}`];
  const target = `${process.platform}_${process.arch === 'x64' ? 'amd64' : process.arch}`;
  return REGISTRIES.map((registry) => join(mirror, registry, provider, version, target, `${file}_v${version}`));
}

async function ensure(path: string, content: string): Promise<void> {
  if (!existsSync(path) || (await readFile(path, 'utf8')) !== content) await writeProgram(path, content);
}
