/** SARIF 2.1.0, for code scanning. */
import { createHash } from 'node:crypto';
import { missingConsents } from '../core/consent.js';
import type { Cost, Hazard, Result } from '../core/result.js';
import { renameLines } from './consequences.js';
import { caveatsOf } from './coverage.js';
import { type Finding, findingsOf } from './findings.js';
import { consentFlags } from './flags.js';
import { jsonText } from './json.js';
import { describeValues } from './members.js';
import { namerFor, type Namer, type Report } from './report.js';
import { adviceOf } from './states/advice.js';
import { printable, shellWords } from './text.js';
import * as say from './wording.js';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
/** GitHub shows no more locations than this for one result. */
const MOST_LOCATIONS = 100;
const MOST_MEMBERS = 15;

interface SarifRule {
  readonly id: string;
  readonly text: string;
  readonly help: string;
  readonly link?: string | undefined;
  readonly tags: readonly string[];
}

/** One result of the log. */
interface SarifResult {
  readonly rule: SarifRule;
  readonly level: 'error' | 'warning' | 'note';
  readonly lines: readonly string[];
  readonly addresses: readonly string[];
  /** What makes it the same finding in another run. Lines, wording and certainty can change while it stays one. */
  readonly identity: readonly unknown[];
  readonly waivedFor?: string;
  readonly properties?: object;
}

/** A slash keeps these apart from the catalog's ids. */
const OWN_RULES = {
  destroyed: {
    id: 'safeorder/data-loss',
    text: 'The run destroys an object that holds data, keys or privileges, or that is protected.',
    help: 'If the loss is meant, name the object with --allow-data-loss where apply asks for it.',
    tags: ['data-loss'],
  },
  renamed: {
    id: 'safeorder/rename',
    text: 'An object that only changes its address is deleted and created again.',
    help: '"safeorder fix" writes the blocks that keep it.',
    tags: ['identity'],
  },
  exchange: {
    id: 'safeorder/exchange',
    text: 'An object takes the name that another had, so its data answers to that name.',
    help: 'If the data should stay under its name, exchange the addresses in place of the names.',
    tags: ['identity'],
  },
  difference: {
    id: 'safeorder/difference',
    text: 'An object that is kept does not get a value that the plan showed.',
    help: 'If the value matters, replace the object or set the value by other means.',
    tags: ['identity'],
  },
} satisfies Record<string, SarifRule>;

export function renderSarif(report: Report): string {
  const name = namerFor(report.change);
  const entries = [
    ...findingsOf(report).map((finding) => findingEntry(finding, name)),
    ...consequenceEntries(report),
    // Not every reader heeds suppressions, so a waived finding is also only a note.
    ...report.result.waived.map(({ hazard, reason }): SarifResult => ({
      ...hazardEntry(hazard, name),
      level: 'note',
      waivedFor: reason,
    })),
  ];
  const rules = [...new Map(entries.map(({ rule }) => [rule.id, rule])).values()];
  const ruleIndex = new Map(rules.map(({ id }, index) => [id, index]));
  const run = {
    tool: { driver: { name: 'safeorder', version: report.toolVersion, rules: rules.map(ruleOf) } },
    invocations: [{ executionSuccessful: true, toolExecutionNotifications: notificationsOf(report) }],
    results: entries.map(({ rule, level, lines, addresses, identity, waivedFor, properties }) => ({
      ruleId: rule.id,
      ruleIndex: ruleIndex.get(rule.id),
      level,
      message: message(...lines),
      ...locationsOf(addresses, report, name),
      partialFingerprints: {
        'safeorder/v1': createHash('sha256')
          .update(JSON.stringify([rule.id, ...identity]))
          .digest('hex'),
      },
      suppressions: waivedFor === undefined ? [] : [{ kind: 'external', justification: printable(waivedFor) }],
      properties,
    })),
  };
  return jsonText({ $schema: SCHEMA, version: '2.1.0', runs: [run] });
}

function ruleOf({ id, text: raw, help, link, tags }: SarifRule): object {
  const text = printable(raw);
  return {
    id,
    shortDescription: { text },
    fullDescription: { text },
    help: { text: `${text} ${help}` },
    helpUri: link,
    properties: { tags },
  };
}

function hazardEntry(
  hazard: Hazard,
  name: Namer,
  account = [hazard.summary],
  remedy = hazard.remedy.summary,
): SarifResult {
  const { certainty, silent, resources, failingOrder, failsAt } = hazard;
  return {
    rule: {
      id: hazard.rule,
      text: say.describeRule(hazard),
      help: '"safeorder apply" runs the change in an order that keeps this rule.',
      link: say.linkOf(hazard),
      tags: [hazard.kind, ...(hazard.inferred ? ['inferred'] : [])],
    },
    level: certainty === 'possible' ? 'warning' : 'error',
    lines: [
      ...account,
      ...(failingOrder.length > 0
        ? [`Bad order: ${say.describeOrder(hazard, name)}; ${say.CERTAINTY_MEANING[certainty]}.`]
        : []),
      `Error: ${say.expectedError(hazard)}`,
      `Remedy: ${remedy}`,
    ],
    addresses: resources,
    identity: [resources.toSorted(), failingOrder[failsAt]?.address],
    properties: { certainty, silent, remedy: hazard.remedy.name },
  };
}

function findingEntry(finding: Finding, name: Namer): SarifResult {
  const { summary, members, remedies, evidence } = finding.details();
  const rows = members
    .slice(0, MOST_MEMBERS)
    .map((each) => `${each.action} ${name(each.address)} ${describeValues(each)}`.trimEnd());
  if (members.length > rows.length) rows.push(`and ${say.number(members.length - rows.length)} more`);
  const entry = hazardEntry(finding.worst, name, [summary, ...rows], remedies.join(' '));
  return {
    ...entry,
    lines: evidence ? [...entry.lines, say.EVIDENCE_MEANING[evidence]] : entry.lines,
    addresses: finding.resources,
    properties: { ...entry.properties, hazards: finding.hazards.length, rules: finding.rules },
  };
}

function consequenceEntries(report: Report): SarifResult[] {
  const { result, consents } = report;
  const refused = new Set(missingConsents(result, consents).dataLoss);
  const destroyed = result.destroyed.map((each): SarifResult => {
    const flag = shellWords(consentFlags({ gap: false, replace: false, dataLoss: [each] }));
    return {
      rule: OWN_RULES.destroyed,
      level: refused.has(each) ? 'error' : 'note',
      lines: [say.describeDestroyed(each), ...(refused.has(each) ? [`To accept that, pass ${flag}`] : [])],
      addresses: [each.address],
      identity: [each.address],
    };
  });
  const renamed = renameLines(report).map(({ renames, text }): SarifResult => {
    const addresses = renames.flatMap(({ from, to }) => [from, to]);
    return { rule: OWN_RULES.renamed, level: 'note', lines: [text], addresses, identity: addresses.toSorted() };
  });
  const costs = costsOf(result).flatMap(({ kind, address, summary }): SarifResult[] =>
    kind === 'exchange' || kind === 'difference'
      ? [{ rule: OWN_RULES[kind], level: 'warning', lines: [summary], addresses: [address], identity: [address] }]
      : [],
  );
  return [...destroyed, ...renamed, ...costs];
}

const costsOf = ({ schedule }: Result): Cost[] => schedule?.stages.flatMap(({ costs }) => costs) ?? [];

/** In a SARIF message, `[text](target)` is a link and `{0}` a placeholder. */
function message(...lines: string[]): { text: string } {
  const text = lines.map(printable).join('\n');
  return { text: text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') };
}

/** A deleted resource is no longer in the source, so the first resource that is there stands for the result. */
function locationsOf(addresses: readonly string[], report: Report, name: Namer): object {
  const all = [...new Set(addresses)].slice(0, MOST_LOCATIONS).map((address) => {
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

function notificationsOf(report: Report): object[] {
  const { result } = report;
  const notes = [
    ...caveatsOf(report).map(({ lead, types }) => `${lead}: ${types.join(', ')}.`),
    ...result.notes,
    ...(report.states ? adviceOf(report, report.states) : []).map(({ title, items }) => {
      return `${title}: ${items.map(({ text }) => text).join(' ')}`;
    }),
    ...result.unusedWaivers.map(({ rule, address }) => `The waiver of ${rule} on ${address} matched nothing.`),
    ...costsOf(result)
      .filter(({ kind }) => kind === 'import')
      .map(say.describeCost),
  ];
  const warnings = [
    ...(result.impasse ? [`There is no safe schedule. ${result.impasse.reason}`] : []),
    ...costsOf(result)
      .filter(({ kind }) => kind === 'gap' || kind === 'replace')
      .map(say.describeCost),
  ];
  return [
    ...warnings.map((warning) => ({ level: 'warning', message: message(warning) })),
    ...notes.map((note) => ({ level: 'note', message: message(note) })),
  ];
}
