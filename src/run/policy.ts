/** What may run with the flags that were given. A refusal comes before any change, and spells out the words that lift it. */
import { type Consents, type MissingConsents, missingConsents } from '../core/consent.js';
import { SafeorderError } from '../core/errors.js';
import type { Result } from '../core/result.js';
import { consentFlags, impasseFlags } from '../report/flags.js';
import { importFlags } from '../report/import-flags.js';
import { shellWords } from '../report/text.js';
import { count } from '../report/wording.js';

export type { Consents };

/** Past this many, a refusal counts the objects. Its flags still name each. */
const NAMED_IN_FULL = 3;

function causeOf({ gap, replace, dataLoss }: MissingConsents): string {
  const added = [...(replace ? ['a replacement'] : []), ...(gap ? ['a gap in service'] : [])];
  const objects =
    dataLoss.length > NAMED_IN_FULL
      ? `${count(dataLoss.length, 'object')} that hold data or are protected`
      : dataLoss.map((each) => `${each.name} (${each.protected ? 'protected' : `holds ${each.holds}`})`).join(', ');
  const causes = [
    ...(added.length > 0 ? [`adds ${added.join(' and ')} to the plan`] : []),
    ...(dataLoss.length > 0 ? [`destroys ${objects}`] : []),
  ];
  const scheduled = added.length > 0 || dataLoss.some(({ byRemedy }) => byRemedy !== null);
  return `The ${scheduled ? 'schedule' : 'plan'} ${causes.join(' and ')}`;
}

/** Call it for every result, with or without a schedule, before approval is asked for. */
export function requireConsent(result: Result, consents: Consents): void {
  const imports = shellWords(importFlags(result));
  if (imports) {
    throw new SafeorderError(
      'The plan creates what exists already, so nothing was changed.',
      `Change the program or, only if it is yours to take over, run the command again with ${imports}`,
    );
  }
  if (result.impasse !== null) {
    const waivers = shellWords(impasseFlags(result));
    throw new SafeorderError(
      'There is no safe schedule for this plan, so nothing was changed.',
      `Change the program${waivers && `, or waive the finding if it is wrong: ${waivers}`}`,
    );
  }
  const missing = missingConsents(result, consents);
  const flags = consentFlags(missing);
  if (flags.length === 0) return;
  // No full stop follows the flags, since it would be copied with them.
  throw new SafeorderError(
    `${causeOf(missing)}, so nothing was changed.`,
    `If that is acceptable, run the command again with ${shellWords(flags)}`,
  );
}
