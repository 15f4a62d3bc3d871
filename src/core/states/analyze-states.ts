/** Judges the plans of several states as one change, and says how to apply it. */
import type { AnalysisOptions } from '../analyze.js';
import { nameOf } from '../change.js';
import type { Destroyed } from '../data-loss.js';
import { matchesPattern } from '../patterns.js';
import type { Hazard, Result } from '../result.js';
import type { Catalog, Waiver } from '../rules.js';
import { contentsOf } from '../type-facts.js';
import { findAcross } from './across.js';
import { type Concern, concernsOf, usedIn, withKeeping } from './concerns.js';
import { inState, type MergedChange, type StateResource } from './merge.js';
import { type Move, movesByArguments, unrivalled } from './moves.js';
import type { StateStep } from './order.js';
import { ownFindings } from './own-findings.js';
import { localPatterns, type StatePlan } from './state.js';
import { wayOut } from './way-out.js';

export interface StatesAnalysis {
  readonly change: MergedChange;
  /** All the findings, within states and between them. It has no schedule: each state has its own. */
  readonly result: Result;
  /** Those of its hazards that no single plan shows. */
  readonly between: readonly Hazard[];
  readonly moves: readonly Move[];
  /** Null with an impasse. */
  readonly steps: readonly StateStep[] | null;
  /** The states in which a rename must be kept, since another state uses the object. */
  readonly keepRenamed: ReadonlySet<string>;
}

function isNamed({ state, own }: StateResource, pattern: string, within = false): boolean {
  return localPatterns(pattern, state).some((each) =>
    [own.address, nameOf(own)].some((name) => matchesPattern(each, name, { within })),
  );
}

/** The deletes that fail as things are, and that the new order lets through. */
function unblockedBy(standing: readonly Concern[]): Set<string> {
  const hazards = standing
    .map(({ hazard }) => hazard)
    .filter(({ silent, remedy }) => !silent && remedy.name === 'reorder');
  return new Set(
    hazards.flatMap(({ failingOrder }) =>
      failingOrder.flatMap(({ verb, address }) => (verb === 'delete' ? address : [])),
    ),
  );
}

function lostChildren(standing: readonly Concern[], catalog: Catalog): Destroyed[] {
  return standing.flatMap(({ requirement, hazard }): Destroyed[] => {
    if (requirement?.shape !== 'never' || requirement.rule.kind !== 'lost-child' || hazard.remedy.name === 'adopt')
      return [];
    if (requirement.rule.survives) return [];
    const child = inState(requirement.other.life.resource);
    const { address, type, nativeType = type } = child;
    const holds = contentsOf(catalog, child) ?? null;
    const isProtected = catalog.protect?.some((pattern) => isNamed(child, pattern, true)) === true;
    if (holds === null && !isProtected) return [];
    return [
      { address, name: nameOf(child), type: nativeType, holds, how: 'parent', protected: isProtected, byRemedy: null },
    ];
  });
}

function noteOnPlaces(unproved: readonly StateResource[]): string[] {
  const names = [...new Set(unproved.map(({ state }) => state))].sort().join(', ');
  if (names === '') return [];
  return [
    `Nothing shows whether these states reach the same accounts and servers, so findings between them are only possible: ${names}. Say which do under same_place in safeorder.yaml.`,
  ];
}

export function analyzeStates(
  states: readonly StatePlan[],
  catalog: Catalog,
  options: AnalysisOptions = {},
): StatesAnalysis {
  const found = findAcross(states, catalog);
  const { change, scan } = found;
  const own = ownFindings(states);
  const resourcesOf = ({ resources }: Hazard): StateResource[] =>
    resources.flatMap((address) => scan.timeline.resourceAt(address) ?? []).map(inState);
  const waiversOf = (hazard: Hazard): Waiver[] =>
    catalog.waivers.filter(
      ({ rule, address }) => rule === hazard.rule && resourcesOf(hazard).some((each) => isNamed(each, address)),
    );

  const all = concernsOf(found);
  const unwaived = all.filter(({ hazard }) => waiversOf(hazard).length === 0);
  const renamed = new Set(
    own.renames.flatMap(({ from, to, kept, obstacle }) => (kept || obstacle === null ? [from, to] : [])),
  );
  const moves = unrivalled(
    unwaived.flatMap(({ move }) =>
      move && !renamed.has(move.from.address) && !renamed.has(move.to.address) ? move : [],
    ),
  );
  const leaving = new Map(moves.map((move) => [move.from.address, move]));
  const concerns = unwaived.map((each) => withKeeping(each, leaving, renamed));
  const standing = concerns.filter(({ unmet }) => unmet);
  // An object that its own state keeps is never deleted, so no other state has to wait for that.
  const isAdopted = ({ hazard }: Concern): boolean => hazard.remedy.name === 'adopt';
  const outcome =
    own.impasse ??
    wayOut(
      states,
      found,
      concerns.filter((each) => !isAdopted(each)),
    );
  const [steps, impasse] = 'reason' in outcome ? [null, outcome] : [outcome, null];

  const waived = all.flatMap(({ hazard, unmet }) =>
    (unmet ? waiversOf(hazard).slice(0, 1) : []).map(({ reason }) => ({
      hazard: { ...hazard, remedy: { name: 'none', summary: 'Waived.' } as const },
      reason,
    })),
  );
  const used = new Set([...all, ...own.waived].flatMap(({ hazard }) => waiversOf(hazard)));
  const unblocked = unblockedBy(steps === null ? [] : standing);
  const destroyed = [
    ...lostChildren(standing, catalog),
    ...own.destroyed.map((each): Destroyed =>
      unblocked.has(each.address) ? { ...each, byRemedy: each.byRemedy ?? 'unblocked' } : each,
    ),
  ];
  const taken = new Set([...renamed, ...all.flatMap(({ hazard }) => hazard.resources)]);
  const between = standing.map(({ hazard }) => hazard);
  return {
    change,
    result: {
      ...own,
      engine: change.engine,
      hazards: [...between, ...own.hazards],
      waived: [...waived, ...own.waived],
      destroyed: [...new Map(destroyed.map((each) => [each.address, each])).values()],
      unusedWaivers: catalog.waivers.filter((waiver) => !used.has(waiver)),
      notes: [
        ...noteOnPlaces(standing.flatMap(({ hazard, proved }) => (proved ? [] : resourcesOf(hazard)))),
        ...own.notes,
      ],
      impasse,
    },
    between,
    moves: options.keepRenamed ? [...moves, ...movesByArguments(scan, ({ address }) => !taken.has(address))] : moves,
    steps,
    keepRenamed: new Set(concerns.filter(isAdopted).flatMap((each) => usedIn(each)?.state ?? [])),
  };
}
