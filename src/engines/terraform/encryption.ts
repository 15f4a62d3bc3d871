/** OpenTofu's encryption. What the user keeps encrypted must not reach the disk in the clear by way of safeorder. */
import { randomBytes } from 'node:crypto';
import { objectOf } from '../json.js';
import { sourcesIn } from './source-files.js';

export interface Encryption {
  /**
   * For the commands that write or read safeorder's own plans, which hold the whole state and every variable. Where
   * the user encrypts the state alone, it encrypts them with a key that exists only for this run.
   */
  readonly planEnvironment: Readonly<Record<string, string>>;
}

/** The fewest that OpenTofu accepts. More would add nothing to a random passphrase. */
const ITERATIONS = 200_000;

function withThrowawayPlanKey(configured: string): string {
  const passphrase = randomBytes(32).toString('hex');
  if (!configured.trimStart().startsWith('{')) {
    return `${configured}
key_provider "pbkdf2" "safeorder" {
  passphrase = "${passphrase}"
  iterations = ${ITERATIONS}
}
method "aes_gcm" "safeorder" { keys = key_provider.pbkdf2.safeorder }
plan { method = method.aes_gcm.safeorder }
`;
  }
  const json = objectOf(JSON.parse(configured));
  const beside = (given: unknown, own: object): unknown[] => [given ?? [], own].flat();
  return JSON.stringify({
    ...json,
    key_provider: beside(json.key_provider, { pbkdf2: { safeorder: { passphrase, iterations: ITERATIONS } } }),
    method: beside(json.method, { aes_gcm: { safeorder: { keys: '${key_provider.pbkdf2.safeorder}' } } }),
    plan: { method: 'method.aes_gcm.safeorder' },
  });
}

async function encryptionBlocksIn(directory: string): Promise<string[]> {
  // Many resources have a block of that name too, so the word only tells when to parse.
  if (!sourcesIn(directory).some(({ text }) => /\bencryption\b/.test(text))) return [];
  const { openConfiguration } = await import('./source/configuration.js');
  const files = (await openConfiguration(directory, { tofuFiles: true })).module([])?.files ?? [];
  return files.flatMap(({ text, blocks, syntax }) =>
    syntax === 'json'
      ? [text].filter(() => /"encryption"\s*:/.test(text) && /"key_provider"\s*:/.test(text))
      : blocks
          .flatMap((block) => (block.type === 'terraform' ? block.blocks : []))
          .filter(({ type }) => type === 'encryption')
          .map(({ start, end }) => text.slice(start, end)),
  );
}

/** Undefined for a project that encrypts nothing. */
export async function encryptionOf(directory: string): Promise<Encryption | undefined> {
  const configured = process.env.TF_ENCRYPTION ?? '';
  const texts = [configured, ...(await encryptionBlocksIn(directory))].filter((text) => text.trim() !== '');
  if (texts.length === 0) return undefined;
  const coversPlans = texts.some((text) => /^\s*plan\s*\{|"plan"\s*:/m.test(text));
  return { planEnvironment: coversPlans ? {} : { TF_ENCRYPTION: withThrowawayPlanKey(configured) } };
}
