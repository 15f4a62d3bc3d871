import { stripVTControlCharacters } from 'node:util';
import { groupBy } from '../../core/graph.js';
import type { EngineFailure } from '../failure.js';
import type { ProcessResult } from '../process.js';
import type { Entry } from './entries.js';
import { parseUrn } from './urn.js';

/** The engine's closing words, which add nothing to the error that caused them. */
const SUMMARY = /^error: (update|preview|refresh|destroy) failed$/;

/** The display shortens `aws:lb/listener:Listener` to `aws:lb:Listener`. */
function headingOf(type: string, urn: string): string {
  return `${type.replace(/\/[^:]*:/, ':')} (${parseUrn(urn).name}):`;
}

/** The errors in what `pulumi up` printed: under "Diagnostics:", a heading for each resource and then its messages. */
export function errorsOf(outcome: ProcessResult, entries: readonly Entry[]): EngineFailure['errors'] {
  const byHeading = groupBy(entries, (entry) =>
    entry.action === 'keep' ? undefined : headingOf(entry.type, entry.urn),
  );
  const printed = stripVTControlCharacters(outcome.stdout).replaceAll('\r\n', '\n');
  const section = /^Diagnostics:\n((?:(?:[ \t].*)?\n)*)/m.exec(`${printed}\n`)?.[1] ?? '';
  const errors = section.split(/^(?= {2}\S)/m).flatMap((block) => {
    const [heading = '', ...lines] = block.split('\n');
    const [entry, ...others] = byHeading.get(heading.trim().replace(/\/[^: ]*:/, ':')) ?? [];
    const address = others.every((other) => other.urn === entry?.urn) ? entry?.address : undefined;
    return lines
      .map((line) => line.replace(/^ {4}/, ''))
      .join('\n')
      .split(/^(?=(?:error|warning): )/m)
      .map((text) => text.trim())
      .filter((text) => text.startsWith('error: ') && !SUMMARY.test(text))
      .map((text) => (address === undefined ? { text } : { text, address }));
  });
  if (errors.length > 0) return errors;
  const text = stripVTControlCharacters(outcome.stderr).trim() || section.trim();
  return [{ text: text || `Pulumi exited with status ${outcome.code}.` }];
}
