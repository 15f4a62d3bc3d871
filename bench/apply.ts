/** `apply` against the plain engine's `plan -out` and `apply`, with the providers as a user has them installed. */
import { startAws } from '../test/support/aws/server.js';
import { engineEnv, type EngineName, type ProviderName } from '../test/support/engine-env.js';
import { startPostgres } from '../test/support/postgres.js';
import { createProject, example, type Files, type Project } from '../test/support/terraform-project.js';
import type { Row } from './table.js';
import { inTurns, isWanted, succeeding } from './turns.js';

const ENGINE = (process.env.SAFEORDER_TEST_ENGINE ?? 'terraform') as EngineName;

interface Changes {
  readonly before: Files;
  /** For the plain engine. */
  readonly harmless: Files;
  /** For safeorder. */
  readonly after: Files;
}

function compare(project: Project, { harmless, after }: Changes, rounds: number, rewind: () => Promise<void>) {
  return inTurns(rounds, rewind, {
    baseline: {
      prepare: () => project.write(harmless),
      run: () => project.must('plan', '-out=saved').then(() => project.must('apply', 'saved')),
    },
    measured: {
      prepare: () => project.write(after),
      run: () => succeeding(project.safeorder(['apply', '-auto-approve', '--allow-gap'])),
    },
  });
}

async function deployed(provider: ProviderName, world: Record<string, string>, files: Files): Promise<Project> {
  const env = { ...(await engineEnv(ENGINE, [provider], { asInstalled: true })), ...world };
  const project = await createProject(ENGINE, env, { recorded: false });
  await project.write(files);
  await project.must('init');
  await project.must('apply', '-auto-approve');
  return project;
}

async function onAws(changes: Changes, { ownWaits = false } = {}) {
  const aws = await startAws();
  const network = { TF_VAR_vpc_id: 'vpc-local', TF_VAR_subnet_ids: '["subnet-a", "subnet-b"]' };
  const project = await deployed('aws', { ...aws.env, ...network }, changes.before);
  try {
    const [state, objects] = [await project.readState(), aws.snapshot()];
    if (ownWaits) Object.assign(project.env, { VCR_MODE: undefined, VCR_PATH: undefined });
    return await compare(project, changes, ownWaits ? 1 : 3, () => (aws.restore(objects), project.writeState(state)));
  } finally {
    await Promise.all([aws.stop(), project.remove()]);
  }
}

async function onPostgres(changes: Changes) {
  const postgres = await startPostgres();
  const project = await deployed('postgresql', postgres.env, changes.before);
  try {
    const state = await project.readState();
    return await compare(project, changes, 9, async () => {
      await project.writeState(state);
      await project.write(changes.before);
      await project.must('apply', '-auto-approve');
    });
  } finally {
    await Promise.all([postgres.stop(), project.remove()]);
  }
}

function edited(files: Files, from: RegExp, to: string): Files {
  const text = files['main.tf'] ?? '';
  if (!from.test(text)) throw new Error(`The example no longer has ${from}.`);
  return { ...files, 'main.tf': text.replace(from, to) };
}

const tagged = (files: Files, types: string) =>
  edited(files, new RegExp(`resource "(${types})" "\\w+" \\{`, 'g'), '$&\n tags = { Version = "2" }');

function noHazard() {
  const { before } = example('listener-swap');
  const retagged = tagged(before, 'aws_lb_listener_rule');
  return onAws({ before, harmless: retagged, after: retagged });
}

function awsCase(name: string, types: string) {
  const { before, after } = example(name);
  return onAws({ before, harmless: tagged(before, types), after });
}

/** The same two creates and two deletes, with a new target group besides, so that nothing is shared. */
function loadBalancerWithWaits() {
  const { before, after } = example('replaced-load-balancer');
  const harmless = edited(
    after,
    /name_prefix = "app-"/,
    'name_prefix = "new-"\n lifecycle { create_before_destroy = true }',
  );
  return onAws({ before, harmless, after }, { ownWaits: true });
}

function renamedRole() {
  const { before, after } = example('renamed-role');
  return onPostgres({ before, harmless: edited(before, /name\s*= "foo"/, '$&\n connection_limit = 5'), after });
}

const AWS_CASES = {
  'listener-swap': 'aws_lb_listener_rule',
  'replaced-load-balancer': 'aws_lb|aws_lb_listener',
  'renamed-waf-association': 'aws_wafv2_web_acl',
  'mesh-node-in-use': 'aws_appmesh_virtual_node|aws_appmesh_route',
};

export async function* applyRows(): AsyncGenerator<Row> {
  for (const { what, target, measure } of [
    { what: 'No hazard: two tags change', target: 1.15, measure: noHazard },
    ...Object.entries(AWS_CASES).map(([name, types]) => ({
      what: `\`${name}\``,
      target: 3,
      measure: () => awsCase(name, types),
    })),
    { what: "`replaced-load-balancer`, with the provider's waits", target: 3, measure: loadBalancerWithWaits },
    { what: '`renamed-role`', target: 3, measure: renamedRole },
  ]) {
    if (isWanted(what)) yield { what, ...(await measure()), target };
  }
}
