/** Runs a service's cases with the plain engine. They share each command, as the modules of one program. */
import { awsSchemaFor, engineEnv } from '../support/engine-env.js';
import { PINS } from '../support/pins.js';
import { createProject, type Files } from '../support/terraform-project.js';
import type { Case } from './cases.js';
import type { Service } from './services.js';

export interface Observations {
  /** The JSON of the whole change's plan, before any of it has run. */
  readonly plan: unknown;
  /** The `-json` output of each apply of the change. */
  readonly logs: readonly string[];
  /** Addresses that differed from the service before the harm: at the start, or once the `first` operations had run. */
  readonly unsettled: readonly string[];
  /** And those that differ after an apply with no error. */
  readonly damaged: readonly string[];
}

const eventsIn = (stream: string) => stream.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));

/** What the provider has found changed in the service and would write again, or can no longer read there at all. */
function damagedIn(planStream: string): string[] {
  const events = eventsIn(planStream);
  const entries = (kind: string) => events.filter(({ type }) => type === kind).map(({ change }) => change);
  const rewritten = entries('planned_change').filter(({ action }) => /create|update|replace/.test(action));
  const drifted = new Set(entries('resource_drift').map(({ resource }) => resource.addr));
  return [
    ...rewritten.map(({ resource }) => resource.addr).filter((address) => drifted.has(address)),
    ...events.flatMap(({ diagnostic }) => (diagnostic?.severity === 'error' && diagnostic.address) || []),
  ];
}

function programOf(cases: readonly Case[], side: 'before' | 'after', { providers }: Service, port = ''): Files {
  const sources = providers.map((name) => [name, { source: PINS[`provider-${name}`].provider }]);
  const terraform = { required_providers: Object.fromEntries(sources) };
  const files = cases.map((each) => {
    const resource = Object.entries(each[side]).map(([address, body]) => {
      const [type = '', name = ''] = address.split('.');
      return { [type]: { [name]: body } };
    });
    return [
      `${each.name}/main.tf.json`,
      JSON.stringify({ terraform, ...(resource.length > 0 && { resource }) }).replaceAll('PGPORT', port),
    ];
  });
  const module = Object.fromEntries(cases.map(({ name }) => [name, { source: `./${name}` }]));
  const provider = Object.fromEntries(providers.map((name) => [name, {}]));
  return { 'main.tf.json': JSON.stringify({ terraform, provider, module }), ...Object.fromEntries(files) };
}

/** The errors of a `-json` stream, for a person. */
const errorsIn = (stream: string): string =>
  eventsIn(stream)
    .flatMap(({ diagnostic }) => (diagnostic?.severity === 'error' ? [diagnostic] : []))
    .map(({ address = '', range, summary, detail }) => `${address || range?.filename}: ${summary} ${detail}`)
    .join('\n');

/**
 * A race is lost every time by targeting what should have come last. The applies do not refresh, as one run would not
 * between its operations.
 */
export async function observe(service: Service, cases: readonly Case[]): Promise<Observations> {
  const server = await service.start();
  try {
    const env = { ...(await engineEnv(service.engine, service.providers)), ...awsSchemaFor(JSON.stringify(cases)) };
    const project = await createProject(service.engine, { ...env, ...server.env }, { recorded: false });
    const engine = (...args: string[]) =>
      project.plain([...args, '-json', `-parallelism=${service.parallelism ?? 40}`]);
    const must = async (...args: string[]) => {
      const { exitCode, stdout, stderr } = await engine(...args);
      if (exitCode !== 0) throw new Error(`The cases' own ${args[0]} failed:\n${errorsIn(stdout)}${stderr}`);
      return stdout;
    };
    const damaged = async (flags: readonly string[]) =>
      flags.length > 0 ? damagedIn((await engine('plan', ...flags)).stdout) : [];
    const targets = (addresses: readonly string[]) => addresses.map((address) => `-target=${address}`);
    const modules = (some: readonly Case[]) => some.map(({ name }) => `module.${name}`);
    const logs: string[] = [];
    const apply = async (...flags: string[]) => {
      const { stdout } = await engine('apply', '-auto-approve', '-refresh=false', ...flags);
      if (!stdout.includes('"apply_start"')) throw new Error(`The change did not start:\n${errorsIn(stdout)}`);
      logs.push(stdout);
    };
    const unharmed = () =>
      cases.filter(({ name }) => !logs.some((log) => new RegExp(`module\\.${name}\\..*"apply_errored"`).test(log)));

    try {
      await project.write(programOf(cases, 'before', service, server.env.PGPORT));
      await project.must('init');
      // A case that leaves a reference out on purpose may race with itself on the empty service.
      await must('apply', '-auto-approve').catch(() => must('apply', '-auto-approve'));
      for (const { name, use } of cases) if (use) await server.use?.(use, name);

      await project.write(programOf(cases, 'after', service, server.env.PGPORT));
      const replace = cases.flatMap((each) => each.replace).map((address) => `-replace=${address}`);
      const unsettled = damagedIn(await must('plan', '-out=plan', ...replace));
      const plan = JSON.parse(await project.must('show', '-json', 'plan'));
      await apply(...replace, ...targets(cases.flatMap((each) => (each.first[0] ? each.first : modules([each])))));
      const unfinished = targets(modules(unharmed().filter(({ first }) => first.length > 0)));
      unsettled.push(...(await damaged(unfinished)));
      if (unfinished.length > 0) await apply(...unfinished);
      return { plan, logs, unsettled, damaged: await damaged(targets(modules(unharmed()))) };
    } finally {
      await project.remove();
    }
  } finally {
    await server.stop();
  }
}
