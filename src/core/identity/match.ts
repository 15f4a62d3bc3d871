import type { Resource } from '../change.js';
import type { Rule, Selector } from '../rules.js';

/** The matcher's answer on whether the old object at `from` is the one that the program wants at `to`. */
export interface Match {
  readonly from: Resource;
  readonly to: Resource;
  readonly verdict: 'same' | 'different' | 'cannot tell';
  /** A sentence for people. It shows no secret. */
  readonly reason: string;
  /**
   * What the engine's preview could settle.
   * - `place`: the key is the same, but the provider configurations may lead to two places.
   * - `key`: they have a key in common that does not name an object, such as a priority.
   * - `values`: the arguments are equal as far as they are known.
   */
  readonly doubt?: 'place' | 'key' | 'values' | undefined;
  /** The key that they have in common. A match by arguments has none. */
  readonly key?: { readonly rule: Rule; readonly selector: Selector };
  /** Set when no entry can be moved, as the types differ: the object has to be imported with this id. */
  readonly importId?: string | undefined;
  /** The object is a member that `from` lists inside itself, so that entry stays. */
  readonly inline?: true;
  /** Why the object cannot be kept, in a sentence. */
  readonly obstacle?: string | undefined;
  /** The engine's preview showed that a trigger replaces the object at its new address. */
  readonly triggered?: true;
}

/** Why an object is not kept after all, and what that shows of the match. */
export interface Rejection {
  readonly obstacle: string;
  readonly verdict?: 'different';
  readonly triggered?: true;
}

/** Whether the plan would rewrite an object in place, because its position in a list has changed. */
export const shiftsInPlace = ({ from, to, inline }: Match): boolean =>
  !inline && (from.action === 'update' || to.action === 'update');
