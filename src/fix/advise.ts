/** For Pulumi, whose programs safeorder does not edit: the options that say each candidate. */
import type { Hazard } from '../core/result.js';
import type { Catalog } from '../core/rules.js';
import type { Adviser, OptionAdvice } from '../engines/source-editor.js';
import { candidateFinder, type Checked } from './candidates.js';

export interface Advice {
  readonly hazard: Hazard;
  /** Alternatives, best first. */
  readonly ways: readonly { readonly options: readonly OptionAdvice[]; readonly cost: string | undefined }[];
}

export function advise(checked: Checked, catalog: Catalog, adviser: Adviser): Advice[] {
  const candidatesFor = candidateFinder(checked, catalog);
  return checked.result.hazards.map((hazard) => {
    const ways = candidatesFor(hazard).flatMap(({ edits, cost }) => {
      const options = adviser(edits, hazard.remedy.name !== 'adopt');
      return options?.length ? [{ options, cost }] : [];
    });
    return { hazard, ways: ways.slice(0, 2) };
  });
}
