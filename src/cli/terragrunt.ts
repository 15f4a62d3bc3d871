#!/usr/bin/env node
/**
 * Stands in for the engine under Terragrunt (`--tf-path`). `apply` and `destroy` go to safeorder, in the folder and with
 * the inputs that Terragrunt has prepared; every other command goes to the engine as it came.
 */
import { spawn } from 'node:child_process';
import { SafeorderError } from '../core/errors.js';
import { PLAN_REQUEST, planForRequest } from '../engines/terragrunt.js';
import { printable } from '../report/text.js';
import { EXIT } from './invocation.js';

const args = process.argv.slice(2);
const position = args.findIndex((arg) => !arg.startsWith('-'));
const command = args[position];
const engine = process.env.SAFEORDER_ENGINE;
const request = process.env[PLAN_REQUEST];

function fail(message: string): void {
  process.stderr.write(`safeorder: ${printable(message)}\n`);
  process.exitCode = EXIT.error;
}

function passThrough(program: string): void {
  // The engine takes a second interrupt as "quit at once". A terminal sends it one itself; elsewhere it gets only ours.
  const inTerminal = process.stdin.isTTY;
  // Listening starts first: a signal just after the engine's start would otherwise end this process and orphan it.
  process.on('SIGINT', () => inTerminal || child.kill('SIGINT'));
  process.on('SIGTERM', () => child.kill('SIGTERM'));
  const child = spawn(program, args, { stdio: 'inherit', detached: !inTerminal && process.platform !== 'win32' });
  child.once('exit', (code) => (process.exitCode = code ?? EXIT.error));
  child.once('error', () => fail(`Cannot run ${program}. Set SAFEORDER_ENGINE to a program on PATH, or a full path.`));
}

/** Another safeorder has started Terragrunt, and wants the unit's plan. */
async function printPlan(program: string, blocks: string): Promise<void> {
  try {
    process.stdout.write(`${await planForRequest(program, args.toSpliced(position, 1), blocks)}\n`);
  } catch (error) {
    if (!(error instanceof SafeorderError)) throw error;
    fail(`${error.message} ${error.next}`);
    process.stderr.write(`${error.detail ?? ''}\n`);
  }
}

if (!engine) {
  // --tf-path has replaced the user's own choice, and running the other twin on a state would rewrite it.
  fail('It is not known which engine this project uses. Set SAFEORDER_ENGINE to tofu or terraform.');
} else if (command === 'apply' || command === 'destroy') {
  const rest = args.toSpliced(position, 1);
  process.argv.splice(2, Infinity, 'apply', ...(command === 'destroy' ? ['-destroy'] : []), ...rest);
  void import('./main.js');
} else if (command === 'plan' && request) {
  void printPlan(engine, request);
} else {
  passThrough(engine);
}
