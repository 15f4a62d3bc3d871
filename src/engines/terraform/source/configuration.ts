/** An index of a configuration's modules and blocks. A module's files are read when it is first asked for. */
import { readdirSync, readFileSync, realpathSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { tryParse } from '../../embedded-json.js';
import { fieldOf, listOf } from '../../json.js';
import { dataDirectoryOf } from '../data-directory.js';
import { loadHclParser, type ParseBlocks } from './parse-hcl.js';
import { parseJsonBlocks } from './parse-json.js';
import { attributeOf, type Block, type SourceFile } from './syntax.js';

export interface Declaration {
  readonly file: SourceFile;
  readonly block: Block;
}

export interface SourceModule {
  readonly directory: string;
  /** A copy that the next `init` may overwrite. */
  readonly downloaded: boolean;
  /** Override files come last. */
  readonly files: readonly SourceFile[];
  find(type: string, ...labels: readonly string[]): Declaration | undefined;
}

export interface SourceTree {
  /** By the names of the calls that lead to it from the root. */
  module(path: readonly string[]): SourceModule | undefined;
}

export interface ConfigurationOptions {
  /** Terraform does not read `.tofu` files; OpenTofu reads them in place of `.tf` files of the same name. */
  readonly tofuFiles: boolean;
}

const SOURCE_NAME = /^[^.].*\.(tf|tofu)(\.json)?$/s;
const OVERRIDE_NAME = /(^|_)override\.(tf|tofu)(\.json)?$/;
const LOCAL_SOURCE = /^\.\.?[/\\]/;

export async function openConfiguration(directory: string, options: ConfigurationOptions): Promise<SourceTree> {
  const parseHcl = await loadHclParser();
  const root = realPath(resolve(directory));
  const installed = installedModules(root);
  const folders = new Map<string, SourceModule>();

  const open = (folder: string, downloaded: boolean): SourceModule => {
    const real = realPath(folder);
    const module = folders.get(real) ?? readModule(real, downloaded, parseHcl, options);
    folders.set(real, module);
    return module;
  };

  const module = (path: readonly string[]): SourceModule | undefined => {
    const name = path.at(-1);
    if (name === undefined) return open(root, root.split(sep).includes('.terragrunt-cache'));
    const parent = module(path.slice(0, -1));
    const call = parent?.find('module', name);
    if (parent === undefined || call === undefined) return undefined;
    const record = installed.get(path.join('.'));
    const source = attributeOf(call.block, 'source')?.literal ?? record?.source ?? '';
    if (LOCAL_SOURCE.test(source)) return open(resolve(parent.directory, source), parent.downloaded);
    return record && open(resolve(root, record.folder), true);
  };
  return { module };
}

/** Undefined for what cannot be read: the engine reports that far better than an index could. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function realPath(path: string): string {
  return attempt(() => realpathSync(path)) ?? path;
}

function installedModules(root: string): Map<unknown, { readonly source: string; readonly folder: string }> {
  const manifest = join(dataDirectoryOf(root), 'modules', 'modules.json');
  const records = listOf(fieldOf(tryParse(attempt(() => readFileSync(manifest, 'utf8')) ?? ''), 'Modules'));
  return new Map(
    records.map((record) => [
      fieldOf(record, 'Key'),
      { source: String(fieldOf(record, 'Source')), folder: String(fieldOf(record, 'Dir')) },
    ]),
  );
}

function readModule(
  directory: string,
  downloaded: boolean,
  parseHcl: ParseBlocks,
  options: ConfigurationOptions,
): SourceModule {
  const names = new Set(attempt(() => readdirSync(directory))?.filter((name) => SOURCE_NAME.test(name)));
  const isRead = (name: string): boolean =>
    /\.tofu(\.json)?$/.test(name)
      ? options.tofuFiles
      : !(options.tofuFiles && names.has(name.replace(/\.tf(\.json)?$/, '.tofu$1')));
  const files = [...names]
    .filter(isRead)
    .sort()
    .sort((a, b) => Number(OVERRIDE_NAME.test(a)) - Number(OVERRIDE_NAME.test(b)))
    .flatMap((name): SourceFile[] => {
      const path = join(directory, name);
      const text = attempt(() => readFileSync(path, 'utf8'));
      if (text === undefined) return [];
      const override = OVERRIDE_NAME.test(name);
      return name.endsWith('.json')
        ? [{ path, syntax: 'json', override, text, blocks: parseJsonBlocks(text) }]
        : [{ path, syntax: 'hcl', override, text, blocks: parseHcl(text) }];
    });

  const declarations = new Map<string, Declaration>();
  for (const file of files) {
    for (const block of file.blocks) {
      const key = [block.type, ...block.labels].join('.');
      if (!declarations.has(key)) declarations.set(key, { file, block });
    }
  }
  return { directory, downloaded, files, find: (...names) => declarations.get(names.join('.')) };
}
