/** The JSON for several states, which schemas/states.schema.json describes. */
import type { Hazard } from '../../core/result.js';
import { type Report, resourceIn } from '../report.js';
import type { StatesReport } from './advice.js';

/** It has every field of one plan's result, so that a reader of those needs no change. */
export function statesJson(
  report: Report,
  { states, between, moves, steps }: StatesReport,
  jsonOf: (report: Report) => object,
): object {
  const crossing = new Set(between);
  const withStates = (hazard: Hazard): object => ({
    ...hazard,
    states: [...new Set(hazard.resources.flatMap((address) => resourceIn(report.change, address)?.state ?? []))],
    betweenStates: crossing.has(hazard),
  });
  return {
    ...jsonOf(report),
    hazards: report.result.hazards.map(withStates),
    states: states.map(({ report: own, ...state }) => ({ ...state, result: jsonOf(own) })),
    moves,
    order: steps,
  };
}
