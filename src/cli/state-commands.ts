/** The commands that carry out the advice on several states, as they are typed in the present folder. */
import { relative, resolve } from 'node:path';
import { missingConsents } from '../core/consent.js';
import type { StateStep } from '../core/states/order.js';
import { localPatterns } from '../core/states/state.js';
import { consentFlags } from '../report/flags.js';
import type { InspectedState, StatesInspection } from '../run/states/inspect-states.js';
import { applyingTheSame } from './apply-arguments.js';
import type { Invocation } from './invocation.js';

type Command = readonly string[];

const fromHere = (path: string): string => relative('.', path) || '.';

const engineFlags = ({ flags }: Invocation): Invocation['flags'] =>
  flags.filter(({ name }) => name !== 'chdir' && name !== 'cwd');

/** The engine's flags, and safeorder's own, that make and judge the same plan of one state. */
function argumentsFor({ name, member }: InspectedState, invocation: Invocation): Record<'engine' | 'own', Command> {
  const { engine, rules, waive, keepRenamed, configFile, preflight } = invocation.options;
  const flags = engineFlags(invocation);
  // Terragrunt runs the command in a folder of its own.
  const path = (file: string): string => (member.isUnit ? resolve(file) : file);
  const waivers = waive?.flatMap((text) => {
    const [, rule, address] = /^([^:]*):(.*)$/s.exec(text) ?? [];
    return address === undefined ? text : `${rule}:${localPatterns(address, name).at(-1)}`;
  });
  const options = {
    engine,
    rules: rules?.map(path),
    waive: waivers,
    keepRenamed,
    preflight,
    configFile: configFile && path(configFile),
  };
  return {
    engine: applyingTheSame({ file: undefined, flags, options: {} }, false).applyArguments,
    own: applyingTheSame({ file: undefined, flags: [], options }, false).applyArguments,
  };
}

function throughTerragrunt(scope: Command, engine: string | undefined, args: Command): Command {
  return engine === undefined
    ? ['terragrunt', 'run', ...scope, '--', 'apply', ...args]
    : [
        'env',
        `SAFEORDER_ENGINE=${engine}`,
        'terragrunt',
        'run',
        ...scope,
        '--tf-path',
        'safeorder-terragrunt',
        '--',
        'apply',
        ...args,
      ];
}

/** What `safeorder apply` needs beyond the plain engine's flags. Undefined if the plain engine will do. */
function stagingFlags(
  state: InspectedState,
  { keepRenamed }: StatesInspection,
  invocation: Invocation,
): Command | undefined {
  const keeps = keepRenamed.has(state.name) && !invocation.options.keepRenamed;
  const flags = [...(keeps ? ['--keep-renamed'] : []), ...consentFlags(missingConsents(state.result))];
  return state.result.schedule === null && flags.length === 0 ? undefined : flags;
}

function applyCommand(
  state: InspectedState,
  args: Command,
  inspection: StatesInspection,
  invocation: Invocation,
): Command {
  const { member } = state;
  const [{ engine, own }, staging] = [argumentsFor(state, invocation), stagingFlags(state, inspection, invocation)];
  const destroy = inspection.destroying && !engine.some((flag) => flag.startsWith('-destroy')) ? ['-destroy'] : [];
  const flags = [...engine, ...destroy, ...args];
  if (member.folder !== undefined && member.isUnit) {
    const scope = ['--working-dir', fromHere(member.folder)];
    return staging
      ? throughTerragrunt(scope, state.engine, [...flags, ...own, ...staging])
      : throughTerragrunt(scope, undefined, flags);
  }
  const place =
    member.folder === undefined ? [] : [`${state.engine === 'pulumi' ? '--cwd' : '-chdir'}=${fromHere(member.folder)}`];
  return ['safeorder', 'apply', ...place, ...flags, ...own, ...(staging ?? [])];
}

export function stepCommands(
  steps: readonly StateStep[],
  inspection: StatesInspection,
  invocation: Invocation,
): (StateStep & { readonly commands: readonly Command[] })[] {
  const states = new Map(inspection.states.map((state) => [state.name, state]));
  const begun = new Set<string>();
  return steps.map((step) => {
    const state = states.get(step.state) as InspectedState;
    const command = (args: Command): Command => applyCommand(state, args, inspection, invocation);
    // A targeted plan fails while the program's own moves are pending.
    const mustSettle =
      step.targets.length > 0 &&
      !begun.has(step.state) &&
      state.engine !== 'pulumi' &&
      state.change.resources.some(({ movedFrom }) => movedFrom !== undefined);
    begun.add(step.state);
    const applying = command(step.targets.map((address) => `-target=${address}`));
    return { ...step, commands: mustSettle ? [command(['-refresh-only']), applying] : [applying] };
  });
}

export function wholeCommandFor(inspection: StatesInspection, invocation: Invocation): Command | undefined {
  const { states, between, steps, dependencies, destroying } = inspection;
  const [first] = states;
  if (first === undefined || dependencies.stack === undefined || between.length > 0 || steps === null) return undefined;
  const folder = fromHere(dependencies.stack);
  const scope = ['--all', ...(folder === '.' ? [] : ['--working-dir', folder])];
  const { engine, own } = argumentsFor(first, invocation);
  const staging = states.map((state) => stagingFlags(state, inspection, invocation));
  const flags = [...engine, ...(destroying && !engine.some((flag) => flag.startsWith('-destroy')) ? ['-destroy'] : [])];
  if (staging.every((each) => each === undefined)) return throughTerragrunt(scope, undefined, flags);
  // One command would give one state's consent, or its engine, to all.
  const [program] = states.filter((_, index) => staging[index]).map((state) => state.engine);
  const engines = new Set(
    states.filter(({ change }) => change.resources.length > 0).map(({ result }) => result.engine),
  );
  const isAlike = engines.size === 1 && staging.every((each) => !each?.length) && !invocation.options.waive;
  return isAlike ? throughTerragrunt(scope, program, [...flags, ...own]) : undefined;
}

export function fixCommandFor({ moves, states, stack }: StatesInspection, invocation: Invocation): Command | undefined {
  const names = new Set(moves.flatMap(({ from, to }) => [from.state, to.state]));
  const folders = states.filter(({ name }) => names.has(name)).map(({ member }) => member.folder);
  if (!folders.every((folder) => folder !== undefined)) return undefined;
  const { engine, rules, waive, configFile } = invocation.options;
  const same = applyingTheSame(
    { file: undefined, flags: engineFlags(invocation), options: { engine, rules, waive, configFile } },
    false,
  );
  const home = fromHere(stack.home);
  const paths = folders.map((folder) => (relative(stack.home, folder) || '.').replace(/^-/, './-'));
  return ['safeorder', 'fix', '--write', ...(home === '.' ? [] : [`-chdir=${home}`]), ...same.applyArguments, ...paths];
}
