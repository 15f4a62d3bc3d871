/** The fewest `moved` blocks for a set of adoptions. */
import type { Resource } from '../../../core/change.js';
import { blockOf, segmentsOf, type Segment } from '../address.js';

export interface Move {
  /** The names of the calls that lead to the module that holds the block. */
  readonly module: readonly string[];
  readonly from: string;
  readonly to: string;
}

export interface Adoption {
  readonly old: Resource;
  readonly resource: Resource;
}

export function movesFor(adoptions: readonly Adoption[], resources: readonly Resource[]): Move[] {
  const adoptedAs = new Map(adoptions.map(({ old, resource }) => [old.address, resource.address]));
  const wholeModules = new Map<string, boolean>();
  const wholeBlocks = new Map<string, boolean>();
  const once = (known: Map<string, boolean>, move: Move, decide: () => boolean): boolean => {
    const key = JSON.stringify(move);
    if (!known.has(key)) known.set(key, decide());
    return known.get(key) === true;
  };

  return adoptions.map(({ old, resource }) => {
    const [from, to] = [segmentsOf(old.address), segmentsOf(resource.address)];
    const module = moduleMove(from, to);
    if (module && once(wholeModules, module, () => movesWholeModule(module, resources, adoptedAs))) return module;
    const block = blockMove(from, to);
    if (block && once(wholeBlocks, block, () => movesWholeBlock(old, block, resources, adoptedAs))) return block;
    // Keys usually come from a module's inputs, so a move between keys is no business of the module's other callers.
    return { module: [], from: old.address, to: resource.address };
  });
}

function joined(segments: readonly Segment[]): string {
  return segments.map((segment) => segment.text).join('.');
}

/** The same resource under another module call: everything before what the two addresses end with. */
function moduleMove(from: readonly Segment[], to: readonly Segment[]): Move | undefined {
  let shared = 0;
  const endsAlike = (count: number): boolean => joined(from.slice(-count)) === joined(to.slice(-count));
  while (shared + 2 < Math.min(from.length, to.length) && endsAlike(shared + 2)) shared += 2;
  if (shared === 0) return undefined;
  return { module: [], from: joined(from.slice(0, -shared)), to: joined(to.slice(0, -shared)) };
}

function movesWholeModule(move: Move, resources: readonly Resource[], adoptedAs: ReadonlyMap<string, string>): boolean {
  const isUnder = (address: string, call: string): boolean =>
    address.startsWith(`${call}.`) || address.startsWith(`${call}[`);
  if (isUnder(move.from, move.to) || isUnder(move.to, move.from)) return false;
  return resources.every(({ address, action }) => {
    if (isUnder(address, move.to)) return action === 'create';
    if (!isUnder(address, move.from)) return true;
    const moved = move.to + address.slice(move.from.length);
    return action === 'delete' && (adoptedAs.get(address) ?? moved) === moved;
  });
}

/** A block renamed within its module, with every key kept. */
function blockMove(from: readonly Segment[], to: readonly Segment[]): Move | undefined {
  if (joined(from.slice(0, -2)) !== joined(to.slice(0, -2)) || from.at(-1)?.key !== to.at(-1)?.key) return undefined;
  const module = from.slice(0, -2).flatMap((segment, index) => (index % 2 === 1 ? [segment.name] : []));
  return { module, from: blockOf(joined(from.slice(-2))), to: blockOf(joined(to.slice(-2))) };
}

function movesWholeBlock(
  old: Resource,
  move: Move,
  resources: readonly Resource[],
  adoptedAs: ReadonlyMap<string, string>,
): boolean {
  const block = blockOf(old.address);
  return resources
    .filter(({ address }) => blockOf(address) === block)
    .every(({ address }) => blockMove(segmentsOf(address), segmentsOf(adoptedAs.get(address) ?? ''))?.to === move.to);
}
