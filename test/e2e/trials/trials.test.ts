import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, it } from 'vitest';
import { drawTrial } from '../../trials/draw.js';
import { trialOf } from '../../trials/generated/recipe.js';
import { trialRunner } from '../../trials/run-trial.js';

const KEPT = join(import.meta.dirname, '../../trials/kept');
const runner = trialRunner();
afterAll(runner.stop);

const drawn = Array.from({ length: 40 }, (_, index) => ({ trial: drawTrial('ci', index + 1) }));
const kept = readdirSync(KEPT).map((name) => ({
  name,
  trial: trialOf(JSON.parse(readFileSync(join(KEPT, name), 'utf8'))),
}));

describe('a drawn trial is not worse', () => {
  it.for(drawn)('$trial.title', async ({ trial }, { expect }) => {
    const { verdict, reason, attempt } = await runner.run(trial);
    expect(verdict, `${reason}\n${attempt.ending.all}`).not.toBe('worse');
  });
});

describe('a trial that once went wrong is neither worse nor missed', () => {
  it.for(kept)('$name', async ({ trial }, { expect }) => {
    const { reason, attempt } = await runner.run(trial);
    expect(reason, (attempt.refusal?.followed ?? attempt.ending).all).toBeUndefined();
  });
});
