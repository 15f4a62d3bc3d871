/** What a plan does beside creating, updating and deleting objects, and whether that was approved. */
import { type Tree, UNKNOWN } from './change.js';
import { keptAddresses, type Schedule, type Stage } from './result.js';
import { departure } from './trees.js';

/** `value` may hold secrets: compare it, never show it. */
export type Effect =
  /** `name` is the address, and `value` the id. */
  | { readonly kind: 'import'; readonly name: string; readonly value: Tree }
  | { readonly kind: 'output'; readonly name: string; readonly value: Tree; readonly changes: boolean }
  /** A provider's action, which `event` of the resource at `trigger` invokes. */
  | {
      readonly kind: 'action';
      readonly name: string;
      readonly value: Tree;
      readonly trigger: string;
      readonly event: string;
    };

type ActionInvocation = Extract<Effect, { kind: 'action' }>;

const keyOf = (effect: Effect): string =>
  JSON.stringify([effect.kind, effect.name, ...(effect.kind === 'action' ? [effect.trigger, effect.event] : [])]);

const actionsIn = (effects: readonly Effect[]): ActionInvocation[] => effects.filter((each) => each.kind === 'action');

export function describeEffect(effect: Effect): string {
  if (effect.kind === 'action') return `${effect.name} (${effect.event} of ${effect.trigger})`;
  return effect.kind === 'import' ? `the import of ${effect.name}` : `the output ${effect.name}`;
}

/** The effects of a stage's plan that its approval does not cover. */
export function unapprovedEffects(
  approved: readonly Effect[],
  schedule: Schedule,
  stage: Stage,
  actual: readonly Effect[],
): Effect[] {
  const allowed = new Map<string, Tree[]>();
  for (const effect of approved) allowed.set(keyOf(effect), [...(allowed.get(keyOf(effect)) ?? []), effect.value]);
  const steps = schedule.stages.flatMap((each) => each.steps);
  const isPassing = stage.holding.length > 0 || stage.steps.some(({ spare }) => spare !== undefined);
  // A restored object has a new id, which no preview can show.
  const restores = steps.some(({ verb }) => verb === 'restore');
  const mayDiffer = ({ kind }: Effect): boolean => kind !== 'import' && (isPassing || (kind === 'output' && restores));
  return actual.filter((effect) => {
    if (effect.kind === 'output' && !effect.changes) return false;
    const values = allowed.get(keyOf(effect));
    if (values === undefined) return true;
    const isLeftOpen = (wanted: Tree | undefined, found: Tree | undefined): boolean =>
      // An output is only a record, and one that is unknown again follows from operations that were compared.
      wanted === UNKNOWN || (found === UNKNOWN && effect.kind === 'output');
    return !mayDiffer(effect) && values.every((value) => departure(value, effect.value, isLeftOpen) !== undefined);
  });
}

/** How the actions that a schedule invokes differ from those of the plan, in sentences. `goal` is the schedule's preview. */
export function actionDifferences(planned: readonly Effect[], goal: readonly Effect[], schedule: Schedule): string[] {
  const [before, after] = [actionsIn(planned), actionsIn(goal)];
  if (before.length + after.length === 0) return [];
  const [wasPlanned, isPreviewed] = [new Set(before.map(keyOf)), new Set(after.map(keyOf))];
  const state = schedule.stages.flatMap((stage) => stage.state);
  const left = new Set(state.flatMap((each) => (each.action === 'import' ? [] : [each.from])));
  const kept = new Set(keptAddresses(state));
  const spared = new Set(
    schedule.stages.flatMap(({ steps }) => steps.flatMap(({ address, spare }) => (spare ? [address] : []))),
  );
  const isDropped = (action: ActionInvocation): boolean =>
    !isPreviewed.has(keyOf(action)) ||
    (action.event.endsWith('destroy') && left.has(action.trigger)) ||
    (action.event.endsWith('create') && kept.has(action.trigger) && goal === planned);
  return [
    ...before.filter(isDropped).map((each) => `The schedule does not invoke ${describeEffect(each)}; the plan does.`),
    ...after
      .filter((each) => !wasPlanned.has(keyOf(each)))
      .map((each) => `The schedule invokes ${describeEffect(each)}; the plan does not.`),
    ...after
      .filter(({ trigger, event }) => spared.has(trigger) && !event.endsWith('destroy'))
      .map((each) => `The schedule invokes ${describeEffect(each)} once more, for the spare value.`),
  ];
}
