/** Renames, gathered by the one edit that caused them: a renamed module, or a block with another name or other keys. */
import type { Change, Resource } from '../core/change.js';
import { groupBy } from '../core/graph.js';
import { withoutKeys } from '../core/identity/addresses.js';
import type { Rename, StateAction } from '../core/result.js';
import { resourceIn } from './report.js';

type Pair = Pick<Rename, 'from' | 'to'>;

export interface AddressMove<Moved extends Pair = Rename> {
  /** Of a module, or else of a block. The top level has the empty one. */
  readonly from: string;
  readonly to: string;
  readonly of: 'module' | 'block';
  readonly renames: readonly Moved[];
}

/** What stands before the type in an address is where the block lies, and what follows the block's name is its key. */
function partsOf(address: string, resource: Resource | undefined): { module: string; block: string } {
  const start = resource === undefined ? -1 : `.${address}`.indexOf(`.${resource.type}.`);
  if (start < 0) return { module: '', block: resource?.label ?? address };
  const key = address.indexOf('[', start);
  return { module: address.slice(0, Math.max(start - 1, 0)), block: key < 0 ? address : address.slice(0, key) };
}

export function movesOf<Moved extends Pair>(renames: readonly Moved[], change: Change): AddressMove<Moved>[] {
  const placed = renames.map((rename) => {
    const [from, to] = [
      partsOf(rename.from, resourceIn(change, rename.from)),
      partsOf(rename.to, resourceIn(change, rename.to)),
    ];
    // A call that goes from `count` to `for_each` is one edit, however many instances it has.
    const call = withoutKeys(from.module);
    if (from.module !== to.module && call === withoutKeys(to.module))
      return { rename, edit: { from: call, to: call, of: 'block' as const } };
    const of = from.module === to.module ? ('block' as const) : ('module' as const);
    return { rename, edit: { from: from[of], to: to[of], of } };
  });
  return [...groupBy(placed, ({ edit }) => JSON.stringify(edit)).values()].flatMap((group) =>
    group.slice(0, 1).map(({ edit }) => ({ ...edit, renames: group.map(({ rename }) => rename) })),
  );
}

/** An address as the module's own files have it. */
export const within = (module: string, address: string): string =>
  address.startsWith(`${module}.`) ? address.slice(module.length + 1) : address;

/** Each entry keeps its address within the module, so the two modules and a count tell the whole move. */
export const isPlainModuleMove = ({ from, to, of, renames }: AddressMove<Pair>): boolean =>
  of === 'module' && renames.every((each) => within(from, each.from) === within(to, each.to));

/** The adoptions that are told by their module's move, and the state actions that must be told one by one. */
export function byModule(
  state: readonly StateAction[],
  change: Change,
): { modules: AddressMove<Extract<StateAction, { action: 'adopt' }>>[]; others: StateAction[] } {
  const adoptions = state.filter((each) => each.action === 'adopt');
  const modules = movesOf(adoptions, change).filter((move) => move.renames.length > 1 && isPlainModuleMove(move));
  const told = new Set<StateAction>(modules.flatMap(({ renames }) => renames));
  return { modules, others: state.filter((each) => !told.has(each)) };
}

export function describeMove({ from, to }: Pair): string {
  return from === to ? `to other keys of ${to}` : `from ${from || 'the top level'} to ${to || 'the top level'}`;
}
