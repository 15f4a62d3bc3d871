import { drawStatesTrial } from './across-states.js';
import { drawRecipe, trialOf } from './generated/recipe.js';
import { drawOutsideTrial } from './outside.js';
import { seeded } from './random.js';
import type { Trial } from './trial.js';

/** A trial depends on its seed and number alone, so it can be run again by itself. */
export function drawTrial(seed: string, number: number): Trial {
  const random = seeded(`${seed} ${number}`);
  const engine = number % 2 === 0 ? 'tofu' : 'terraform';
  if (seeded(`${seed} ${number} across states`).chance(0.06)) return drawStatesTrial(random, engine);
  if (seeded(`${seed} ${number} outside`).chance(0.06)) return drawOutsideTrial(random, engine);
  return trialOf(drawRecipe(random, engine));
}

export const drawAwsTrial = (seed: string, number: number): Trial =>
  trialOf(drawRecipe(seeded(`${seed} ${number}`), number % 2 === 0 ? 'tofu' : 'terraform', 'aws'));
