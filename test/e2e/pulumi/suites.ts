/** The tests that every hazardous case, and every harmless one, must pass. */
import { expect, it } from 'vitest';
import type { World } from '../../support/pulumi/world.js';
import { check, expectDone, rulesOf, stage, up, type HazardCase, type Scenario } from './scenario.js';

async function expectPlainGoesWrong(hazard: HazardCase, world: World): Promise<void> {
  const run = await world.stack.up();
  if ('fails' in hazard.plain) {
    expect(run.all).toMatch(hazard.plain.fails);
    expect(run.failed).toBe(true);
  } else {
    expect(run.exitCode, String(run.all)).toBe(0);
    await expect(async () => hazard.verify(world)).rejects.toThrow(hazard.plain.silently);
  }
}

export function testHazardCase(hazard: HazardCase): void {
  it(`${hazard.name}: goes wrong with plain Pulumi, and takes safeorder one run`, async () => {
    const world = await stage(hazard);
    await expectPlainGoesWrong(hazard, world);
    await world.rewind();

    const result = await check(world, 2);
    expect(rulesOf(result)).toEqual(hazard.rules.toSorted());
    expect(result.impasse).toBeNull();
    expect(result.hazards.some(({ silent }) => silent)).toBe('silently' in hazard.plain);

    await up(world, ...(hazard.flags ?? []));
    await expectDone(hazard, world);
  });
}

export function testWedged(hazard: HazardCase): void {
  it(`${hazard.name}: is brought to its goal after plain Pulumi has got stuck`, async () => {
    const world = await stage(hazard);
    await expectPlainGoesWrong(hazard, world);
    expect(world.aws.snapshot(), 'the failed run has done a part').not.toEqual(world.start.aws);
    await expectPlainGoesWrong(hazard, world);

    await up(world, ...(hazard.flags ?? []));
    await expectDone(hazard, world);
  });
}

export function testHarmless(twin: Scenario): void {
  it(`${twin.name}: has no hazard, and is applied as it is`, async () => {
    const world = await stage(twin);
    const result = await check(world, 0);
    expect(result).toMatchObject({ hazards: [], schedule: null, impasse: null, uncoveredTypes: [] });
    expect(Object.values(result.counts).reduce((a, b) => a + b)).toBeGreaterThan(0);

    await up(world);
    const history = JSON.parse(await world.stack.output('stack', 'history', '--json'));
    expect(history, 'the update that made the start state, and one more').toHaveLength(2);
    await expectDone(twin, world);
  });
}
