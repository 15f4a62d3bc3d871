/**
 * Writes every derived rule file, and prints how its keys and the hand-written ones fare against other sources:
 *
 *     npx tsx scripts/catalog/derive.ts SOURCES [PROVIDER]
 *
 * SOURCES is a folder with these in it. The versions are those from which the files were last written.
 *
 *     aws-service-spec               the npm package @aws-cdk/aws-service-spec 0.1.239, unpacked
 *     botocore                       the Python package, 1.43.107
 *     magic-modules                  github.com/GoogleCloudPlatform/magic-modules at d57784406a
 *     provider-upjet-aws             github.com/crossplane-contrib/provider-upjet-aws at 75a4c57162
 *     provider-upjet-azure           the same owner's, at a983cb478
 *     provider-upjet-gcp             the same owner's, at 8da2207a5
 *     terraform-provider-azurerm     github.com/hashicorp/terraform-provider-azurerm at v4.74.0
 *     terraform-provider-google      the same owner's, at v7.33.0
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileRule } from '../../src/catalog/compile.js';
import type { RuleSource } from '../../src/catalog/format.js';
import type { Cursor } from '../../src/catalog/parts.js';
import { isDerived, readSources } from '../../src/catalog/sources.js';
import { SafeorderError } from '../../src/core/errors.js';
import { groupBy } from '../../src/core/graph.js';
import type { Rule } from '../../src/core/rules.js';
import type { Context } from './derive/context.js';
import { type CheckedRule, checked, checkKeysOf } from './derive/cross-check.js';
import { DERIVATIONS } from './derive/providers.js';
import { recordIdentities } from './derive/record.js';
import { confirmed, referenceRules } from './derive/references.js';
import { schemaIdentities, settable } from './derive/sources/schema.js';
import { RULES, write, writeRules } from './derive/write.js';
import { providerSchema } from './provider-schemas.js';

const catalog = readSources();

function compiled(rule: RuleSource): Rule {
  const cursor: Cursor = {
    at: () => cursor,
    fault: (message, next = '') => new SafeorderError(`${rule.id}: ${message}`, next),
  };
  return compileRule(rule, { providers: catalog.providers(), places: {} }, cursor);
}

/** A stored waiver may name a rule that is written no more. */
function retire(before: readonly string[], after: readonly string[]): void {
  const file = join(RULES, 'retired.json');
  const ids = new Set([...(JSON.parse(readFileSync(file, 'utf8')) as string[]), ...before]);
  for (const id of after) ids.delete(id);
  writeFileSync(file, `${JSON.stringify([...ids].sort(), null, 2)}\n`);
}

function report(file: string, rules: readonly CheckedRule[]): void {
  const checks = groupBy(
    rules.flatMap((each) => each.checks),
    ({ verdict }) => verdict,
  );
  const possible = rules.filter(({ rule }) => rule.certainty === 'possible').length;
  const verdicts = [...checks].map(([verdict, { length }]) => `${length} ${verdict}`).sort();
  console.log(`${file}: ${rules.length} rules, ${possible} only possible. Keys: ${verdicts.join(', ') || 'none'}.`);
  for (const { rule, checks: own, demoted } of rules) {
    for (const { type, verdict, attributes } of demoted ? own : [])
      console.log(`  demoted ${rule.id}: ${type} ${verdict} ${attributes.join(', ')}`);
  }
}

async function derive(provider: keyof typeof DERIVATIONS, folder: string): Promise<void> {
  const schema = await providerSchema(provider);
  const derivation = DERIVATIONS[provider](folder, schema);
  const files = catalog.files.filter((file) => file.startsWith(`${provider}/`));
  const handWritten = files
    .filter((file) => !isDerived(file))
    .flatMap(catalog.written)
    .map(({ rule }) => rule);
  const before = files
    .filter(isDerived)
    .flatMap(catalog.written)
    .map(({ rule }) => rule.id);
  const identities = [...schemaIdentities(schema), ...derivation.identities].filter(({ type, attributes }) => {
    const settings = settable(schema, type);
    return attributes.length > 0 && attributes.every((name) => settings.has(name));
  });
  const context: Context = { schema, identities, handWritten };

  const candidates = derivation.rules(context);
  const stated = [
    ...handWritten,
    ...Object.values(candidates).flatMap((each) => each.map(({ rule }) => compiled(rule))),
  ];
  const references = confirmed(derivation.references, context);
  candidates['derived-references'] = referenceRules(references, derivation.naming, context, stated);

  const taken = new Set(handWritten.map(({ id }) => id));
  const all = Object.entries(candidates).flatMap(([name, own]) => {
    const rules = own
      .filter(({ rule }) => !taken.has(rule.id))
      .map((each) => checked(each, compiled(each.rule), identities));
    writeRules(
      `${provider}/${name}.yaml`,
      rules.map(({ rule }) => rule),
    );
    report(`${provider}/${name}.yaml`, rules);
    return rules;
  });
  if (derivation.types) write(`${provider}/derived-types.yaml`, { types: derivation.types(context) });
  recordIdentities(provider, all, context);
  retire(before, [...taken, ...all.map(({ rule }) => rule.id)]);

  console.log(`${references.length} of ${derivation.references.length} stated references are confirmed.`);
  for (const rule of handWritten.filter(({ kind }) => kind === 'unique' || kind === 'clobber')) {
    // An id that the server made holds its region, so a rule that reads one needs none.
    for (const { type, verdict, attributes } of checkKeysOf(rule, identities, {
      wider: provider === 'aws' ? ['region'] : [],
    }))
      if (verdict === 'lacks') console.log(`  hand-written ${rule.id}: ${type} lacks ${attributes.join(', ')}`);
  }
}

const [folder, only] = process.argv.slice(2);
const providers = (Object.keys(DERIVATIONS) as (keyof typeof DERIVATIONS)[]).filter((name) => name === (only ?? name));
if (folder === undefined || !existsSync(folder) || providers.length === 0) {
  console.error(
    'Usage: npx tsx scripts/catalog/derive.ts SOURCES [aws|azurerm|google]. The script says what SOURCES holds.',
  );
  process.exit(2);
}
for (const provider of providers) await derive(provider, folder);
