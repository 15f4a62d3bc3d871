import type { Change } from '../core/change.js';
import type { Planner } from '../engines/ports.js';

/** The change with the order that the engine really keeps, where its plan may hide some of that. */
export const exact = (planner: Planner, change: Change): Promise<Change> =>
  change.operations.length > 1 && change.order().mayHide !== undefined
    ? planner.withExactOrder(change)
    : Promise.resolve(change);
