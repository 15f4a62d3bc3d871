/** Judges what safeorder makes of a rebuilt report. */
import type { Hazard, Result, Schedule } from '../../src/core/result.js';

/**
 * - `solved`: a `certain` or `race` finding of the right kind, and a verified schedule with the right remedy.
 * - `ordered`: the same schedule, from a finding that is only `possible`.
 * - `flagged`: a finding of the right kind, with no schedule or the wrong remedy.
 */
export const OUTCOMES = ['solved', 'ordered', 'flagged', 'missed'] as const;
export type Outcome = (typeof OUTCOMES)[number];

const isSure = ({ certainty }: Hazard): boolean => certainty !== 'possible';
/** The name ends a Terraform address and a Pulumi URN alike. */
const nameIn = (address: string) => /\w+$/.exec(address)?.[0];

function remedies(hazard: Hazard, { stages }: Schedule, wanted: string): boolean {
  const involved = hazard.resources.map(nameIn);
  if (!wanted.includes(' < ')) {
    const [remedy, name] = wanted.split(' ');
    return hazard.remedy.name === remedy && involved.includes(name);
  }
  const operations = wanted.split(' < ');
  const places = operations.map((operation) =>
    stages.findIndex(({ steps }) => steps.some(({ verb, address }) => `${verb} ${nameIn(address)}` === operation)),
  );
  return (
    operations.some((operation) => involved.includes(nameIn(operation))) &&
    places.every((place, index) => place > (places[index - 1] ?? -1))
  );
}

export function outcomeOf({ hazards, schedule }: Result, right: string): Outcome {
  const [kinds = [], wanted = []] = right.split(', ').map((part) => part.split(' | '));
  const found = hazards.filter(({ kind }) => kinds.includes(kind));
  const mended = found.filter((hazard) => schedule && wanted.some((each) => remedies(hazard, schedule, each)));
  if (mended.length > 0) return mended.some(isSure) ? 'solved' : 'ordered';
  return found.length > 0 ? 'flagged' : 'missed';
}

/** What would stop or alarm the user of a harmless plan. */
export function alarmsOf({ hazards, impasse }: Result): string[] {
  return [
    ...hazards.filter(isSure).map(({ rule, summary }) => `${rule}: ${summary}`),
    ...(impasse ? [impasse.reason] : []),
  ];
}
