import type { Attributes } from '../change.js';
import { groupBy, reachability } from '../graph.js';
import type { Before, Requirement } from '../kinds/kind.js';
import type { SpareValue } from '../result.js';
import type { ScheduleDraft } from '../solve/draft.js';
import type { Situation } from '../solve/situation.js';
import type { Life } from '../timeline.js';
import type { Value } from '../values.js';
import { type Limits, type RemedyPass, spareName, withSpare } from './remedy.js';

/** An object in use whose replacement has the same name, and the referrers that can be pointed elsewhere meanwhile. */
interface Route {
  readonly clash: Before;
  readonly spare: SpareValue;
  readonly referrers: readonly Life[];
  /** The texts by which they name the old object. */
  readonly names: readonly string[];
}

function routesOf(draft: ScheduleDraft, { requirements, hardDeadlocks }: Situation, limits: Limits): Route[] {
  const { timeline } = draft;
  const deadlocked = new Set<Requirement | undefined>(hardDeadlocks.flat().map(({ requirement }) => requirement));
  const blocked = requirements.filter(
    (each) => each.rule.kind === 'in-use' && each.sure && (each.shape === 'never' || deadlocked.has(each)),
  );
  if (blocked.length === 0) return [];
  const byTarget = groupBy(blocked, (each) => each.subject.life);
  const dependency = reachability(
    draft.size,
    draft.edges.filter(({ kind }) => kind !== 'lifecycle'),
  );

  const routes = new Map<Life, Route>();
  for (const clash of requirements) {
    const { rule, subject, other } = clash;
    if (clash.shape !== 'before' || !('spare' in rule) || rule.spare?.kind !== 'name' || !clash.sure) continue;
    const { attribute, template } = rule.spare;
    const users = (byTarget.get(subject.life) ?? []).filter((each) => each.other.life.end === undefined);
    if (users.length === 0 || timeline.verbAt(clash.then) !== 'create' || !draft.canPark(clash.first)) continue;
    if (draft.spared.has(other.life) || other.life.resource.protected) continue;
    if (limits.irreplaceable.has(other.life.resource.address)) continue;
    // Nothing shows that an unchanged referrer can be pointed elsewhere in place. One that holds no data is made again.
    if (users.some(({ other }) => other.selector.recreatable && other.life.resource.action === 'keep')) continue;
    // Only a referrer that gets the name by reference follows the spare one.
    const follows = ({ phases, resource }: Life): boolean => {
      const node = phases.at(-1)?.start ?? draft.order.anchors?.(resource)?.after;
      return phases[0]?.start === undefined && node !== undefined && dependency.precedes(clash.then, node);
    };
    const referrers = [...new Set(users.map((each) => each.other.life))];
    if (!referrers.every((life) => follows(life) && !draft.spared.has(life) && !life.resource.untargeted)) continue;

    const held = new Set(
      timeline
        .livesOf(other.selector.types)
        .flatMap((life) => life.phases.flatMap(({ attributes }) => attributes.read([attribute])))
        .map((value) => (value.kind === 'known' ? value.text : '')),
    );
    const value = spareName(template, other.life.resource.address, (name) => held.has(name));
    const names = users.flatMap((each) => each.other.key.flatMap((key) => (key.kind === 'known' ? [key.text] : [])));
    routes.set(other.life, { clash, spare: { attribute, value }, referrers, names });
  }
  return [...routes.values()];
}

/** The nearest operations upstream of a node, looking through barriers. */
function upstream(draft: ScheduleDraft, incoming: Map<number, ScheduleDraft['edges']>, node: number): number[] {
  const seen = new Set([node]);
  for (const each of seen) {
    if (each !== node && draft.timeline.tasks[each] !== undefined) continue;
    for (const { from } of incoming.get(each) ?? []) seen.add(from);
  }
  return [...seen].filter((each) => each !== node && draft.timeline.tasks[each] !== undefined);
}

function pointingElsewhere(attributes: Attributes, routes: readonly Route[]): Attributes {
  const redirect = (value: Value): Value => {
    const route = routes.find(({ names }) => value.kind === 'known' && names.some((name) => value.text.includes(name)));
    return route === undefined ? value : { kind: 'fresh', address: String(route.spare.value), attribute: 'id' };
  };
  return { tree: () => attributes.tree(), read: (path) => attributes.read(path).map(redirect) };
}

/**
 * Replaces an object in use under its own name: a stand-in is created under a spare name, the referrers move to it,
 * the object is replaced, the referrers move back, and the stand-in is deleted. For a target group `web` and its listener:
 *
 *     create the stand-in  <  point the listener at it  <  delete the old web
 *                          <  create the new web  <  point the listener back  <  delete the stand-in
 */
export const detour: RemedyPass = (draft, situation, limits) => {
  const { timeline } = draft;
  const routes = routesOf(draft, situation, limits);
  const standIns = new Map<number, { readonly creation: number; readonly deletion: number }>();
  const olds = new Set(routes.map(({ clash }) => clash.first));

  for (const { clash, spare } of routes) {
    const { life } = clash.other;
    const { resource } = life;
    const creation = draft.addNode({ verb: 'create', resource, spare, added: true });
    const deletion = draft.addNode({ verb: 'delete', resource, added: true });
    const phases = life.phases.map(({ attributes }) => ({ attributes: withSpare(attributes, spare), start: creation }));
    timeline.add({ resource, phases, end: deletion });
    standIns.set(clash.then, { creation, deletion });
    draft.parked.add(clash.first).add(deletion);
    draft.spared.add(life);
    // These two targeting edges are void at parked deletes; they say by which stage each address must be vacant.
    draft.connect(clash.first, creation, 'targeting');
    draft.connect(deletion, clash.then, 'targeting');
    draft.credit('detour', resource, clash.subject.life.resource);
  }

  const moves = groupBy(
    routes.flatMap((route) => route.referrers.map((life) => ({ life, route }))),
    ({ life }) => life,
  );
  const returns = new Map<Life, number>();
  for (const life of moves.keys()) {
    const planned = life.phases.at(-1)?.start;
    const node = planned ?? draft.addNode({ verb: 'update', resource: life.resource, added: true });
    if (planned === undefined) draft.anchor(node, life.resource);
    returns.set(life, node);
  }

  const incoming = groupBy(draft.edges, ({ to }) => to);
  const waitLike = (node: number, model: number): void => {
    for (const each of upstream(draft, incoming, model)) {
      if (!draft.isDelete(each)) draft.connect(standIns.get(each)?.creation ?? each, node, 'step');
      else if (!olds.has(each) && !timeline.tasks[each]?.added) draft.connect(each, node, 'targeting');
    }
  };
  for (const [final, { creation }] of standIns) waitLike(creation, final);

  for (const [life, entries] of moves) {
    const [back, first, last] = [returns.get(life), life.phases[0], life.phases.at(-1)];
    const own = entries.map(({ route }) => route);
    const follows = own[0]?.clash.other.life.resource.address;
    if (back === undefined || first === undefined || last === undefined || follows === undefined) continue;
    const away = draft.addNode({ verb: 'update', resource: life.resource, added: true, follows });
    waitLike(away, back);
    life.phases = [
      first,
      { attributes: pointingElsewhere(last.attributes, own), start: away },
      { ...last, start: back },
    ];
    draft.spared.add(life);
    for (const { clash } of own) {
      const standIn = standIns.get(clash.then);
      if (standIn === undefined) continue;
      draft.connect(standIn.creation, away, 'step');
      draft.connect(away, clash.first, 'step');
      draft.connect(clash.then, back, 'step');
      draft.connect(back, standIn.deletion, 'step');
    }
  }
  return routes.length > 0;
};
