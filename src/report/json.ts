/** The result as it is, described by schemas/result.schema.json. */
import type { Report } from './report.js';

/** `JSON.stringify` leaves these raw, and a terminal would obey them. */
const HIDDEN = /[\u007f-\u009f\p{Cf}\p{Zl}\p{Zp}]/gu;

export function renderJson({ result, commands }: Report): string {
  const stages = result.schedule?.stages.map((stage, index) => ({ ...stage, commands: commands?.[index] }));
  return jsonText(stages ? { ...result, schedule: { ...result.schedule, stages } } : result);
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2).replace(HIDDEN, jsonEscape)}\n`;
}

export function jsonEscape(character: string): string {
  return character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
