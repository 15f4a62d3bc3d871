/** Reads and changes the state through the engine's own `state` commands, whatever the backend. */
import { createHash } from 'node:crypto';
import type { StateAction } from '../../core/result.js';
import type { ParkedEntry, StateVersion, StoredState } from '../ports.js';
import { EngineFailure } from '../failure.js';
import type { Scratch } from '../scratch.js';
import type { TerraformCli } from './cli.js';
import { parkedFrom } from './parking.js';
import { stateArguments } from './stage-commands.js';
import { backendOf, entryKey, locationOf, parseSnapshot, type Snapshot } from './state.js';

export class StateStore {
  /** The state as it was last read. */
  latest: Snapshot | undefined;

  constructor(
    private readonly cli: TerraformCli,
    private readonly scratch: Scratch,
    private readonly readFlags: readonly string[],
    private readonly lockFlags: readonly string[],
  ) {}

  async pull(): Promise<string> {
    try {
      return await this.cli.must(['state', 'pull', ...this.readFlags], { relayed: 'nothing' });
    } catch (error) {
      if (error instanceof EngineFailure) await this.cli.requireVersion();
      throw error;
    }
  }

  async read(): Promise<Snapshot | undefined> {
    return (this.latest = parseSnapshot(await this.pull()));
  }

  async stored(): Promise<StoredState | undefined> {
    const text = await this.pull();
    this.latest = parseSnapshot(text);
    return this.latest && { ...this.versionOf(this.latest), text };
  }

  versionOf({ lineage, serial }: Snapshot): StateVersion {
    const digest = createHash('sha256').update(`${lineage} ${locationOf(this.cli.directory)}`);
    return { lineage: digest.digest('hex').slice(0, 32), serial };
  }

  async parked(): Promise<readonly ParkedEntry[]> {
    const entries = (await this.read())?.entries ?? new Map<string, never>();
    return [...entries.values()].flatMap(({ block }) => {
      const original = parkedFrom(block)?.original;
      return original === undefined ? [] : [{ address: block, original, superseded: entries.has(entryKey(original)) }];
    });
  }

  change(action: StateAction): Promise<void> {
    const [verb = '', ...addresses] = stateArguments(action);
    // On local state each command would drop a backup file into the user's folder. Other backends refuse the flag.
    const backup = backendOf(this.cli.directory) === 'local' ? [`-backup=${this.scratch.path('backup')}`] : [];
    return this.write(['state', verb, ...backup], addresses);
  }

  taint(address: string): Promise<void> {
    return this.write(['taint'], [address]);
  }

  private async write(command: readonly string[], addresses: readonly string[]): Promise<void> {
    await this.cli.must([...command, ...this.lockFlags, ...this.readFlags, ...addresses], {
      writes: true,
      relayed: 'schema',
    });
  }
}
