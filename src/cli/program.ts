/** Declares the commands. Each loads its code only when it runs. */
import { Argument, Command, Option } from 'commander';
import { type Flag, type FlagTable, PULUMI_FLAGS, TERRAFORM_FLAGS } from '../engines/flags.js';
import { FORMATS } from '../report/render.js';
import { VERSION } from '../version.js';
import type { Shell } from './completion.js';
import type { Invocation } from './invocation.js';

const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function flagHelp(title: string, table: FlagTable, dashes: string): string {
  const lines = Object.entries(table).map(([name, { value, short, help }]) => {
    const spelling = `${short === undefined ? '' : `-${short}, `}${dashes}${name}${value === undefined ? '' : ` <${value}>`}`;
    return `  ${spelling.padEnd(28)}${help}`;
  });
  return `\n${title}:\n${lines.join('\n')}`;
}

/** `flags` are the engine's own, which are taken out of the arguments before these commands see them. */
export function buildProgram(flags: readonly Flag[]): Command {
  const program = new Command('safeorder')
    .description('Finds the ordering hazards in a Terraform, OpenTofu or Pulumi plan, and applies it in a safe order.')
    .version(VERSION)
    .exitOverride()
    .showSuggestionAfterError()
    .addHelpText(
      'after',
      '\nExit codes: 0 safe or done, 1 error, 2 hazards or work left.\nExample:\n  safeorder apply -var-file=prod.tfvars',
    );

  const command = (
    usage: string,
    description: string,
    example: string,
    run: (invocation: Invocation<never>) => Promise<number>,
  ): Command => {
    const added = program.command(usage).description(description).addHelpText('after', `\nExample:\n  ${example}`);
    return added.action(async () => {
      process.exitCode = await run({ file: added.args[0], files: added.args, options: added.opts<never>(), flags });
    });
  };
  const withEngine = (added: Command): Command =>
    added
      .option('--engine <program>', 'terraform, tofu, pulumi, or a path (default: SAFEORDER_ENGINE, or detected)')
      .addHelpText(
        'after',
        `${flagHelp('Terraform and OpenTofu flags', TERRAFORM_FLAGS, '-')}\n${flagHelp('Pulumi flags', PULUMI_FLAGS, '--')}`,
      );
  const withRules = (added: Command): Command =>
    added
      .option('--config-file <file>', 'in place of the nearest safeorder.yaml')
      .option('--rules <file>', 'a further rule file (repeatable)', repeatable);
  const withReview = (added: Command): Command =>
    withRules(withEngine(added))
      .option('--waive <rule[:address]>', 'set a finding aside for this run (repeatable)', repeatable)
      .option('--verbose', "list everything, and each stage's reason and engine commands")
      .option('--keep-renamed', 'keep the objects of a rename that has no hazard, too')
      .option('--preflight', 'ask the APIs whether the objects that the plan creates exist already')
      .option('--import <address>', 'take such an object over (repeatable; * stands for any text)', repeatable)
      .option('--gate <command>', 'must exit with 0 after each stage that writes, before old objects are deleted')
      .option('--gate-url <url>', 'must answer with 2xx at the same points')
      .option('--gate-timeout <duration>', 'how long a gate is tried, such as 30s (default: 5m)')
      .option('--no-gates', 'leave out the gates of safeorder.yaml and of a stopped run')
      .option('--batch <size>', 'change this many instances of a resource or module at a time, such as 2 or 25%')
      .option('--pause <duration>', 'wait this long between batches')
      .option('--allow-replace', 'accept a replacement that the plan did not have')
      .option(
        '--allow-data-loss <address>',
        'accept that this object is destroyed with its data (repeatable; * stands for any text)',
        repeatable,
      );
  const withReports = (added: Command): Command =>
    withReview(added)
      .option('--all <dir>', 'take every plan, root module and Terragrunt unit under this folder as one change')
      .addOption(new Option('--format <format>', 'what to print').choices(FORMATS).default('text'))
      .option('--report <format=file>', 'also write this format to a file (repeatable)', repeatable)
      .option(
        '--fail-on <findings>',
        'what gives exit code 2: possible, race, certain, silent, data-loss or never',
        'possible',
      )
      .option('--stack-export <file>', 'the output of `pulumi stack export`, to go with a preview file');

  withReports(
    command(
      'check [plans...]',
      'Report the hazards of a saved plan, its JSON ("-" for standard input), a new plan, or several as one change',
      'terraform show -json tfplan | safeorder check -',
      async (invocation) => (await import('./check.js')).runCheck(invocation, false),
    ),
  );
  withReports(
    command(
      'plan [plans...]',
      'Print the safe schedule, stage by stage',
      'safeorder plan --out schedule.json',
      async (invocation) => (await import('./check.js')).runCheck(invocation, true),
    ),
  ).option('--out <file>', 'save the schedule for `apply --schedule`');
  withReview(
    command(
      'apply [plan]',
      'Apply a saved plan or a new one through the engine, in a safe order',
      'safeorder apply -var-file=prod.tfvars',
      async (invocation) => (await import('./apply.js')).runApply(invocation),
    ),
  )
    .alias('up')
    .option('--no-verify', 'do not look for objects that have vanished with a delete')
    .option('--allow-gap', 'accept a gap in service that the plan did not have')
    .option(
      '--allow-gate <check>',
      "run this command or URL of safeorder.yaml's without asking (repeatable)",
      repeatable,
    )
    .addOption(
      new Option('--fail-on <findings>', 'refuse to destroy data that --allow-data-loss does not name').choices([
        'data-loss',
      ]),
    )
    .option('--schedule <file>', 'run this reviewed schedule without asking, or refuse');
  withEngine(
    command(
      'status',
      'Say what an interrupted run has left parked or holding a spare value',
      'safeorder status',
      async (invocation) => (await import('./recovery.js')).runStatus(invocation),
    ),
  ).addOption(new Option('--format <format>', 'what to print').choices(['text', 'json']).default('text'));
  withEngine(
    command('abort', "Put the state's addresses back after an interrupted run", 'safeorder abort', async (invocation) =>
      (await import('./recovery.js')).runAbort(invocation),
    ),
  );
  command(
    'completion',
    'Print the completion script for a shell',
    'source <(safeorder completion bash)',
    async ({ file }) => {
      process.stdout.write((await import('./completion.js')).completionScript(file as Shell, program));
      return 0;
    },
  ).addArgument(new Argument('<shell>').choices(['bash', 'zsh', 'fish'] satisfies Shell[]));
  const rules: Command = command(
    'rules [words...]',
    'List or search the rules, explain a rule or a type, or show which rules cover a plan',
    'safeorder rules aws_lb_listener_rule\n  safeorder rules --plan plan.json',
    async (invocation) => (await import('./rules.js')).runRules(invocation, rules.args),
  );
  withRules(withEngine(rules))
    .option('--plan <file>', "show this plan's coverage; with an address, what the rules read from that resource")
    .option('--stack-export <file>', 'the output of `pulumi stack export`, to go with a preview file')
    .addOption(new Option('--format <format>', 'what to print').choices(['text', 'json']).default('text'));
  withRules(
    withEngine(
      command(
        'fix [folders...]',
        'Show the smallest source change that lets the plain engine succeed',
        'safeorder fix --write',
        async (invocation) => (await import('./fix.js')).runFix(invocation),
      ),
    ),
  )
    .option('--waive <rule[:address]>', 'set a finding aside for this run (repeatable)', repeatable)
    .option('--all <dir>', 'keep the objects that move between the root modules or Terragrunt units under this folder')
    .option('--write', 'make the change, once a new plan has proved it');
  withRules(
    command(
      'explain [log]',
      'Name the rule behind each error in the log of a failed apply, and the way out',
      'safeorder explain apply.log',
      async (invocation) => (await import('./explain.js')).runExplain(invocation),
    ),
  ).option('--draft <file>', 'write the rules drafted for unknown errors to this new file');
  return program;
}
