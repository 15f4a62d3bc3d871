/** `urn:pulumi:<stack>::<project>::<parent types>$<type>::<name>`. Only the name may hold "::". */
export interface Urn {
  readonly stack: string;
  readonly project: string;
  /** The types of its parents and its own, joined with "$". */
  readonly qualifiedType: string;
  readonly name: string;
}

export const ROOT_TYPE = 'pulumi:pulumi:Stack';
export const PROVIDER_PREFIX = 'pulumi:providers:';

const URN = /^urn:pulumi:(.*?)::(.*?)::(.*?)::(.*)$/s;
/** The names that `state rename` takes in every supported version. */
const PLAIN_NAME = /^[\w.-]+(\/[\w.-]+)*$/;
const PARKED = /^safeorder-parked-(\d+)(?:-(.+)|\.((?:[0-9a-f]{2})*))$/s;

export function isUrn(text: unknown): text is string {
  return typeof text === 'string' && URN.test(text);
}

export function parseUrn(urn: string): Urn {
  const [, stack = '', project = '', qualifiedType = '', name = urn] = URN.exec(urn) ?? [];
  return { stack, project, qualifiedType, name };
}

export function withName(urn: string, name: string): string {
  return urn.slice(0, urn.length - parseUrn(urn).name.length) + name;
}

/** `state rename` changes the name alone, never the type or the parents' types. */
export function differsInNameOnly(from: string, to: string): boolean {
  return withName(from, '') === withName(to, '');
}

export function isPlainName(name: string): boolean {
  return PLAIN_NAME.test(name);
}

/** A reference to a provider is its URN, "::" and its id. */
export function providerUrnOf(reference: string): string {
  return reference.slice(0, Math.max(0, reference.lastIndexOf('::')));
}

export function isDefaultProvider(urn: string): boolean {
  return /^default($|_)/.test(parseUrn(urn).name);
}

export function parkingUrn(urn: string, rank: number): string {
  const { name } = parseUrn(parkedFrom(urn)?.original ?? urn);
  const suffix = isPlainName(name) ? `-${name}` : `.${Buffer.from(name).toString('hex')}`;
  return withName(urn, `safeorder-parked-${rank}${suffix}`);
}

export function parkedFrom(urn: string): { readonly original: string; readonly rank: number } | undefined {
  const match = urn.includes('::safeorder-parked-') ? PARKED.exec(parseUrn(urn).name) : null;
  if (match === null) return undefined;
  const [, rank, plain, hex = ''] = match;
  return { original: withName(urn, plain ?? Buffer.from(hex, 'hex').toString()), rank: Number(rank) };
}

/** Pulumi's own reading of `--target`: `*` stands for text without a colon, and `**` for any. */
export function matchesTarget(target: string, urn: string): boolean {
  if (!target.includes('*')) return target === urn;
  const pattern = target.replace(/\*\*|[^\w]/g, (part) =>
    part === '**' ? '.*' : part === '*' ? '[^:]*' : `\\u${part.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return new RegExp(`^${pattern}$`).test(urn);
}

/** Pulumi treats the stack and every provider as targets. */
export function isAlwaysRun({ type }: { readonly type: string }): boolean {
  return type === ROOT_TYPE || type.startsWith(PROVIDER_PREFIX);
}
