/** What was found between states, each as a hazard with its remedy. */
import { nameOf, type Resource } from '../change.js';
import { nodesOf, type Requirement } from '../kinds/kind.js';
import type { Hazard, Remedy } from '../result.js';
import type { CrossFindings } from './across.js';
import { hazardOfTwins, removalIn } from './managed-twice.js';
import type { MergedChange } from './merge.js';
import { type Move, moveBehind } from './moves.js';

export interface Concern {
  readonly hazard: Hazard;
  /** Absent for an object that two states manage. */
  readonly requirement?: Requirement;
  /** False when the order that the dependencies give is safe. Any other order has to heed it all the same. */
  readonly unmet: boolean;
  /** There is evidence that the states are one place. */
  readonly proved: boolean;
  /** The move that it suggests, which may have rivals. */
  readonly move?: Move | undefined;
}

function remedyFor(requirement: Requirement, { operations }: MergedChange): Remedy {
  if (requirement.shape === 'apart') return { name: 'one-at-a-time', summary: 'Apply these states one at a time.' };
  if (requirement.shape === 'before') {
    if (requirement.mayHarm)
      return { name: 'none', summary: 'It may well not happen, and another order could do harm.' };
    const [first, then] = nodesOf(requirement).map((node) => {
      const operation = operations[node];
      return operation && `the ${operation.verb} of ${nameOf(operation.resource)}`;
    });
    return { name: 'reorder', summary: `Finish ${first} before ${then}.` };
  }
  const { rule, subject, other, successor } = requirement;
  const [held, user] = [subject.life.resource, other.life.resource];
  if (rule.kind === 'lost-child' && successor !== undefined)
    return {
      name: 'restore',
      summary: `Apply ${user.state} once the new parent exists, which ${rule.survives ? 'updates the child' : 'creates the child again'}.`,
    };
  if (rule.kind === 'quota') return { name: 'none', summary: 'Remove an object from one of the states.' };
  const summary =
    'holders' in rule
      ? `Give ${nameOf(user)} another key, or leave the object to one state.`
      : `Keep ${nameOf(held)}, or change ${user.state} so that ${nameOf(user)} no longer uses it.`;
  return { name: 'none', summary };
}

function keepingRemedy({ from, to, importId }: Move): Remedy {
  const halves = [
    from.action === 'delete' && `drop it from the state of ${from.state} with no delete`,
    to.action === 'create' && `import it in ${to.state}${importId === undefined ? '' : ` by the id ${importId}`}`,
  ];
  const summary = `Keep the object: ${halves.filter(Boolean).join(', and ')}. safeorder fix writes the blocks.`;
  return { name: to.action === 'create' ? 'import' : 'forget', summary };
}

/** In an order that breaks no rule, a move goes through without an error, and leaves an empty object. */
function withLoss(concern: Concern): Concern {
  const { hazard, move } = concern;
  if (move?.loses === undefined) return concern;
  const summary = `${nameOf(move.from)} is deleted with its ${move.loses}, and ${nameOf(move.to)} is then made anew under its key.`;
  return { ...concern, unmet: true, hazard: { ...hazard, summary, silent: true, error: null, failsAt: 0 } };
}

export function concernsOf({ change, requirements, twins }: CrossFindings): Concern[] {
  const ofRules = requirements.map(({ requirement, scan, unmet, proved }): Concern => {
    const hazard = scan.hazardOf(requirement, remedyFor(requirement, change));
    const concern = { hazard, requirement, unmet, proved, move: moveBehind(requirement, scan) };
    return unmet ? concern : withLoss(concern);
  });
  const ofTwins = twins.flatMap((each): Concern[] => {
    const [hazard, removal, { proved }] = [hazardOfTwins(each, each.proved), removalIn(each), each];
    const move =
      removal?.from.action === 'delete' ? { ...removal, reason: `Both have ${each.key}.`, sure: proved } : undefined;
    return hazard === undefined ? [] : [{ hazard, unmet: true, proved, move }];
  });
  return [...ofRules, ...ofTwins];
}

/** The object that another one names, under a rule about such links. */
export const usedIn = ({ requirement }: Concern): Resource | undefined =>
  requirement !== undefined && !('holders' in requirement.rule) ? requirement.subject.life.resource : undefined;

/**
 * Keeping an object is the remedy for its own hazard, and for those of whatever uses it. `moves` are by the address
 * that they leave, and `renamed` has the addresses of the objects that their own states can keep.
 */
export function withKeeping(concern: Concern, moves: ReadonlyMap<string, Move>, renamed: ReadonlySet<string>): Concern {
  const used = usedIn(concern);
  const move = moves.get((concern.move?.from ?? used)?.address ?? '');
  const remedied = (remedy: Remedy): Concern => ({ ...concern, hazard: { ...concern.hazard, remedy } });
  if (move !== undefined && (used !== undefined || concern.move?.to.address === move.to.address))
    return remedied(keepingRemedy(move));
  if (used === undefined || !renamed.has(used.address)) return concern;
  return remedied({
    name: 'adopt',
    summary: `Keep the object: ${used.state} only renames it, so move its state entry.`,
  });
}
