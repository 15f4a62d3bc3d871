/** The files that a run stores. Loading the validator takes a while, so this module is imported only to read one. */
import * as z from 'zod';
import { SETTINGS } from '../core/rollout/settings.js';

const texts = z.array(z.string());
const spare = z.looseObject({ attribute: z.string(), value: z.union([z.string(), z.number()]) });
const stateActions = z.array(
  z.discriminatedUnion('action', [
    z.looseObject({ action: z.enum(['adopt', 'park']), from: z.string(), to: z.string() }),
    z.looseObject({ action: z.literal('forget'), from: z.string() }),
    z.looseObject({ action: z.literal('import'), from: z.string(), to: z.string(), id: z.string() }),
  ]),
);

const gate = z.object({
  kind: z.enum(['command', 'url']),
  check: z.string(),
  timeoutSeconds: z.number(),
  addresses: texts,
});

const stage = z.looseObject({
  reason: z.string(),
  state: stateActions,
  steps: z.array(
    z.looseObject({
      verb: z.enum(['create', 'update', 'delete', 'restore']),
      address: z.string(),
      parkedAt: z.string().optional(),
      spare: spare.optional(),
      forced: z.literal(true).optional(),
      added: z.literal(true).optional(),
      follows: z.string().optional(),
      inPlace: z.literal(true).optional(),
    }),
  ),
  costs: z.array(z.looseObject({ kind: z.string(), address: z.string(), summary: z.string() })),
  oneAtATime: z.boolean(),
  gatesBefore: z.array(gate).optional(),
  gates: z.array(gate).optional(),
  holding: z.array(z.looseObject({ address: z.string(), spare })),
  heldBack: texts.optional(),
  leftOut: texts.optional(),
});
const schedule = z.looseObject({ stages: z.array(stage) });

const setting = (name: keyof typeof SETTINGS): z.ZodOptional<z.ZodString> =>
  z.string().refine(SETTINGS[name].accepts).optional();
const rollout = z.strictObject({
  address: z.string(),
  gate: setting('gate'),
  gateUrl: setting('gateUrl'),
  gateTimeout: setting('gateTimeout'),
  batch: setting('batch'),
  pause: setting('pause'),
});

export const savedScheduleFormat = z.looseObject({
  format: z.literal('safeorder-schedule'),
  version: z.literal([1, 2]),
  schedule: schedule.nullable(),
  rollouts: z.array(rollout).optional(),
  replacesShared: z.literal(true).optional(),
  plan: z.looseObject({ salt: z.string(), scrypt: z.string(), inputs: z.string().optional() }),
});

const index = z.int().min(0);
const runStep = z.discriminatedUnion('kind', [
  z.object({ stage: index, kind: z.enum(['backup', 'apply', 'verify']) }),
  z.object({ stage: index, kind: z.enum(['alias', 'move', 'forget', 'import']), actions: stateActions }),
  z.object({ stage: index, kind: z.literal('taint'), address: z.string() }),
  z.object({ stage: index, kind: z.literal('refresh'), declared: stateActions, only: texts.optional() }),
  z.object({ stage: index, kind: z.literal('plan'), declared: stateActions }),
  z.object({ stage: index, kind: z.literal('gate'), gate, applied: index }),
  z.object({ stage: index, kind: z.literal('wait'), seconds: z.number() }),
]);
const everyJournal = {
  startedAt: z.string(),
  savedPlan: z.string().nullable(),
  schedule,
  stateActions,
  replaced: texts,
  doomed: z.record(z.string(), z.string()),
};
const heldSpares = z.array(spare.extend({ address: z.string(), sure: z.boolean() }));

export const journalFormat = z.discriminatedUnion('version', [
  z.looseObject({
    version: z.literal(1),
    ...everyJournal,
    stage: index,
    step: z.enum(['settle', 'state', 'plan', 'apply', 'verify']),
    spares: heldSpares.optional(),
  }),
  z.looseObject({
    version: z.literal([2, 3]),
    unchecked: texts.optional(),
    ...everyJournal,
    spares: heldSpares,
    steps: z.array(runStep),
    serial: z.string(),
    log: z.array(
      z.object({
        step: index,
        begun: z.string(),
        done: z.string().optional(),
        failed: z.string().optional(),
        beside: z.object({ addresses: texts, digest: z.string() }).optional(),
      }),
    ),
  }),
]);
