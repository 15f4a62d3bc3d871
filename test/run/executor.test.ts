/** A whole run on the fake engine, with a failure, a death and someone else's write at every call in turn. */
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { EngineFailure } from '../../src/engines/failure.js';
import { applyChange } from '../../src/run/apply.js';
import { abortRun, statusOf } from '../../src/run/recover.js';
import { type Call, fakeEngine, type FakeOptions, type Program, World } from './fake-engine.js';

const root = mkdtempSync(join(tmpdir(), 'run-'));
afterAll(() => {
  vi.unstubAllEnvs();
  rmSync(root, { recursive: true });
});
writeFileSync(
  join(root, 'safeorder.yaml'),
  `version: 1
rules:
  - { id: name, kind: unique, fact: One each., error: Taken, type: x_item, key: name }
  - { id: slot, kind: unique, fact: One each., error: Taken, type: x_item, key: slot, spare: { attribute: slot, min: 1, max: 99 } }`,
);
const catalog = await loadCatalog({ directory: root });

function newMachine(): string {
  const home = mkdtempSync(join(root, 'home-'));
  vi.stubEnv('SAFEORDER_HOME', home);
  return home;
}

const apply = (world: World, options: FakeOptions) =>
  applyChange({
    engine: fakeEngine(world, options),
    catalog,
    saved: undefined,
    reviewed: undefined,
    unattended: true,
    consents: { allowGap: true },
    listener: () => undefined,
    signal: undefined,
    present: () => undefined,
    approve: () => true,
  });

const BYSTANDER = 'x_item.bystander';
const RENAME: [Program, Program] = [{ 'x_item.old': { name: 'kept' } }, { 'x_item.new': { name: 'kept' } }];
const SWAP: [Program, Program] = [
  { 'x_item.a': { slot: 10 }, 'x_item.b': { slot: 20 } },
  { 'x_item.a': { slot: 20 }, 'x_item.b': { slot: 10 } },
];
const REPLACEMENT: [Program, Program] = [
  { 'x_item.big': { name: 'big', size: 1 } },
  { 'x_item.big': { name: 'big', size: 2 } },
];
const CHANGES: Record<string, [Program, Program][]> = {
  'a rename': [RENAME],
  'a rename, a swap and a parked replacement': [RENAME, SWAP, REPLACEMENT],
};

function start(parts: [Program, Program][]) {
  const [before, after] = [0, 1].map((side) => Object.assign({ [BYSTANDER]: {} }, ...parts.map((part) => part[side])));
  const world = new World(before);
  const first = new Map(world.state);
  world.program = after;
  const expectDone = () => {
    const managed = [...world.state].map(([address, { id }]) => [address, world.objects.get(id)]);
    expect(Object.fromEntries(managed)).toEqual(world.program);
    expect(world.objects.size, 'objects that nothing manages').toBe(world.state.size);
    for (const [from, to] of [
      ['old', 'new'],
      ['a', 'a'],
      ['b', 'b'],
    ])
      expect(world.state.get(`x_item.${to}`)?.id, `the object at ${to}`).toBe(first.get(`x_item.${from}`)?.id);
  };
  return { world, first, expectDone, home: newMachine() };
}

/** Runs `act` at the call with that number. */
function at(number: number, act: (call: Call) => void) {
  let calls = 0;
  return (call: Call) => void (calls++ === number && act(call));
}

const failure = () => {
  throw new EngineFailure('It failed.', 'Look.', [{ text: 'Access denied' }]);
};

/** From that call on nothing answers, so the run can record nothing more. */
function diesAt(number: number, moment: 'before' | 'after'): Pick<FakeOptions, 'before' | 'after'> {
  let dead = false;
  const die = at(number, () => (dead = true));
  const stay = () => void (dead && failure());
  return { before: stay, [moment]: (call: Call) => (die(call), stay()) };
}

describe.each(Object.entries(CHANGES))('%s', (_, parts) => {
  describe.each([true, false])('with moves in a plan: %s', (declares) => {
    async function everyCall(): Promise<Call[]> {
      const calls: Call[] = [];
      const { world, expectDone, home } = start(parts);
      expect(await apply(world, { declares, before: (call) => calls.push(call) })).toMatchObject({
        status: 'applied',
        remaining: [],
      });
      expectDone();
      expect(readdirSync(home), 'what a whole run leaves').toEqual([]);
      return calls;
    }

    it('fails with the plain engine', () => {
      expect(() => start(parts).world.applyPlainly()).toThrow('apply failed');
    });

    it('is finished after a failure or a death at every call, on this machine or another', async () => {
      for (const number of (await everyCall()).keys()) {
        // A death after one call leaves the state as one before the next does, so each state meets both machines.
        const faults = [
          () => ({ before: at(number, failure) }),
          () => diesAt(number, 'before'),
          () => diesAt(number, 'after'),
        ];
        for (const [fault, elsewhere] of faults.map((each, index) => [each, index === 2] as const)) {
          const { world, expectDone } = start(parts);
          await expect(apply(world, { declares, ...fault() })).rejects.toThrow('It failed');
          if (elsewhere) newMachine();
          expect((await statusOf(fakeEngine(world, { declares }))).overtaken).toBe(false);
          expect((await apply(world, { declares })).status).toBe('applied');
          expectDone();
        }
      }
    });

    it("stops for someone else's write before any call, up to its last write", async () => {
      const calls = await everyCall();
      for (let number = 1; number < calls.findLastIndex(({ writes }) => writes); number++) {
        const { world, expectDone } = start(parts);
        const since: Call[] = [];
        let written = false;
        const intrude = at(number, () => (world.writeAsSomeoneElse(BYSTANDER), (written = true)));
        const run = apply(world, { declares, before: intrude, after: (call) => written && since.push(call) });
        await expect(run, `at call ${number}`).rejects.toThrow(/Someone else|stale/);
        // No lock spans two calls, so the write that is about to start cannot be held back. No other may follow.
        expect(since.slice(1).filter(({ writes }) => writes)).toEqual([]);
        await apply(world, { declares });
        expectDone();
      }
    });

    it('has its addresses put back by abort after a death at every call', async () => {
      for (const number of (await everyCall()).keys()) {
        for (const moment of ['before', 'after'] as const) {
          const { world, first } = start(parts);
          await apply(world, { declares, ...diesAt(number, moment) }).catch(() => undefined);
          const objects = new Map(world.objects);
          await abortRun(fakeEngine(world, { declares }));
          expect((await abortRun(fakeEngine(world, { declares }))).moved, 'a second time').toEqual([]);
          expect(world.objects).toEqual(objects);
          for (const [address, { id }] of first) if (objects.has(id)) expect(world.state.get(address)?.id).toBe(id);
        }
      }
    });
  });
});

describe.each([true, false])('with moves in a plan: %s', (declares) => {
  const GROWTH: [Program, Program] = [{}, { 'x_item.more': { name: 'more' } }];
  const atStage = (act: () => void) => {
    let applies = 0;
    return ({ name }: Call) => void (name === 'apply' && ++applies === 3 && act());
  };

  it.each(['failed', 'died'])(
    'a journal whose run %s is overtaken once a plain apply has finished the change',
    async (how) => {
      const { world, expectDone } = start([RENAME, SWAP, GROWTH]);
      let dead = false;
      const stop = atStage(() => ((dead = how === 'died'), failure()));
      await apply(world, { declares, before: (call) => (dead ? failure() : stop(call)) }).catch(() => undefined);
      const engine = fakeEngine(world, { declares });
      expect(await statusOf(engine)).toMatchObject({ run: { stage: 3 }, overtaken: false });
      world.applyPlainly();
      // The plain apply has done just what the last stage would have, so after a death only a further write shows.
      if (how === 'died') world.writeAsSomeoneElse(BYSTANDER);
      expect(await statusOf(engine)).toMatchObject({ run: null, overtaken: true, spares: [] });
      expect((await abortRun(engine)).moved).toEqual([]);
      expectDone();
      expect((await statusOf(engine)).overtaken).toBe(false);
    },
  );

  it('abort works after a move that failed once and was run again', async () => {
    const { world, first } = start([RENAME, SWAP]);
    const failFirstWrite = ({ writes }: Call) => void (writes && failure());
    await apply(world, { declares, before: failFirstWrite }).catch(() => undefined);
    await apply(world, { declares, before: atStage(failure) }).catch(() => undefined);
    expect((await abortRun(fakeEngine(world, { declares }))).moved).toEqual([{ from: 'x_item.new', to: 'x_item.old' }]);
    expect([...world.state.keys()].sort()).toEqual([...first.keys()].sort());
  });
});

it('journals each write as begun and as done, with its serials', async () => {
  const { world, home } = start([RENAME, SWAP]);
  let applies = 0;
  await apply(world, {
    declares: false,
    before: ({ name }) => void (name === 'apply' && ++applies === 2 && failure()),
  }).catch(() => undefined);
  const { version, steps, log } = JSON.parse(readFileSync(join(home, 'fake', 'journal.json'), 'utf8'));
  expect([version, log.map(({ step, ...serials }) => [steps[step].kind, serials])]).toEqual([
    2,
    [
      ['move', { begun: '2', done: '3' }],
      ['apply', { begun: '3', done: '4' }],
      ['apply', { begun: '4', failed: '4' }],
    ],
  ]);
});

it('notices someone who puts back just what a stage has changed', async () => {
  const { world } = start([SWAP]);
  const putBack = ({ name }: Call) =>
    void (name === 'apply' && world.run({ 'x_item.a': { update: {}, set: { slot: 10 } } }));
  await expect(apply(world, { declares: true, after: putBack })).rejects.toThrow('Someone else');
});
