/** Runs the rules on the merged change, and keeps what no single plan shows. */
import type { Resource } from '../change.js';
import { resourcesOf } from '../check.js';
import type { Arc } from '../graph.js';
import { find, type HazardScan } from '../hazards.js';
import { nodesOf, type Requirement } from '../kinds/kind.js';
import { comparePlaces } from '../places.js';
import type { Catalog } from '../rules.js';
import { declaredPlaceOf, placeEvidenceOf } from './evidence.js';
import { withIslands } from './islands.js';
import { type Twins, twinsByKey } from './managed-twice.js';
import { inState, merge, type MergedChange } from './merge.js';
import { betweenStates, shareGeneratedId } from './relevance.js';
import { type Premise, premisesFor } from './shared-places.js';
import type { StatePlan } from './state.js';

export interface CrossRequirement {
  /** It is `sure` only if the states are surely one place. */
  readonly requirement: Requirement;
  readonly scan: HazardScan;
  /** The order that the states' dependencies give does not meet it. */
  readonly unmet: boolean;
  /** There is evidence that the states are one place. */
  readonly proved: boolean;
}

export interface CrossFindings {
  /** Under any premise it has the same addresses and nodes. */
  readonly change: MergedChange;
  /** That of the widest premise. */
  readonly scan: HazardScan;
  readonly requirements: readonly CrossRequirement[];
  readonly twins: readonly (Twins & { readonly proved: boolean })[];
  /** The orders that the rules ask for within each state. */
  readonly within: readonly Arc[];
}

const providerOf = ({ placeBefore, placeAfter }: Resource): string | undefined =>
  (placeBefore ?? placeAfter)?.[0]?.provider;

/** Undefined if the user says that they are not. The settings and ids of one provider say nothing of another's. */
function isProved({ subject, other }: Requirement, premise: Premise, catalog: Catalog): boolean | undefined {
  const [a, b] = [inState(subject.life.resource), inState(other.life.resource)];
  if (subject !== other && shareGeneratedId(subject, other)) return true;
  if (providerOf(a) === providerOf(b)) return premise === 'proved';
  const [ours, theirs] = [declaredPlaceOf(a.state, catalog), declaredPlaceOf(b.state, catalog)];
  return ours === undefined || theirs === undefined ? false : ours === theirs || undefined;
}

export function findAcross(states: readonly StatePlan[], catalog: Catalog): CrossFindings {
  const evidence = placeEvidenceOf(states, catalog);
  const onIslands = withIslands(catalog);
  const requirements = new Map<string, CrossRequirement>();
  const twins = new Map<string, CrossFindings['twins'][number]>();
  const addTwins = (each: Twins, proved: boolean): void => {
    const key = [each.first.address, each.second.address].sort().join('\0');
    if (!twins.has(key)) twins.set(key, { ...each, proved });
  };
  const passes = premisesFor(evidence).map((premise) => {
    const change = merge(states, catalog, evidence, premise);
    const scan = find(change, onIslands);
    const [crosses, unmet] = [betweenStates(scan, states), new Set(scan.unmet)];
    const within: Arc[] = [];
    for (const found of scan.requirements) {
      const { rule, shape } = found;
      const resources = resourcesOf(found, scan.timeline);
      if (shape === 'before' && found.unless === undefined && new Set(resources.map(({ state }) => state)).size === 1)
        within.push({ from: found.first, to: found.then });
      const proved = crosses(found) ? isProved(found, premise, catalog) : undefined;
      if (proved === undefined) continue;
      const key = [rule.id, ...nodesOf(found), ...resources.map(({ address }) => address)].join('\0');
      // In one plan, two new claims of a key are in doubt only because nothing shows their place.
      const clashes = shape === 'never' && 'holders' in rule && rule.kind !== 'quota' && !found.other.selector.inline;
      const requirement = { ...found, sure: proved && (found.sure || clashes) };
      if (!requirements.has(key)) requirements.set(key, { requirement, scan, unmet: unmet.has(found), proved });
    }
    for (const each of twinsByKey(scan))
      addTwins(each, premise === 'proved' || (each.spans !== undefined && shareGeneratedId(...each.spans)));
    return { change, scan, within };
  });

  const widest = passes.at(-1) as (typeof passes)[number];
  if (evidence.twins.length > 0) {
    const { resources, untargeted } = widest.change;
    const merged = new Map([...resources, ...untargeted].map((each) => [each.own, each]));
    for (const [first, second] of evidence.twins.map((pair) => pair.map((own) => merged.get(own)))) {
      if (first && second && !isElsewhere(first, second, catalog)) addTwins({ first, second, key: 'one id' }, true);
    }
  }
  return { ...widest, requirements: [...requirements.values()], twins: [...twins.values()] };
}

/** A server that was restored from another's backup has the same ids. */
const isElsewhere = (a: Resource, b: Resource, catalog: Catalog): boolean =>
  comparePlaces(a.placeBefore, b.placeBefore, catalog.settingsOf?.(a.type)).verdict === 'different';
