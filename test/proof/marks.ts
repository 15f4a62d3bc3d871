/** Each object starts with a mark, which stands for its data. These say where a schedule must leave each mark. */
import type { Result } from '../../src/core/result.js';
import type { Remote, World } from './api.js';
import type { Planned } from './engine.js';
import type { Scenario } from './scenario.js';
import { modelAddress } from './translate.js';

export const markOf = ({ type, values }: Remote) => `${type} ${values.zone} ${values.name}`;

const isNamed = ({ laws }: Scenario, { type }: Remote) =>
  laws.some((law) =>
    law.kind === 'clobber' ? type === 'child' : law.kind === 'unique' && law.key === 'name' && law.type === type,
  );

function isListed(plan: readonly Planned[], { address }: Planned): boolean {
  const listOf = (each: string) => /^(.*)\[\d+\]$/.exec(each)?.[1];
  return listOf(address) !== undefined && plan.filter((each) => listOf(each.address) === listOf(address)).length > 1;
}

export function misplacedMark(
  scenario: Scenario,
  plan: readonly Planned[],
  result: Result,
  end: World,
): string | undefined {
  const costs = result.schedule?.stages.flatMap((stage) => stage.costs) ?? [];
  const holderOf = (side: 'before' | 'after', name: string | undefined) =>
    plan.find((each) => each[side] !== undefined && markOf(each[side].object) === name);
  // A block with a name of its own renames its object because the user wrote so.
  const renames = (each: Planned | undefined) => each?.action === 'update' && !isListed(plan, each);
  const isSaid = (kind: string, { address }: Planned) =>
    costs.some((cost) => cost.kind === kind && modelAddress(cost.address) === address);
  const isExcused = ({ address }: Planned) =>
    result.renames.some(
      ({ from, obstacle }) => modelAddress(from) === address && obstacle?.includes('no safe schedule'),
    );

  for (const object of end.filter((each) => isNamed(scenario, each))) {
    const name = markOf(object);
    const [owner, claimant] = [holderOf('before', name), holderOf('after', name)];
    if (object.mark === name) continue;

    const source = holderOf('before', object.mark);
    const heir = holderOf('after', object.mark);
    if (source !== undefined && (owner !== undefined || heir !== undefined)) {
      if (!isSaid('exchange', source)) return `unannounced: ${object.mark} answers to ${name}`;
      const isMeant =
        renames(source) || renames(owner) || renames(heir) || isExcused(source) || (owner && isExcused(owner));
      if (!isMeant && scenario.previewed) return `misplaced: ${object.mark} answers to ${name}`;
    }

    // Only the engine can say what survives a move.
    if (!scenario.previewed || owner?.before === undefined || claimant === undefined || owner === claimant) continue;
    if (renames(owner) || renames(claimant) || isExcused(owner) || isSaid('replace', claimant)) continue;
    const old = owner.before.object.values;
    const survives = Object.keys({ ...old, ...object.values }).every(
      (attribute) =>
        old[attribute] === object.values[attribute] || !scenario.immutable.includes(`${object.type}.${attribute}`),
    );
    const isAtStake = result.hazards.some(
      ({ kind, resources }) =>
        kind !== 'serial' && [owner, claimant].every(({ address }) => resources.map(modelAddress).includes(address)),
    );
    if (survives && isAtStake && !costs.some(({ kind }) => kind === 'restore')) return `lost: ${name}`;
  }
  return undefined;
}
