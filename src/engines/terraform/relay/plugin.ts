/** Starts a provider as the engine does, by the plugin handshake. */
import { spawn } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { type ClientHttp2Session, connect } from 'node:http2';
import { createConnection } from 'node:net';
import { constants, setPriority } from 'node:os';
import { createInterface } from 'node:readline';
import { ask } from './grpc.js';

/** Fixed by the plugin protocol. It is no secret: it only tells a provider that no person has started it. */
const MAGIC_COOKIE = 'd602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2';
const HANDSHAKE = /^1\|([56])\|unix\|([^|]+)\|grpc\|$/;
const HANDSHAKE_LIMIT_MS = 60_000;

/** A provider never ends by itself. This ends its process group once our pipe closes, be it through a `kill -9`. */
const TETHER = 'exec 3<&0; (read _ <&3; kill -9 0) >/dev/null & exec "$0" </dev/null 3<&-';

export interface Launch {
  readonly program: string;
  readonly directory: string;
  readonly env: NodeJS.ProcessEnv;
  /** Makes the name of a folder for the provider's socket, where only its owner can reach it. */
  readonly privatePath: () => string;
  /** It runs beside a command of the user's, which it should not slow down. */
  readonly inBackground: boolean;
}

export interface Plugin {
  readonly ready: Promise<{ readonly protocol: number; readonly server: ClientHttp2Session }>;
  stop(): void;
}

function lowerPriority(pid: number | undefined): void {
  try {
    if (pid !== undefined) setPriority(pid, constants.priority.PRIORITY_LOW);
  } catch {
    // It has ended already, or the system does not allow it.
  }
}

export function launch({ program, directory, env, privatePath, inBackground }: Launch): Plugin {
  const sockets = privatePath();
  mkdirSync(sockets);
  const child = spawn('/bin/sh', ['-c', TETHER, program], {
    cwd: directory,
    env: {
      ...env,
      TF_PLUGIN_MAGIC_COOKIE: MAGIC_COOKIE,
      PLUGIN_PROTOCOL_VERSIONS: '5,6',
      PLUGIN_UNIX_SOCKET_DIR: sockets,
    },
    detached: true,
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  if (inBackground) lowerPriority(child.pid);
  const stop = (): void => void child.stdin.destroy();
  const ready: Plugin['ready'] = new Promise((resolve, reject) => {
    const giveUp = setTimeout(stop, HANDSHAKE_LIMIT_MS).unref();
    child.on('error', reject).on('close', () => reject(new Error(`${program} has ended.`)));
    createInterface(child.stdout).once('line', (line) => {
      clearTimeout(giveUp);
      const [, protocol, socket] = HANDSHAKE.exec(line) ?? [];
      if (socket === undefined) return stop();
      const server = connect('http://localhost', {
        createConnection: () => createConnection(socket),
        maxSessionMemory: 1000,
      }).on('error', stop);
      // What the provider prints comes by this call. With no listener it would block, once a pipe is full.
      void ask(server, '/plugin.GRPCStdio/StreamStdio');
      resolve({ protocol: Number(protocol), server });
    });
  });
  ready.catch(stop);
  return { ready, stop };
}
