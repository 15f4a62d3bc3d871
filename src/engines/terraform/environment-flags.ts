import { parse } from 'shell-quote';
import { SafeorderError } from '../../core/errors.js';
import { type Flag, splitFlags, TERRAFORM_FLAGS } from '../flags.js';

/** These only shape the engine's output or exit code, which safeorder has to choose itself. */
const IGNORED = /^--?(detailed-exitcode|json|concise|consolidate-warnings|consolidate-errors|deprecation)(=|$)/;

/**
 * What the engine's command would take from `TF_CLI_ARGS*`. safeorder reads these itself and hides them from the
 * engine: a `-target` or `-replace` there would otherwise join every stage.
 */
export function environmentFlags(command: 'plan' | 'apply'): Flag[] {
  // The engine puts each in front of the arguments so far, so the general one ends up last.
  return [`TF_CLI_ARGS_${command}`, 'TF_CLI_ARGS'].flatMap((variable) => {
    const words = parse(process.env[variable] ?? '', (name) => `$${name}`).map((word) =>
      typeof word === 'string' ? word : 'pattern' in word ? word.pattern : '\0',
    );
    const { flags, rest } = splitFlags(words, TERRAFORM_FLAGS);
    const stray = rest.find((word) => !IGNORED.test(word));
    if (stray === undefined) return flags;
    const what = stray.startsWith('-') ? `the flag ${stray.split('=')[0]}` : 'something';
    throw new SafeorderError(
      `${variable} holds ${what} that safeorder cannot pass on.`,
      'Take it out of that variable, or quote it.',
    );
  });
}
