/** The net under the catalog: after an apply that deleted something, a look for what has gone with it. */
import type { Change, Resource } from '../core/change.js';
import { nameOf } from '../core/change.js';
import { SafeorderError } from '../core/errors.js';
import type { Schedule } from '../core/result.js';
import type { Catalog } from '../core/rules.js';
import { suspectsOf, type Vanished } from '../core/vanished.js';
import type { Planner } from '../engines/ports.js';
import { Interrupted } from '../engines/process.js';
import type { Listener } from './events.js';

interface FinishedRun {
  readonly engine: { readonly planner: Planner };
  readonly catalog: Catalog;
  readonly listener: Listener;
  readonly approval: { readonly goal: Change; readonly schedule: Schedule };
}

interface Ending {
  readonly status: string;
  readonly remaining: readonly string[] | null;
}

function fatesIn({ catalog, approval: { goal, schedule } }: FinishedRun): Record<'deleted' | 'survivors', Resource[]> {
  const steps = schedule.stages.flatMap((stage) => stage.steps);
  const deletes = new Set(steps.flatMap(({ verb, address }) => (verb === 'delete' ? address : [])));
  const remote = [...goal.resources, ...(goal.untargeted ?? [])].filter(({ type }) => !catalog.isInert(type));
  return {
    deleted: remote.filter(({ address }) => deletes.has(address)),
    survivors: remote.filter(({ action }) => action !== 'delete' && action !== 'forget'),
  };
}

/** The outcome of a run that has been applied, with the objects that have vanished in it. */
export async function withVanished<Outcome extends Ending>(
  run: FinishedRun,
  outcome: Outcome,
  closing: Change | undefined,
): Promise<Outcome & { readonly vanished?: readonly Vanished[] }> {
  const { planner } = run.engine;
  const { deleted, survivors } = fatesIn(run);
  if (deleted.length === 0 || planner.findVanished === undefined) return outcome;
  const suspects = [...suspectsOf(deleted, survivors).keys()].map(({ address }) => address);
  let found: ReadonlySet<string>;
  try {
    found = new Set(await planner.findVanished(suspects, closing));
  } catch (error) {
    if (!(error instanceof SafeorderError) || error instanceof Interrupted) throw error;
    // The apply itself has succeeded, as it would have with the plain engine.
    run.listener({ kind: 'notice', text: `Could not look for objects that went with the deletes: ${error.message}` });
    if (error.detail) run.listener({ kind: 'engine', text: `${error.detail}\n` });
    return outcome;
  }
  const gone = survivors.filter(({ address }) => found.has(address));
  if (gone.length === 0) return { ...outcome, vanished: [] };
  // Only what is really gone can have taken something else along.
  const causes = suspectsOf(deleted, gone);
  return {
    ...outcome,
    status: 'unsettled',
    remaining: [...new Set([...gone.map((each) => `create ${nameOf(each)}`), ...(outcome.remaining ?? [])])],
    vanished: gone.map((each) => ({ address: each.address, type: each.type, cause: causes.get(each) ?? null })),
  };
}
