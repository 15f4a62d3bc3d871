/** What a user may ask of a rollout, by a flag, in the config or through the library, and what each value means. */
import { SafeorderError } from '../errors.js';
import type { Gate } from '../result.js';

export interface RolloutSettings {
  /** A shell command that must exit with 0. */
  readonly gate?: string | undefined;
  /** A URL that must answer with 2xx. */
  readonly gateUrl?: string | undefined;
  /** How long a gate is tried, such as `30s` or `10m`. Five minutes by default. */
  readonly gateTimeout?: string | undefined;
  /** How many instances of one resource or module change at a time, such as `2` or `'25%'`. */
  readonly batch?: number | string | undefined;
  /** The wait between two batches, such as `30s`. */
  readonly pause?: string | undefined;
}

export interface Rollout extends RolloutSettings {
  /** The resources or modules that it is for. `*` stands for any text. */
  readonly address: string;
}

const DEFAULT_TIMEOUT = '5m';
const UNIT_SECONDS = { h: 3600, m: 60, s: 1, ms: 0.001 } as const;
const DURATION_PART = /(\d+(?:\.\d+)?)(ms|s|m|h)/g;
const LONGEST_SECONDS = 24 * UNIT_SECONDS.h;

/** NaN for anything but a duration as the engines write one, such as `90s` or `1m30s`. */
export function secondsOf(duration: string): number {
  if (duration === '' || duration.replace(DURATION_PART, '') !== '') return Number.NaN;
  return [...duration.matchAll(DURATION_PART)].reduce(
    (sum, [, amount, unit]) => sum + Number(amount) * UNIT_SECONDS[unit as keyof typeof UNIT_SECONDS],
    0,
  );
}

export function describeSeconds(seconds: number): string {
  const [minutes, rest] = [Math.floor(seconds / 60), Number((seconds % 60).toFixed(3))];
  return minutes === 0 ? `${rest}s` : `${minutes}m${rest === 0 ? '' : `${rest}s`}`;
}

function isPlainHttpUrl(text: string): boolean {
  if (!/^https?:\/\/\S+$/i.test(text) || !URL.canParse(text)) return false;
  const { username, password } = new URL(text);
  return username + password === '';
}

interface Setting {
  readonly flag: string;
  /** Completes "It must be". */
  readonly expected: string;
  readonly accepts: (text: string) => boolean;
}

export const SETTINGS: Readonly<Record<keyof RolloutSettings, Setting>> = {
  gate: {
    flag: '--gate',
    expected: 'a shell command, and not a URL',
    // A gate is approved by its text, and a shell would take an approved URL for the path of a program.
    accepts: (text) => /\S/.test(text) && !text.includes('\0') && !/^https?:\/\//i.test(text),
  },
  gateUrl: {
    flag: '--gate-url',
    expected: 'an http:// or https:// URL with no user or password in it',
    accepts: isPlainHttpUrl,
  },
  gateTimeout: {
    flag: '--gate-timeout',
    expected: 'a duration with its unit, such as 30s or 10m, above 0s and up to 24h',
    accepts: (text) => secondsOf(text) > 0 && secondsOf(text) <= LONGEST_SECONDS,
  },
  batch: {
    flag: '--batch',
    expected: 'a whole number from 1, or a share from 1% to 100%',
    accepts: (text) => /^(?:[1-9]\d{0,8}|[1-9]\d?%|100%)$/.test(text),
  },
  pause: {
    flag: '--pause',
    expected: 'a duration with its unit, such as 30s or 10m, up to 24h',
    accepts: (text) => secondsOf(text) <= LONGEST_SECONDS,
  },
};

const NAMES = Object.keys(SETTINGS) as (keyof RolloutSettings)[];

/** Only the settings that are there, out of an object that may hold other options too. */
export function settingsIn(options: RolloutSettings): RolloutSettings {
  return Object.fromEntries(NAMES.flatMap((name) => (options[name] === undefined ? [] : [[name, options[name]]])));
}

/** The flags that give these settings. */
export function flagsFor(options: RolloutSettings): string[] {
  return NAMES.flatMap((name) => (options[name] === undefined ? [] : `${SETTINGS[name].flag}=${options[name]}`));
}

export const hasGate = ({ gate, gateUrl }: RolloutSettings): boolean => gate !== undefined || gateUrl !== undefined;

/** The value is not repeated, since a URL may hold a password. */
export function requireValid(given: RolloutSettings): void {
  for (const name of NAMES) {
    const [value, { flag, expected, accepts }] = [given[name], SETTINGS[name]];
    const isText = typeof value === 'string' || (typeof value === 'number' && name === 'batch');
    if (value !== undefined && !(isText && accepts(String(value))))
      throw new SafeorderError(`The value of ${flag} is not valid, so nothing was changed.`, `It must be ${expected}.`);
  }
}

/** Each address takes the first rollout that matches it. What the user gives goes for every address, and wins. */
export function rolloutsOf(options: RolloutSettings, configured: readonly Rollout[] = []): Rollout[] {
  const given = settingsIn(options);
  requireValid(given);
  const rollouts = [...configured, { address: '*' }].map((each): Rollout => ({ ...each, ...given }));
  if (given.gateTimeout !== undefined && !rollouts.some(hasGate))
    throw new SafeorderError('--gate-timeout is given, but there is no gate.', 'Add --gate or --gate-url.');
  if (given.pause !== undefined && rollouts.every(({ batch }) => batch === undefined))
    throw new SafeorderError('--pause is given, but there are no batches to pause between.', 'Add --batch.');
  return rollouts.some((each) => hasGate(each) || each.batch !== undefined) ? rollouts : [];
}

export function gatesOf({ gate, gateUrl, gateTimeout }: RolloutSettings, addresses: readonly string[]): Gate[] {
  const timeoutSeconds = secondsOf(gateTimeout ?? DEFAULT_TIMEOUT);
  return [
    ...(gate === undefined ? [] : [{ kind: 'command', check: gate, timeoutSeconds, addresses } as const]),
    ...(gateUrl === undefined ? [] : [{ kind: 'url', check: gateUrl, timeoutSeconds, addresses } as const]),
  ];
}

/** A share is of all instances, changed or not, so that a rerun has batches of the same size. */
export function batchSize({ batch }: RolloutSettings, instances: number): number {
  const text = String(batch ?? Infinity);
  return text.endsWith('%') ? Math.max(1, Math.floor((Number.parseInt(text) * instances) / 100)) : Number(text);
}
