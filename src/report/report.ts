import { nameOf, type Change } from '../core/change.js';
import type { Consents } from '../core/consent.js';
import type { Result } from '../core/result.js';
import type { Catalog } from '../core/rules.js';

export interface Location {
  /** Relative to the repository's root, where there is one. */
  readonly file: string;
  readonly line: number;
}

/** All that any format draws on. */
export interface Report {
  readonly result: Result;
  readonly change: Change;
  /** The rules that were used. Without them a report shows no values, no evidence and no gaps in knowledge. */
  readonly catalog?: Catalog;
  /** For each stage, the engine's commands. */
  readonly commands?: readonly (readonly (readonly string[])[])[];
  readonly locate?: (address: string) => Location | undefined;
  readonly toolVersion: string;
  /** What the user has accepted already, which the report then does not ask for. */
  readonly consents?: Consents;
}

/** Gives the name by which people know the resource at an address. */
export type Namer = (address: string) => string;

export function namerFor(change: Change): Namer {
  let names: Map<string, string> | undefined;
  return (address) => {
    names ??= new Map(change.resources.filter((each) => each.label).map((each) => [each.address, nameOf(each)]));
    return names.get(address) ?? address;
  };
}
