/** `apply` on PostgreSQL roles: its commands when there is no hazard, and its time when there are stages. */
import type { Stage } from '../src/core/result.js';
import { startPostgres } from '../test/support/postgres.js';
import { commandsOfApply, deploy, type Deployment, type Engine, safeorder, TITLES } from './engines.js';
import { inTurns, QUICK, timed } from './measure.js';
import type { Row } from './table.js';

/** For each role, those that it is a member of. They are named as text, so the engine sees no dependency. */
type Roles = Readonly<Record<string, readonly string[]>>;

const DEPLOYED: Roles = Object.fromEntries(Array.from({ length: QUICK ? 1 : 20 }, (_, n) => [`service${n}`, []]));
const HARMLESS: Roles = { ...DEPLOYED, readers: [], analyst: [] };
const STAGED: Roles = { ...DEPLOYED, readers: [], analyst: ['readers'] };

function sourceOf(engine: Engine, roles: Roles): string {
  const declarations = Object.entries(roles).map(([name, memberOf]) =>
    engine === 'pulumi'
      ? `new postgresql.Role('${name}', ${JSON.stringify({ name, roles: memberOf })});`
      : `resource "postgresql_role" "${name}" {\n  name = "${name}"\n  roles = ${JSON.stringify(memberOf)}\n}`,
  );
  return [engine === 'pulumi' ? "import * as postgresql from '@pulumi/postgresql';" : '', ...declarations].join('\n');
}

type Measure = (engine: Engine, deployment: Deployment, restart: (roles: Roles) => Promise<void>) => Promise<Row>;

async function* onEach(engines: readonly Engine[], measure: Measure): AsyncGenerator<Row> {
  const postgres = await startPostgres();
  try {
    for (const engine of engines) {
      await postgres.reset();
      const deployment = await deploy(engine, sourceOf(engine, DEPLOYED), postgres.env);
      const restart = async (roles: Roles) => {
        await postgres.sql('drop role if exists analyst, readers');
        await deployment.restart(sourceOf(engine, roles));
      };
      yield await measure(engine, deployment, restart).finally(deployment.remove);
    }
  } finally {
    await postgres.stop();
  }
}

export const commandRows = (engines: readonly Engine[]) =>
  onEach(engines, async (engine, deployment, restart) => {
    await restart(HARMLESS);
    const commands = await commandsOfApply(deployment, engine);
    // The plain engine's own, one `show` and one read of the state. Pulumi's preview is its own `show`.
    const allowed = deployment.byHand().length + (engine === 'pulumi' ? 1 : 2);
    const what = `Commands with no hazard, ${TITLES[engine]}: ${commands.join(', ')}`;
    return { what, measured: { value: commands.length }, baseline: { value: allowed }, unit: 'commands', target: 1 };
  });

export const stageRows = (engines: readonly Engine[]) =>
  onEach(engines, async (engine, deployment, restart) => {
    await restart(STAGED);
    const planned = await timed([safeorder(deployment.program, 'plan', '--format', 'json')], deployment, 2);
    const stages: Stage[] = JSON.parse(planned.stdout).schedule.stages;
    // As in safeorder's own run, the last stage takes whatever is left.
    const byHand = stages.flatMap((stage) =>
      deployment.byHand(stage === stages.at(-1) ? [] : stage.steps.map(({ address }) => address)),
    );
    const fromStart = (commands: typeof byHand) => () => restart(STAGED).then(() => timed(commands, deployment));
    const times = await inTurns(engine === 'pulumi' ? 3 : 7, {
      baseline: fromStart(byHand),
      measured: fromStart([safeorder(deployment.program, 'apply', '-auto-approve')]),
    });
    return { what: `${stages.length} stages, against the same by hand, ${TITLES[engine]}`, ...times, target: 2 };
  });
