/** The edits that keep the objects which `apply` keeps. They are read from its schedule, so the two cannot disagree. */
import type { Resource } from '../core/change.js';
import type { Hazard, Result, StateAction } from '../core/result.js';
import type { Edit } from '../engines/source-editor.js';
import type { Checked } from './candidates.js';
import { isDestroyed } from './rehearse.js';

/** Edits that share an address, and so work only together: a `removed` block and its `import`, or a ring of moves. */
export interface EditGroup {
  readonly edits: readonly Edit[];
  readonly addresses: ReadonlySet<string>;
}

export function keepingsOf({ change, result }: Checked): EditGroup[] {
  const byAddress = new Map(change.resources.map((resource) => [resource.address, resource]));
  const actions =
    result.schedule?.stages.flatMap((stage) => stage.state) ??
    // An impasse elsewhere leaves no schedule, and is no reason to lose these.
    result.renames
      .filter(({ from, to, obstacle }) => obstacle === null && byAddress.get(from)?.type === byAddress.get(to)?.type)
      .map(({ from, to }): StateAction => ({ action: 'adopt', from, to }));
  return grouped(editsFor(actions, byAddress));
}

/** A sentence for each renamed object that cannot be kept. */
export function obstaclesIn({ renames }: Result): string[] {
  return renames.flatMap(({ from, to, obstacle }) =>
    obstacle === null ? [] : `${from} is not kept as ${to}. ${obstacle}`,
  );
}

export function touches({ addresses }: EditGroup, hazard: Hazard): boolean {
  return hazard.resources.some((address) => addresses.has(address));
}

/** False for entries that are only dropped, where the new block writes the object anew in any case. */
export function movesObject({ edits }: EditGroup): boolean {
  return edits.some(({ kind }) => kind !== 'forget');
}

function editsFor(actions: readonly StateAction[], byAddress: ReadonlyMap<string, Resource>): Edit[] {
  const parkedFrom = new Map<string, string>();
  return actions.flatMap((action): Edit[] => {
    if (action.action === 'park') {
      parkedFrom.set(action.to, parkedFrom.get(action.from) ?? action.from);
      return [];
    }
    const old = byAddress.get(parkedFrom.get(action.from) ?? action.from);
    if (old === undefined) return [];
    if (action.action === 'forget') return [{ kind: 'forget', resource: old }];
    const resource = byAddress.get(action.to);
    if (resource === undefined) return [];
    return [
      action.action === 'adopt' ? { kind: 'adopt', old, resource } : { kind: 'import', old, resource, id: action.id },
    ];
  });
}

function grouped(edits: readonly Edit[]): EditGroup[] {
  const groups = new Map<string, EditGroup>();
  for (const edit of edits) {
    // The members that are imported out of one parent, which stays, do not need each other.
    const old = edit.kind === 'adopt' || (edit.kind === 'import' && isDestroyed(edit.old)) ? [edit.old] : [];
    const own = [...old, edit.resource].map(({ address }) => address);
    const joined = [...new Set(own.flatMap((address) => groups.get(address) ?? []))];
    const group = {
      edits: [...joined.flatMap((each) => each.edits), edit],
      addresses: new Set([...joined.flatMap(({ addresses }) => [...addresses]), ...own]),
    };
    for (const address of group.addresses) groups.set(address, group);
  }
  return [...new Set(groups.values())];
}
