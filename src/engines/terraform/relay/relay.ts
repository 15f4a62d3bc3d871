/** One provider's relay, from the check of its package to a socket that the engine can be attached to. */
import type { Scratch } from '../../scratch.js';
import { type InstalledProvider, matchesLock } from './installed.js';
import { type Launch, launch, type Plugin } from './plugin.js';
import { describe, type Description } from './schema.js';
import { RelayServer } from './server.js';

/** The longest path of a socket that every system takes. */
const MAX_SOCKET_PATH = 100;
const SCHEMA_LIMIT_MS = 60_000;

export interface Served {
  readonly protocol: number;
  readonly socket: string;
  readonly canPlan: boolean;
}

export class Relay {
  private readonly closing = new AbortController();
  private readonly description: Promise<Description | undefined>;
  private readonly launch: (inBackground: boolean) => Plugin;
  private server: RelayServer | undefined;
  private served: Promise<Served | undefined> | undefined;

  /** Begins to verify the provider and to read its schema. */
  constructor(
    readonly provider: InstalledProvider,
    place: Pick<Launch, 'directory' | 'env'>,
    private readonly scratch: Scratch,
  ) {
    this.launch = (inBackground) =>
      launch({ ...place, inBackground, program: provider.program, privatePath: () => scratch.path('p') });
    this.description = this.readDescription().catch(() => undefined);
  }

  /** Undefined if the engine has to run this provider itself. The types are those of the first call. */
  serve(isUsed: (type: string) => boolean): Promise<Served | undefined> {
    return (this.served ??= this.listen(isUsed).catch(() => undefined));
  }

  warmUp(): void {
    this.server?.warmUp();
  }

  close(): void {
    this.closing.abort();
    this.server?.close();
  }

  private async readDescription(): Promise<Description | undefined> {
    const { signal } = this.closing;
    if (!(await matchesLock(this.provider, signal)) || signal.aborted) return undefined;
    const plugin = this.launch(true);
    signal.addEventListener('abort', () => plugin.stop());
    setTimeout(() => plugin.stop(), SCHEMA_LIMIT_MS).unref();
    try {
      const { server, protocol } = await plugin.ready;
      return await describe(server, protocol);
    } finally {
      plugin.stop();
    }
  }

  private async listen(isUsed: (type: string) => boolean): Promise<Served | undefined> {
    const description = await this.description;
    if (description === undefined || this.closing.signal.aborted) return undefined;
    const socket = this.scratch.path('relay');
    if (Buffer.byteLength(socket) > MAX_SOCKET_PATH) return undefined;
    this.server = new RelayServer(description.narrowed(isUsed), () => this.launch(false));
    await this.server.listen(socket);
    return { protocol: description.protocol, socket, canPlan: description.worksUnasked };
  }
}
