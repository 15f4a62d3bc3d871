/** The words to pass on the command line, as separate arguments. `shellLine` makes them fit to paste. */
import { type MissingConsents, needsConsent } from '../core/consent.js';
import type { Cost, Hazard, Result } from '../core/result.js';

const OPT_IN: Readonly<Partial<Record<Cost['kind'], string>>> & Record<'gap' | 'replace', string> = {
  gap: '--allow-gap',
  replace: '--allow-replace',
  'data-loss': '--allow-data-loss',
};

export const flagFor = (cost: Cost): string | undefined => (needsConsent(cost) ? OPT_IN[cost.kind] : undefined);

export function consentFlags({ gap, replace, dataLoss }: MissingConsents): string[] {
  return [
    ...(replace ? [OPT_IN.replace] : []),
    ...(gap ? [OPT_IN.gap] : []),
    ...new Set(dataLoss.map(({ name }) => `${OPT_IN['data-loss']}=${name}`)),
  ];
}

/** A waiver takes every finding of its rule that involves its address. */
function waiveFlag({ rule, resources, failingOrder, failsAt }: Hazard): string {
  return `--waive=${rule}:${failingOrder[failsAt]?.address ?? resources[0] ?? '*'}`;
}

/** The waivers that set aside the findings behind an impasse. */
export function impasseFlags({ hazards, impasse }: Result): string[] {
  if (impasse === null) return [];
  const addresses = new Set(impasse.operations.map(({ address }) => address));
  const ruled = hazards.filter(({ rule }) => impasse.rules.includes(rule));
  const involved = ruled.filter(({ resources }) => resources.some((address) => addresses.has(address)));
  // The conflict may have come of a remedy, and so lie at other addresses or under another rule than any finding.
  const behind = [involved, ruled, hazards].find((each) => each.length > 0) ?? [];
  return [...new Set(behind.map(waiveFlag))];
}
