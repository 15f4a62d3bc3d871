/** What one source says about a provider's types, in the provider's own names. */

export type SourceName =
  'identity schema' | 'provider source' | 'provider docs' | 'magic-modules' | 'botocore' | 'service spec' | 'Upjet';

/** Two objects of the type are one if they agree in these arguments, within one account. */
export interface Identity {
  readonly source: SourceName;
  readonly type: string;
  readonly attributes: readonly string[];
}

/** The argument at `path` of a `type` names an object of the type `target`. */
export interface Reference {
  readonly source: SourceName;
  readonly type: string;
  readonly path: string;
  readonly target: string;
  /** The target's attribute whose value it takes. */
  readonly attribute: string;
}
