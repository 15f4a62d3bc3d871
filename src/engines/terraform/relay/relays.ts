/**
 * With a large provider, most of an engine command goes on its checksum and on the schema of types that the
 * configuration does not use. safeorder runs many commands, so it does both once, and attaches the commands that apply
 * nothing to a relay. This file decides for which providers and commands; docs/relay.md explains the rest.
 */
import { realpathSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { findProgram } from '../../find-program.js';
import { Scratch } from '../../scratch.js';
import { wordsInPlan } from '../plan-file.js';
import { type InstalledProvider, installedProviders } from './installed.js';
import type { Relay, Served } from './relay.js';

const MIB = 2 ** 20;
/** Below this a provider costs the engine no more than its relay would. */
const LARGE_PROVIDER = 100 * MIB;
/** Every release of the engines is larger, and the version managers' shims are smaller. */
const SMALLEST_ENGINE = 40 * MIB;

/** What a command that applies nothing wants of the providers. */
export type ProviderUse = 'nothing' | 'schema' | 'plan';

/** A wrapper may give the engine, and so its providers, other credentials than this process has. */
function isBareEngine(program: string): boolean {
  const found = findProgram(program);
  const file = found && realpathSync(found);
  return (
    file !== undefined && /^(terraform|tofu|opentofu)/.test(basename(file)) && statSync(file).size > SMALLEST_ENGINE
  );
}

function isWanted({ env, platform }: NodeJS.Process): boolean {
  // Windows has no private socket for it. A user who debugs providers wants the engine's own, with their logs.
  const debugging = Object.entries(env).some(([name, value]) => value && /^TF_(LOG|REATTACH_PROVIDERS)/.test(name));
  return !/^(off|false|0)$/i.test(env.SAFEORDER_RELAY ?? '') && platform !== 'win32' && !debugging;
}

export class Relays {
  private readonly scratch = new Scratch();
  private providers: readonly InstalledProvider[];
  private relays: readonly Relay[] = [];
  private words: ReadonlySet<string> | undefined;
  private plansMayUse: boolean | undefined;

  constructor(
    private readonly program: string,
    private readonly directory: string,
    /** The engine's environment. */
    private readonly env: NodeJS.ProcessEnv,
  ) {
    this.providers = isWanted(process)
      ? installedProviders(directory).filter(({ bytes }) => bytes >= LARGE_PROVIDER)
      : [];
  }

  /** Starts the slow part, to run beside the user's own plan. */
  async prepare(): Promise<void> {
    if (this.providers.length === 0 || this.relays.length > 0) return;
    const { Relay } = await import('./relay.js');
    const { directory, env, scratch } = this;
    this.relays = this.providers.map((provider) => new Relay(provider, { directory, env }, scratch));
  }

  /** The first plan that can be read says which types are in use. */
  async learnFrom(planFile: string): Promise<void> {
    if (this.relays.length > 0) this.words ??= await wordsInPlan(planFile);
  }

  /** The variable that attaches the engine to the relays. Undefined if none serves this use. */
  async environmentFor(use: ProviderUse): Promise<Record<string, string> | undefined> {
    const attached = Object.entries(await this.servedFor(use)).map(([address, { protocol, socket }]) => [
      address,
      // `Test` tells the engine that the process is not its own to end.
      {
        Protocol: 'grpc',
        ProtocolVersion: protocol,
        Pid: process.pid,
        Test: true,
        Addr: { Network: 'unix', String: socket },
      },
    ]);
    return attached.length === 0 ? undefined : { TF_REATTACH_PROVIDERS: JSON.stringify(Object.fromEntries(attached)) };
  }

  /** Starts the providers of the next plan, while the engine is busy with something else. */
  warmUp(): void {
    if (this.mayPlan()) for (const relay of this.relays) relay.warmUp();
  }

  /** From now on the engine runs every provider itself. */
  close(): void {
    for (const relay of this.relays) relay.close();
    this.providers = this.relays = [];
    this.scratch.remove();
  }

  private mayPlan(): boolean {
    return (this.plansMayUse ??= isBareEngine(this.program));
  }

  private async servedFor(use: ProviderUse): Promise<Record<string, Omit<Served, 'canPlan'>>> {
    // Such a command calls no provider, so there need be no listener: it is spared the checksum all the same.
    if (use === 'nothing')
      return Object.fromEntries(this.providers.map(({ address }) => [address, { protocol: 5, socket: '/dev/null' }]));
    const { words } = this;
    if (words === undefined || (use === 'plan' && !this.mayPlan())) return {};
    const found: Record<string, Served> = {};
    for (const relay of this.relays) {
      const served = await relay.serve((type) => words.has(type));
      if (served !== undefined && (use === 'schema' || served.canPlan)) found[relay.provider.address] = served;
    }
    return found;
  }
}
