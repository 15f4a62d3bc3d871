/** SARIF 2.1.0, for code scanning. */
import { createHash } from 'node:crypto';
import type { Hazard } from '../core/result.js';
import { jsonText } from './json.js';
import { namerFor, type Namer, type Report } from './report.js';
import { printable } from './text.js';
import * as say from './wording.js';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
/** GitHub shows no more locations than this for one result. */
const MOST_LOCATIONS = 100;

export function renderSarif(report: Report): string {
  const { result } = report;
  const name = namerFor(report.change);
  const findings: readonly { hazard: Hazard; reason?: string }[] = [
    ...say.bySeverity(result.hazards).map((hazard) => ({ hazard })),
    ...result.waived,
  ];
  const examples = [...new Map(findings.map(({ hazard }) => [hazard.rule, hazard])).values()];
  const ruleIndex = new Map(examples.map((hazard, index) => [hazard.rule, index]));
  const run = {
    tool: { driver: { name: 'safeorder', version: report.toolVersion, rules: examples.map(ruleOf) } },
    invocations: [{ executionSuccessful: true, toolExecutionNotifications: notificationsOf(report) }],
    results: findings.map(({ hazard, reason }) => ({
      ruleId: hazard.rule,
      ruleIndex: ruleIndex.get(hazard.rule),
      // Not every reader heeds suppressions, so a waived finding is also only a note.
      level: reason !== undefined ? 'note' : hazard.certainty === 'possible' ? 'warning' : 'error',
      message: messageOf(hazard, name),
      ...locationsOf(hazard, report, name),
      partialFingerprints: { 'safeorder/v1': fingerprintOf(hazard) },
      suppressions: reason === undefined ? [] : [{ kind: 'external', justification: printable(reason) }],
      properties: { certainty: hazard.certainty, silent: hazard.silent, remedy: hazard.remedy.name },
    })),
  };
  return jsonText({ $schema: SCHEMA, version: '2.1.0', runs: [run] });
}

function ruleOf(hazard: Hazard): object {
  const text = printable(say.describeRule(hazard));
  return {
    id: hazard.rule,
    shortDescription: { text },
    fullDescription: { text },
    help: { text: `${text} "safeorder apply" runs the change in an order that keeps this rule.` },
    helpUri: say.linkOf(hazard),
    properties: { tags: [hazard.kind, ...(hazard.inferred ? ['inferred'] : [])] },
  };
}

function messageOf(hazard: Hazard, name: Namer): object {
  const order = hazard.failingOrder.map((each) => say.describeOperation(each, name) + say.outcomeOf(each, hazard));
  return message(
    hazard.summary,
    `Bad order: ${order.join(', then ')}; ${say.CERTAINTY_MEANING[hazard.certainty]}.`,
    `Error: ${say.expectedError(hazard)}`,
    `Remedy: ${hazard.remedy.summary}`,
  );
}

/** In a SARIF message, `[text](target)` is a link and `{0}` a placeholder. */
function message(...lines: string[]): { text: string } {
  const text = lines.map(printable).join('\n');
  return { text: text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') };
}

/** A deleted resource is no longer in the source, so the first resource that is there stands for the hazard. */
function locationsOf(hazard: Hazard, report: Report, name: Namer): object {
  const all = [...new Set(hazard.resources)].slice(0, MOST_LOCATIONS).map((address) => {
    const place = report.locate?.(address);
    return {
      physicalLocation: place && { artifactLocation: { uri: uriOf(place.file) }, region: { startLine: place.line } },
      logicalLocations: [{ fullyQualifiedName: address, kind: 'resource' }],
      message: message(name(address)),
    };
  });
  const main = all.find((location) => location.physicalLocation) ?? all[0];
  return {
    // GitHub refuses a whole file in which one result has no physical location.
    locations: [{ ...main, physicalLocation: main?.physicalLocation ?? { artifactLocation: { uri: '.' } } }],
    relatedLocations: all.filter((location) => location !== main && location.physicalLocation),
  };
}

function uriOf(file: string): string {
  const path = file.split(/[\\/]/).map(encodeURIComponent).join('/');
  return path.startsWith('/') ? `file://${path}` : path;
}

/** Lines, wording and certainty can change while the finding stays the same one. */
function fingerprintOf({ rule, resources, failingOrder, failsAt }: Hazard): string {
  return createHash('sha256')
    .update(JSON.stringify([rule, resources.toSorted(), failingOrder[failsAt]?.address]))
    .digest('hex');
}

function notificationsOf({ result }: Report): object[] {
  const { impasse, uncoveredTypes } = result;
  const notes = [
    ...(uncoveredTypes.length > 0 ? [`${say.uncoveredLead(result)}: ${uncoveredTypes.join(', ')}.`] : []),
    ...result.notes,
    ...result.unusedWaivers.map(({ rule, address }) => `The waiver of ${rule} on ${address} matched nothing.`),
  ];
  return [
    ...(impasse ? [{ level: 'warning', message: message(`There is no safe schedule. ${impasse.reason}`) }] : []),
    ...notes.map((note) => ({ level: 'note', message: message(note) })),
  ];
}
