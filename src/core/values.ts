/** One scalar of a resource, as far as it is known when the plan is made. Numbers and booleans are held as text. */
export type Value =
  | { readonly kind: 'known'; readonly text: string; readonly sensitive?: boolean }
  /** The program leaves it out, and the server fills it in. */
  | { readonly kind: 'default' }
  /** It comes from an attribute that an object of this plan has yet to be given, such as its id. */
  | {
      readonly kind: 'fresh';
      readonly address: string;
      readonly attribute: string;
      /** It is new for sure, but it may be another new object's than the one at `address`. */
      readonly vague?: boolean;
    }
  /** Nothing is known. Two opaque values with one `origin` come from one expression. */
  | { readonly kind: 'opaque'; readonly origin?: string };

export type Comparison = 'same' | 'different' | 'unsure';

export const DEFAULT: Value = { kind: 'default' };
export const OPAQUE: Value = { kind: 'opaque' };

export function known(text: string, sensitive = false): Value {
  return sensitive ? { kind: 'known', text, sensitive } : { kind: 'known', text };
}

/** Text that two values share exactly when they are surely the same. */
export function identityOf(value: Value): string | undefined {
  switch (value.kind) {
    case 'known':
      return `=${value.text}`;
    case 'fresh':
      return value.vague ? undefined : `+${value.address}\0${value.attribute}`;
    case 'opaque':
      return value.origin === undefined ? undefined : `?${value.origin}`;
    case 'default':
      return undefined;
  }
}

export function compare(a: Value, b: Value): Comparison {
  if (a.kind === 'known' && b.kind === 'known') return a.text === b.text ? 'same' : 'different';
  if (a.kind === 'default' || b.kind === 'default') return 'unsure';
  if (a.kind === 'opaque' || b.kind === 'opaque') {
    const identity = identityOf(a);
    return identity !== undefined && identity === identityOf(b) ? 'same' : 'unsure';
  }
  if (a.kind === 'fresh' && b.kind === 'fresh' && (a.vague || b.vague)) return 'unsure';
  return identityOf(a) === identityOf(b) ? 'same' : 'different';
}

export function describeValue(value: Value): string {
  if (value.kind === 'known') return value.sensitive ? '(sensitive)' : value.text;
  return value.kind === 'default' ? '(server default)' : '(known after apply)';
}
