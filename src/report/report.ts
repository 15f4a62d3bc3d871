import type { Change, Resource } from '../core/change.js';
import type { Consents } from '../core/consent.js';
import { once } from '../core/lazy.js';
import type { Result } from '../core/result.js';
import type { Catalog } from '../core/rules.js';
import type { StatesReport } from './states/advice.js';

export interface SourceLocation {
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
  readonly locate?: (address: string) => SourceLocation | undefined;
  /** Set for several plans as one change. `result` and `change` then hold all of them, and there is no schedule. */
  readonly states?: StatesReport;
  readonly toolVersion: string;
  /** What the user has accepted already, which the report then does not ask for. */
  readonly consents?: Consents;
  /** How the report was asked for, so that it can name the command that applies the same plan. */
  readonly invocation?: {
    readonly applyArguments: readonly string[];
    /** The names of flags that are needed too, and whose values may be secrets. */
    readonly withheld: readonly string[];
  };
}

/** Gives the name by which people know the resource at an address. */
export type Namer = (address: string) => string;

export function namerFor(change: Change): Namer {
  const labels = once(
    () => new Map(change.resources.flatMap(({ address, label }) => (label ? [[address, label]] : []))),
  );
  return (address) => labels().get(address) ?? address;
}

const indexes = new WeakMap<Change, Map<string, Resource>>();

export function resourceIn(change: Change, address: string): Resource | undefined {
  let index = indexes.get(change);
  if (index === undefined) {
    indexes.set(change, (index = new Map<string, Resource>()));
    for (const resource of [...(change.untargeted ?? []), ...change.resources]) index.set(resource.address, resource);
  }
  return index.get(address);
}
