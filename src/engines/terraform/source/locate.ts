import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { parseAddress, type Address } from '../address.js';
import { openConfiguration, type SourceTree, type Declaration } from './configuration.js';
import { lineAt } from './syntax.js';

export type Locator = (address: string) => { file: string; line: number } | undefined;

/**
 * Finds where the user's own files declare a resource. For one that has left the configuration, or sits in a
 * downloaded module, that is the nearest module call. Paths start at the repository's root, or without a repository at
 * the working directory.
 */
export async function openLocator(directory: string): Promise<Locator> {
  if (!existsSync(directory)) return () => undefined;
  const configuration = await openConfiguration(directory, { tofuFiles: true });
  const base = repositoryRoot(realpathSync(directory));
  return (text) => {
    const address = parseAddress(text);
    const found = address && nearestDeclaration(configuration, address);
    if (found === undefined) return undefined;
    const file = relative(base, found.file.path).split(sep).join('/');
    return { file, line: lineAt(found.file.text, found.block.start) };
  };
}

function nearestDeclaration(configuration: SourceTree, address: Address): Declaration | undefined {
  const path = address.modules.map((step) => step.name);
  for (let depth = path.length; depth >= 0; depth--) {
    const module = configuration.module(path.slice(0, depth));
    if (module === undefined || (module.downloaded && depth > 0)) continue;
    const call = path[depth];
    const found =
      call === undefined
        ? module.find(address.data ? 'data' : 'resource', address.type, address.name)
        : module.find('module', call);
    if (found) return found;
  }
  return undefined;
}

function repositoryRoot(directory: string): string {
  for (let folder = directory; ; folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder;
    if (folder === dirname(folder)) break;
  }
  return relative(process.cwd(), directory).startsWith('..') ? directory : process.cwd();
}
