/** Turns a schedule into the flat list of steps that is shown, run, written down and recovered. */
import type { Gate, Schedule, StateAction } from '../core/result.js';
import type { Command, RunStep, StagingPlan, StepSpeller } from '../engines/ports.js';

/** An object is imported before its old entry is dropped, so that a run which dies in between has lost track of nothing. */
function withImportsBeforeForgets(actions: readonly StateAction[]): StateAction[] {
  const ordered: StateAction[] = [];
  const postponed: StateAction[] = [];
  const awaited = new Set(actions.flatMap((each) => (each.action === 'import' ? [each.from] : [])));
  const needed = new Set(actions.flatMap((each) => (each.action === 'forget' ? [] : [each.to])));
  for (const each of actions) {
    const waits = each.action === 'forget' && awaited.has(each.from) && !needed.has(each.from);
    (waits ? postponed : ordered).push(each);
  }
  return [...ordered, ...postponed];
}

function stateCommands(stage: number, actions: readonly StateAction[]): RunStep[] {
  const steps: { stage: number; kind: 'move' | 'forget' | 'import'; actions: StateAction[] }[] = [];
  for (const each of withImportsBeforeForgets(actions)) {
    const previous = steps.at(-1);
    if (each.action === 'forget' && previous?.kind === 'forget') previous.actions.push(each);
    else
      steps.push({
        stage,
        kind: each.action === 'adopt' || each.action === 'park' ? 'move' : each.action,
        actions: [each],
      });
  }
  return steps;
}

const gateSteps = (stage: number, applied: number, gates: readonly Gate[] = []): RunStep[] =>
  gates.map((gate) => ({ stage, kind: 'gate', gate, applied }));

/**
 * A rename beside a delete that must be parked compiles to:
 *
 *     stage 1   backup, refresh (which makes the rename), move (the parking), plan, apply
 *     stage 2   plan, apply, verify
 *
 * A targeted plan cannot carry the rename, as it would take the renamed object's own update along. The rename alone
 * is one stage with no target, and compiles to backup, plan (which makes the rename), apply, verify.
 */
export function stepsOf({ stages }: Schedule, staging: StagingPlan): RunStep[] {
  const { aliases, unsettled, taint, declared, refreshesApart } = staging;
  const isDeclared = new Set(declared);
  const steps = stages.flatMap(({ state, steps: operations, gatesBefore, gates, pauseSeconds }, stage): RunStep[] => {
    const commands = stateCommands(
      stage,
      state.filter((each) => !isDeclared.has(each)),
    );
    const inPlan = stages.length === 1 ? declared : [];
    const opening = gateSteps(stage, stage, gatesBefore);
    if (stage === 0 || commands.length > 0) opening.push({ stage, kind: 'backup' });
    if (stage === 0) {
      const inRefresh = stages.length === 1 ? [] : declared;
      // A plan that carries every state action has no target, and settles the state by itself.
      const settles = unsettled && (inPlan.length === 0 || commands.length > 0);
      for (const alias of aliases) opening.push({ stage, kind: 'alias', actions: [alias] });
      if (settles || inRefresh.length > 0) opening.push({ stage, kind: 'refresh', declared: inRefresh });
      for (const address of taint) opening.push({ stage, kind: 'taint', address });
    }
    const only = refreshesApart
      ? operations.filter(({ verb }) => verb === 'restore').map(({ address }) => address)
      : [];
    const rereading: RunStep[] = only.length > 0 ? [{ stage, kind: 'refresh', declared: [], only }] : [];
    const closing = gateSteps(stage, stage + 1, gates);
    if (pauseSeconds !== undefined) closing.push({ stage, kind: 'wait', seconds: pauseSeconds });
    const run: RunStep[] = [
      { stage, kind: 'plan', declared: inPlan },
      { stage, kind: 'apply' },
    ];
    return [...opening, ...commands, ...rereading, ...run, ...closing];
  });
  return [...steps, { stage: stages.length - 1, kind: 'verify' }];
}

/** The state actions that are made when the step at `index` is done. */
export function actionsMadeBy(steps: readonly RunStep[], index: number): readonly StateAction[] {
  const [previous, step] = [steps[index - 1], steps[index]];
  switch (step?.kind) {
    case 'move':
    case 'forget':
    case 'import':
      return step.actions;
    case 'refresh':
      return step.declared;
    case 'apply':
      return previous?.kind === 'plan' ? previous.declared : [];
    default:
      return [];
  }
}

/** Gates and waits are the same on every engine. */
function spelled(speller: StepSpeller, step: RunStep, schedule: Schedule): readonly Command[] {
  if (step.kind === 'wait') return [['sleep', String(step.seconds)]];
  if (step.kind !== 'gate') return speller.commandsFor(step, schedule);
  const { kind, check } = step.gate;
  return [kind === 'url' ? ['curl', '--fail', check] : ['sh', '-c', check]];
}

/** By stage, for display. */
export function commandsOf(speller: StepSpeller, schedule: Schedule | null): Command[][] | undefined {
  if (schedule === null) return undefined;
  const commands = schedule.stages.map((): Command[] => []);
  for (const step of stepsOf(schedule, speller.stagingFor(schedule)))
    for (const command of spelled(speller, step, schedule)) commands[step.stage]?.push(command);
  return commands;
}
