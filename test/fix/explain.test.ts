import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { readLogInput } from '../../src/engines/input.js';
import { ruleFileOf } from '../../src/fix/draft-rule.js';
import { explainLog } from '../../src/fix/explain.js';
import { printExplanation } from '../../src/fix/print-explanation.js';
import { PLAIN } from '../../src/report/style.js';
import { folderWith } from './project.js';

const SECRET = 'CanaryHunterTwo';

const boxed = (address, action, message) =>
  `${address}: ${action}\n╷\n│ Error: ${message}\n│ \n│   with ${address},\n│   on main.tf line 3, in resource "a" "b":\n│    3:   note = "PriorityInUse overlap"\n│ \n╵\n`;
const pulumiLog = (verb, message) =>
  ` +  acme:index:Widget w **${verb} failed**\nDiagnostics:\n  acme:index:Widget (w):\n    error: 1 error occurred:\n    \t* ${message}\n\nResources:\n`;

async function explained(log: string, ruleFiles: string[] = []) {
  const catalog = await loadCatalog({ directory: folderWith({}), ruleFiles });
  const result = explainLog(
    readLogInput(Buffer.from(log), 'log'),
    'log',
    catalog.entries().map(({ rule }) => rule),
  );
  const ruleFile = ruleFileOf(result.explanations.flatMap(({ draft }) => draft ?? []));
  const output = printExplanation(result, ruleFile, undefined, PLAIN);
  expect(output.toLowerCase()).not.toContain('canary');
  return { ...result, ruleFile, output, ids: result.explanations.map(({ rules }) => rules.map(({ id }) => id)) };
}

it.each([
  ['unique', 'Creating...', `widget "${SECRET}" already\n│ exists`],
  ['unique', 'Creating...', `api error WidgetAlreadyExists: ${SECRET}: taken`],
  ['in-use', 'Destroying...', `WidgetInUseException: ${SECRET}`],
  ['overlap', 'Creating...', `range ${SECRET} overlaps with another`],
  ['quota', 'Creating...', `LimitExceeded: ${SECRET}`],
  ['missing', 'Modifying...', `group ${SECRET} not found`],
  ['serial', 'Modifying...', `Another operation is in progress on ${SECRET}`],
])('drafts a %s rule that loads, and then explains the error', async (kind, action, message) => {
  const verb = { 'Creating...': 'creating', 'Modifying...': 'updating', 'Destroying...': 'deleting' }[action];
  for (const log of [boxed('acme_widget.w', action, message), pulumiLog(verb, message.replace('│', '   '))]) {
    const { ruleFile, output, explanations } = await explained(log);
    expect(explanations.map(({ draft }) => draft?.kind)).toEqual([kind]);
    expect(output).toContain(ruleFile.join('\n'));
    const file = join(folderWith({ 'draft.yaml': ruleFile.join('\n') }), 'draft.yaml');
    expect((await explained(log, [file])).ids).toEqual([[expect.stringMatching(`^draft-acme-.*widget-${kind}$`)]]);
  }
});

it.each([`AccessDenied: ${SECRET}`, 'RequestLimitExceeded: Request limit exceeded.'])(
  'drafts nothing for %s',
  async (message) => {
    const { ruleFile, ids } = await explained(boxed('aws_lb_listener_rule.a', 'Creating...', message));
    expect([ruleFile, ids]).toEqual([[], [[]]]);
  },
);

it('tells rules with the same words apart by type', async () => {
  const log = ['aws_lb.a', 'aws_elb.a'].map((address) => boxed(address, 'Creating...', 'DuplicateLoadBalancerName: x'));
  expect((await explained(log.join(''))).ids).toEqual([['aws-lb-name'], ['aws-elb-name']]);
});

it('finds the delete that an error without an address is about', async () => {
  const log = `aws_lb_target_group.a: Destroying... [id=one]
aws_lb_target_group.b: Destroying... [id=two]
aws_lb_target_group.c: Destroying... [id=three]
aws_lb_target_group.c: Destruction complete after 0s
Error: deleting ELBv2 Target Group (two): ResourceInUse: in use
Error: deleting: ResourceInUse: in use`;
  const { explanations } = await explained(log);
  expect(explanations.map(({ suspects }) => suspects.map(({ address }) => address.at(-1)))).toEqual([
    ['b'],
    ['a', 'b'],
  ]);
});

it.each([
  ['Terragrunt', (log) => log.replace(/^/gm, '03:04:05.123 STDERR [app] tofu: ')],
  ['a Windows console', (log) => log.replaceAll('│', 'Γöé').replaceAll('╵', 'Γò╡')],
])('reads a log that went through %s', async (_, mangle) => {
  const { output } = await explained(mangle(boxed('aws_lb_listener_rule.a', 'Creating...', 'PriorityInUse: 10')));
  expect(output).toMatch(/^aws-lb-listener-rule-priority[^]*create aws_lb_listener_rule.a \(line 3\)/);
});

it('refuses a log without an error', async () => {
  await expect(explained('Apply complete! Resources: 1 added.')).rejects.toThrow(/holds no error/);
});
