/** Sets the pinned providers up to plan with no account. Every address that they are given is a stub on loopback. */
import { execa } from 'execa';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { providerSchema } from '../../scripts/catalog/provider-schemas.js';
import { engineEnv, type ProviderName } from '../support/engine-env.js';
import { PINS } from '../support/pins.js';
import { tool } from '../support/tools.js';
import { SUBSCRIPTION } from './batch.js';

const LARGE = ['aws', 'google', 'azurerm'] as const;
export const OFFLINE = [...LARGE, 'kubernetes', 'vault', 'postgresql', 'github', 'keycloak'] as const;
/** What an engine tells every plugin that it starts. */
const HANDSHAKE = {
  TF_PLUGIN_MAGIC_COOKIE: 'd602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2',
  PLUGIN_PROTOCOL_VERSIONS: '5',
};

/** Azure's provider signs in before it plans. Every other request is refused. */
function answer({ url = '', headers }: http.IncomingMessage, response: http.ServerResponse): void {
  const self = `https://${headers.host}`;
  const claims = Buffer.from(JSON.stringify({ oid: SUBSCRIPTION, tid: SUBSCRIPTION, appid: SUBSCRIPTION }));
  const cloud = {
    name: 'stub',
    resourceManager: self,
    microsoftGraphResourceId: self,
    authentication: { loginEndpoint: self, audiences: [self], tenant: 'common', identityProvider: 'AAD' },
    suffixes: { keyVaultDns: 'vault.invalid', storage: 'storage.invalid', mhsmDns: 'hsm.invalid' },
  };
  const token = { access_token: `e30.${claims.toString('base64url')}.e30`, token_type: 'Bearer', expires_in: 3600 };
  const body = url.startsWith('/metadata/endpoints') ? cloud : url.endsWith('/token') ? token : undefined;
  response.writeHead(body ? 200 : 404, { 'content-type': 'application/json' }).end(JSON.stringify(body ?? {}));
}

export async function offlineProviders(folder: string, types: readonly string[]) {
  const names = OFFLINE.filter((name) => types.some((type) => type.startsWith(`${name}_`)));
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
  const subject = ['-subj', '/CN=stub', '-addext', 'subjectAltName=IP:127.0.0.1'];
  await execa('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', ...subject, '-keyout', key, '-out', cert]);
  const servers = [
    http.createServer(answer).on('connect', (_, socket) => socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')),
    https.createServer({ key: readFileSync(key), cert: readFileSync(cert) }, answer),
  ];
  await Promise.all(servers.map((server) => once(server.listen(0, '127.0.0.1'), 'listening')));
  const [port, securePort] = servers.map((server) => (server.address() as AddressInfo).port);
  const url = `http://127.0.0.1:${port}`;

  const googleEndpoints = Object.keys((await providerSchema('google')).provider.block.attributes ?? {})
    .filter((name) => name.endsWith('_custom_endpoint'))
    .map((name) => [name, `${url}/v1/`]);
  const skipped = {
    skip_credentials_validation: true,
    skip_requesting_account_id: true,
    skip_metadata_api_check: true,
  };
  const settings: Partial<Record<ProviderName, object>> = {
    aws: { region: 'eu-west-1', access_key: 'stub', secret_key: 'stub', max_retries: 1, ...skipped },
    google: {
      ...{ project: 'shop', region: 'europe-west1', zone: 'europe-west1-b', access_token: 'stub' },
      ...Object.fromEntries(googleEndpoints),
    },
    azurerm: {
      ...{ subscription_id: SUBSCRIPTION, tenant_id: SUBSCRIPTION, client_id: SUBSCRIPTION, client_secret: 'stub' },
      ...{ use_cli: false, use_msi: false, resource_provider_registrations: 'none', features: {} },
      metadata_host: `127.0.0.1:${securePort}`,
    },
    kubernetes: { host: url },
    vault: { address: url, token: 'stub', skip_child_token: true, skip_get_vault_version: true },
    postgresql: { host: '127.0.0.1', port, expected_version: '16.0.0' },
    github: { base_url: `${url}/`, owner: 'shop' },
    keycloak: { url, client_id: 'stub', client_secret: 'stub', initial_login: false },
  };
  const inherited = Object.entries(await engineEnv('terraform', names));
  const env = {
    ...Object.fromEntries(inherited.filter(([name]) => !/^(ARM_|GOOGLE_|GITHUB_|KEYCLOAK_|no_proxy$)/i.test(name))),
    ...{ HOME: folder, HTTP_PROXY: url, HTTPS_PROXY: url, SSL_CERT_FILE: cert },
    ...{ AWS_ENDPOINT_URL: url, GCE_METADATA_HOST: `127.0.0.1:${port}`, ARM_PROVIDER_ENHANCED_VALIDATION: 'false' },
  };

  // The large providers start once, behind the filter that cuts their schema down, and the engine attaches to them.
  const filter = { SAFEORDER_TEST_AWS_TYPES: types.join(','), SAFEORDER_TEST_NO_VALIDATION: '1' };
  const running = await Promise.all(
    LARGE.filter((name) => names.includes(name)).map(async (name) => {
      const script = join(import.meta.dirname, '../support/schema-filter.mjs');
      const child = spawn(process.execPath, [script, await tool(`provider-${name}`)], {
        env: { ...env, ...filter, ...HANDSHAKE, GOGC: '200' },
        stdio: ['ignore', 'pipe', 'ignore'],
        detached: true,
      });
      const [line] = await once(createInterface(child.stdout), 'line');
      const Addr = { Network: 'unix', String: String(line).split('|')[3] };
      const attachment = { Protocol: 'grpc', ProtocolVersion: 5, Pid: child.pid, Test: true, Addr };
      return { child, entry: [PINS[`provider-${name}`].provider, attachment] };
    }),
  );
  return {
    env: { ...env, TF_REATTACH_PROVIDERS: JSON.stringify(Object.fromEntries(running.map(({ entry }) => entry))) },
    required: Object.fromEntries(names.map((name) => [name, { source: PINS[`provider-${name}`].provider }])),
    settings: Object.fromEntries(names.map((name) => [name, settings[name]])),
    stop() {
      for (const { child } of running) if (child.pid !== undefined) process.kill(-child.pid);
      for (const server of servers) server.close().closeAllConnections();
    },
  };
}
