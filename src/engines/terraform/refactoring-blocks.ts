/** State actions as `moved`, `removed` and `import` blocks, which the engine makes in one plan and under its own lock. */
import { join } from 'node:path';
import type { StateAction } from '../../core/result.js';
import { fieldOf, listOf, objectOf } from '../json.js';
import { isUnkeyed, parseAddress } from './address.js';
import { isAtLeast, PlanJson } from './plan-json.js';
import { vanishedAddresses } from './scope.js';

const FILE = 'safeorder_refactoring.tf';
const FORGOTTEN = 'safeorder_forgotten';

export interface Dialect {
  readonly tofu: boolean;
  readonly version: string;
}

/** JSON is HCL but for templates, and for two escapes that HCL lacks. */
export const hclLiteral = (value: unknown): string =>
  JSON.stringify(value)
    .replace(/([$%])\{/g, '$1$1{')
    .replace(/\\(.)/g, (escape, letter) => ({ b: '\\u0008', f: '\\u000c' })[letter as 'b' | 'f'] ?? escape);

const moved = (from: string, to: string): string => `moved {\n  from = ${from}\n  to   = ${to}\n}\n`;

export const forgottenAddress = (from: string, index: number): string =>
  `${parseAddress(from)?.type}.${FORGOTTEN}[${index}]`;

const sortKey = (action: StateAction): string => (action.action === 'forget' ? action.from : action.to);

export function refactoringFile(
  directory: string,
  actions: readonly StateAction[],
  dialect: Dialect,
): Map<string, string> {
  const forgottenTypes = new Set<string>();
  // In one order, so that a preview and its stage have one file, and so can have one plan.
  const sorted = actions.toSorted((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1));
  const blocks = sorted.map((each, index): string => {
    const type = parseAddress(each.from)?.type ?? '';
    if (each.action === 'import') return `import {\n  to = ${each.to}\n  id = ${hclLiteral(each.id)}\n}\n`;
    // A `removed` block takes no instance, so the entry first moves to a resource that has no other use.
    if (each.action === 'forget') {
      forgottenTypes.add(type);
      return moved(each.from, forgottenAddress(each.from, index));
    }
    if (!isUnkeyed(each.from) || !isUnkeyed(each.to)) return moved(each.from, each.to);
    // With no key at either end a block would move every instance of the resource.
    const passage = `${type}.safeorder_moving_${index}[0]`;
    return moved(each.from, passage) + moved(passage, each.to);
  });
  // Before 1.10, OpenTofu's `removed` block has no `lifecycle`, and never destroys.
  const lifecycle = dialect.tofu && !isAtLeast(dialect.version, '1.10.0') ? '' : '  lifecycle { destroy = false }\n';
  for (const type of forgottenTypes) blocks.push(`removed {\n  from = ${type}.${FORGOTTEN}\n${lifecycle}}\n`);
  return new Map(blocks.length === 0 ? [] : [[join(directory, FILE), blocks.join('')]]);
}

/** The plan as if the entries that safeorder's own blocks forget had been dropped beforehand. */
export function withoutForgotten(plan: PlanJson): PlanJson {
  const isOurs = (entry: unknown): boolean => fieldOf(entry, 'name') === FORGOTTEN;
  const changes = plan.changes.filter((each) => !isOurs(each) || each.change.actions.join() !== 'forget');
  if (changes.length === plan.changes.length) return plan;
  const priorState = objectOf(plan.json.prior_state);
  const root = objectOf(fieldOf(priorState.values, 'root_module'));
  const resources = listOf(root.resources).filter((each) => !isOurs(each));
  return new PlanJson({
    ...plan.json,
    resource_changes: changes,
    prior_state: { ...priorState, values: { ...objectOf(priorState.values), root_module: { ...root, resources } } },
  });
}

function canDeclare(action: StateAction, plan: PlanJson, { tofu, version }: Dialect): boolean {
  if (action.action === 'park') return false;
  if (action.action === 'import') return tofu || isAtLeast(version, '1.5.0');
  // "Moved object still exists": the source of a block may not be declared.
  if (plan.changeAt(action.from)?.change.actions.join() !== 'delete') return false;
  return action.action === 'adopt' || tofu || isAtLeast(version, '1.7.0');
}

export const endsOf = (action: StateAction): string[] =>
  action.action === 'forget' ? [action.from] : [action.from, action.to];

/**
 * Those of a stage's actions that blocks can make. Blocks and commands then run apart, so an action that shares an
 * address with a command is a command too, as is an import whose old entry a command drops, and the other way round.
 */
export function declarable(
  actions: readonly StateAction[],
  plan: PlanJson,
  dialect: Dialect,
  isWanted: (action: StateAction) => boolean = () => true,
): StateAction[] {
  // Blocks take effect before the refresh, when the entry of a vanished object is still in their way.
  const occupied = new Set(vanishedAddresses(plan));
  const isFree = (action: StateAction): boolean => action.action === 'forget' || !occupied.has(action.to);
  let declared = actions.filter((each) => isWanted(each) && isFree(each) && canDeclare(each, plan, dialect));
  for (let count = -1; count !== declared.length;) {
    count = declared.length;
    const isDeclared = new Set(declared);
    const commanded = new Set(actions.filter((each) => !isDeclared.has(each)).flatMap(endsOf));
    declared = declared.filter((each) => !endsOf(each).some((address) => commanded.has(address)));
  }
  return declared;
}
