/** A generated trial as plain data, and the trial that it stands for. */
import type { EngineName } from '../../support/engine-env.js';
import type { Random } from '../random.js';
import type { Trial } from '../trial.js';
import { Composer } from './compose.js';
import { type Draft, EDITS } from './edits.js';
import { membersOf, type Program, pruned } from './program.js';
import { render } from './render.js';
import { type Service, type ServiceName, SERVICES } from './services.js';
import { smallerRecipes } from './shrink.js';
import { entriesOf, STATEMENTS, type Statements, statementsFor } from './statements.js';

export interface Recipe {
  readonly service: ServiceName;
  readonly engine: EngineName;
  /** For the title only. */
  readonly edits: readonly string[];
  readonly before: Program;
  readonly after: Program;
  /** The ids of the members that `-replace` names. */
  readonly forced: readonly number[];
  readonly statements?: Statements | undefined;
  readonly kill?: Trial['kill'];
}

const SERVICE_WEIGHTS = { postgresql: 38, vault: 36, kubernetes: 11, helm: 3, files: 12 };

export function drawRecipe(random: Random, engine: EngineName, service?: ServiceName): Recipe {
  const name = service ?? random.weighted(SERVICE_WEIGHTS);
  const composer = new Composer(SERVICES[name], random);
  const before = composer.program();
  const draft: Draft = { program: structuredClone(before), forced: [] };
  const edits: string[] = [];
  for (const wanted = 1 + random.below(3); edits.length < wanted;) {
    const [title, edit] = random.pick(Object.entries(EDITS));
    if (edit(draft, composer)) edits.push(title);
    draft.program = pruned(draft.program);
  }
  const statements = random.chance(0.4) ? random.pick(STATEMENTS) : undefined;
  const kill = { write: random.weighted({ 1: 3, 2: 2, 3: 1 }), when: random.pick(['before', 'after'] as const) };
  return {
    ...{ service: name, engine, edits, before, after: draft.program, forced: draft.forced },
    ...(statements && statementsFor(SERVICES[name], before, draft.program, statements).length > 0 && { statements }),
    ...(random.chance(0.2) && { kill: { ...kill, write: Number(kill.write) } }),
  };
}

/**
 * A block that keeps its address and gets another name means to rename its object. So does a place in a list whose old
 * name is gone and whose new name is new, since nothing can tell that from a rename.
 */
function renamesIn(service: Service, { before, after }: Recipe): Record<string, string> {
  const [olds, news] = [entriesOf(service, before), entriesOf(service, after)];
  const has = (entries: typeof olds, name: string) => entries.some(({ member }) => member.name === name);
  const pairs = olds.flatMap((old) =>
    news
      .filter(({ member, address }) =>
        address === old.address
          ? old.block.form !== 'count' || (!has(news, old.member.name) && !has(olds, member.name))
          : member.id === old.member.id,
      )
      .map(({ member }) => [old.member.name, member.name]),
  );
  return Object.fromEntries(pairs.filter(([old, now]) => old !== now));
}

export function trialOf(recipe: Recipe): Trial {
  const { before, after, statements, engine, kill } = recipe;
  const service: Service = SERVICES[recipe.service];
  const written = statements ? statementsFor(service, before, after, statements) : [];
  const revised = membersOf(after).filter(({ block }) => (block.revision ?? 1) > 1);
  // `-replace` names an address. It means the object that is there now, or that a statement brings there.
  const forced = entriesOf(service, after)
    .filter(({ member }) => recipe.forced.includes(member.id))
    .flatMap((entry) =>
      written.some((statement) => statement.includes(`to = ${entry.address}\n`))
        ? entry
        : entriesOf(service, before).filter(({ address }) => address === entry.address),
    );
  return {
    title: `${recipe.service}: ${[...recipe.edits, ...(statements ? [`add ${statements}`] : [])].join(', ')}`,
    ...{ engine, kill, recipe, world: service.world },
    before: render(service, before),
    after: render(service, after, written),
    fresh: render(service, after),
    flags: forced.map(({ address }) => `-replace=${address}`),
    renamed: renamesIn(service, recipe),
    replaced: [...forced, ...revised].map(({ member }) => member.name),
    smaller: () => smallerRecipes(recipe).map(trialOf),
  };
}
