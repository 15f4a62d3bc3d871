/** Plays a schedule on a sketch of the state, to refuse before anything changes what Pulumi would refuse halfway. */
import { SafeorderError } from '../../core/errors.js';
import type { Stage, StateAction } from '../../core/result.js';
import { stringsOf } from '../json.js';
import { quotedName, renameObstacle } from './rename.js';
import { inputDependenciesOf } from './state.js';
import { dependentsOf, type Stored, storedOf, type Targeting } from './targets.js';
import { STALE_DEPENDENCIES_MENDED, type Version } from './version.js';

function requireAction(action: StateAction, from: string, stored: readonly Stored[], version: Version): void {
  if (action.action !== 'forget') {
    const obstacle = renameObstacle(from, action.to, version);
    if (obstacle !== undefined) throw obstacle;
    return;
  }
  const dependent = stored.find((item) => item.dependencies.has(from));
  if (dependent === undefined) return;
  throw new SafeorderError(
    `${quotedName(from)} must leave the state undeleted, but Pulumi refuses that while ${quotedName(dependent.urn)} depends on it.`,
    `Put ${quotedName(from)} back in the program with \`retainOnDelete\`, apply that, and then make this change.`,
  );
}

function requireNoneLeftBehind(targeting: Targeting, targets: ReadonlySet<string>, stored: readonly Stored[]): void {
  const orphans = targeting.orphansIn(stored);
  const left = dependentsOf(stored, targets).find(({ urn }) => orphans.has(urn) && !targets.has(urn));
  if (left === undefined) return;
  const cause = [...targets].find((urn) => dependentsOf(stored, new Set([urn])).includes(left)) ?? '';
  throw new SafeorderError(
    `A stage must change ${quotedName(cause)} before ${quotedName(left.urn)} is deleted, but Pulumi cannot target a resource ` +
      'and leave a dropped dependent of it for later.',
    `Apply the changes to ${quotedName(cause)} and to ${quotedName(left.urn)} in two separate runs.`,
  );
}

/** What is left of the aliases changes a type. A child keeps such an alias only in its parent's run. */
function requireAliasesTogether(targeting: Targeting, targets: ReadonlySet<string>, stored: readonly Stored[]): void {
  const pending = targeting.pendingAliases(stored);
  const parents = new Set<unknown>(pending.map((entry) => entry.urn));
  const child = pending.find(({ urn, goal }) => parents.has(goal?.raw.parent) && !targets.has(urn));
  if (child === undefined) return;
  throw new SafeorderError(
    `${quotedName(child.urn)} would lose the alias that it inherits, since it changes in a later stage than its parent.`,
    "Apply the parent's alias by itself first, then the rest.",
  );
}

/** An old engine visits a dropped dependency once for each mention, and fails on the second visit. A dropped parent it overlooks, which damages the state. */
function requireNoSecondVisit(targeting: Targeting, targets: ReadonlySet<string>, stored: readonly Stored[]): void {
  const orphans = targeting.orphansIn(stored);
  const byUrn = new Map(stored.map((item) => [item.urn, item]));
  const byFirstUrn = new Map(stored.map((item) => [item.state.urn, item]));
  const visited = new Set<string>();
  const visit = ({ state, dependencies }: Stored, root: string): void => {
    const { parent, dependencies: named } = state.raw;
    for (const mention of stringsOf([named, inputDependenciesOf(state), state.deletedWith, parent].flat())) {
      const item = dependencies.has(mention) ? byUrn.get(mention) : byFirstUrn.get(mention);
      if (item === undefined || !orphans.has(item.urn)) continue;
      if (visited.has(item.urn) || mention === parent) {
        throw new SafeorderError(
          `This version of Pulumi fails in a stage that leaves ${quotedName(root)} alone while it still depends on ` +
            `the outgoing ${quotedName(item.urn)}.`,
          `Use Pulumi ${STALE_DEPENDENCIES_MENDED} or later.`,
        );
      }
      visited.add(item.urn);
      visit(item, root);
    }
  };
  for (const item of stored) {
    const entry = targeting.declaredAt(item.urn);
    if (entry !== undefined && !item.state.delete && !targets.has(entry.urn)) visit(item, item.urn);
  }
}

/** Targets that the program declares are written anew, and the others are gone. */
function afterRun(targeting: Targeting, targets: ReadonlySet<string>, stored: readonly Stored[]): Stored[] {
  const untouched = stored.filter(({ urn }) => !targets.has(urn) && !targets.has(targeting.declaredAt(urn)?.urn ?? ''));
  const written = [...targets].flatMap((urn) => targeting.declaredAt(urn)?.goal ?? []).map(storedOf);
  const all = new Map([...written, ...untouched].map((item) => [item, false]));
  const byUrn = new Map([...all.keys()].map((item) => [item.urn, item]));
  // Dependencies first, as in a real state.
  const inOrder: Stored[] = [];
  const place = (item: Stored | undefined): void => {
    if (item === undefined || all.get(item) === true) return;
    all.set(item, true);
    for (const urn of item.dependencies) place(byUrn.get(urn));
    inOrder.push(item);
  };
  [...untouched, ...written].forEach(place);
  return inOrder;
}

export function rehearse(stages: readonly Stage[], targeting: Targeting, start: readonly Stored[]): void {
  let stored = targeting.aliasMoves(start).reduce((state, move) => targeting.afterAction(move, state), start);
  for (const [index, stage] of stages.entries()) {
    for (const action of stage.state) {
      requireAction(action, targeting.storedUrn(action.from, stored), stored, targeting.version);
      stored = targeting.afterAction(action, stored);
    }
    if (index === stages.length - 1) return;
    const targets = targeting.targetsOf(stage, stored);
    requireNoneLeftBehind(targeting, targets, stored);
    requireAliasesTogether(targeting, targets, stored);
    if (targeting.version.tripsOnStaleDependencies) requireNoSecondVisit(targeting, targets, stored);
    stored = afterRun(targeting, targets, stored);
  }
}
