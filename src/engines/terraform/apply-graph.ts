/** Reads the engine's own apply graph, as `graph -plan` prints it. It shows what the plan's JSON hides. */
import { groupBy } from '../../core/graph.js';
import { blockOf, parseAddress } from './address.js';
import { entryAddress } from './plan-json.js';

export type GraphNode =
  | { readonly kind: 'write' | 'delete'; readonly address: string }
  /** A resource block as a whole. */
  | { readonly kind: 'block'; readonly address: string }
  /** The node that ends a module has that module's prefix. */
  | { readonly kind: 'other'; readonly closes?: string };

export interface ApplyGraph {
  readonly nodes: readonly GraphNode[];
  /** `to` waits for `from`. */
  readonly arcs: readonly { readonly from: number; readonly to: number }[];
}

const ARC = /^\s*"\[root\] (.*)" -> "\[root\] (.*)"$/;

function nodeOf(name: string): GraphNode {
  const closed = /^(module\.\S+) \(close\)$/.exec(name)?.[1];
  if (closed !== undefined) return { kind: 'other', closes: `${closed}.` };
  const [, address = name, suffix] = /^(.*?)(?: \((expand|destroy|destroy deposed \w+)\))?$/su.exec(name) ?? [];
  const parsed = parseAddress(address);
  if (
    parsed === undefined ||
    /^(var|local|output|module|meta|check|provider)$/.test(parsed.type) ||
    parsed.name.includes(' ')
  )
    return { kind: 'other' };
  if (suffix === 'expand') return { kind: 'block', address: blockOf(address) };
  if (suffix === undefined) return { kind: 'write', address };
  return { kind: 'delete', address: entryAddress(address, suffix.split(' ')[2]) };
}

export function parseApplyGraph(dot: string): ApplyGraph {
  const numbers = new Map<string, number>();
  const numberOf = (quoted: string): number => numbers.get(quoted) ?? numbers.set(quoted, numbers.size).size - 1;
  const arcs = dot.split(/\r?\n/).flatMap((line) => {
    const [, waiter, awaited] = ARC.exec(line) ?? [];
    return waiter === undefined || awaited === undefined ? [] : [{ from: numberOf(awaited), to: numberOf(waiter) }];
  });
  return { nodes: [...numbers.keys()].map((quoted) => nodeOf(quoted.replace(/\\(["\\])/g, '$1'))), arcs };
}

/** By block, what `nameOf` makes of the nodes that it waits for, up to the nearest other blocks and never past a delete. */
function upstreamOf(
  { nodes, arcs }: ApplyGraph,
  nameOf: (node: GraphNode) => string | undefined,
): Map<string, Set<string>> {
  const incoming = groupBy(arcs, ({ to }) => to);
  const found = new Map<string, Set<string>>();
  nodes.forEach((node, start) => {
    if (node.kind !== 'write' && node.kind !== 'block') return;
    const block = blockOf(node.address);
    const own = found.get(block) ?? new Set();
    found.set(block, own);
    const seen = new Set([start]);
    for (const each of seen) {
      for (const { from } of incoming.get(each) ?? []) {
        const source = nodes[from];
        const name = source && nameOf(source);
        if (source?.kind === 'other') seen.add(from);
        if (name !== undefined && name !== block) own.add(name);
      }
    }
  });
  return found;
}

export const blockDependencies = (graph: ApplyGraph): Map<string, Set<string>> =>
  upstreamOf(graph, (node) => (node.kind === 'write' || node.kind === 'block' ? blockOf(node.address) : undefined));

/** By block, the prefixes of the modules that it waits for as a whole. */
export const moduleDependencies = (graph: ApplyGraph): Map<string, Set<string>> =>
  upstreamOf(graph, (node) => (node.kind === 'other' ? node.closes : undefined));

/** The deletes that wait for a create or an update, by the address of their entry. */
export function lateDeletes({ nodes, arcs }: ApplyGraph): Set<string> {
  const outgoing = groupBy(
    arcs.filter(({ to }) => nodes[to]?.kind === 'delete'),
    ({ from }) => from,
  );
  const reached = new Set([...nodes.keys()].filter((index) => nodes[index]?.kind === 'write'));
  for (const index of reached) for (const { to } of outgoing.get(index) ?? []) reached.add(to);
  return new Set(
    [...reached].map((index) => nodes[index]).flatMap((node) => (node?.kind === 'delete' ? [node.address] : [])),
  );
}
