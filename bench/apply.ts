/** `apply` against the plain engine's `plan -out` and `apply`, with the real providers and the local AWS. */
import { startAws } from '../test/support/aws/server.js';
import { awsSchemaFor, engineEnv } from '../test/support/engine-env.js';
import { startPostgres } from '../test/support/postgres.js';
import { createProject, example, type Files, type Project } from '../test/support/terraform-project.js';
import type { Row } from './table.js';

async function seconds(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

const plain = (project: Project) =>
  seconds(async () => {
    await project.must('plan', '-out=saved');
    await project.must('apply', 'saved');
  });

const staged = (project: Project) =>
  seconds(async () => {
    const { exitCode, all } = await project.safeorder(['apply', '-auto-approve', '--allow-gap']);
    if (exitCode !== 0) throw new Error(all);
  });

function edited(files: Files, from: RegExp, to: string): Files {
  const text = files['main.tf'] ?? '';
  if (!from.test(text)) throw new Error(`The example no longer has ${from}.`);
  return { ...files, 'main.tf': text.replace(from, to) };
}

/** Times the plain engine on one change and safeorder on another, from the same start. */
async function onAws(before: Files, harmless: Files, after: Files, { ownWaits = false, filtered = false } = {}) {
  const aws = await startAws();
  const network = { TF_VAR_vpc_id: 'vpc-local', TF_VAR_subnet_ids: '["subnet-a", "subnet-b"]' };
  const schema = filtered ? awsSchemaFor([before, after].flatMap(Object.values).join('\n')) : {};
  const env = { ...(await engineEnv('terraform', ['aws'])), ...aws.env, ...network, ...schema };
  const project = await createProject('terraform', env);
  try {
    await project.write(before);
    await project.must('init');
    await project.must('apply', '-auto-approve');
    const [state, objects] = [await project.readState(), aws.snapshot()];
    if (ownWaits) Object.assign(project.env, { VCR_MODE: undefined, VCR_PATH: undefined });
    await project.write(harmless);
    const baseline = await plain(project);
    aws.restore(objects);
    await project.writeState(state);
    await project.write(after);
    return { baseline, measured: await staged(project), unit: 's' } as const;
  } finally {
    await Promise.all([aws.stop(), project.remove()]);
  }
}

async function onPostgres() {
  const { before, after } = example('renamed-role');
  const postgres = await startPostgres();
  const project = await createProject('terraform', {
    ...(await engineEnv('terraform', ['postgresql'])),
    ...postgres.env,
  });
  try {
    await project.write(edited(before, /name\s*= "foo"/, '$&\n connection_limit = 5'));
    await project.must('init');
    await project.must('apply', '-auto-approve');
    await project.write(before);
    const baseline = await plain(project);
    await project.write(after);
    return { baseline, measured: await staged(project), unit: 's' } as const;
  } finally {
    await Promise.all([postgres.stop(), project.remove()]);
  }
}

const tagged = (files: Files, types: string) =>
  edited(files, new RegExp(`resource "(${types})" "\\w+" \\{`, 'g'), '$&\n tags = { Version = "2" }');

export async function* applyRows(): AsyncGenerator<Row> {
  const swap = example('listener-swap');
  const retagged = tagged(swap.before, 'aws_lb_listener_rule');
  yield { what: 'No hazard: two tags change', ...(await onAws(swap.before, retagged, retagged)), target: 1.15 };
  const grown = {
    ...swap.before,
    'more.tf': 'resource "aws_lb" "more" {\n name = "more"\n subnets = var.subnet_ids\n}',
  };
  yield {
    what: "No hazard: a new load balancer, with the provider's own waits",
    ...(await onAws(swap.before, grown, grown, { ownWaits: true })),
    target: 1.15,
  };

  for (const [name, types] of [
    ['listener-swap', 'aws_lb_listener_rule'],
    ['replaced-load-balancer', 'aws_lb|aws_lb_listener'],
    ['renamed-waf-association', 'aws_wafv2_web_acl'],
    ['mesh-node-in-use', 'aws_appmesh_virtual_node|aws_appmesh_route'],
  ] as const) {
    const { before, after } = example(name);
    yield {
      what: `\`${name}\``,
      ...(await onAws(before, tagged(before, types), after, { filtered: true })),
      target: 3,
    };
  }
  yield { what: '`renamed-role`', ...(await onPostgres()), target: 3 };
}
