/** A local AWS for the real provider. It knows AWS's documented rules, and nothing of safeorder's. */
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { appmesh } from './appmesh.js';
import type { Call, Request } from './call.js';
import { callAws, PLAIN_CALL_PATH, type ServiceName } from './client.js';
import { ec2 } from './ec2.js';
import { elbv2 } from './elbv2.js';
import { ACCOUNT, AwsError, refuse, type Document, type Service, type Settings } from './service.js';
import { servicediscovery } from './servicediscovery.js';
import { DEFAULT_REGION, emptyRegion, type AwsState } from './state.js';
import { sts } from './sts.js';
import { wafv2 } from './wafv2.js';
import { decode, encode, encodeError, type Reply } from './wire.js';

/** By the name that a request's signature gives. */
const SERVICES: Record<ServiceName, Service> = {
  elasticloadbalancing: elbv2,
  wafv2,
  appmesh,
  servicediscovery,
  sts,
  ec2,
};

export type LocalAws = Awaited<ReturnType<typeof startAws>>;

export async function startAws(initial: Partial<Settings> = {}) {
  const settings: Settings = { delays: {}, nodeRelease: { ms: 0, refusals: 0 }, ...initial };
  // A state is never changed once it is current, so every snapshot is just a reference.
  let state: AwsState = { lastId: 0, regions: {} };
  let start = state;
  let calls: Call[] = [];
  const watchers = new Set<(call: Call) => unknown>();

  async function perform(request: Request): Promise<Document> {
    const { service, region, action, input } = request;
    const delay = settings.delays[action] ?? 0;
    await sleep(typeof delay === 'number' ? delay : delay(input));
    const next = structuredClone(state);
    const objects = (next.regions[region] ??= emptyRegion());
    let call: Call = { ...request, at: Date.now() };
    try {
      const run = SERVICES[service]?.actions[action] ?? refuse('InvalidAction', `The local AWS has no ${action}.`);
      const output = run(structuredClone(input), {
        region,
        objects,
        settings,
        history: calls,
        newId: () => (++next.lastId).toString(16).padStart(16, '0'),
        arn: (name, resource) => `arn:aws:${name}:${region}:${ACCOUNT}:${resource}`,
      });
      if (!isDeepStrictEqual(objects, state.regions[region] ?? emptyRegion()))
        call = { ...call, after: (state = next) };
      return (output ?? {}) as Document;
    } catch (error) {
      call = { ...call, error: error instanceof AwsError ? error.code : String(error) };
      throw error;
    } finally {
      calls.push(call);
      for (const watcher of watchers) await watcher(call);
    }
  }

  async function answer(request: IncomingMessage): Promise<Reply> {
    let protocol: Service['protocol'] = 'json';
    try {
      const body = await text(request);
      if (request.url === PLAIN_CALL_PATH) return encode(protocol, '', await perform(JSON.parse(body)));
      const [, region = '', name] =
        /Credential=\w+\/\d+\/([\w-]+)\/([\w-]+)/.exec(request.headers.authorization ?? '') ?? [];
      const service = SERVICES[name as ServiceName] ?? refuse('InvalidAction', `The local AWS has no service ${name}.`);
      protocol = service.protocol;
      const { action, input } = decode(service, request, body);
      return encode(protocol, action, await perform({ service: name as ServiceName, region, action, input }));
    } catch (error) {
      // Not a 500, which the SDK would retry for minutes.
      return encodeError(protocol, error instanceof AwsError ? error : new AwsError('LocalAwsFault', String(error)));
    }
  }

  const server = createServer(async (request, response) => {
    const { status, headers, body } = await answer(request);
    response.writeHead(status, headers).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    url,
    /** May be changed at any time. */
    settings,
    /** Points the AWS provider here and nowhere else. */
    env: {
      AWS_ENDPOINT_URL: url,
      AWS_REGION: DEFAULT_REGION,
      AWS_ACCESS_KEY_ID: 'local',
      AWS_SECRET_ACCESS_KEY: 'local',
      AWS_EC2_METADATA_DISABLED: 'true',
      AWS_CONFIG_FILE: '/dev/null',
      AWS_SHARED_CREDENTIALS_FILE: '/dev/null',
      // The provider's replay mode drops its fixed waits, such as 30 s after a new load balancer. Outside the provider's
      // own tests it replays nothing: every call is still made.
      VCR_MODE: 'REPLAY_ONLY',
      VCR_PATH: '/dev/null',
    },
    call: (service: ServiceName, action: string, input?: Document, region?: string) =>
      callAws(url, service, action, input, region),
    /** Every call since the start or the last `restore`, in the order in which they took effect. */
    calls: (): readonly Call[] => calls,
    /** Every state since the start or the last `restore`, that one included. */
    moments: (): AwsState[] => [start, ...calls.flatMap((call) => call.after ?? [])],
    snapshot: (): AwsState => state,
    /** Goes back to a snapshot, and starts a new record. */
    restore(snapshot: AwsState) {
      start = state = snapshot;
      calls = [];
    },
    /** Runs after each call has taken effect; the caller's answer waits for it. Gives a function that stops watching. */
    watch(watcher: (call: Call) => unknown) {
      watchers.add(watcher);
      return () => void watchers.delete(watcher);
    },
    async stop() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
