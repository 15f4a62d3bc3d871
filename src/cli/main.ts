#!/usr/bin/env node
import { CommanderError } from 'commander';
import { SafeorderError } from '../core/errors.js';
import { type Flag, splitFlags } from '../engines/flags.js';
import { ALL_FLAGS } from '../engines/open.js';
import { printable } from '../report/text.js';
import { EXIT } from './invocation.js';
import { buildProgram } from './program.js';

function describe(error: unknown): string {
  if (error instanceof SafeorderError) {
    const detail = error.detail ? `\n${error.detail.split('\n').map(printable).join('\n')}\n` : '';
    return `safeorder: ${printable(error.message)} ${printable(error.next)}\n${detail}`;
  }
  const system = error instanceof Error && 'syscall' in error;
  const text = error instanceof Error ? (system ? error.message : (error.stack ?? error.message)) : String(error);
  const next = system ? 'Check that path and its permissions.' : 'This is a bug in safeorder; please report it.';
  return `safeorder: ${text.split('\n').map(printable).join('\n')}\n${next}\n`;
}

async function main(): Promise<void> {
  // A reader that has gone away, such as `head`, must not end a run half way.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

  try {
    const flags: Flag[] = [];
    const program = buildProgram(flags);
    const options = program.commands
      .flatMap((command) => [command, ...command.commands])
      .flatMap((command) => command.options);
    const split = splitFlags(
      process.argv.slice(2),
      ALL_FLAGS,
      new Set(options.flatMap(({ long, required }) => (required && long) || [])),
    );
    flags.push(...split.flags);
    // People who come from Terraform write every flag with one dash.
    const longs = new Set([...options.map(({ long }) => long), '--help', '--version']);
    await program.parseAsync(
      split.rest.map((arg) => (longs.has(`-${arg.split('=')[0]}`) ? `-${arg}` : arg)),
      { from: 'user' },
    );
  } catch (error) {
    if (!(error instanceof CommanderError)) process.stderr.write(describe(error));
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.ok : EXIT.error;
  }
}

// A command that never finishes must not pass for one that succeeded.
process.exitCode = EXIT.error;
void main();
