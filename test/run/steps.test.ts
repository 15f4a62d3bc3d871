import { expect, it } from 'vitest';
import type { Stage, StateAction } from '../../src/core/result.js';
import type { StagingPlan } from '../../src/engines/ports.js';
import { stepsOf } from '../../src/run/steps.js';

const ADOPT: StateAction = { action: 'adopt', from: 'x.old', to: 'x.new' };
const PARK: StateAction = { action: 'park', from: 'x.doomed', to: 'x.aside' };
const IMPORT: StateAction = { action: 'import', from: 'x.typed', to: 'y.typed', id: 'id' };
const forget = (from: string): StateAction => ({ action: 'forget', from });
const stage = (...state: StateAction[]): Stage => ({
  reason: '',
  state,
  steps: [],
  costs: [],
  oneAtATime: false,
  holding: [],
});

function kinds(stages: Stage[], staging: Partial<StagingPlan> = {}): string {
  const plain = { aliases: [], unsettled: false, taint: [], declared: [], refreshesApart: false };
  return stepsOf({ stages }, { ...plain, ...staging })
    .map((step) => {
      const count = 'declared' in step ? step.declared.length : 'actions' in step ? step.actions.length : 0;
      return `${step.stage + 1}:${step.kind}${count > 0 ? `(${count})` : ''}`;
    })
    .join(' ');
}

it.each<[string, Stage[], Partial<StagingPlan>, string]>([
  [
    'a lone stage carries its moves, and settles by itself',
    [stage(ADOPT)],
    { declared: [ADOPT], unsettled: true },
    '1:backup 1:plan(1) 1:apply 1:verify',
  ],
  [
    'a command needs the state settled first',
    [stage(PARK, ADOPT)],
    { declared: [ADOPT], unsettled: true },
    '1:backup 1:refresh 1:move(1) 1:plan(1) 1:apply 1:verify',
  ],
  [
    'before several stages a refresh makes the moves',
    [stage(ADOPT), stage(PARK)],
    { declared: [ADOPT], taint: ['x.follower'] },
    '1:backup 1:refresh(1) 1:taint 1:plan 1:apply 2:backup 2:move(1) 2:plan 2:apply 2:verify',
  ],
  [
    'forgets share one command',
    [stage(forget('x.a'), forget('x.b'), ADOPT)],
    {},
    '1:backup 1:forget(2) 1:move(1) 1:plan 1:apply 1:verify',
  ],
  [
    'an object is imported before its entry goes',
    [stage(forget('x.typed'), IMPORT)],
    {},
    '1:backup 1:import(1) 1:forget(1) 1:plan 1:apply 1:verify',
  ],
])('%s', (_, stages, staging, expected) => expect(kinds(stages, staging)).toBe(expected));
