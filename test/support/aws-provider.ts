/** One AWS provider process for many engine commands, each of which would otherwise start it two or three times. */
import { execa } from 'execa';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { tool } from './tools.js';

/** How a provider knows that an engine started it. It is no secret. */
const HANDSHAKE = {
  TF_PLUGIN_MAGIC_COOKIE: 'd602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2',
  PLUGIN_PROTOCOL_VERSIONS: '5',
};
const QUIET = { TF_LOG_SDK: 'off', TF_LOG_PROVIDER_AWS: 'off' };

/**
 * Lay its `env` over `awsSchemaFor`, whose filter then passes the calls to it. It holds one configuration at a time, so
 * it serves one command at a time, of a program without provider aliases.
 */
export async function startAwsProvider(serviceEnv: Record<string, string>) {
  const provider = execa(await tool('provider-aws'), {
    env: { ...serviceEnv, ...HANDSHAKE, ...QUIET, GOGC: '300' },
    extendEnv: false,
    stderr: 'ignore',
    reject: false,
  });
  const [handshake] = await Promise.race([once(createInterface(provider.stdout), 'line'), provider.then(() => [])]);
  if (handshake === undefined) throw new Error('The AWS provider did not start.');
  return {
    env: { SAFEORDER_TEST_AWS_SOCKET: String(handshake).split('|')[3] },
    async stop() {
      provider.kill('SIGKILL');
      await provider;
    },
  };
}
