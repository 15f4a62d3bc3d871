/** What the trials are made of. Nothing in this folder imports from `src/` or `rules/`. */
import type { EngineName, ProviderName } from '../support/engine-env.js';
import type { Files, Project } from '../support/terraform-project.js';

export interface RemoteObject {
  /** All that a program decides about it, with no id that the server makes up. */
  readonly settings: string;
  /** The key that the object had when it was marked. Absent if it bears no mark. */
  readonly mark?: string | undefined;
}

/** What a service holds, by a key made of names and slashes, such as `schema/shop/sales`. */
export type Observation = Readonly<Record<string, RemoteObject>>;

/** Running services, which one trial uses at a time. */
export interface World {
  readonly providers: readonly ProviderName[];
  /** Empties the services, and gives the variables with which an engine reaches them. */
  reset(): Promise<Record<string, string>>;
  /** Puts its own key into each object that can hold data, where no state sees it. */
  mark(): Promise<void>;
  observe(): Promise<Observation>;
  stop(): Promise<void>;
}

export interface Output {
  readonly exitCode?: number | undefined;
  readonly all: string;
}

/** How a user works on a project. */
export interface Workflow {
  /** Applies these files to an empty state, and throws if that cannot be done. */
  create(project: Project, files: Files): Promise<void>;
  /** Puts the new program in place. */
  edit(project: Project, files: Files): Promise<void>;
  plain(project: Project, flags: readonly string[]): Promise<Output>;
  safeorder(project: Project, flags: readonly string[]): Promise<Output>;
  /** The flags that a refusal asks for, if the output is one that names some. */
  advisedFlags(output: string): string[];
  /** What a new plan still wants to do. Undefined if nothing. */
  pending(project: Project): Promise<string | undefined>;
}

export interface Trial {
  readonly title: string;
  readonly engine: EngineName;
  readonly world: () => Promise<World>;
  readonly before: Files;
  readonly after: Files;
  /** `after` without `import` blocks and the like, where those would fail on an empty service. */
  readonly fresh?: Files;
  /** The engine's flags for the change, such as `-replace`. */
  readonly flags?: readonly string[];
  /** Laid over the environment of the engine. */
  readonly env?: Record<string, string>;
  /** By old name, the new name of each object that the change means to rename. Its mark may follow it. */
  readonly renamed?: Readonly<Record<string, string>>;
  /** The names of the objects that the change means to replace. They, and what is in them, may lose their marks. */
  readonly replaced?: readonly string[];
  /** safeorder is killed at this command that writes, counted from 1, and run again. */
  readonly kill?: { readonly write: number; readonly when: 'before' | 'after' } | undefined;
  /** Whatever differs from the work on one root module. */
  readonly workflow?: Partial<Workflow>;
  /** Trials like this one with one thing less, the most promising first. */
  readonly smaller?: () => Iterable<Trial>;
  /** From which the trial can be made again, as JSON. */
  readonly recipe?: unknown;
}
