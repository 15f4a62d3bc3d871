/** Stands in for one provider: it answers the calls for the schema itself, and passes those of a plan on, byte for byte. */
import { once } from 'node:events';
import { createServer, type Http2Session, type IncomingHttpHeaders, type ServerHttp2Stream } from 'node:http2';
import { type Answer, answer, passOn, STATUS } from './grpc.js';
import type { Plugin } from './plugin.js';

const CONFIGURES = /^\/tfplugin\d\.Provider\/Configure(Provider)?$/;

/** What a plan may ask. Every other call is refused, so nothing can be applied through a relay. */
const PLANS =
  /^\/tfplugin\d\.Provider\/((Get|Validate|Prepare|Upgrade|Plan)\w+|Read(Resource|DataSource)|(Import|Move)ResourceState|(Open|Renew|Close)EphemeralResource|CallFunction|Stop(Provider)?)$/;

export class RelayServer {
  private readonly server = createServer({ maxSessionMemory: 1000 });
  /** The engine connects once for each configuration of a provider, and a process can hold only one. */
  private readonly sessions = new Map<Http2Session, Plugin | undefined>();
  /** Serves the connections that have no configuration yet, until one of them gives it its own. */
  private unconfigured: Plugin | undefined;

  constructor(
    private readonly schema: ReadonlyMap<string, Answer>,
    private readonly launch: () => Plugin,
  ) {
    this.server.on('session', (session) => {
      this.sessions.set(session, undefined);
      session.on('close', () => {
        this.sessions.get(session)?.stop();
        this.sessions.delete(session);
      });
      session.on('stream', (call, headers) => {
        // The engine may hang up at any time.
        call.on('error', () => undefined);
        this.serve(session, call, headers).catch(() => call.destroy());
      });
    });
  }

  async listen(socket: string): Promise<void> {
    await once(this.server.listen(socket), 'listening');
  }

  /** Has a provider ready for the next plan. */
  warmUp(): Plugin {
    return (this.unconfigured ??= this.launch());
  }

  close(): void {
    this.unconfigured?.stop();
    for (const [session, plugin] of this.sessions) {
      plugin?.stop();
      session.destroy();
    }
    this.server.close();
  }

  private async serve(session: Http2Session, call: ServerHttp2Stream, headers: IncomingHttpHeaders): Promise<void> {
    const path = headers[':path'] ?? '';
    const known = this.schema.get(path);
    if (known !== undefined) return answer(call, known);
    // The plugin system's side channels, which a provider does without.
    if (path.startsWith('/plugin.')) return answer(call, { status: STATUS.unimplemented });
    if (!CONFIGURES.test(path) && !PLANS.test(path)) return answer(call, { status: STATUS.denied });

    const plugin = this.sessions.get(session) ?? this.warmUp();
    if (CONFIGURES.test(path) && plugin === this.unconfigured) {
      this.sessions.set(session, plugin);
      this.unconfigured = undefined;
    }
    passOn(call, headers, (await plugin.ready).server);
  }
}
