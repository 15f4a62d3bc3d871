/** The report of `check` and `plan` on several states. */
import { relative } from 'node:path';
import { SafeorderError } from '../core/errors.js';
import { localPatterns, qualified } from '../core/states/state.js';
import type { Report, SourceLocation } from '../report/report.js';
import { resourceIn } from '../report/report.js';
import type { StatesReport } from '../report/states/advice.js';
import { type InspectedState, inspectStates, type StatesInspection } from '../run/states/inspect-states.js';
import { VERSION } from '../version.js';
import { applyingTheSame } from './apply-arguments.js';
import { consentsOf, type Invocation, projectOf } from './invocation.js';
import { type RolloutFlags, rolloutFlags, rolloutOf } from './rollout.js';
import { fixCommandFor, stepCommands, wholeCommandFor } from './state-commands.js';

/** What the formats that were asked for will show. */
export interface Needs {
  readonly commands: boolean;
  readonly locations: boolean;
}

async function locatorOf({
  states,
  change,
}: StatesInspection): Promise<(address: string) => SourceLocation | undefined> {
  const { openLocator } = await import('../engines/locate.js');
  const locators = new Map<string | undefined, Awaited<ReturnType<typeof openLocator>>>();
  for (const { name, member } of states) if (member.folder) locators.set(name, await openLocator(member.folder));
  return (address) => {
    const state = resourceIn(change, address)?.state;
    return locators.get(state)?.(address.slice(qualified(state ?? '', '').length));
  };
}

export async function reportOfStates(
  invocation: Invocation<{ out?: string } & RolloutFlags>,
  needs: Needs,
): Promise<Report> {
  const { files: plans = [], options } = invocation;
  if (options.out !== undefined)
    throw new SafeorderError(
      '--out saves the schedule of one state.',
      "Run `safeorder plan --out` in each state's folder.",
    );
  if (rolloutFlags(options).length > 0)
    throw new SafeorderError(
      'Gates and batches belong to the run of one state.',
      "Set them in that state's safeorder.yaml.",
    );
  const inspection = await inspectStates({
    ...projectOf(invocation),
    rollout: rolloutOf(options),
    plans,
    all: options.all,
  });
  const { result, change, stack, states, between, moves, steps } = inspection;

  const given = consentsOf(invocation);
  const allowedIn = ({ name }: InspectedState): string[] =>
    given.allowDataLoss?.flatMap((each) => localPatterns(each, name)) ?? [];
  const reportOf = (state: InspectedState): Report => ({
    result: state.result,
    change: state.change,
    catalog: state.member.catalog,
    consents: { ...given, allowDataLoss: allowedIn(state) },
    toolVersion: VERSION,
    ...(needs.commands && state.inspection.commands && { commands: state.inspection.commands }),
  });
  const shown = (path: string | undefined): string | null =>
    path === undefined ? null : path === '-' ? path : relative('.', path) || '.';
  const report: StatesReport = {
    states: states.map((state) => {
      const { name, after, member } = state;
      return { name, plan: shown(member.plan), folder: shown(member.folder), after, report: reportOf(state) };
    }),
    between,
    moves: moves.map(({ from, to, reason, sure, importId = null }) => {
      return { from: from.address, to: to.address, reason, certain: sure, importId };
    }),
    fixCommand: fixCommandFor(inspection, invocation),
    steps: steps && stepCommands(steps, inspection, invocation),
    wholeCommand: wholeCommandFor(inspection, invocation),
    withheld: applyingTheSame(invocation, false).withheld,
  };
  return {
    result,
    change,
    catalog: stack.catalog,
    consents: {
      ...given,
      allowDataLoss: states.flatMap((state) => allowedIn(state).map((each) => qualified(state.name, each))),
    },
    toolVersion: VERSION,
    states: report,
    ...(needs.locations && { locate: await locatorOf(inspection) }),
  };
}
