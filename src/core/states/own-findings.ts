/** What each state's plan gives alone, in the addresses of the merged change. */
import { groupBy } from '../graph.js';
import type { Hazard, OperationRef, Result } from '../result.js';
import { qualified, type StatePlan } from './state.js';

function qualifiedResult({ name, result }: StatePlan): Result {
  const at = (address: string): string => qualified(name, address);
  const operation = ({ verb, address }: OperationRef): OperationRef => ({ verb, address: at(address) });
  const hazard = (each: Hazard): Hazard => ({
    ...each,
    resources: each.resources.map(at),
    summary: `In ${name}: ${each.summary}`,
    failingOrder: each.failingOrder.map(operation),
  });
  const { hazards, waived, renames, destroyed, notes, impasse } = result;
  return {
    ...result,
    hazards: hazards.map(hazard),
    waived: waived.map((each) => ({ ...each, hazard: hazard(each.hazard) })),
    renames: renames.map((each) => ({ ...each, from: at(each.from), to: at(each.to) })),
    destroyed: destroyed.map((each) => ({ ...each, address: at(each.address), name: at(each.name) })),
    notes,
    impasse: impasse && {
      ...impasse,
      reason: `In ${name}: ${impasse.reason}`,
      operations: impasse.operations.map(operation),
    },
  };
}

/** A note that many plans share is told once. */
function notesOf(states: readonly StatePlan[]): string[] {
  const notes = states.flatMap(({ name, result }) => result.notes.map((note) => ({ name, note })));
  return [...groupBy(notes, ({ note }) => note)].map(([note, holders]) => {
    const isShared = holders.length === states.length && holders.length > 1;
    return `In ${isShared ? 'every state' : holders.map(({ name }) => name).join(', ')}: ${note}`;
  });
}

export function ownFindings(states: readonly StatePlan[]): Omit<Result, 'engine' | 'unusedWaivers'> {
  const results = states.map(qualifiedResult);
  const total = (action: keyof Result['counts']): number =>
    results.reduce((sum, { counts }) => sum + counts[action], 0);
  return {
    version: 1,
    counts: { create: total('create'), update: total('update'), replace: total('replace'), delete: total('delete') },
    hazards: results.flatMap(({ hazards }) => hazards),
    waived: results.flatMap(({ waived }) => waived),
    renames: results.flatMap(({ renames }) => renames),
    destroyed: results.flatMap(({ destroyed }) => destroyed),
    uncoveredTypes: [...new Set(results.flatMap(({ uncoveredTypes }) => uncoveredTypes))].sort(),
    notes: notesOf(states),
    schedule: null,
    impasse: results.find(({ impasse }) => impasse !== null)?.impasse ?? null,
  };
}
