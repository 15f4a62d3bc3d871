/** `rules`: lists, searches and explains the rules, and shows what they see of a plan. */
import type { ListedCatalog } from '../catalog/load.js';
import { typesOf } from '../catalog/names.js';
import { nearest, suggest } from '../catalog/nearest.js';
import { coverageOf, findRules, readingsOf } from '../catalog/query.js';
import { type Change, nameOf } from '../core/change.js';
import { SafeorderError } from '../core/errors.js';
import type { Catalog } from '../core/rules.js';
import { jsonText } from '../report/json.js';
import { Screen } from '../report/style.js';
import { catalogFor, inspect } from '../run/project.js';
import { EXIT, type Invocation, projectOf, styleOf } from './invocation.js';
import { showCoverage, showFacts, showList, showReadings, showRule } from './rules-text.js';

interface RulesFlags {
  format: 'text' | 'json';
  plan?: string;
}

interface Answer {
  readonly json: object;
  show(screen: Screen): void;
}

export async function runRules(invocation: Invocation<RulesFlags>, words: readonly string[]): Promise<number> {
  const { format, plan } = invocation.options;
  const project = { ...projectOf(invocation), plan };
  const catalog = await catalogFor(project);
  const answer =
    plan === undefined
      ? aboutRules(catalog, words)
      : aboutPlan((await inspect(project)).change, catalog, words.join(' '));

  const screen = new Screen(styleOf(invocation));
  if (format === 'text') answer.show(screen);
  process.stdout.write(format === 'text' ? screen.toString() : jsonText({ version: 1, ...answer.json }));
  return EXIT.ok;
}

function aboutRules(catalog: ListedCatalog, words: readonly string[]): Answer {
  const all = catalog.entries();
  const { by, entries } = findRules(all, words);
  const query = words.join(' ').trim();
  const rules = entries.map(({ rule, file, evidence }) => ({
    id: rule.id,
    kind: rule.kind,
    fact: rule.fact,
    error: rule.error ?? null,
    source: rule.source ?? null,
    types: typesOf(rule),
    evidence,
    file,
  }));
  const facts = catalog.factsFor?.(query) ?? [];
  return {
    json: { rules },
    show(screen) {
      if (facts.length > 0) showFacts(screen, query, facts);
      if (entries.length === 0) {
        const meant = nearest(
          query,
          all.flatMap(({ rule }) => [rule.id, ...typesOf(rule)]),
        );
        const next = meant === undefined ? 'Try fewer words.' : `Did you mean ${meant}?`;
        screen.paragraph(`No rule mentions "${query}". ${next} For the coverage of a plan, give --plan <file>.`);
      } else if (by === 'all' || by === 'search') showList(screen, entries);
      else for (const entry of entries) showRule(screen, entry, by === 'type' ? query : undefined);
    },
  };
}

function aboutPlan(change: Change, catalog: Catalog, address: string): Answer {
  if (address === '') {
    const types = coverageOf(change, catalog);
    return { json: { types }, show: (screen) => showCoverage(screen, types) };
  }
  const resource = change.resources.find((each) => each.address === address || each.label === address);
  if (resource === undefined) {
    const next = suggest(address, change.resources.map(nameOf), 'Give its whole address, in quotes.');
    throw new SafeorderError(`The plan has no resource ${address}.`, next);
  }
  const read = readingsOf(resource, change, catalog);
  const rules = read.map(({ rule, readings }) => ({ id: rule.id, readings }));
  return {
    json: { address: resource.address, action: resource.action, rules },
    show: (screen) => showReadings(screen, resource, read),
  };
}
