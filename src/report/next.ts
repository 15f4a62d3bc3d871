/** The one thing to do after reading a report. */
import { missingConsents } from '../core/consent.js';
import { consentFlags, impasseFlags } from './flags.js';
import { importFlags } from './import-flags.js';
import type { Report } from './report.js';

export interface NextStep {
  /** What to know before running it. */
  readonly lead: string | undefined;
  /** A command, or for an impasse the flags to add. */
  readonly words: readonly string[];
}

export function nextStepOf({ result, consents, invocation }: Report): NextStep | undefined {
  const imports = importFlags(result);
  if (imports.length > 0)
    return { lead: 'Change the program or, only if it is yours to take over, pass:', words: imports };
  if (result.impasse !== null) {
    const words = impasseFlags(result);
    return {
      lead: words.length > 0 ? 'Change the program, or if the finding is wrong, pass:' : 'Change the program.',
      words,
    };
  }
  if (result.schedule === null && Object.values(result.counts).every((amount) => amount === 0)) return undefined;
  const { applyArguments = [], withheld = [] } = invocation ?? {};
  const same = withheld.length > 0 ? `with the same ${withheld.join(' and ')} flags` : undefined;
  const command = ['safeorder', 'apply', ...applyArguments];
  const missing = missingConsents(result, { failOn: consents?.failOn });
  // Keeping the objects is another schedule, whose costs are not known yet.
  const mayKeep = !applyArguments.some((word) => word === '--keep-renamed' || word.startsWith('--schedule='));
  if (mayKeep && result.renames.some(({ kept, obstacle }) => !kept && obstacle === null)) {
    return { lead: `To keep the renamed objects${same ? `, ${same}` : ''}:`, words: [...command, '--keep-renamed'] };
  }
  const lead = [missing.dataLoss.length > 0 ? 'only if that data is meant to go' : undefined, same]
    .filter(Boolean)
    .join(', and ');
  return {
    lead: lead === '' ? undefined : `${lead.charAt(0).toUpperCase()}${lead.slice(1)}:`,
    words: [...command, ...consentFlags(missing)],
  };
}
