/**
 * Asks whether objects exist, in one plan of a shadow that imports each to an address of its own. No block is written
 * for those addresses: the engine generates them, so none refers to another and no failed import hides the next.
 */
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Probe, ProbeAnswer } from '../../core/probe.js';
import { attributesOf } from '../attributes.js';
import { fieldOf, objectOf } from '../json.js';
import { ROOT_CONFIGURATION } from './data-sources.js';
import { isAtLeast, PlanJson } from './plan-json.js';
import { runPlan } from './planning.js';
import type { TerraformProject } from './project.js';
import { hclLiteral } from './refactoring-blocks.js';

const FILE = 'safeorder_probes.tf';
const NAME = 'safeorder_probe_';
const ABSENT = 'Cannot import non-existent remote object';
const DENIED = /permission denied|access ?denied|forbidden|unauthori[sz]ed|not authori[sz]ed/i;

const failed = (reason: string): ProbeAnswer => ({ kind: 'failed', reason });

/** The name by which a block of the root module reaches the resource's own provider configuration. */
function providerOf({ resource }: Probe, basis: PlanJson): string | undefined {
  const [configuration, another] = resource.placeAfter ?? [];
  if (configuration === undefined || another !== undefined || !ROOT_CONFIGURATION.test(configuration.name))
    return undefined;
  const { name } = configuration;
  const source = fieldOf(basis.configuration.providers[name], 'full_name') ?? `/hashicorp/${name}`;
  const own = String(basis.changeAt(resource.address)?.provider_name);
  return typeof source === 'string' && own.endsWith(source) ? name : undefined;
}

function errorsInStream(stdout: string): { summary: string; detail: string }[] {
  return stdout
    .split('\n')
    .filter((line) => line.startsWith('{') && line.includes('"diagnostic"'))
    .map((line) => objectOf(fieldOf(JSON.parse(line), 'diagnostic')))
    .filter(({ severity }) => severity === 'error')
    .map(({ summary, detail }) => ({ summary: String(summary), detail: String(detail) }));
}

const hasUnreadSetting = ({ resource }: Probe): boolean =>
  [...(resource.placeAfter?.[0]?.settings()?.values() ?? [])].some(({ kind }) => kind !== 'known');

/** `moving` are the addresses without which the engine refuses a targeted plan. */
export async function probeByImport(
  project: TerraformProject,
  basis: PlanJson,
  moving: readonly string[],
  probes: readonly Probe[],
): Promise<ProbeAnswer[]> {
  if (!project.tofu && !isAtLeast(basis.version, '1.5.0'))
    return probes.map(() => failed('Terraform plans imports only from 1.5 on'));
  const blocks = probes.map((probe, index) => {
    const [provider, address] = [providerOf(probe, basis), `${probe.resource.type}.${NAME}${index}`];
    const text = `import {\n  to = ${address}\n  id = ${hclLiteral(probe.id)}\n  provider = ${provider}\n}\n`;
    return provider === undefined ? undefined : { address, text };
  });
  const asked = blocks.filter((block) => block !== undefined);
  const unreachable = failed('the root module cannot name the provider configuration');
  if (asked.length === 0) return probes.map(() => unreachable);

  const { cli, scratch, variables } = project;
  const generated = scratch.path('generated.tf');
  const targets = [...asked.map(({ address }) => address), ...moving].map((address) => `-target=${address}`);
  const { file, env, outcome } = await runPlan(
    project,
    ['-json', '-refresh=false', `-generate-config-out=${generated}`, ...targets],
    { files: new Map([[join(project.directory, FILE), asked.map(({ text }) => text).join('')]]) },
  );
  rmSync(generated, { force: true });
  // A plan that fails is saved too, with all that was read.
  const json = existsSync(file)
    ? new PlanJson(JSON.parse(await cli.must(['show', '-json', ...variables.readFlags, file], { env })))
    : undefined;
  const entries = new Map(json?.priorEntries.map((entry) => [entry.address, entry]));
  const errors = errorsInStream(outcome.stdout);
  const absent = new Set(
    errors.flatMap(({ summary, detail }) => (summary === ABSENT && /"([\w.-]+)"/.exec(detail)?.[1]) || []),
  );
  // A provider's own error names no address, so one reason has to serve for all that got no answer.
  const denied = errors.some(({ summary, detail }) => DENIED.test(`${summary} ${detail}`));
  // The targets have taken along what the providers' settings come from. While that is pending, a provider is handed
  // unknown settings, falls back on its defaults, and may answer for another server.
  const awaitsChange = json?.changes.some(
    ({ address, change }) => !address.includes(NAME) && change.actions.join() !== 'no-op',
  );

  return probes.map((probe, index) => {
    const address = blocks[index]?.address;
    if (address === undefined) return unreachable;
    if (awaitsChange && hasUnreadSetting(probe)) return failed("the provider's settings may not be known until apply");
    if (absent.has(address)) return { kind: 'absent' };
    const { values, sensitive_values: sensitive } = entries.get(address) ?? {};
    if (values === undefined) return failed(`the trial import failed${denied ? ', perhaps for lack of access' : ''}`);
    return {
      kind: 'read',
      attributes: attributesOf({ values, sensitive, explainUnknown: () => [], provider: () => [] }),
    };
  });
}
