/** A generated change in which some objects of the new program are there already, with their marks, and in no state. */
import type { EngineName } from '../support/engine-env.js';
import { drawRecipe, type Recipe, trialOf } from './generated/recipe.js';
import { type Service, SERVICES } from './generated/services.js';
import { entriesOf } from './generated/statements.js';
import type { Random } from './random.js';
import type { Trial } from './trial.js';
import { ONE_ROOT } from './workflow.js';

/** A create of any other kind may take the object over, and then the plain engine is right where a preflight refuses. */
const REFUSED = /^(postgresql_(role|database)|vault_(mount|auth_backend)|kubernetes_)/;

/** The entries whose objects can be imported, and which the new program has under the same name in the same place. */
function lastingEntries({ service: name, before, after, forced }: Recipe) {
  const service: Service = SERVICES[name];
  const news = entriesOf(service, after);
  return entriesOf(service, before).filter(({ block, member, parent }) => {
    const next = news.find((each) => each.member.id === member.id);
    const stays = next?.member.name === member.name && next.parent === parent && next.block.alias === block.alias;
    return stays && service.kinds[block.kind].importId && !forced.includes(member.id) && !next.block.revision;
  });
}

export function drawOutsideTrial(random: Random, engine: EngineName): Trial {
  const recipe = { ...drawRecipe(random, engine), statements: undefined };
  const outside = lastingEntries(recipe).filter(() => random.chance(0.5));
  if (outside.length === 0) return drawOutsideTrial(random, engine);
  const addresses = outside.map(({ address }) => address);
  const asksFirst = addresses.some((each) => REFUSED.test(each.replace(/^module\.\w+\./, ''))) && random.chance(0.4);
  const flag = asksFirst ? '--preflight' : '--import=*';
  const trial = trialOf(recipe);
  return {
    ...trial,
    title: `outside the state: ${addresses.join(', ')} with ${flag}; ${trial.title}`,
    ...{ recipe: undefined, smaller: undefined, kill: asksFirst ? undefined : trial.kill },
    workflow: {
      async create(project, files) {
        await ONE_ROOT.create(project, files);
        if (files === trial.before) await project.must('state', 'rm', ...addresses);
      },
      safeorder: (project, flags) => ONE_ROOT.safeorder(project, [flag, ...flags]),
    },
  };
}
