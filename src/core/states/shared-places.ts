/** The places of several states' objects, as the rules are to compare them. */
import { groupBy } from '../graph.js';
import type { Place, PlaceComparison, ProviderConfiguration, SettingRoles } from '../places.js';
import { identityOf } from '../values.js';
import { type Connection, type PlaceEvidence, relationOf } from './evidence.js';
import { qualified } from './state.js';

/**
 * The rules run under each of two premises, so that a third state which merely looks alike hides nothing that is sure.
 * - `proved`: two states meet only where there is evidence. What is found may be certain.
 * - `assumed`: they meet wherever nothing tells them apart. What is found only here is possible.
 */
export type Premise = 'proved' | 'assumed';

/** A key such as a bucket's name or an ARN is the same whoever signs in. */
const isGlobal = ({ credentials, compared = [] }: SettingRoles): boolean => credentials.length + compared.length === 0;

function judge(
  a: Connection,
  b: Connection,
  bySettings: PlaceComparison,
  roles: SettingRoles,
  premise: Premise,
): PlaceComparison {
  if (bySettings.verdict === 'different') return bySettings;
  const relation = relationOf(a, b, bySettings.verdict === 'same');
  if (relation === 'same') return { verdict: 'same', reason: `${a.state} and ${b.state} are one place` };
  const mayMeet = relation === 'unknown' || (relation === 'other account' && isGlobal(roles));
  return premise === 'assumed' && mayMeet
    ? bySettings
    : { verdict: 'different', reason: `nothing shows that ${a.state} and ${b.state} are one place` };
}

/** Those that the premise makes one place, and that every other connection stands to in the same way. */
function alikeConnections(connections: Iterable<Connection>, premise: Premise): Connection[][] {
  const groups = groupBy(connections, (each) => {
    const { configuration, account, declared, sharing, rivals, isOnly } = each;
    const settings = each.settings();
    const hasEvidence = account !== undefined || declared !== undefined || sharing.size > 1;
    if (settings === undefined || rivals.size > 0 || (premise === 'proved' && !hasEvidence)) return each;
    const [first] = sharing.size > 1 && account === undefined ? sharing : [];
    const values = [...settings].map(([path, value]) => [path, identityOf(value) ?? each.state]);
    const shared = first && qualified(first.state, first.configuration.name);
    return JSON.stringify([configuration.provider, values, account, declared, shared, isOnly]);
  });
  return [...groups.values()];
}

/**
 * Gives each state's own place its counterpart in the merged change. Alike ones get the very same, so that a hundred
 * states are not compared in pairs.
 */
export function sharedPlaces({ connections }: PlaceEvidence, premise: Premise): (own: Place) => Place {
  const behind = new Map<ProviderConfiguration, Connection>();
  const places = new Map<ProviderConfiguration, Place>();
  for (const alike of alikeConnections(connections.values(), premise)) {
    const first = alike[0] as Connection;
    const shared: ProviderConfiguration = {
      provider: first.configuration.provider,
      name: qualified(first.state, first.configuration.name),
      settings: () => first.settings(),
      overrule: (other, bySettings, roles) => judge(first, behind.get(other) ?? first, bySettings, roles, premise),
    };
    behind.set(shared, first);
    const place = [shared];
    for (const { configuration } of alike) places.set(configuration, place);
  }
  const merged = new Map<Place, Place>();
  return (own) => {
    let place = merged.get(own);
    if (place === undefined) {
      const [first = [], ...others] = new Set(own.map((each) => places.get(each) ?? [each]));
      merged.set(own, (place = others.length === 0 ? first : [first, ...others].flat()));
    }
    return place;
  };
}

/** The premises under which anything could be found. */
export function premisesFor({ connections }: PlaceEvidence): Premise[] {
  const byProvider = groupBy(connections.values(), ({ configuration }) => configuration.provider);
  const relations = new Set<string>();
  for (const all of byProvider.values())
    for (const a of all) for (const b of all) if (a.state < b.state) relations.add(relationOf(a, b, true));
  if (!relations.has('same')) return ['assumed'];
  const isSettled = relations.size === 1 && [...connections.values()].every((each) => each.isOnly);
  return isSettled ? ['proved'] : ['proved', 'assumed'];
}
