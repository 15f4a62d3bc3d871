/** Which objects a delete could take along although no rule says so, and which delete is to blame when one has gone. */

/** An object that the state holds and the API no longer has. */
export interface Vanished {
  readonly address: string;
  readonly type: string;
  /** Null when nothing ties it to any delete. */
  readonly cause: LikelyCause | null;
}

export interface LikelyCause {
  /** The object with which it went: one that the run deleted, or another that has vanished. */
  readonly address: string;
  readonly type: string;
  /** `parent`: it names that object, or depends on it. `twin`: both entries may have stood for one object. */
  readonly relation: 'parent' | 'twin';
  /** The attribute of the cause, and the attribute of the vanished object in which its value stands. */
  readonly key: { readonly own: string; readonly named: string; readonly whole: boolean } | null;
}
