/** Asks whether objects exist, in one preview of `pulumi import`, which goes on past the imports that fail. */
import { writeFileSync } from 'node:fs';
import type { Probe, ProbeAnswer } from '../../core/probe.js';
import { attributesOf } from '../attributes.js';
import { fieldOf, listOf } from '../json.js';
import { jsonIn } from './cli.js';
import { diagnosticErrorsOf } from './digest.js';
import type { Entry } from './entries.js';
import type { Stack } from './stack.js';
import { isDefaultProvider, providerUrnOf } from './urn.js';

const NAME = 'safeorder-probe-';
const ABSENT = /^(error: )?(Preview failed: )?resource '.*' does not exist$/s;
const failed = (reason: string): ProbeAnswer => ({ kind: 'failed', reason });

/** An import takes a provider as the state has it, or makes a default one from the stack's configuration. */
function providerFor(
  entry: Entry | undefined,
  entries: readonly Entry[],
): { urn: string } | { version: unknown } | undefined {
  const urn = entry?.goal?.provider && providerUrnOf(entry.goal.provider);
  const provider = entries.find((each) => each.urn === urn);
  if (provider?.action === 'keep' && provider.old !== undefined) return { urn: provider.old.urn };
  const isNew = urn && isDefaultProvider(urn) && provider?.old === undefined;
  return isNew
    ? { version: provider?.goal?.inputs.version ?? /::default_(\d+_\d+_\d+)$/.exec(urn)?.[1]?.replaceAll('_', '.') }
    : undefined;
}

export async function probeByImport(stack: Stack, probes: readonly Probe[]): Promise<ProbeAnswer[]> {
  const providers = (stack.whole?.entries ?? []).filter(({ type }) => type.startsWith('pulumi:providers:'));
  const nameTable: Record<string, string> = {};
  const specs = probes.map(({ resource, id }, index) => {
    const entry = stack.targeting().entryAt(resource.address);
    const provider = providerFor(entry, providers);
    if (entry === undefined || provider === undefined) return undefined;
    const spec = { type: entry.type, name: `${NAME}${index}`, id };
    if (!('urn' in provider)) return { ...spec, ...provider };
    nameTable[`provider${index}`] = provider.urn;
    return { ...spec, provider: `provider${index}` };
  });
  const resources = specs.filter((spec) => spec !== undefined);
  const pending = failed('the update makes or changes the provider');
  if (resources.length === 0) return probes.map(() => pending);

  const file = stack.scratch.path('probes.json');
  writeFileSync(file, JSON.stringify({ nameTable, resources }));
  const { stdout } = await stack.cli.run(
    ['import', '--file', file, '--preview-only', '--json', '--generate-code=false', '--protect=false'],
    { env: { PULUMI_ENABLE_STREAMING_JSON_PREVIEW: undefined } },
  );
  const json = jsonIn(stdout);
  const nameIn = (urn: unknown): string | undefined => String(urn).split('::').at(-1);
  const errors = new Map(diagnosticErrorsOf(json).map(({ address, text }) => [nameIn(address), text]));
  const begun = listOf(fieldOf(json, 'steps')).filter((step) => fieldOf(step, 'op') === 'import');
  const unfailed = new Set(begun.map((step) => nameIn(fieldOf(step, 'urn'))).filter((name) => !errors.has(name)));
  // A step is listed when it begins, with no values, and only the summary counts those that went through.
  const allFinished = fieldOf(fieldOf(json, 'changeSummary'), 'import') === unfailed.size;
  return specs.map((spec) => {
    if (spec === undefined) return pending;
    if (ABSENT.test(errors.get(spec.name) ?? '')) return { kind: 'absent' };
    if (!allFinished || !unfailed.has(spec.name)) return failed('the trial import failed');
    return {
      kind: 'read',
      attributes: attributesOf({ values: {}, explainUnknown: () => [], provider: () => [] }),
      importedBy: `the resource option \`import\` with the id ${JSON.stringify(spec.id)}`,
    };
  });
}
