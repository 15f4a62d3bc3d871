/** A step of the build: runs one small check with the built command, and stores the bytecode that it took. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadBundle, storeBytecode } from '../src/cli/bytecode.js';

const change = (type: string, name: string, actions: string[], before: object | null, after: object | null) => ({
  address: `${type}.${name}`,
  type,
  change: { actions, before, after, after_unknown: actions.includes('create') ? { id: true } : {} },
});
const rule = (priority: number) => ({ listener_arn: 'listener', priority });
const changes = [
  change('aws_lb_listener_rule', 'a', ['update'], rule(10), rule(20)),
  change('aws_lb_listener_rule', 'b', ['update'], rule(20), rule(10)),
  change('aws_security_group', 'old', ['delete'], { id: 'sg-1', name: 'web' }, null),
  change('aws_instance', 'web', ['update'], { vpc_security_group_ids: ['sg-1'] }, {}),
  change('aws_iam_role', 'web', ['delete', 'create'], { name: 'web' }, { name: 'web' }),
];
const resources = changes.map(({ address }) => ({ address, expressions: { a: { references: ['aws_iam_role.web'] } } }));
const plan = {
  format_version: '1.2',
  planned_values: {},
  resource_changes: changes,
  configuration: { root_module: { resources } },
};

const folder = mkdtempSync(join(tmpdir(), 'safeorder-build-'));
const [planFile, configFile] = [join(folder, 'plan.json'), join(folder, 'safeorder.yaml')];
writeFileSync(planFile, JSON.stringify(plan));
writeFileSync(configFile, 'version: 1\nwaivers:\n  - rule: inferred-identity\n    address: "*"\n    reason: None.\n');
process.on('exit', () => {
  rmSync(folder, { recursive: true });
  storeBytecode();
});
const [bundle = ''] = process.argv.splice(
  2,
  Infinity,
  'check',
  planFile,
  '--config-file',
  configFile,
  '--fail-on',
  'never',
);
loadBundle(bundle);
