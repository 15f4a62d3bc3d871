import type { Attributes } from '../change.js';
import type { SpareValue } from '../result.js';
import type { ScheduleDraft } from '../solve/draft.js';
import type { Situation } from '../solve/situation.js';
import { known } from '../values.js';

export interface Limits {
  /** Addresses that a preview has shown cannot take a replacement beyond the plan's. */
  readonly irreplaceable: ReadonlySet<string>;
  /** No stage may leave deletes out by its targets alone. */
  readonly mustPark?: boolean | undefined;
}

/** Rewrites the draft wherever it helps, and says whether it changed anything. */
export type RemedyPass = (draft: ScheduleDraft, situation: Situation, limits: Limits) => boolean;

export function withSpare(attributes: Attributes, spare: SpareValue): Attributes {
  return {
    variant: { of: attributes, attribute: spare.attribute },
    tree: () => attributes.tree(),
    read: (path) =>
      path.length === 1 && path[0] === spare.attribute ? [known(String(spare.value))] : attributes.read(path),
  };
}

/** Made from the address alone, so the same plan gives the same name and no secret shapes it. */
export function spareName(template: string, address: string, isTaken: (name: string) => boolean): string {
  for (let attempt = 0; ; attempt++) {
    let hash = 0xcbf29ce484222325n;
    for (const letter of `${attempt} ${address}`) {
      hash = BigInt.asUintN(64, (hash ^ BigInt(letter.codePointAt(0) ?? 0)) * 0x100000001b3n);
    }
    const name = template.replaceAll('{token}', `so${hash.toString(36).padStart(8, '0').slice(-8)}`);
    if (!isTaken(name)) return name;
  }
}
