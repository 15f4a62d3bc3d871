/** The result as it is, with its hazards also grouped by cause. It is described by schemas/result.schema.json. */
import { unjudgedIn } from './coverage.js';
import { findingsOf } from './findings.js';
import type { Report } from './report.js';
import { statesJson } from './states/json.js';

/** `JSON.stringify` leaves these raw, and a terminal would obey them. */
const HIDDEN = /[\u007f-\u009f\p{Cf}\p{Zl}\p{Zp}]/gu;

export function renderJson(report: Report): string {
  return jsonText(report.states ? statesJson(report, report.states, jsonOf) : jsonOf(report));
}

function jsonOf(report: Report): object {
  const { result, commands } = report;
  const indexes = new Map(result.hazards.map((hazard, index) => [hazard, index]));
  const groups = findingsOf(report).map((finding) => {
    const { summary, members, evidence } = finding.details();
    return { summary, hazards: finding.hazards.map((hazard) => indexes.get(hazard)), evidence, members };
  });
  const stages = result.schedule?.stages.map((stage, index) => ({ ...stage, commands: commands?.[index] }));
  return {
    ...result,
    schedule: stages ? { ...result.schedule, stages } : null,
    groups,
    unjudged: unjudgedIn(report),
  };
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2).replace(HIDDEN, jsonEscape)}\n`;
}

export function jsonEscape(character: string): string {
  return character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
