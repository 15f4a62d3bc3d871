/** Shell completion, generated from the definitions of the commands so that it cannot fall behind them. */
import type { Command } from 'commander';
import { type FlagTable, PULUMI_FLAGS, TERRAFORM_FLAGS } from '../engines/flags.js';

export type Shell = 'bash' | 'zsh' | 'fish';

interface CompletionFlag {
  readonly name: string;
  readonly description: string;
  readonly takesValue: boolean;
  /** Its possible values. Without any, a value is completed as a file name. */
  readonly choices: readonly string[];
}

interface Subcommand {
  readonly name: string;
  readonly description: string;
  readonly flags: readonly CompletionFlag[];
  /** The possible values of its argument, or its own subcommands. */
  readonly choices: readonly string[];
}

export function completionScript(shell: Shell, program: Command): string {
  const subcommands = program
    .createHelp()
    .visibleCommands(program)
    .flatMap((command) => {
      const { commands, options, registeredArguments } = command;
      const runsEngine = options.some(({ long }) => long === '--engine');
      const flags = [
        ...[command, ...commands].flatMap(flagsOf),
        ...(runsEngine ? [...engineFlags(TERRAFORM_FLAGS, '-'), ...engineFlags(PULUMI_FLAGS, '--')] : []),
      ];
      return [command.name(), ...command.aliases()].map((name) => ({
        name,
        description: firstSentence(command.summary() || command.description()),
        flags: [...new Map(flags.map((flag) => [flag.name, flag])).values()],
        choices: registeredArguments[0]?.argChoices ?? commands.map((child) => child.name()),
      }));
    });
  return `${{ bash, zsh, fish }[shell](program.name(), flagsOf(program), subcommands).join('\n')}\n`;
}

function flagsOf(command: Command): CompletionFlag[] {
  return command
    .createHelp()
    .visibleOptions(command)
    .map((option) => ({
      name: option.long ?? option.short ?? '',
      description: firstSentence(option.description),
      takesValue: option.required,
      choices: option.argChoices ?? [],
    }));
}

function engineFlags(table: FlagTable, dashes: string): CompletionFlag[] {
  return Object.entries(table).map(([name, { value, help }]) => {
    return { name: dashes + name, description: help, takesValue: value !== undefined, choices: [] };
  });
}

function firstSentence(text: string): string {
  return text.split(/\.\s|\.$|\n/)[0] ?? '';
}

/** Quotes for all three shells: in fish a backslash is special even between single quotes. */
function quoted(text: string): string {
  return `'${text.replace(/['\\]/g, "'\\$&'")}'`;
}

/** An empty reply makes bash complete file names. Bash splits `--flag=value` into three words. */
function bash(program: string, flags: readonly CompletionFlag[], subcommands: readonly Subcommand[]): string[] {
  const offer = (words: readonly string[]): string => `words=${quoted(words.join(' '))} ;;`;
  const names = (items: readonly { name: string }[]): string[] => items.map(({ name }) => name);
  const cases = subcommands.flatMap(({ name, flags, choices }) => [
    ...flags.filter((flag) => flag.takesValue).map((flag) => `"${name} ${flag.name} "*) ${offer(flag.choices)}`),
    `"${name} "*" -"*) ${offer(names(flags))}`,
    `"${name} "*) ${offer(choices)}`,
  ]);
  return [
    `_${program}() {`,
    '  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} command= words= word',
    '  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD-2]}',
    '  [[ $current == = ]] && current=',
    '  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do',
    `    case $word in ${names(subcommands).join('|')}) command=$word; break ;; esac`,
    '  done',
    '  case "$command $previous $current" in',
    ...cases.map((line) => `    ${line}`),
    `    *" -"*) ${offer(names(flags))}`,
    `    *) ${offer(names(subcommands))}`,
    '  esac',
    '  COMPREPLY=($(compgen -W "$words" -- "$current"))',
    '}',
    `complete -o default -F _${program} ${program}`,
  ];
}

/** Works both as a file on `fpath` and when sourced. */
function zsh(program: string, flags: readonly CompletionFlag[], subcommands: readonly Subcommand[]): string[] {
  const action = (choices: readonly string[]): string => (choices.length > 0 ? `(${choices.join(' ')})` : '_files');
  const spec = ({ name, description, takesValue, choices }: CompletionFlag): string => {
    const help = `[${description.replace(/[[\]\\]/g, '\\$&')}]`;
    return quoted(takesValue ? `*${name}=${help}:value:${action(choices)}` : name + help);
  };
  return [
    `#compdef ${program}`,
    `_${program}() {`,
    '  local curcontext=$curcontext state line',
    `  local -a subcommands=(${subcommands.map(({ name, description }) => quoted(`${name}:${description}`)).join(' ')})`,
    `  _arguments -C ${flags.map(spec).join(' ')} '1: :->command' '*:: :->arguments'`,
    '  case $state:$line[1] in',
    '    command:*) _describe command subcommands ;;',
    ...subcommands.map(({ name, flags, choices }) => {
      return `    arguments:${name}) _arguments ${flags.map(spec).join(' ')} ${quoted(`*: :${action(choices)}`)} ;;`;
    }),
    '  esac',
    '}',
    `if [[ $funcstack[1] == _${program} ]]; then _${program} "$@"; else compdef _${program} ${program}; fi`,
  ];
}

function fish(program: string, flags: readonly CompletionFlag[], subcommands: readonly Subcommand[]): string[] {
  const among = (choices: readonly string[]): string => `-a ${quoted(choices.join(' '))}`;
  const spec = ({ name, description, takesValue, choices }: CompletionFlag): string => {
    const value = choices.length > 0 ? ` -x ${among(choices)}` : takesValue ? ' -r' : '';
    return `${name.startsWith('--') ? '-l' : '-o'} ${name.replace(/^-+/, '')}${value} -d ${quoted(description)}`;
  };
  const atStart = `complete -c ${program} -n __fish_use_subcommand`;
  return [
    ...flags.map((flag) => `${atStart} ${spec(flag)}`),
    ...subcommands.flatMap(({ name, description, flags, choices }) => {
      const within = `complete -c ${program} -n '__fish_seen_subcommand_from ${name}'`;
      return [
        `${atStart} -f -a ${name} -d ${quoted(description)}`,
        ...flags.map((flag) => `${within} ${spec(flag)}`),
        ...(choices.length > 0 ? [`${within} -f ${among(choices)}`] : []),
      ];
    }),
  ];
}
