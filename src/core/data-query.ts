/** A question to an API, put through one of the engine's data sources. */
import type { Attributes, Resource } from './change.js';

export interface DataQuery {
  readonly type: string;
  readonly arguments: Readonly<Record<string, unknown>>;
  /** It is read through the provider configuration of this resource's block. */
  readonly like: Resource;
}

/** Gives each query's answer, or nothing for one that the engine could not read. It changes nothing. */
export type ReadData = (queries: readonly DataQuery[]) => Promise<readonly (Attributes | undefined)[]>;
