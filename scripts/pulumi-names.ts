/**
 * Writes one provider's table in src/engines/pulumi/names/, and prints how many types get a name. The inputs are the
 * provider's npm SDK, the Terraform provider's schema, and provider/cmd/pulumi-resource-NAME/bridge-metadata.json in the
 * provider's repository. Each table names its SDK, and was paired by:
 *
 *     attributes         aws, postgresql
 *     kind and version   kubernetes
 *     metadata           gcp ed6078aacc, azure a1c2bdf5b7, keycloak 1621a2bf, vault c074a1cb
 *     metadata alone     cloudflare 52f065c5f, github e46c2bbd, snowflake 7f63c182
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { matchFields } from './pulumi-names/match-fields.js';
import { matchByFingerprint, matchByKind } from './pulumi-names/match-types.js';
import { type BridgedType, readMetadata, readSchema, readSdk, type Shape } from './pulumi-names/shapes.js';

const USAGE = `Usage: tsx scripts/pulumi-names.ts --sdk <unpacked @pulumi/… package>
  [--metadata <bridge-metadata.json>] [--schema <terraform providers schema -json>] [--out <file>] [--verbose]
At least one of --metadata and --schema is needed.`;

const { values: flags } = parseArgs({
  options: {
    sdk: { type: 'string' },
    metadata: { type: 'string' },
    schema: { type: 'string' },
    out: { type: 'string' },
    verbose: { type: 'boolean' },
  },
});
if (flags.sdk === undefined || (flags.metadata ?? flags.schema) === undefined) {
  console.error(USAGE);
  process.exit(2);
}

const manifest = JSON.parse(readFileSync(join(flags.sdk, 'package.json'), 'utf8')) as { name: string; version: string };
const pack = manifest.name.replace('@pulumi/', '');
const sdk = readSdk(flags.sdk).filter(({ token }) => token.startsWith(`${pack}:`));
const schema = flags.schema === undefined ? new Map<string, Shape>() : readSchema(flags.schema);
const metadata = flags.metadata === undefined ? new Map<string, BridgedType>() : readMetadata(flags.metadata);

// The bridge lists a type's former token as a type of its own, with "_legacy" added.
const published = new Map(
  [...metadata].flatMap(([type, { tokens }]) => tokens.map((token) => [token, type.replace(/_legacy$/, '')] as const)),
);
const derived = pack === 'kubernetes' ? matchByKind(sdk, schema) : matchByFingerprint(sdk, schema);
const typeOf = new Map(metadata.size > 0 ? published : derived);
const current = new Map(sdk.map((type) => [type.token, type]));
for (const { token, aliases } of sdk) {
  const type = typeOf.get(token);
  for (const alias of aliases) if (type && !typeOf.has(alias) && !current.has(alias)) typeOf.set(alias, type);
}

function fieldsOf(type: string, tokens: readonly string[]): string[] | undefined {
  const shapes = tokens.flatMap((token) => current.get(token)?.shape ?? []);
  if (shapes.length === 0) return undefined;
  const fields = shapes.flatMap((shape) => {
    const listed = matchFields(metadata.get(type)?.shape ?? new Map(), shape, false);
    const all = matchFields(schema.get(type) ?? new Map(), shape, pack !== 'kubernetes');
    if (flags.verbose && all.unmatched.length > 0)
      console.error(`${type}: no property for ${all.unmatched.join(', ')}`);
    return [...listed.renamed, ...all.renamed].map((pair) => pair.join('='));
  });
  return [...new Set(fields)].sort();
}

const lines = [...new Set(typeOf.values())].sort().map((type) => {
  const tokens = [...typeOf.keys()].filter((token) => typeOf.get(token) === type && token.startsWith(`${pack}:`));
  const members = tokens.map((token) => token.slice(pack.length + 1)).join();
  // "?" marks a type that is newer than the SDK, whose properties are therefore not known.
  return [members, type, ...(fieldsOf(type, tokens) ?? ['?'])].join(' ');
});
const table = { version: 1, sdk: `${manifest.name}@${manifest.version}`, types: lines };
const out = flags.out ?? join(import.meta.dirname, `../src/engines/pulumi/names/${pack}.json`);
writeFileSync(out, `${JSON.stringify(table, null, 2)}\n`);

const missing = sdk.filter(({ token }) => !typeOf.has(token));
console.log(`${table.sdk}: ${sdk.length - missing.length} of its ${sdk.length} types have a Terraform name.`);
if (flags.verbose) for (const { token } of missing) console.error(`${token}: no Terraform type`);
if (metadata.size > 0 && schema.size > 0) {
  // Where both are at hand, the metadata measures the fingerprints, on which other providers depend.
  const judged = [...derived].filter(([token]) => published.has(token));
  const wrong = judged.filter(([token, type]) => published.get(token) !== type);
  console.log(`Fingerprints alone would name ${judged.length} of those, ${wrong.length} of them wrongly.`);
  if (flags.verbose) for (const [token, type] of wrong) console.error(`${token}: ${published.get(token)}, not ${type}`);
}
