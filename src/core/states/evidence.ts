/**
 * Whether provider configurations of two states lead to one place. Equal settings do not prove it, since the
 * environment of each run may name another account or server. The objects' ids do, and so does the user's word.
 */
import type { Attributes, Resource } from '../change.js';
import { once } from '../lazy.js';
import { pathOf, readPart } from '../parts.js';
import { matchesPattern } from '../patterns.js';
import type { ProviderConfiguration } from '../places.js';
import type { Catalog, Part } from '../rules.js';
import { Timeline } from '../timeline.js';
import { departure, isBranch, isUnset } from '../trees.js';
import { identityOf, known, type Value } from '../values.js';
import type { StatePlan } from './state.js';

/** What is known of one provider configuration of one state. */
export interface Connection {
  readonly state: string;
  readonly configuration: ProviderConfiguration;
  /** In one spelling for all engines, with the likely values of those that come from variables. */
  settings(): ReadonlyMap<string, Value> | undefined;
  /** The index of the entry of `same_place` that names the state. */
  readonly declared: number | undefined;
  /** The state reaches its provider through no other configuration. */
  isOnly: boolean;
  /** The account that all its objects are in. */
  account: string | undefined;
  /** Those with which it has an object in common, directly or not, itself included. They share this set. */
  sharing: Set<Connection>;
  /** Those that have another object under one of its names. */
  readonly rivals: Set<Connection>;
}

export interface PlaceEvidence {
  readonly connections: ReadonlyMap<ProviderConfiguration, Connection>;
  /** Entries of two states with one id that a server has made up. */
  readonly twins: readonly (readonly [Resource, Resource])[];
}

/** A UUID, an account's number, or the tail of `vpc-0a1b2c3d`. */
export const looksGenerated = (text: string): boolean => /(?=[a-f]*\d)[\da-f]{8}/i.test(text);

/** These repeat the id in full, and so say nothing of where it comes from. */
const OTHER_IDS = ['id', 'arn', 'self_link'];
/** Enough to come across an object of another account, if the configuration has many of those. */
const ACCOUNT_SAMPLE = 50;
const ID = ['id'];

/** An id that is spelled from the arguments, as a policy's is from its name, is the same in every environment. */
function hasGeneratedId({ before }: Resource, id: string): boolean {
  const tree = looksGenerated(id) ? before?.tree() : undefined;
  if (!isBranch(tree)) return false;
  const spelled = Object.entries(tree).flatMap(([name, value]) =>
    typeof value === 'string' && looksGenerated(value) && !OTHER_IDS.includes(name) ? [value] : [],
  );
  return looksGenerated(spelled.reduce((rest, text) => rest.replace(text, ' '), id));
}

const readAlike = (a: Resource, b: Resource): boolean =>
  departure(a.before?.tree(), b.before?.tree(), (x, y) => typeof x !== 'string' || isUnset(x) || isUnset(y)) ===
  undefined;

function settingsOf(configuration: ProviderConfiguration, sample: Attributes | undefined): Connection['settings'] {
  return once(() => {
    const settings = configuration.settings();
    if (settings === undefined) return undefined;
    const entries = [...settings].map(([path, written]): [string, Value] => {
      const values = sample?.read(['provider', ...pathOf(path)]) ?? [];
      const isKnown = values.length > 0 && values.every(({ kind }) => kind === 'known');
      return [path, isKnown ? known(values.map(identityOf).join('\0'), true) : written];
    });
    return new Map(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

export function declaredPlaceOf(state: string, { samePlace = [] }: Catalog): number | undefined {
  const index = samePlace.findIndex((patterns) => patterns.some((pattern) => matchesPattern(pattern, state)));
  return index < 0 ? undefined : index;
}

const NOTHING_PLANNED = new Timeline({
  engine: '',
  resources: [],
  operations: [],
  order: () => ({ size: 0, edges: [] }),
  parkingAddress: ({ address }) => address,
  notes: [],
});

function textIn({ before }: Resource, part: Part | undefined): string | undefined {
  const [value] = part && before ? readPart(part, before, NOTHING_PLANNED) : [];
  return value?.kind === 'known' ? value.text : undefined;
}

/** What the ids that a server has given them say of two existing objects. */
export function compareAssignedIds(a: Resource, b: Resource, catalog: Catalog): 'same' | 'different' | undefined {
  const [ours, theirs] = [a, b].map((each) => textIn(each, catalog.assignedOf?.(each.type)?.id));
  return ours === undefined || theirs === undefined ? undefined : ours === theirs ? 'same' : 'different';
}

/** The state's configurations, each with the existing objects that are surely reached through it. */
function connectionsOf({ name, change }: StatePlan, catalog: Catalog): Map<Connection, Resource[]> {
  const users = new Map<ProviderConfiguration, { sample?: Attributes | undefined; existing: Resource[] }>();
  for (const resource of [...change.resources, ...(change.untargeted ?? [])]) {
    const { placeBefore, placeAfter } = resource;
    for (const place of placeBefore === placeAfter ? [placeBefore] : [placeBefore, placeAfter]) {
      for (const configuration of place ?? []) {
        const found = users.get(configuration) ?? { existing: [] };
        users.set(configuration, found);
        if (place?.length !== 1) continue;
        found.sample ??= place === placeBefore ? resource.before : resource.after;
        if (place === placeBefore) found.existing.push(resource);
      }
    }
  }
  const declared = declaredPlaceOf(name, catalog);
  return new Map(
    [...users].map(([configuration, { sample, existing }]) => {
      const accounts = new Set(
        existing
          .slice(0, ACCOUNT_SAMPLE)
          .flatMap((each) => textIn(each, catalog.assignedOf?.(each.type)?.account) ?? []),
      );
      const connection: Connection = {
        state: name,
        configuration,
        settings: settingsOf(configuration, sample),
        declared,
        isOnly: [...users.keys()].every(
          (other) => other.provider !== configuration.provider || other.name === configuration.name,
        ),
        account: accounts.size === 1 ? [...accounts][0] : undefined,
        sharing: new Set(),
        rivals: new Set(),
      };
      connection.sharing.add(connection);
      return [connection, existing];
    }),
  );
}

function share(a: Connection, b: Connection): void {
  if (a.sharing === b.sharing) return;
  for (const each of b.sharing) each.sharing = a.sharing.add(each);
}

export function placeEvidenceOf(states: readonly StatePlan[], catalog: Catalog): PlaceEvidence {
  const all = states.flatMap((state) => [...connectionsOf(state, catalog)]);
  const holders = new Map<string, { resource: Resource; connection: Connection }>();
  const twins: [Resource, Resource][] = [];
  for (const [connection, existing] of all) {
    for (const resource of existing) {
      const [id] = resource.before?.read(ID) ?? [];
      if (id?.kind !== 'known') continue;
      const name = `${resource.type} ${id.text}`;
      const first = holders.get(name);
      if (first === undefined) holders.set(name, { resource, connection });
      if (first === undefined || first.connection.state === connection.state || catalog.isInert(resource.type))
        continue;
      const assigned = compareAssignedIds(first.resource, resource, catalog);
      if (assigned === 'different') {
        first.connection.rivals.add(connection);
        connection.rivals.add(first.connection);
      } else if (assigned === 'same' || (hasGeneratedId(resource, id.text) && readAlike(first.resource, resource))) {
        share(first.connection, connection);
        twins.push([first.resource, resource]);
      }
    }
  }
  return { connections: new Map(all.map(([each]) => [each.configuration, each])), twins };
}

/**
 * - `same`: they are one place, unless their settings differ.
 * - `other account`: they are two, but the keys that all accounts share, such as a bucket's name, still meet.
 * - `declared apart`: the user says that they are two.
 */
export type Relation = 'same' | 'other account' | 'declared apart' | 'unknown';

/** What the objects show counts before the user's word, which is about whole states and not about one provider. */
export function relationOf(a: Connection, b: Connection, settingsAgree: boolean): Relation {
  if (a.account !== undefined && b.account !== undefined) return a.account === b.account ? 'same' : 'other account';
  if (a.sharing === b.sharing) return 'same';
  if (a.declared !== undefined && b.declared !== undefined) {
    if (a.declared !== b.declared) return 'declared apart';
    // The word does not say which of a state's several configurations is meant.
    if (settingsAgree || (a.isOnly && b.isOnly)) return 'same';
  }
  return a.rivals.has(b) ? 'other account' : 'unknown';
}
