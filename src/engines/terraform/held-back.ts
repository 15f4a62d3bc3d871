/** Files that make a shadow of the configuration leave some resources as they are. */
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { SafeorderError } from '../../core/errors.js';
import { groupBy } from '../../core/graph.js';
import type { Stage } from '../../core/result.js';
import { parseAddress } from './address.js';
import { moduleDirectories } from './data-directory.js';

/** Override files apply in the order of their names, and the user's own must not win. */
const OVERRIDE_FILE = 'zzzz_safeorder_held_override.tf.json';

/**
 * A target takes along the updates of all that it depends on, and no flag prevents that. `ignore_changes = all` does,
 * but it covers the whole block, in every call of its module.
 */
export function heldBackFiles(directory: string, { heldBack = [], steps }: Stage): Map<string, string> {
  if (heldBack.length === 0) return new Map();
  const directories = moduleDirectories(directory);
  const blocksOf = (addresses: readonly string[]): { folder: string; type: string; name: string; address: string }[] =>
    addresses.flatMap((address) => {
      const parsed = parseAddress(address);
      const folder = parsed && directories.get(parsed.modules.map(({ name }) => name).join('.'));
      return parsed && folder !== undefined
        ? { folder: realpathSync(folder), type: parsed.type, name: parsed.name, address }
        : [];
    });

  const held = blocksOf(heldBack);
  for (const step of blocksOf(steps.filter(({ verb }) => verb !== 'delete').map(({ address }) => address))) {
    const twin = held.find(
      ({ folder, type, name }) => folder === step.folder && type === step.type && name === step.name,
    );
    if (twin === undefined) continue;
    throw new SafeorderError(
      `${twin.address} must wait for a later stage, but it shares its block with ${step.address}, which runs in this one.`,
      'Apply the two changes one after the other.',
    );
  }
  return new Map(
    [...groupBy(held, ({ folder }) => folder)].map(([folder, blocks]) => {
      const resource = [...groupBy(blocks, ({ type }) => type)].map(([type, own]) => [
        type,
        Object.fromEntries(own.map(({ name }) => [name, { lifecycle: { ignore_changes: 'all' } }])),
      ]);
      return [join(folder, OVERRIDE_FILE), JSON.stringify({ resource: Object.fromEntries(resource) as unknown })];
    }),
  );
}
