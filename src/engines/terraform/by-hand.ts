/** The commands that do by hand what a run's steps do. Showing them needs no engine. */
import { relative } from 'node:path';
import { isCredential } from '../../core/approval.js';
import type { Schedule, Stage, StateAction } from '../../core/result.js';
import { type Flag, lastOf, spell } from '../flags.js';
import type { Command, RunStep } from '../ports.js';
import { spareFiles } from './overrides.js';
import type { PlanJson } from './plan-json.js';
import { hasDrifted } from './scope.js';
import { type PlanExtent, stageArguments, stateArguments } from './stage-commands.js';
import { variablesIn } from './variables.js';

export interface TypedRun {
  readonly program: string;
  readonly plan: PlanJson;
  readonly reach: PlanExtent;
  /** These two are known only with the engine at hand. */
  readonly flags?: readonly Flag[];
  readonly directory?: string;
}

/** The text and the path are arguments of the script, so nothing in them is read as code. */
const WRITE_FILE = ['sh', '-c', 'printf %s "$1" > "$0"'];

/** A report goes into logs and pull requests, so the only values shown are switches and numbers that are no secret. */
function variableFlags({ flags = [], plan }: TypedRun): string[] {
  const open = new Set(
    variablesIn(plan).flatMap(({ name, sensitive }) => (sensitive || isCredential(name) ? [] : name)),
  );
  const isShown = ({ name, value }: Flag): boolean =>
    name === 'var-file' || (name === 'var' && open.has(/^([\w-]+)=(?:true|false|-?\d{1,5})$/.exec(value)?.[1] ?? ''));
  return spell(flags.filter(isShown));
}

/** The override files are there only while the stage is planned. The saved plan carries them to its apply. */
function withSpares(planning: Command, { holding, steps }: Stage, { plan, directory }: TypedRun): Command[] {
  const spares = [...holding, ...steps.flatMap(({ address, spare }) => (spare ? [{ address, spare }] : []))];
  if (spares.length === 0) return [planning];
  const files = [...spareFiles(plan, directory, spares)].map(
    ([path, text]) => [`./${relative('', path)}`, text] as const,
  );
  return [...files.map((file) => [...WRITE_FILE, ...file]), planning, ['rm', ...files.map(([path]) => path)]];
}

/** What `moved`, `removed` and `import` blocks do in a run is shown as the state commands that do the same. */
export function commandsFor(step: RunStep, { stages }: Schedule, run: TypedRun): Command[] {
  const stage = stages[step.stage];
  if (stage === undefined) return [];
  const folder = lastOf(run.flags ?? [], 'chdir');
  const engine = (...args: string[]): Command => [run.program, ...(folder ? [`-chdir=${folder}`] : []), ...args];
  const plan = (...args: string[]): Command => engine('plan', ...variableFlags(run), ...args, '-out=STAGE');
  const changeState = (actions: readonly StateAction[]): Command =>
    engine(...stateArguments(actions).toSpliced(1, 0, ...(actions[0]?.action === 'import' ? variableFlags(run) : [])));
  const declared = 'declared' in step ? step.declared.map((action) => changeState([action])) : [];
  switch (step.kind) {
    case 'refresh':
      return [plan('-refresh-only'), engine('apply', 'STAGE'), ...declared];
    case 'taint':
      return [engine('taint', step.address)];
    case 'plan': {
      const drifts = declared.length > 0 && hasDrifted(run.plan);
      const args = stageArguments(stage, step.stage === stages.length - 1, run.reach, [], drifts);
      return [...declared, ...withSpares(plan(...args), stage, run)];
    }
    case 'wait':
      return [['sleep', String(step.seconds)]];
    case 'apply':
      return [engine('apply', ...(stage.oneAtATime ? ['-parallelism=1'] : []), 'STAGE')];
    default:
      return 'actions' in step ? [changeState(step.actions)] : [];
  }
}
