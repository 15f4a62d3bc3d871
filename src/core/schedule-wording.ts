/** The sentences in which a schedule gives its reasons and its costs, and an impasse its cause. */
import { nameOf, type Resource } from './change.js';
import type { SpareValue } from './result.js';
import type { Task } from './timeline.js';

/** The summary of each cost. */
export const costText = {
  forget: (name: string): string => `The old state entry of ${name} is dropped; its remote object stays.`,
  import: (from: string, to: string): string => `${to} imports the object of ${from}; it is not recreated.`,
  adopt: (from: string, to: string): string => `${to} keeps the object of ${from}; it is not recreated.`,
  /** `orphan` comes from `describeOrphan`. */
  orphan: (orphan: string, to: string): string =>
    `${orphan} is no longer in the program; its entry moves to ${to}, and is deleted there.`,
  standIn: (name: string, { value }: SpareValue): string =>
    `A stand-in for ${name} is created as ${value}, and deleted at the end.`,
  standInGap: (name: string): string =>
    `While it stands in for ${name}, it lacks whatever other resources add to the original.`,
  spare: (name: string, { attribute, value }: SpareValue): string => `${name} holds ${attribute} ${value} for a while.`,
  restore: (name: string): string => `${name} goes with its parent, and is put back.`,
  relink: (name: string): string =>
    `${name} is without its parent for a while, and is then updated to name the new one.`,
  restoreGap: (name: string): string => `${name} is absent from the delete of its parent until it is put back.`,
  replace: (name: string): string => `${name} is replaced too.`,
  replaceGap: (name: string): string => `${name} is absent until it is created again.`,
  renameGap: (old: string, fresh: string): string => `${old} is absent until it is created again as ${fresh}.`,
  deleteFirst: (old: Resource, fresh: Resource): string =>
    `${nameOf(old)} is deleted before ${old === fresh ? 'its replacement' : nameOf(fresh)} is created.`,
  notKept: (name: string, pinned: string | undefined): string =>
    `The old ${name} cannot be kept until the gate has passed${pinned === undefined ? '' : `: ${pinned}`}.`,
  deletesFirst: (name: string): string => `${name} is deleted before it is created, so no gate can keep the old one.`,
  overBatch: (group: string, amount: number, size: number): string =>
    `${amount} instances of ${group} change or are absent at once, not ${size}: the engine cannot run them apart.`,
  replaceShared: (name: string): string =>
    `${name} is replaced too. The new one lacks whatever was added to the old one outside this program.`,
  unexaminedOrder: (limit: number): string =>
    `With more than ${limit} objects in one scope their order is not examined, so it may be off while spare values are held.`,
  inversion: (ahead: string, behind: string): string =>
    `For a while ${ahead} stands behind ${behind}, as it does neither before nor after: no free value keeps their order.`,
  mixedOrder: (a: string, b: string): string =>
    `${a}, ${b} and others change places one at a time. Any two stand as before or as after, but a request that matches three or more may meet a mix.`,
};

export const describeOrphan = (resource: Resource, key: string | undefined): string =>
  `The object of ${nameOf(resource)}${key === undefined ? '' : ` (${key})`}`;

/** Two operations that cannot share a stage, and the rule that says so, if one does. */
export interface StageBoundary {
  readonly first: Task;
  readonly then: Task;
  readonly rule: string | undefined;
}

/** Past this many, a reason counts the rest. */
const REASONS_SHOWN = 2;

const describeTask = ({ verb, resource, spare }: Task): string =>
  `the ${verb} of ${nameOf(resource)}${spare ? ` with a spare ${spare.attribute}` : ''}`;

/** Why a stage ends where it does. */
export const stageText = {
  last: (hasSteps: boolean): string =>
    hasSteps ? 'In what is left of the plan, no order can break a rule.' : 'Only the state changes.',
  awaited(boundaries: readonly StageBoundary[]): string {
    const ruled = boundaries.filter(({ rule }) => rule !== undefined);
    const telling = ruled.length > 0 ? ruled : boundaries;
    const shown = telling
      .slice(0, REASONS_SHOWN)
      .map(
        ({ first, then, rule }) =>
          `${describeTask(first)} must come before ${describeTask(then)}${rule === undefined ? '' : ` (${rule})`}`,
      );
    if (shown.length === 0) return 'Later stages need these to be in place.';
    const more = telling.length > shown.length ? `; and ${telling.length - shown.length} more alike` : '';
    return `${shown.join('; ')}${more}.`.replace(/^t/, 'T');
  },
  batch: 'A batch runs in a stage of its own.',
  gated: 'The gate must pass before the next stage.',
  oneAtATime: (reason: string): string => `${reason} The API takes one of these at a time.`,
};

/** Why there is no schedule. */
export const impasseText = {
  never: (fault: string): string => `${fault} No order changes that; the program has to change.`,
  cycle(pinned: Resource | undefined): string {
    const obstacle =
      pinned === undefined
        ? 'no spare value opens it, and none of them may be recreated'
        : `${nameOf(pinned)} cannot be run apart: ${pinned.pinned}`;
    return `Each of these operations has to wait for the one before it, in a circle; ${obstacle}.`;
  },
  turnAround: (resource: Resource | undefined): string =>
    `In a stage of its own, the engine may delete ${resource && nameOf(resource)} before its replacement exists, and the two cannot be run apart: ${resource?.pinned}.`,
};
