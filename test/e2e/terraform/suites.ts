/** The tests that every hazardous case, and every harmless one, must pass. */
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import type { Result } from '../../../src/core/result.js';
import { ENGINES, type EngineName } from '../../support/engine-env.js';
import { inTurn, stage, type HazardCase, type Scenario, type Staged } from './scenario.js';

function staged(scenario: Scenario, engine: EngineName): () => Staged {
  let current: Staged;
  beforeAll(async () => void (current = await stage(scenario, engine)));
  beforeEach(() => current.rewind());
  afterAll(() => current?.stop());
  return () => current;
}

/** Runs `check`, which must change nothing. */
async function check({ project }: Staged, exitCode: number): Promise<Result> {
  const state = await project.readState();
  const run = await project.safeorder(['check', '--format', 'json']);
  expect(run.exitCode, run.all).toBe(exitCode);
  expect(await project.readState()).toBe(state);
  return JSON.parse(run.stdout);
}

export const testOnBothEngines = (hazard: HazardCase): void => testHazardCaseOn(ENGINES, hazard);

export const testHazardCase = (hazard: HazardCase, index: number): void => testHazardCaseOn([inTurn(index)], hazard);

function testHazardCaseOn(engines: readonly EngineName[], hazard: HazardCase): void {
  describe.each(engines)(`${hazard.name} on %s`, (engine) => {
    const current = staged(hazard, engine);

    it('goes wrong with the plain engine', async () => {
      const { project, world, unlucky } = current();
      const run = await unlucky(() => project.plain(['apply', '-auto-approve', '-no-color']));
      if ('fails' in hazard.plain) {
        expect(run.all).toMatch(hazard.plain.fails);
        expect(run.exitCode).toBe(1);
      } else {
        expect(run.exitCode, run.all).toBe(0);
        await expect(async () => hazard.verify(world)).rejects.toThrow(hazard.plain.silently);
      }
    });

    it('is reported and applied in one run by safeorder', async () => {
      const { project, unlucky, expectDone } = current();
      const result = await check(current(), 2);
      expect([...new Set(result.hazards.map(({ rule }) => rule))].sort()).toEqual(hazard.rules.toSorted());
      expect(result.impasse).toBeNull();
      if ('silently' in hazard.plain) expect(result.hazards.map(({ silent }) => silent)).toContain(true);

      const run = await unlucky(() => project.safeorder(['apply', '-auto-approve', ...(hazard.flags ?? [])]));
      expect(run.exitCode, run.all).toBe(0);
      await expectDone();
    });
  });
}

export function testHarmless(twin: Scenario, index: number): void {
  describe(`${twin.name} on ${inTurn(index)}`, () => {
    const current = staged(twin, inTurn(index));

    it('reports nothing and is applied in one step by safeorder', async () => {
      const { project, expectDone } = current();
      const result = await check(current(), 0);
      expect(result).toMatchObject({ hazards: [], schedule: null, impasse: null });
      expect(Object.values(result.counts).reduce((a, b) => a + b)).toBeGreaterThan(0);

      const run = await project.safeorder(['apply', '-auto-approve']);
      expect(run.exitCode, run.all).toBe(0);
      const writing = (await project.takeCommands()).filter((line) => /(^| )(apply|state (mv|rm|push))\b/.test(line));
      expect(writing).toEqual([expect.stringContaining('apply')]);
      await expectDone();
    });
  });
}
