/** Compares what the service holds after a run with what the user meant, and safeorder's run with the plain engine's. */
import type { Observation, Output, Trial } from './trial.js';

export interface Ending extends Output {
  /** How the service differs from a fresh apply of the new program. */
  readonly differences: readonly string[];
  /** The marks that are gone although the new program still has their names. */
  readonly gone: readonly string[];
  /** Of those, the ones that the change did not mean to replace. */
  readonly lost: readonly string[];
  /** Of the gone ones, those that nobody asked to have replaced. A rename that destroys its object leaves one. */
  readonly unasked: readonly string[];
  /** The marks that are under another object's name. */
  readonly misplaced: readonly string[];
}

export interface Attempt {
  readonly ending: Ending;
  /** Set if safeorder said that it refuses. */
  readonly refusal?: {
    readonly changed: boolean;
    readonly flags: readonly string[];
    /** The run with those flags. */
    readonly followed?: Ending | undefined;
  };
}

/**
 * - `agreed`: both are right.
 * - `rescued`: only safeorder is right.
 * - `refused`: the plain engine goes wrong, and safeorder changes nothing and gives the true reason.
 * - `missed`: both go wrong alike, or safeorder refuses for another reason.
 * - `worse`: safeorder breaks its promise.
 */
export const VERDICTS = ['agreed', 'rescued', 'refused', 'missed', 'worse'] as const;

export interface Judgement {
  readonly verdict: (typeof VERDICTS)[number];
  readonly reason?: string;
}

export function endingOf(
  { exitCode, all }: Output,
  [start, end, fresh]: readonly [Observation, Observation, Observation],
  { renamed = {}, replaced = [] }: Pick<Trial, 'renamed' | 'replaced'>,
): Ending {
  const differences = [...new Set([...Object.keys(end), ...Object.keys(fresh)])].sort().flatMap((key) => {
    const [actual, wanted] = [end[key]?.settings, fresh[key]?.settings];
    if (actual === wanted) return [];
    if (actual === undefined) return [`${key} is missing`];
    return [wanted === undefined ? `${key} is left over` : `${key} has ${actual}, not ${wanted}`];
  });
  const mayFollow = (mark: string, key: string) => {
    const [old, now] = [mark.split('/'), key.split('/')];
    return old.length === now.length && old.every((name, index) => [name, renamed[name]].includes(now[index]));
  };
  const marks = Object.entries(end).flatMap(([key, { mark }]) => (mark === undefined ? [] : [{ key, mark }]));
  const gone = Object.values(start)
    .flatMap(({ mark }) => mark ?? [])
    .filter((mark) => mark in fresh && !marks.some((each) => each.mark === mark));
  const isMeant = (mark: string) => mark.split('/').some((name) => replaced.includes(name) || name in renamed);
  return {
    exitCode,
    all,
    differences,
    gone,
    lost: gone.filter((mark) => !isMeant(mark)),
    unasked: gone.filter((mark) => !mark.split('/').some((name) => replaced.includes(name))),
    misplaced: marks.filter(({ key, mark }) => !mayFollow(mark, key)).map(({ key, mark }) => `${mark} is in ${key}`),
  };
}

export function faultsOf({ exitCode, differences, lost, misplaced }: Ending): string[] {
  return [
    ...(exitCode === 0 ? [] : [`exit code ${exitCode}`]),
    ...lost.map((mark) => `the mark of ${mark} is lost`),
    ...misplaced.map((text) => `the mark of ${text}`),
    ...differences,
  ];
}

const isRight = (ending: Ending) => faultsOf(ending).length === 0;
const isLossFlag = (flag: string) => flag.startsWith('--allow-data-loss');
const worse = (reason: string): Judgement => ({ verdict: 'worse', reason });

/** The blocks at which the engine failed, and the names of what it lost or left wrong. */
function culpritsOf({ all, lost, misplaced, differences }: Ending): string[] {
  const blocks = [...all.matchAll(/ in resource "(\w+)" "([\w-]+)"/g)].map(([, type, label]) => `${type}.${label}`);
  const deleted = [...all.matchAll(/^(\S+?)(?: \(.*\))?: Destroying\.\.\./gm)]
    .map(([, address]) => address)
    .filter((address) => !all.includes(`${address}: Destruction complete`));
  const keys = [...lost, ...misplaced, ...differences].map((text) => text.split(' ')[0]);
  return [...blocks, ...deleted, ...keys.map((key) => key.slice(key.lastIndexOf('/') + 1))];
}

function judgeRefusal({ ending, refusal }: Required<Attempt>, plain: Ending): Judgement {
  const { changed, flags, followed } = refusal;
  if (changed) return worse('A refusal changed the service or the state.');
  // The promise of no flag holds where the plain engine loses nothing.
  const guardsData = plain.unasked.length > 0 && flags.length > 0 && flags.every(isLossFlag);
  if (isRight(plain) && !guardsData) return worse('It refused a plan that the plain engine gets right.');
  if (followed === undefined)
    return culpritsOf(plain).some((name) => ending.all.includes(name))
      ? { verdict: 'refused' }
      : { verdict: 'missed', reason: 'The refusal names nothing that went wrong with the plain engine.' };
  const losesData = flags.some(isLossFlag);
  const harm = [...(losesData ? [] : followed.gone), ...followed.misplaced];
  if (harm.some((each) => ![...plain.gone, ...plain.misplaced].includes(each)))
    return worse(`With ${flags.join(' ')}, it harmed what the plain engine keeps: ${harm.join('; ')}.`);
  const faults = faultsOf({ ...followed, lost: losesData ? [] : followed.lost });
  return faults.length === 0
    ? { verdict: 'refused' }
    : { verdict: 'missed', reason: `With ${flags.join(' ')}: ${faults.join('; ')}.` };
}

export function judge({ ending, refusal }: Attempt, plain: Ending): Judgement {
  if (refusal) return judgeRefusal({ ending, refusal }, plain);
  const harm = [
    ...ending.gone.filter((mark) => !plain.gone.includes(mark)).map((mark) => `the mark of ${mark} is gone`),
    ...ending.misplaced.filter((text) => !plain.misplaced.includes(text)),
  ];
  if (harm.length > 0) return worse(`It harmed what the plain engine keeps: ${harm.join('; ')}.`);
  if (isRight(ending)) return { verdict: isRight(plain) ? 'agreed' : 'rescued' };
  const faults = faultsOf(ending).join('; ');
  if (isRight(plain)) return worse(`Only the plain engine is right: ${faults}.`);
  if (ending.exitCode === 0 && plain.exitCode !== 0) return worse(`It is wrong without an error: ${faults}.`);
  return { verdict: 'missed', reason: `${faults}.` };
}
