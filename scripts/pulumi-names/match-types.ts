/** Pairs tokens with Terraform types where the bridge's metadata is not at hand. */
import { fold, singular, snakeCase } from '../../src/engines/pulumi/spelling.js';
import type { SdkType, Shape } from './shapes.js';

/** Nearly every type has these, so they tell nothing. */
const COMMON = new Set(['id', 'timeout', 'region', 'tag', 'tagsall', 'project', 'deletionpolicy', 'pulumilabel']);

const stemsOf = (shape: Shape): Set<string> =>
  new Set([...shape.keys()].map((name) => singular(fold(name))).filter((stem) => !COMMON.has(stem)));

const pairsOf = (text: string): Set<string> => new Set([...`^${text}$`].slice(1).map((end, i) => `^${text}`[i] + end));

function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const item of a) if (b.has(item)) shared++;
  return a.size + b.size === 0 ? 1 : (2 * shared) / (a.size + b.size);
}

/**
 * The bridge generates a class's properties from the Terraform type's attributes, so the two sets are a fingerprint.
 * Likeness of name decides between types with one fingerprint. A pair stands only if each is the other's best, or the
 * fingerprints are the same and the names close, as with a type that has two tokens.
 */
export function matchByFingerprint(sdk: readonly SdkType[], schema: ReadonlyMap<string, Shape>): Map<string, string> {
  const types = [...schema].map(([name, shape]) => {
    const bare = fold(name.slice(name.indexOf('_') + 1));
    return { name, bare, stems: stemsOf(shape), letters: pairsOf(bare) };
  });
  const scored = sdk.flatMap(({ token, shape }) => {
    const [, module = '', member = ''] = token.split(':');
    const service = module.startsWith('index/') ? '' : (module.split('/')[0] ?? '');
    const spellings = [fold(service + member), fold(member), fold(member.replace(/V\d$/, ''))].map(pairsOf);
    const stems = stemsOf(shape);
    return types.flatMap((type) => {
      const fields = overlap(stems, type.stems);
      if (fields < 0.5) return [];
      const [whole = 0, ...short] = spellings.map((letters) => overlap(letters, type.letters));
      const name = Math.max(whole, ...short.map((likeness) => likeness * 0.9));
      const convincing = name === 1 || (fields >= 0.9 && stems.size >= 5) || fields + name >= 1.3;
      const score = fields + name + (fields === 1 && stems.size >= 10 ? 0.5 : 0);
      return convincing ? [{ token, type: type.name, score }] : [];
    });
  });
  const matches = new Map<string, string>();
  const taken = new Map<string, string>();
  const passedOver = new Set<string>();
  const shapeOf = new Map(sdk.map(({ token, shape }) => [token, [...shape.keys()].sort().join()]));
  const plain = (token: string): string => token.toLowerCase().replace(/v2\b/g, '');
  for (const { token, type } of scored.sort((a, b) => b.score - a.score)) {
    if (matches.has(token)) continue;
    const rival = taken.get(type);
    if (rival === undefined ? !passedOver.has(token) : plain(rival) === plain(token)) matches.set(token, type);
    else if (rival !== undefined && shapeOf.get(rival) !== shapeOf.get(token)) passedOver.add(token);
    if (rival === undefined && matches.has(token)) taken.set(type, token);
  }
  return matches;
}

/** The native Kubernetes provider and Terraform's both name a type after its kind and API version. */
export function matchByKind(sdk: readonly SdkType[], schema: ReadonlyMap<string, Shape>): Map<string, string> {
  return new Map(
    sdk.flatMap(({ token }): [string, string][] => {
      const [, version, kind = ''] = /\/(v\d+):(\w+)$/.exec(token) ?? [];
      const type = [...schema.keys()].find((name) => fold(name) === fold(`kubernetes_${snakeCase(kind)}_${version}`));
      return type === undefined ? [] : [[token, type]];
    }),
  );
}
