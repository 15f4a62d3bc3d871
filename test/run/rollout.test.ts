/** Gates and batches in whole runs on the fake engine. The gate is a URL that this process serves. */
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { EngineFailure } from '../../src/engines/failure.js';
import { applyChange, type ApplyRequest } from '../../src/run/apply.js';
import { abortRun } from '../../src/run/recover.js';
import { review } from '../../src/run/review.js';
import type { RolloutChoice } from '../../src/run/rollout.js';
import { readSavedSchedule, savedScheduleOf } from '../../src/run/saved-schedule.js';
import { fakeEngine, type FakeOptions, type Program, type Values, World } from './fake-engine.js';

const root = mkdtempSync(join(tmpdir(), 'rollout-'));
let answer: () => number = () => 200;
const server = createServer((_, response) => response.writeHead(answer(), { location: '/' }).end());
await once(server.listen(0, '127.0.0.1'), 'listening');
const gateUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
afterAll(() => {
  server.close().closeAllConnections();
  vi.unstubAllEnvs();
  rmSync(root, { recursive: true });
});

const SLOT = '{ id: slot, kind: unique, fact: One each., error: Taken, type: x_item, key: slot, names: false }';

function catalogWith(config = '', rule = SLOT) {
  const directory = mkdtempSync(join(root, 'project-'));
  writeFileSync(join(directory, 'safeorder.yaml'), `version: 1\nrules: [${rule}]\n${config}`);
  return loadCatalog({ directory });
}
const catalog = await catalogWith();

function newMachine(): string {
  const home = mkdtempSync(join(root, 'home-'));
  vi.stubEnv('SAFEORDER_HOME', home);
  return home;
}

const fleet = (values: (index: number) => Values, count = 6, name = 'web'): Program =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`x_item.${name}[${index}]`, values(index)]));

/** Each object's note says which version it is. */
const KINDS = {
  replacements: (version: number) => fleet((index) => ({ size: version, note: `v${version} #${index}` })),
  updates: (version: number) => fleet((index) => ({ note: `v${version} #${index}` })),
};

function start(before: Program, after: Program) {
  const world = new World(before);
  world.program = after;
  answer = () => 200;
  const count = (version: number) =>
    [...world.objects.values()].filter(({ note }) => note?.startsWith(`v${version}`)).length;
  const notices: string[] = [];
  const apply = (rollout: RolloutChoice, more: Partial<ApplyRequest> = {}, faults: Partial<FakeOptions> = {}) =>
    applyChange({
      ...{ catalog, rollout, saved: undefined, reviewed: undefined, unattended: true, consents: {}, signal: undefined },
      engine: fakeEngine(world, { declares: true, ...faults }),
      listener: (event) => void (event.kind === 'notice' && notices.push(event.text)),
      present: () => undefined,
      approve: () => true,
      ...more,
    });
  const expectDone = () => {
    const managed = [...world.state].map(([address, { id }]) => [address, world.objects.get(id)]);
    expect(Object.fromEntries(managed)).toEqual(world.program);
    expect(world.objects.size, 'objects that nothing manages').toBe(world.state.size);
  };
  return { world, count, notices, apply, expectDone, home: newMachine() };
}

const GATED = { gateUrl, gateTimeout: '10s', batch: 2 };
const FAILING = { ...GATED, gateTimeout: '100ms' };

describe.each(Object.entries(KINDS))('six %s in batches of two', (kind, version) => {
  const oldAtGate = kind === 'replacements' ? [6, 4, 2] : [4, 2, 0];

  it('meet the gate after each batch', async () => {
    const { apply, count, expectDone, home } = start(version(1), version(2));
    const seen: number[][] = [];
    answer = () => (seen.push([count(1), count(2)]), 204);
    expect(await apply(GATED)).toMatchObject({ status: 'applied', remaining: [] });
    expect(seen).toEqual(oldAtGate.map((old, index) => [old, 2 * index + 2]));
    expectDone();
    expect(readdirSync(home)).toEqual([]);
  });

  it.each([1, 2])('stop at bad batch %i, and so does every rerun, here or elsewhere', async (bad) => {
    const { apply, count, world, expectDone } = start(version(1), version(2));
    answer = () => (count(2) >= 2 * bad ? 503 : 200);
    await expect(apply({ ...GATED, gateTimeout: '2s' })).rejects.toThrow(new RegExp(`after batch ${bad} of 3.*503`));
    expect([count(1), count(2)]).toEqual([oldAtGate[bad - 1], 2 * bad]);
    const { serial } = world;
    for (const move of [() => undefined, newMachine]) {
      move();
      await expect(apply(FAILING)).rejects.toThrow('nothing was changed');
      expect(world.serial).toBe(serial);
    }
    answer = () => 200;
    await apply(GATED);
    expectDone();
  });

  it('go on without their gate only when told to, even after an abort', async () => {
    const { apply, count, world, expectDone } = start(version(1), version(2));
    answer = () => 503;
    await expect(apply(FAILING)).rejects.toThrow('after batch 1');
    const refusal = { next: expect.stringMatching(new RegExp(`--no-gates.*--gate-url=${gateUrl}`)) };
    await expect(apply({})).rejects.toMatchObject(refusal);
    await expect(apply({ batch: 2 })).rejects.toMatchObject(refusal);
    if (kind === 'replacements') {
      await abortRun(fakeEngine(world, { declares: true }));
      await expect(apply({})).rejects.toMatchObject(refusal);
    }
    expect([count(1), count(2)]).toEqual([oldAtGate[0], 2]);
    await apply({ noGates: true });
    expectDone();
  });

  it('stay stopped after a bad last batch', async () => {
    const { apply, count, expectDone } = start(version(1), version(2));
    answer = () => (count(2) === 6 ? 503 : 200);
    await expect(apply({ ...GATED, gateTimeout: '2s' })).rejects.toThrow('after batch 3 of 3');
    await expect(apply(FAILING)).rejects.toThrow('nothing was changed');
    expect(count(1)).toBe(oldAtGate[2]);
    answer = () => 200;
    await apply(GATED);
    expectDone();
    answer = () => 503;
    expect((await apply(FAILING)).result.schedule).toBeNull();
  });

  it.each([1, 3])(
    'can go to version %i after a bad first batch, with a gate that sees the whole fleet',
    async (next) => {
      const { apply, count, world, expectDone } = start(version(1), version(2));
      const isBad = (address: string) =>
        !address.includes('parked') && world.state.get(address)?.note?.startsWith('v2');
      answer = () => ([...world.state.keys()].some(isBad) ? 503 : 200);
      await expect(apply(FAILING)).rejects.toThrow('after batch 1');
      world.program = version(next);
      await apply(GATED);
      expect(count(next)).toBe(6);
      expectDone();
    },
  );

  it('are finished after a death at every call and every gate, and no write skips a gate', async () => {
    const die = () => {
      throw new EngineFailure('It died.', 'Look.', [{ text: 'Killed' }]);
    };
    let moment = 0;
    for (let finished = false; !finished; moment++) {
      const { apply, count, expectDone } = start(version(1), version(2));
      const stop = new AbortController();
      let [moments, checked, faults] = [0, 0, 0];
      const isDead = () => moments++ >= moment;
      // At most one batch is ever unchecked, and an old object goes only for a checked one.
      const watch = () => {
        if (count(2) > checked + 2 || (kind === 'replacements' && count(1) < 6 - checked)) faults++;
      };
      const mortal = () => (watch(), void (isDead() && die()));
      answer = () => (isDead() ? (stop.abort(), 503) : ((checked = count(2)), 200));
      const first = apply(GATED, { signal: stop.signal }, { before: mortal, after: mortal });
      finished = await first.then(Boolean, () => false);

      // A death after one call leaves the state as one before the next does, so each state meets both machines.
      if (moment % 2 === 1) newMachine();
      answer = () => ((checked = count(2)), 200);
      expect((await apply(GATED, {}, { after: watch })).status).toBe('applied');
      expect(faults, `after a death at moment ${moment}`).toBe(0);
      expectDone();
    }
    expect(moment).toBeGreaterThan(20);
  }, 300_000);
});

it('keeps a removed object until the gate has passed, also for a machine with no journal', async () => {
  const { apply, count, expectDone } = start({ 'x_item.blue': { note: 'v1' } }, { 'x_item.green': { note: 'v2' } });
  answer = () => 302;
  await expect(apply({ gateUrl, gateTimeout: '2s' })).rejects.toThrow('answered with 302');
  newMachine();
  await expect(apply({ gateUrl, gateTimeout: '100ms' })).rejects.toThrow('nothing was changed');
  expect([count(1), count(2)]).toEqual([1, 1]);
  answer = () => 200;
  await apply({ gateUrl });
  expectDone();
});

it('takes batches in the order that a rule needs, and still stops a rerun', async () => {
  const shifted = (by: number) => fleet((index) => ({ slot: index + by, note: `v${by}` }), 3);
  const { apply, count, expectDone, world } = start(shifted(1), shifted(2));
  answer = () => (count(2) === 2 ? 503 : 200);
  await expect(apply({ ...GATED, gateTimeout: '2s' })).rejects.toThrow('after batch 2 of 3');
  expect(world.state.get('x_item.web[0]')?.note).toBe('v1');
  newMachine();
  await expect(apply(FAILING)).rejects.toThrow('nothing was changed');
  answer = () => 200;
  await apply(GATED);
  expectDone();
});

it('holds a run without the gate to nothing that the stopped one has no part in', async () => {
  const { apply, world, expectDone } = start(KINDS.updates(1), KINDS.updates(2));
  answer = () => 503;
  await expect(apply({ gateUrl, gateTimeout: '100ms' })).rejects.toThrow('after stage 1 of 1');
  world.program = { ...world.program, 'x_item.other': {} };
  await apply({});
  expectDone();
});

it('takes the old objects back when the program goes back, without waiting for the bad ones to pass', async () => {
  const version = (size: number) => fleet((index) => ({ size, slot: 10 * size + index, note: `v${size}` }), 4);
  const { apply, world, expectDone } = start(version(1), version(2));
  const old = [...world.objects.keys()];
  const named = '{ id: named, kind: unique, fact: One each., error: Taken, type: x_item, key: slot }';
  const rules = { catalog: await catalogWith('', named) };
  answer = () => 503;
  await expect(apply(FAILING, rules)).rejects.toThrow('after batch 1');
  world.program = version(1);
  await apply(FAILING, rules, { declares: false });
  expectDone();
  expect([...world.objects.keys()]).toEqual(old);
});

it('pauses between batches, and not after the last', async () => {
  const { apply, notices } = start(KINDS.updates(1), KINDS.updates(2));
  await apply({ batch: '34%', pause: '5ms' });
  expect(notices.filter((text) => text.startsWith('Pausing for 0.005s'))).toHaveLength(2);
});

it('stops before a state command if someone has written during the gate', async () => {
  const bystander = { 'x_item.other': {} };
  const { apply, world } = start(
    { ...KINDS.replacements(1), ...bystander },
    { ...KINDS.replacements(2), ...bystander },
  );
  answer = () => (world.writeAsSomeoneElse('x_item.other'), 200);
  await expect(apply(GATED)).rejects.toThrow('Someone else');
  expect(world.objects.size).toBe(9);
});

describe('a command', () => {
  const marker = () => join(mkdtempSync(join(root, 'gate-')), 'file');

  it('gets addresses and attributes in a file, and is tried again', async () => {
    const address = 'x_item.a["$(exit 1)"]';
    const { apply } = start({ [address]: { note: 'v1' } }, { [address]: { note: "'; exit 1" } });
    const file = marker();
    await apply({ gate: `test -e ${file}; seen=$?; cp "$SAFEORDER_GATE_FILE" ${file}; exit $seen` });
    expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({
      ...{ version: 1, stage: 1, stages: 1, addresses: [address] },
      attributes: { [address]: { id: 'id-1', note: "'; exit 1" } },
    });
  });

  it('is ended when its time is over, and its output and the way on are told', async () => {
    const { apply } = start(KINDS.replacements(1), KINDS.replacements(2));
    await expect(apply({ gate: 'echo not ready; sleep 600', gateTimeout: '1s' })).rejects.toMatchObject({
      message: expect.stringMatching(/had not finished. The old objects are still there \(6 parked\)/),
      next: expect.stringContaining('a plain apply: it would delete the parked objects'),
      detail: expect.stringContaining('not ready'),
    });
  });

  it('from the config runs only once it is approved', async () => {
    const { apply, count } = start(KINDS.updates(1), KINDS.updates(2));
    const file = marker();
    const configured = { catalog: await catalogWith(`rollouts: [{ address: x_item.web, gate: touch ${file} }]`) };
    for (const allowedGates of [[], ['touch *']]) {
      const refusal = { next: expect.stringContaining(`'--allow-gate=touch ${file}'`) };
      await expect(apply({}, { ...configured, allowedGates })).rejects.toMatchObject(refusal);
    }
    expect((await apply({}, { ...configured, unattended: false, approve: () => false })).status).toBe('declined');
    expect([existsSync(file), count(2)]).toEqual([false, 0]);
    await apply({}, { ...configured, allowedGates: [`touch ${file}`] });
    expect([existsSync(file), count(2)]).toEqual([true, 6]);
  });

  it('of a saved schedule runs as it was reviewed, or nothing does', async () => {
    const { apply, world, count } = start(KINDS.updates(1), KINDS.updates(2));
    const [file, stored] = [marker(), marker()];
    const rollout = { gate: `touch ${file}`, batch: '3' };
    const { planner } = fakeEngine(world, { declares: true });
    const reviewed = await review(planner, (await planner.plan(() => undefined)).change, catalog, { rollout });
    const saved = savedScheduleOf({ ...reviewed, catalog }, rollout);
    // Earlier releases refuse any version but 1.
    expect(saved.version).toBe(2);
    const reread = (edit: object) => (
      writeFileSync(stored, JSON.stringify({ ...saved, ...edit })),
      readSavedSchedule(stored)
    );

    const swapped = await reread({ rollouts: [{ address: '*', ...rollout, gate: `${rollout.gate} hidden` }] });
    await expect(apply({}, { reviewed: swapped })).rejects.toThrow('no longer the one that was reviewed');
    await expect(apply({ batch: '6' }, { reviewed: await reread({}) })).rejects.toThrow('gates and batches');
    await expect(reread({ rollouts: [{ address: '*', batch: '0' }] })).rejects.toThrow('not a saved schedule');
    expect([existsSync(file), count(2)]).toEqual([false, 0]);
    const { result } = await apply({}, { reviewed: await reread({}) });
    expect([existsSync(file), result.schedule?.stages.length]).toEqual([true, 2]);
  });
});

it.each<RolloutChoice>([
  ...[0, -1, 1.5, '', '0%', '101%', 'two', '2 '].map((batch) => ({ batch })),
  ...['30', '0s', '-1s', '1d', '25h', 's', ''].map((gateTimeout) => ({ gate: 'true', gateTimeout })),
  ...['ftp://a', 'localhost:80', 'http://', 'http://a:secret@b/'].map((gateUrl) => ({ gateUrl })),
  { gate: ' ' },
  { gate: 'http://127.0.0.1/health' },
  { gateTimeout: '1s' },
  { pause: '1s' },
  { batch: 2, pause: 'soon' },
])('refuses %j before it plans', async (rollout) => {
  const { apply } = start(KINDS.updates(1), KINDS.updates(2));
  const calls = new Set<string>();
  const error = await apply(rollout, {}, { before: ({ name }) => calls.add(name) }).catch((each: Error) => each);
  expect(error).toMatchObject({ name: 'SafeorderError', message: expect.stringContaining('--') });
  expect([...calls]).toEqual(['read']);
});
