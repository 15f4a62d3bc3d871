/** What a plan was made from: the program, the variables, the state's place, and what the providers' settings read. */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Pin, PinnedInput } from '../ports.js';
import { locationFiles, type StateLocation } from './data-directory.js';
import { LOCK_FILE, openPlanFile } from './plan-file.js';
import type { PlanJson } from './plan-json.js';
import { providerInputs } from './provider-inputs.js';
import { isAdded, withoutRewrites } from './shadow.js';
import { sourcesOfProgram } from './source-files.js';
import { variablesIn } from './variables.js';

const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex');

/** By `module/file`, as a plan holds them. */
export function sourcesInFolder(directory: string): Map<string, string> {
  const lock = join(directory, LOCK_FILE);
  return new Map([
    ...sourcesOfProgram(directory).map(({ module, name, text }) => [`${module}/${name}`, text] as const),
    [LOCK_FILE, existsSync(lock) ? readFileSync(lock, 'utf8') : ''],
  ]);
}

function programInputs(sources: ReadonlyMap<string, string>): PinnedInput[] {
  const files = [...sources].filter(([name]) => name !== LOCK_FILE && !isAdded(name));
  // The checksums in a lock file differ by platform.
  const versions = sources.get(LOCK_FILE)?.match(/^provider .*"|^\s*version\s*=.*"/gm) ?? [];
  return [
    ...files.map(([key, text]) => {
      const [module, name] = key.split('/');
      return {
        name: module === '' ? `The file ${name}` : `The file ${name} of the module ${module}`,
        value: digestOf(withoutRewrites(text).replaceAll('\r\n', '\n')),
      };
    }),
    { name: "The list of the configuration's files", value: JSON.stringify(files.map(([key]) => key).sort()) },
    { name: 'The version of a provider', value: versions.join() },
  ];
}

function usesLocal(json: unknown): boolean {
  return JSON.stringify(json ?? null).includes('"local.');
}

/**
 * An encrypted plan does not give up its source. The folder counts as that only if nothing in it has changed since
 * the plan was begun. Even so the plan may come from another folder, so what the JSON hides must not steer a provider
 * or a provisioner.
 */
function doubtAbout(file: string, json: PlanJson, directory: string): string | undefined {
  const { blocks, providers } = json.configuration;
  if (usesLocal(providers) || [...blocks.values()].some((block) => usesLocal(block.json.provisioners)))
    return 'The plan is encrypted, and hides the local values that a provider or a provisioner uses.';
  // The plan's own time is cut off at the second.
  const begun = Math.min(Date.parse(String(json.json.timestamp)) + 1000, statSync(file).mtimeMs);
  const changed = [...sourcesOfProgram(directory).map(({ path }) => path), ...locationFiles(directory)].find(
    (path) => existsSync(path) && !(statSync(path).ctimeMs <= begun),
  );
  return changed && `The plan is encrypted, and ${relative(directory, changed)} was written after it was made.`;
}

export interface PinSource {
  readonly file: string;
  readonly json: PlanJson;
  readonly directory: string;
  readonly location: StateLocation;
  readonly tofu: boolean;
  /** For an encrypted plan that this run has made: the folder's sources at that moment. */
  readonly sources: ReadonlyMap<string, string> | undefined;
  /** It was planned with files of safeorder's own, which show in its JSON. */
  readonly shadowed: boolean;
  /** This run has made it. */
  readonly own: boolean;
}

export async function pinOf({
  file,
  json,
  directory,
  location,
  tofu,
  sources,
  shadowed,
  own,
}: PinSource): Promise<Pin> {
  const archive = await openPlanFile(file);
  const header = await archive?.header();
  const variables = variablesIn(json).filter(({ name }) => !name.startsWith('safeorder_'));
  const inputs: PinnedInput[] = [
    ...programInputs(sources ?? archive?.sources() ?? sourcesInFolder(directory)),
    ...variables.map(({ name, value, sensitive }) => ({
      name: `The variable ${name}`,
      // A value from the command line is text, and the same from a file may be a number.
      value: typeof value === 'string' ? value : JSON.stringify(value),
      local: sensitive,
    })),
    { name: 'The workspace', value: header?.workspace ?? location.workspace },
    ...(header ? [{ name: "The backend's configuration", value: header.backend, local: true }] : []),
    ...(await providerInputs(json, directory, tofu)),
  ];
  if (archive !== undefined) return { inputs };
  const { configuration } = json.json;
  if (!shadowed)
    inputs.push({ name: 'The configuration', value: digestOf(JSON.stringify(configuration)), local: true });
  const doubt = own ? undefined : doubtAbout(file, json, directory);
  return { inputs, ...(doubt && { doubt }) };
}
