/** A finding that is only possible must not stop an apply, even where the plan cannot be run in stages. */
import { isInterrupted } from '../core/analyze.js';
import type { Remedy } from '../core/result.js';
import type { Plan } from '../engines/ports.js';
import type { ProposedRun } from './proposal.js';

const LEFT: Remedy = { name: 'none', summary: "It may well not happen, so the engine's own order stands." };

/** Gives the schedule up if the saved plan may not be the folder's program, and only its order was at stake. */
export async function unlessOnlyPossible(proposal: ProposedRun, plan: Plan): Promise<ProposedRun> {
  const { change, result } = proposal;
  const { hazards, schedule, notes } = result;
  const onlyReorders = schedule?.stages.every(
    ({ state, batch, gates = [], gatesBefore = [], pauseSeconds }) =>
      state.every(({ action }) => action === 'park') &&
      gates.length + gatesBefore.length === 0 &&
      !batch &&
      !pauseSeconds,
  );
  const isDoubtful =
    hazards.length > 0 && hazards.every(({ certainty, silent }) => certainty === 'possible' && !silent);
  if (!onlyReorders || !isDoubtful || isInterrupted(change)) return proposal;
  const { doubt } = await plan.pin();
  if (doubt === undefined) return proposal;
  return {
    change,
    goal: change,
    result: {
      ...result,
      hazards: hazards.map((hazard) => (hazard.remedy.name === 'wait' ? hazard : { ...hazard, remedy: LEFT })),
      schedule: null,
      notes: [...notes, `${doubt} So the plan runs as it is, and not in stages.`],
    },
  };
}
