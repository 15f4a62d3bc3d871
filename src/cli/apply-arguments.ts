import { type Flag, spell } from '../engines/flags.js';
import type { Report } from '../report/report.js';
import type { Invocation } from './invocation.js';
import { type RolloutFlags, rolloutFlags } from './rollout.js';

/** Flags whose values may be secrets. A report goes into logs and pull requests, so it gives only their names. */
const SECRET_FLAGS = ['var', 'config'];

/** The arguments with which `apply` makes and judges the same plan. */
export function applyingTheSame(
  { file, options, flags }: Invocation<{ readonly out?: string } & RolloutFlags>,
  isSavedPlan: boolean,
): NonNullable<Report['invocation']> {
  const own = {
    engine: options.engine,
    'config-file': options.configFile,
    rules: options.rules,
    waive: options.waive,
    import: options.import,
    schedule: options.out,
  };
  const isShown = ({ name }: Flag): boolean => !SECRET_FLAGS.includes(name);
  return {
    applyArguments: [
      ...spell(flags.filter(isShown)),
      ...Object.entries(own).flatMap(([name, values = []]) => [values].flat().map((value) => `--${name}=${value}`)),
      ...(options.preflight ? ['--preflight'] : []),
      ...(options.keepRenamed ? ['--keep-renamed'] : []),
      ...rolloutFlags(options),
      ...(isSavedPlan && file !== undefined ? [file] : []),
    ],
    withheld: [...new Set(flags.filter((flag) => !isShown(flag)).map(({ name }) => `-${name}`))],
  };
}
