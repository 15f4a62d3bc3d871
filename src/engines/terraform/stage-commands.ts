/** The command lines that run a stage. Showing them needs no engine. */
import type { Stage, StateAction } from '../../core/result.js';
import { instanceAddress } from './plan-json.js';

/** The part of the configuration that the user's own plan covers. */
export interface Reach {
  readonly targets: readonly string[];
  readonly excludes: readonly string[];
  readonly destroying: boolean;
}

export function reachArguments({ targets, excludes, destroying }: Reach): string[] {
  return [
    ...(destroying ? ['-destroy'] : []),
    ...[...new Set(targets)].map((address) => `-target=${address}`),
    ...excludes.map((address) => `-exclude=${address}`),
  ];
}

export function stateArguments(action: StateAction): string[] {
  return action.action === 'forget' ? ['rm', action.from] : ['mv', action.from, action.to];
}

/** Only a refresh shows the engine that a child has gone with its parent. */
export const refreshes = ({ steps }: Stage): boolean => steps.some(({ verb }) => verb === 'restore');

/** The last stage has the user's own reach, so that outputs and whatever else is left are brought up to date. */
export function stageArguments(stage: Stage, last: boolean, reach: Reach): string[] {
  const { steps, state } = stage;
  const own = steps.map(({ address, parkedAt }) => parkedAt ?? instanceAddress(address));
  const adopted = state.flatMap((action) => (action.action === 'adopt' ? [action.to] : []));
  const rest = reach.targets.length > 0 ? [...reach.targets, ...own, ...adopted] : [];
  return [
    `-refresh=${refreshes(stage)}`,
    ...reachArguments(last ? { ...reach, targets: rest } : { ...reach, targets: own, excludes: [] }),
    ...steps.filter(({ forced }) => forced).map(({ address }) => `-replace=${address}`),
  ];
}

export function stageCommands(
  program: string,
  stage: Stage,
  last: boolean,
  reach: Reach,
  settling = false,
): string[][] {
  return [
    ...(settling
      ? [
          ['plan', '-refresh-only', '-out=STAGE'],
          ['apply', 'STAGE'],
        ]
      : []),
    ...stage.state.map((action) => ['state', ...stateArguments(action)]),
    ['plan', ...stageArguments(stage, last, reach), '-out=STAGE'],
    ['apply', ...(stage.oneAtATime ? ['-parallelism=1'] : []), 'STAGE'],
  ].map((args) => [program, ...args]);
}
