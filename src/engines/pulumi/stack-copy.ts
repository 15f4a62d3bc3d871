import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'yaml';
import { fieldOf } from '../json.js';
import { type Export, PulumiCli } from './cli.js';
import { parseUrn } from './urn.js';

/** Only these keep their key outside Pulumi Cloud, so that another backend can use it. */
const PORTABLE_SECRETS = new Set(['passphrase', 'cloud']);
const EXTENSIONS = ['yaml', 'yml', 'json'];

export interface StackCopy {
  /** Runs in the user's project, on the copy. */
  readonly cli: PulumiCli;
  /** For a preview. Pulumi may write to a stack's configuration file, so it gets a copy of that too. */
  readonly args: readonly string[];
}

function findFile(folder: string, stem: string): string | undefined {
  return EXTENSIONS.map((extension) => join(folder, `${stem}.${extension}`)).find((file) => existsSync(file));
}

function findConfigFile(folder: string, stack: string): string | undefined {
  const project = findFile(folder, 'Pulumi');
  if (project === undefined) return dirname(folder) === folder ? undefined : findConfigFile(dirname(folder), stack);
  const settings: unknown = parse(readFileSync(project, 'utf8'), { logLevel: 'silent', strict: false });
  const configFolder = fieldOf(settings, 'stackConfigDir');
  return findFile(resolve(folder, typeof configFolder === 'string' ? configFolder : '.'), `Pulumi.${stack}`);
}

/**
 * Copies a stack to a file backend in `folder`, where its entries can be renamed to see what a preview makes of them.
 * Secrets stay encrypted with the stack's own key. Undefined when a copy would not behave like the stack.
 */
export async function copyStack(real: PulumiCli, exported: Export, folder: string): Promise<StackCopy | undefined> {
  const { resources, secretsProvider } = exported.state;
  if (resources[0] === undefined || !PORTABLE_SECRETS.has(secretsProvider ?? '')) return undefined;
  if (resources.some(({ type }) => type === 'pulumi:pulumi:StackReference')) return undefined;
  const { stack, project } = parseUrn(resources[0].urn);
  const config = findConfigFile(resolve(real.directory), stack);
  if (config === undefined) return undefined;

  const backend = join(folder, 'backend');
  mkdirSync(backend, { recursive: true });
  const configCopy = join(folder, `config${config.slice(config.lastIndexOf('.'))}`);
  copyFileSync(config, configCopy);
  writeFileSync(join(folder, 'Pulumi.json'), JSON.stringify({ name: project, runtime: 'yaml' }));
  writeFileSync(join(folder, 'export.json'), exported.text);
  const env = {
    PULUMI_BACKEND_URL: pathToFileURL(backend).href,
    // The user's login must stay the current one.
    PULUMI_CREDENTIALS_PATH: folder,
    PULUMI_STACK: undefined,
  };
  // The import replaces this key with the stack's own.
  const throwaway = { ...env, PULUMI_CONFIG_PASSPHRASE: 'unused', PULUMI_CONFIG_PASSPHRASE_FILE: undefined };
  await new PulumiCli(real.program, folder, stack, throwaway).must(['stack', 'init', '--no-select']);
  await new PulumiCli(real.program, folder, stack, env).must(['stack', 'import', '--file', 'export.json']);
  return { cli: new PulumiCli(real.program, real.directory, stack, env), args: ['--config-file', configCopy] };
}
