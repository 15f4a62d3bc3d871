/**
 * The fewest `moved` blocks for a set of adoptions. Each adoption takes the widest block that moves nothing else onto an
 * address of the plan. For `module.a["x"].db.old[0]` to `module.b["x"].db.old[0]` these are tried in turn:
 *
 *     module.a                 to  module.b                  every instance of the call
 *     module.a["x"]            to  module.b["x"]             one instance of it
 *     module.a["x"].db.old     to  module.b["x"].db.old      every instance of the resource
 *     module.a["x"].db.old[0]  to  module.b["x"].db.old[0]   the entry alone
 */
import type { Resource } from '../../../core/change.js';
import { blockOf, segmentsOf, type Segment } from '../address.js';

export interface MovedBlock {
  /** The names of the calls that lead to the module that holds the block. */
  readonly module: readonly string[];
  readonly from: string;
  readonly to: string;
}

export interface Adoption {
  readonly old: Resource;
  readonly resource: Resource;
}

export interface MoveContext {
  readonly resources: readonly Resource[];
  /** Entries that a `removed` block names by their present address. */
  readonly forgotten: ReadonlySet<string>;
  /** Whether the configuration still has this resource block or module call, which the engine then refuses to move. */
  readonly isDeclared: (block: string) => boolean;
}

export function movesFor(adoptions: readonly Adoption[], surroundings: MoveContext): MovedBlock[] {
  const adoptedAs = new Map(adoptions.map(({ old, resource }) => [old.address, resource.address]));
  const verdicts = new Map<string, boolean>();
  const once = (key: string, decide: () => boolean): boolean => {
    if (!verdicts.has(key)) verdicts.set(key, decide());
    return verdicts.get(key) === true;
  };
  const fits = (move: MovedBlock): boolean =>
    once(JSON.stringify(move), () => movesNoMore(move, surroundings, adoptedAs));

  return adoptions.map(({ old, resource }) => {
    const [from, to] = [segmentsOf(old.address), segmentsOf(resource.address)];
    const inModule = renameInModule(from, to);
    const blocks = [old, resource].map(({ address }) => blockOf(address));
    if (inModule && once(blocks.join(' '), () => renamesEveryInstance(blocks, surroundings, adoptedAs)))
      return inModule;
    // Keys usually come from a module's inputs, so a move between keys is no business of the module's other callers.
    return widerMoves(from, to).find(fits) ?? { module: [], from: old.address, to: resource.address };
  });
}

function joined(segments: readonly Segment[]): string {
  return segments.map((segment) => segment.text).join('.');
}

function withoutLastKey(segments: readonly Segment[]): string {
  return [...segments.slice(0, -1).map(({ text }) => text), segments.at(-1)?.name].join('.');
}

/** Widest first. Each leaves out an ending that the two addresses share. */
function widerMoves(from: readonly Segment[], to: readonly Segment[]): MovedBlock[] {
  const moves: MovedBlock[] = [];
  for (let shared = 0; shared < Math.min(from.length, to.length); shared += 2) {
    if (joined(from.slice(from.length - shared)) !== joined(to.slice(to.length - shared))) break;
    const [source, target] = [from.slice(0, from.length - shared), to.slice(0, to.length - shared)];
    if (shared > 0) moves.unshift({ module: [], from: joined(source), to: joined(target) });
    const key = source.at(-1)?.key;
    if (key !== undefined && key === target.at(-1)?.key)
      moves.unshift({ module: [], from: withoutLastKey(source), to: withoutLastKey(target) });
  }
  return moves;
}

/**
 * An entry that is not adopted may come along only to an address that the plan does not have, where it is deleted just
 * the same. At any other, the engine would turn its object into the one that is declared there.
 */
function movesNoMore(
  { from, to }: MovedBlock,
  { resources, forgotten, isDeclared }: MoveContext,
  adoptedAs: ReadonlyMap<string, string>,
): boolean {
  // With a key at either end, the engine takes both ends for single instances.
  const everyKey = !from.endsWith(']') && !to.endsWith(']');
  const isUnder = (address: string, start: string): boolean =>
    address.startsWith(`${start}.`) || (everyKey && address.startsWith(`${start}[`));
  if (isUnder(from, to) || isUnder(to, from)) return false;
  if (!from.endsWith(']') && blockOf(from) !== blockOf(to) && isDeclared(blockOf(from))) return false;
  const planned = new Set(resources.map(({ address }) => address));
  return resources.every(({ address, action }) => {
    if (isUnder(address, to) || address === to) return action === 'create';
    if (!isUnder(address, from) && address !== from) return true;
    const moved = to + address.slice(from.length);
    if (action !== 'delete' || forgotten.has(address)) return false;
    return adoptedAs.has(address) ? adoptedAs.get(address) === moved : !planned.has(moved);
  });
}

/** A block renamed within its module, with every key kept. */
function renameInModule(from: readonly Segment[], to: readonly Segment[]): MovedBlock | undefined {
  if (joined(from.slice(0, -2)) !== joined(to.slice(0, -2)) || from.at(-1)?.key !== to.at(-1)?.key) return undefined;
  const module = from.slice(0, -2).flatMap((segment, index) => (index % 2 === 1 ? [segment.name] : []));
  return { module, from: withoutLastKey(from.slice(-2)), to: withoutLastKey(to.slice(-2)) };
}

/** A block inside a module moves the entries of all the module's instances. */
function renamesEveryInstance(
  [source = '', target]: readonly string[],
  { resources, isDeclared }: MoveContext,
  adoptedAs: ReadonlyMap<string, string>,
): boolean {
  if (isDeclared(source)) return false;
  return resources.every(({ address, action }) => {
    if (blockOf(address) === target) return action === 'create';
    if (blockOf(address) !== source) return true;
    const adopted = adoptedAs.get(address) ?? '';
    return blockOf(adopted) === target && renameInModule(segmentsOf(address), segmentsOf(adopted)) !== undefined;
  });
}
