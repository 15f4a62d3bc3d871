/** Asks the engine which of the matched objects really survive a move or an import. */
import type { Change, Resource } from '../core/change.js';
import { groupBy } from '../core/graph.js';
import { find } from '../core/hazards.js';
import { type Keeping, propose, unpreviewedKeeping, type KeepOptions } from '../core/identity/keeping.js';
import { type Orphan, orphansOf } from '../core/identity/orphans.js';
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

function suppositionOf(matches: readonly Match[], orphans: readonly Orphan[]): Supposition {
  const moves = [...matches.filter(({ importId }) => importId === undefined), ...orphans];
  const imports = matches.flatMap(({ to, importId: id }) => (id === undefined ? [] : [{ to: to.address, id }]));
  return {
    adopt: moves.map(({ from, to }) => ({ from: from.address, to: to.address })),
    replace: orphans.filter(({ by }) => by === 'replace').map(({ to }) => to.address),
    ...(imports.length > 0 && {
      import: imports,
      forget: matches
        .filter(({ importId, inline }) => importId !== undefined && !inline)
        .map(({ from }) => from.address),
    }),
    ...(matches.some(({ doubt }) => doubt === 'place') && { refresh: true }),
  };
}

function stateActionsOf(plan: Change, matches: readonly Match[], orphans: readonly Orphan[]): StateAction[] {
  const imported = matches.flatMap(({ from, to, importId: id, inline }) =>
    id === undefined ? [] : [{ from, to, id, inline }],
  );
  const parked = orphans.filter(({ by }) => by === 'park');
  return [
    ...imported.flatMap(({ from, inline }): StateAction[] =>
      inline ? [] : [{ action: 'forget', from: from.address }],
    ),
    ...parked.map(({ from, to }): StateAction => ({ action: 'park', from: from.address, to: to.address })),
    ...oneAtATime(
      plan,
      matches.filter(({ importId }) => importId === undefined),
      orphans.filter(({ by }) => by !== 'park'),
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

class PreviewSearch {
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
    private readonly options: KeepOptions,
  ) {
    this.planned = new Map(plan.resources.map((resource) => [resource.address, resource]));
  }

  /** What is proposed on top of `kept`, given their preview, in terms of the plan's own resources. */
  private proposal(preview: Change, kept: readonly Match[], orphans: readonly Orphan[]): Omit<Keeping, 'orphans'> {
    const { catalog, planned } = this;
    const objection = (match: Match): Rejection | undefined =>
      this.objections.get(keyOf(match)) ??
      (this.previews >= MAX_PREVIEWS ? { obstacle: 'Too many previews have failed to try this one.' } : undefined);
    const proposal = propose(preview, catalog, find(preview, catalog), { ...this.options, objection, earlier: kept });
    const filled = new Set([...kept, ...orphans].map(({ to }) => to.address));
    const vacated = new Set([...kept, ...orphans].flatMap((each) => ('inline' in each ? [] : each.from.address)));
    const asPlanned = (matches: readonly Match[]): Match[] =>
      matches.flatMap((match) => {
        const [from, to] = [planned.get(match.from.address), planned.get(match.to.address)];
        if (from === undefined || to === undefined || filled.has(to.address)) return [];
        return !match.inline && (filled.has(from.address) || vacated.has(from.address)) ? [] : [{ ...match, from, to }];
      });
    return { kept: asPlanned(proposal.kept), left: asPlanned(proposal.left), missed: asPlanned(proposal.missed) };
  }

  /** A preview may start from a state in which the plan's own moves are made, and then no longer shows what they hinder. */
  private hiddenByPreview(seen: readonly Match[]): Match[] {
    if (this.plan.resources.every(({ movedFrom }) => movedFrom === undefined)) return [];
    const matched = new Set(seen.map(({ to }) => to));
    return this.proposal(this.plan, [], []).missed.filter(
      ({ from, to }) => (from.movedFrom ?? to.movedFrom) !== undefined && !matched.has(to),
    );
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
    let [preview, kept, orphans]: [Change, Match[], Orphan[]] = [plan, [], []];
    for (;;) {
      const { kept: proposed, left, missed } = this.proposal(preview, kept, orphans);
      if (
        !this.answered &&
        this.blindFailures > 0 &&
        (proposed.length === 0 || this.blindFailures >= MAX_BLIND_FAILURES)
      ) {
        const keeping = unpreviewedKeeping(plan, catalog, find(plan, catalog), this.options);
        return { change: plan, keeping, supposition: NO_SUPPOSITION };
      }
      if (proposed.length > 0) {
        // A pair is judged only once no more are found, since it may survive only together with its parent.
        const units = unitsOf(proposed).slice(0, this.batch);
        const more = [...kept, ...units.flat()];
        const moreOrphans = orphansOf(more, plan, catalog);
        this.previews++;
        const supposed = await this.planner.suppose(suppositionOf(more, moreOrphans));
        if (supposed === undefined) this.noteFailure(units);
        else [preview, kept, orphans, this.answered, this.batch] = [supposed, more, moreOrphans, true, this.batch * 2];
        continue;
      }
      const { obstacles, differences } = judge(plan, preview, kept, orphans, catalog);
      if (obstacles.size === 0) {
        const hidden = this.hiddenByPreview([...kept, ...left]);
        const previewed = stateActionsOf(plan, kept, orphans);
        const keeping = {
          kept,
          orphans,
          left: [...left, ...hidden],
          missed: [...missed, ...hidden],
          differences,
          previewed,
        };
        return { change: preview, keeping, supposition: suppositionOf(kept, orphans) };
      }
      for (const [match, obstacle] of obstacles) this.objections.set(keyOf(match), obstacle);
      [preview, kept, orphans] = [plan, [], []];
    }
  }
}

export const previewKeeping = (
  planner: Planner,
  plan: Change,
  catalog: Catalog,
  options: KeepOptions,
): Promise<Previewed> => new PreviewSearch(planner, plan, catalog, options).run();
