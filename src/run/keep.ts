/** Asks the engine which of the matched objects really survive a move or an import. */
import type { Change, Resource } from '../core/change.js';
import { groupBy } from '../core/graph.js';
import { find } from '../core/hazards.js';
import { type Keeping, propose, unpreviewedKeeping, type Wishes } from '../core/identity/keeping.js';
import { type Leaver, leaversOf } from '../core/identity/leavers.js';
import type { Match, Rejection } from '../core/identity/match.js';
import { judge } from '../core/identity/preview.js';
import type { StateAction } from '../core/result.js';
import type { Catalog } from '../core/rules.js';
import { oneAtATime } from '../core/solve/moves.js';
import type { Planner, Supposition } from '../engines/ports.js';

/** One preview is the common case. More are needed where it makes keys known, or where some pair fails. */
const MAX_PREVIEWS = 24;
/** After this many lone pairs without any preview, the engine is taken to have none. */
const MAX_BLIND_FAILURES = 3;

export interface Previewed {
  /** What remains of the plan. */
  readonly change: Change;
  readonly keeping: Keeping;
  readonly supposition: Supposition;
}

const NO_SUPPOSITION: Supposition = { adopt: [], replace: [] };

function suppositionOf(matches: readonly Match[], leavers: readonly Leaver[]): Supposition {
  const moves = [...matches.filter(({ importId }) => importId === undefined), ...leavers];
  const imports = matches.flatMap(({ to, importId: id }) => (id === undefined ? [] : [{ to: to.address, id }]));
  return {
    adopt: moves.map(({ from, to }) => ({ from: from.address, to: to.address })),
    replace: leavers.filter(({ by }) => by === 'replace').map(({ to }) => to.address),
    ...(imports.length > 0 && {
      import: imports,
      forget: matches
        .filter(({ importId, inline }) => importId !== undefined && !inline)
        .map(({ from }) => from.address),
    }),
    ...(matches.some(({ doubt }) => doubt === 'place') && { refresh: true }),
  };
}

function stateActionsOf(plan: Change, matches: readonly Match[], leavers: readonly Leaver[]): StateAction[] {
  const imported = matches.flatMap(({ from, to, importId: id, inline }) =>
    id === undefined ? [] : [{ from, to, id, inline }],
  );
  const parked = leavers.filter(({ by }) => by === 'park');
  return [
    ...imported.flatMap(({ from, inline }): StateAction[] =>
      inline ? [] : [{ action: 'forget', from: from.address }],
    ),
    ...parked.map(({ from, to }): StateAction => ({ action: 'park', from: from.address, to: to.address })),
    ...oneAtATime(
      plan,
      matches.filter(({ importId }) => importId === undefined),
      leavers.filter(({ by }) => by !== 'park'),
    ),
    ...imported.map(({ from, to, id }): StateAction => ({ action: 'import', from: from.address, to: to.address, id })),
  ];
}

/** The smallest sets of pairs that can be previewed by themselves. A chain of moves has to stay whole. */
function unitsOf(matches: readonly Match[]): Match[][] {
  const isLone = ({ from, to, inline }: Match): boolean =>
    (inline ?? from.action === 'delete') && to.action === 'create';
  return [...groupBy(matches, (match) => (isLone(match) ? match : (match.to.list ?? match.to.type))).values()];
}

const keyOf = ({ from, to }: Match): string => `${from.address}\0${to.address}`;

class Trial {
  private readonly objections = new Map<string, Rejection>();
  private readonly planned: ReadonlyMap<string, Resource>;
  private previews = 0;
  private answered = false;
  private blindFailures = 0;
  /** How many units one preview takes on. It halves when a preview fails, to find the pair at fault. */
  private batch = Infinity;

  constructor(
    private readonly planner: Planner,
    private readonly plan: Change,
    private readonly catalog: Catalog,
    private readonly wishes: Wishes,
  ) {
    this.planned = new Map(plan.resources.map((resource) => [resource.address, resource]));
  }

  /** What is proposed on top of `kept`, given their preview, in terms of the plan's own resources. */
  private proposal(preview: Change, kept: readonly Match[], leavers: readonly Leaver[]): Omit<Keeping, 'leavers'> {
    const { catalog, planned } = this;
    const objection = (match: Match): Rejection | undefined =>
      this.objections.get(keyOf(match)) ??
      (this.previews >= MAX_PREVIEWS ? { obstacle: 'Too many previews have failed to try this one.' } : undefined);
    const proposal = propose(preview, catalog, find(preview, catalog), { ...this.wishes, objection, earlier: kept });
    const filled = new Set([...kept, ...leavers].map(({ to }) => to.address));
    const vacated = new Set([...kept, ...leavers].flatMap((each) => ('inline' in each ? [] : each.from.address)));
    const asPlanned = (matches: readonly Match[]): Match[] =>
      matches.flatMap((match) => {
        const [from, to] = [planned.get(match.from.address), planned.get(match.to.address)];
        if (from === undefined || to === undefined || filled.has(to.address)) return [];
        return !match.inline && (filled.has(from.address) || vacated.has(from.address)) ? [] : [{ ...match, from, to }];
      });
    return { kept: asPlanned(proposal.kept), left: asPlanned(proposal.left), missed: asPlanned(proposal.missed) };
  }

  private noteFailure(units: readonly Match[][]): void {
    if (units.length > 1) {
      this.batch = Math.floor(units.length / 2);
      return;
    }
    for (const match of units.flat()) {
      const what = match.importId === undefined ? 'move' : 'import';
      this.objections.set(keyOf(match), { obstacle: `The engine could not preview the ${what}.` });
    }
    if (!this.answered) this.blindFailures++;
  }

  async run(): Promise<Previewed> {
    const { plan, catalog } = this;
    let [preview, kept, leavers]: [Change, Match[], Leaver[]] = [plan, [], []];
    for (;;) {
      const { kept: proposed, left, missed } = this.proposal(preview, kept, leavers);
      if (
        !this.answered &&
        this.blindFailures > 0 &&
        (proposed.length === 0 || this.blindFailures >= MAX_BLIND_FAILURES)
      ) {
        const keeping = unpreviewedKeeping(plan, catalog, find(plan, catalog), this.wishes);
        return { change: plan, keeping, supposition: NO_SUPPOSITION };
      }
      if (proposed.length > 0) {
        // A pair is judged only once no more are found, since it may survive only together with its parent.
        const units = unitsOf(proposed).slice(0, this.batch);
        const more = [...kept, ...units.flat()];
        const moreLeavers = leaversOf(more, plan, catalog);
        this.previews++;
        const supposed = await this.planner.suppose(suppositionOf(more, moreLeavers));
        if (supposed === undefined) this.noteFailure(units);
        else [preview, kept, leavers, this.answered, this.batch] = [supposed, more, moreLeavers, true, this.batch * 2];
        continue;
      }
      const { obstacles, differences } = judge(plan, preview, kept, leavers, catalog);
      if (obstacles.size === 0) {
        const keeping = { kept, leavers, left, missed, differences, previewed: stateActionsOf(plan, kept, leavers) };
        return { change: preview, keeping, supposition: suppositionOf(kept, leavers) };
      }
      for (const [match, obstacle] of obstacles) this.objections.set(keyOf(match), obstacle);
      [preview, kept, leavers] = [plan, [], []];
    }
  }
}

export const previewKeeping = (planner: Planner, plan: Change, catalog: Catalog, wishes: Wishes): Promise<Previewed> =>
  new Trial(planner, plan, catalog, wishes).run();
