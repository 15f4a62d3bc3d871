import { expect, it } from 'vitest';
import { checkJson } from '../../src/index.js';
import { buildPlan } from '../support/plan-builder.js';

it.each([
  ['old', 'forget'],
  ['(computed)', 'reorder'],
])('a renamed grant whose project is %s gets the remedy %s', async (project, remedy) => {
  const grant = { topic: 'jobs', role: 'roles/viewer', member: 'group:ops' };
  const { hazards } = await checkJson(
    buildPlan({
      'google_pubsub_topic_iam_member.a': { delete: { ...grant, project: 'old', note: 'a' } },
      'google_pubsub_topic_iam_member.b': { create: { ...grant, project, note: 'b' } },
    }),
  );
  expect(hazards).toMatchObject([{ kind: 'clobber', remedy: { name: remedy } }]);
});
