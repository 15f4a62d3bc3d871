/** For each kind of hazard, the edits of order that may remove it, best first. Whether one does is for the next plan to show. */
import { nameOf, type Attributes, type Change, type Resource } from '../core/change.js';
import type { Hazard, Result } from '../core/result.js';
import { selectorsOf, type Catalog, type Part, type Rule, type Selector } from '../core/rules.js';
import type { Value } from '../core/values.js';
import type { Edit } from '../engines/source-editor.js';

export interface Candidate {
  readonly edits: readonly Edit[];
  /** What it does beyond removing the hazard, which the user should weigh. */
  readonly cost?: string;
}

export interface Checked {
  readonly change: Change;
  readonly result: Result;
}

export function keyOf({ edits }: Candidate): string {
  return JSON.stringify(edits, (_, value: unknown) => (value as Partial<Resource> | undefined)?.address ?? value);
}

/** Whether some rule says that objects of this type hold no data of their own. */
export function isRecreatable(resource: Resource, catalog: Catalog): boolean {
  return rulesOf(resource, catalog).some((rule) =>
    selectorsOf(rule).some((selector) => selector.recreatable && picks(selector, resource)),
  );
}

function rulesOf({ type, nativeType }: Resource, catalog: Catalog): readonly Rule[] {
  return [...catalog.rulesFor(type), ...(nativeType === undefined ? [] : catalog.rulesFor(nativeType))];
}

function picks(selector: Selector, resource: Resource): boolean {
  return selector.types.some((type) => type === resource.type || type === resource.nativeType);
}

function valuesOf(parts: readonly Part[], attributes: Attributes | undefined): Value[] {
  return parts.flatMap((part) => part.from).flatMap((path) => attributes?.read(path.split('.')) ?? []);
}

export function candidateFinder({ change }: Checked, catalog: Catalog): (hazard: Hazard) => Candidate[] {
  const byAddress = new Map(change.resources.map((resource) => [resource.address, resource]));
  return (hazard) => {
    const involved = hazard.resources.flatMap((address) => byAddress.get(address) ?? []);
    const rule = involved.flatMap((resource) => rulesOf(resource, catalog)).find(({ id }) => id === hazard.rule);
    const all = BY_KIND[hazard.kind]({ hazard, involved, rule, catalog, byAddress });
    return [...new Map(all.filter(({ edits }) => edits.length > 0).map((one) => [keyOf(one), one])).values()];
  };
}

interface CandidateContext {
  readonly hazard: Hazard;
  readonly involved: readonly Resource[];
  /** Absent for an inferred rule. */
  readonly rule: Rule | undefined;
  readonly catalog: Catalog;
  readonly byAddress: ReadonlyMap<string, Resource>;
}

const BY_KIND: Readonly<Record<Hazard['kind'], (context: CandidateContext) => Candidate[]>> = {
  unique: (context) => [...adopting(context), ...releasingFirst(context)],
  clobber: (context) => [...adopting(context), ...releasingFirst(context)],
  overlap: (context) => [...releasingFirst(context), ...adopting(context)],
  exclusive: (context) => [...replacingTheShared(context), ...releasingFirst(context), ...adopting(context)],
  quota: releasingFirst,
  'in-use': deletingTheTargetLast,
  missing: (context) => [{ edits: linksOf(context).map(({ referrer, target }) => dependence(referrer, target)) }],
  'lost-child': replacingTheChild,
  serial: ({ involved }) => [{ edits: chain(involved) }, { edits: chain(involved.toReversed()) }],
};

/** A child that survives its parent needs only an update, and no edit asks for one. */
function replacingTheChild(context: CandidateContext): Candidate[] {
  const links = context.hazard.harm === 'unlinks' ? [] : linksOf(context);
  return [
    { edits: links.map(({ referrer, target }) => ({ kind: 'replace-with', resource: referrer, trigger: target })) },
  ];
}

function having(resources: readonly Resource[], ...actions: readonly Resource['action'][]): Resource[] {
  return resources.filter(({ action }) => actions.includes(action));
}

function dependence(resource: Resource, on: Resource): Edit {
  return { kind: 'depend', resource, on };
}

function chain(resources: readonly Resource[]): Edit[] {
  return resources.flatMap((resource, index) => {
    const previous = resources[index - 1];
    return previous ? [dependence(resource, previous)] : [];
  });
}

function gapIn(resources: readonly Resource[]): string {
  return `A gap in service: ${resources.map(nameOf).join(', ')} is gone until its successor exists.`;
}

/** For an object that is not kept: this turns a delete and a create into one replacement, which has an order. */
function adopting({ involved }: CandidateContext): Candidate[] {
  const [old, ...otherOld] = having(involved, 'delete');
  const [resource, ...otherNew] = having(involved, 'create');
  if (!old || old.type !== resource?.type || otherOld.length + otherNew.length > 0) return [];
  return [{ edits: [{ kind: 'adopt', old, resource }] }];
}

function releasingFirst({ hazard, involved }: CandidateContext): Candidate[] {
  const replaced = having(involved, 'replace');
  const deleteFirst = {
    edits: replaced.map((resource) => ({ kind: 'delete-first', resource }) as const),
    cost: gapIn(replaced),
  };
  // A dependency only rules orders out, which is no help when every order fails.
  if (hazard.certainty === 'certain') return [deleteFirst];

  const last = hazard.failingOrder.findLast(({ verb }) => verb !== 'delete')?.address;
  const claimers = having(involved, 'create', 'update', 'replace').sort(
    (a, b) => Number(b.address === last) - Number(a.address === last),
  );
  const waits = claimers.slice(0, 2).map((claimer) => ({
    edits: having(involved, 'update', 'replace', 'delete')
      .filter((other) => other !== claimer)
      .map((other) => dependence(claimer, other)),
  }));
  return [...waits, deleteFirst];
}

/** The new owner gets an object of its own, so the old pair serves until the new pair exists. */
function replacingTheShared({ involved, rule, catalog, byAddress }: CandidateContext): Candidate[] {
  return involved.flatMap((holder) => {
    const selector = rule && selectorsOf(rule).find((one) => picks(one, holder));
    const owner = valuesOf(selector?.owner ? [selector.owner] : [], holder.after).find(
      (value) => value.kind === 'fresh',
    );
    const direct = owner && byAddress.get(owner.address);
    const beyond = valuesOf([{ from: selector?.owner?.through ? [selector.owner.through] : [] }], direct?.after).find(
      (value) => value.kind === 'fresh',
    );
    const trigger = beyond ? byAddress.get(beyond.address) : direct;
    if (selector === undefined || trigger?.action !== 'replace') return [];

    const keys = new Set(
      valuesOf(selector.key, holder.after).flatMap((value) => (value.kind === 'known' ? [value.text] : [])),
    );
    const shared = having([...byAddress.values()], 'keep', 'update').filter((resource) =>
      valuesOf([{ from: ['id', 'arn'] }], resource.before).some(
        (value) => value.kind === 'known' && keys.has(value.text),
      ),
    );
    if (!shared.every((resource) => isRecreatable(resource, catalog))) return [];
    const edits = shared.flatMap((resource): Edit[] => [
      { kind: 'replace-with', resource, trigger },
      { kind: 'delete-last', resource },
    ]);
    return [
      { edits, cost: `${shared.map(nameOf).join(', ')} is replaced too, now and whenever ${nameOf(trigger)} is.` },
    ];
  });
}

function linksOf({
  hazard,
  involved,
  rule,
}: CandidateContext): { readonly target: Resource; readonly referrer: Resource }[] {
  const leaves = hazard.kind !== 'missing';
  const targets = having(involved, 'replace', leaves ? 'delete' : 'create', ...(leaves ? [] : (['update'] as const)));
  const link = rule && 'target' in rule ? rule : undefined;
  const referrers = involved.filter(
    (resource) => link?.referrers.some((selector) => picks(selector, resource)) ?? true,
  );
  const possible = targets.filter((resource) => link === undefined || picks(link.target, resource));
  // Where one type can play both parts, the failing operation tells them apart.
  const failing = hazard.failingOrder.at(-1)?.address;
  const target = possible.find(({ address }) => (address === failing) === leaves) ?? possible[0];
  return target ? referrers.filter((referrer) => referrer !== target).map((referrer) => ({ target, referrer })) : [];
}

function deletingTheTargetLast(context: CandidateContext): Candidate[] {
  const links = linksOf(context);
  const target = links[0]?.target;
  const referrers = links.map(({ referrer }) => referrer);
  // No order frees an object that the goal still names.
  if (target === undefined || (target.action === 'delete' && having(referrers, 'keep').length > 0)) return [];

  const last: Edit = { kind: 'delete-last', resource: target };
  const dependences = referrers.map((referrer) => dependence(referrer, target));
  const ordering = referrers.every(({ action }) => action === 'delete')
    ? [{ edits: dependences }]
    : [{ edits: [last] }, { edits: [last, ...dependences] }];
  if (target.action !== 'replace' || !referrers.every((referrer) => isRecreatable(referrer, context.catalog)))
    return ordering;
  const edits = referrers.map((resource): Edit => ({ kind: 'replace-with', resource, trigger: target }));
  return [...ordering, { edits, cost: gapIn(referrers) }];
}
