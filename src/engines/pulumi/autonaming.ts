/**
 * The stack's `pulumi:autonaming` configuration. The engine turns it into a proposed name for each resource, which the
 * provider takes when the program gives none. So for a resource named `web` in the stack `dev`:
 *
 *     mode: verbatim                         web               the same in every preview
 *     pattern: ${name}-${stack}              web-dev           the same in every preview
 *     pattern: ${stack}-${name}-${hex(7)}    dev-web-1a2b3c4   another in every preview
 */
import { fieldOf, type JsonObject } from '../json.js';
import { packageOf } from './names.js';
import { decoded, SECRET_TEXT } from './properties.js';
import type { ResourceState } from './state.js';
import { parseUrn } from './urn.js';

/** The names that a pattern can give one resource. */
export interface NamePattern {
  readonly random: boolean;
  /** Tests the `letters` of a name. */
  readonly form: RegExp;
}

/** Providers change a proposed name's case and separators, so names are compared without them. */
export const letters = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, '');

const ALPHABETS: Readonly<Record<string, string>> = { hex: '0-9a-f', alphanum: '0-9a-z', string: 'a-z', num: '0-9' };
const EXPRESSION = /(\$\{[^}]+\})/;

function randomFormOf(part: string): string | undefined {
  if (part === '${uuid}') return '[0-9a-f]{32}';
  const [, kind = '', length] = /^\$\{(hex|alphanum|string|num)\((\d+)\)\}$/.exec(part) ?? [];
  return length === undefined ? undefined : `[${ALPHABETS[kind]}]{${length}}`;
}

export class Autonaming {
  private readonly settings: unknown;

  /** `config` is the stack's, as a preview lists it. */
  constructor(private readonly config: JsonObject) {
    this.settings = decoded(config['pulumi:autonaming']);
  }

  /** Undefined where the provider names the resource in its own way. */
  patternFor({ type, urn }: ResourceState): NamePattern | undefined {
    const text = this.textFor(type);
    if (text === undefined) return undefined;
    const { name, project, stack } = parseUrn(urn);
    const fixed = new Map(Object.entries({ '${name}': name, '${project}': project, '${stack}': stack }));
    const parts = text.split(EXPRESSION);
    const random = parts.some((part) => randomFormOf(part) !== undefined);
    const forms = parts.map((part) => {
      const key = /^\$\{config\.(.+)\}$/.exec(part)?.[1];
      const value = key === undefined ? (fixed.get(part) ?? part) : this.config[`${project}:${key}`];
      if (typeof value === 'string' && value !== SECRET_TEXT && part !== '${organization}') {
        return randomFormOf(part) ?? letters(value);
      }
      // A preview does not show this part. A guess at it must not make a random name pass for a fixed one.
      return random ? '.*' : '(?!)';
    });
    return { random, form: new RegExp(`^${forms.join('')}$`) };
  }

  /** The most specific level that says anything holds: the type, its package, the stack. */
  private textFor(type: string): string | undefined {
    const ofPackage = fieldOf(fieldOf(this.settings, 'providers'), packageOf(type));
    for (const level of [fieldOf(fieldOf(ofPackage, 'resources'), type), ofPackage, this.settings]) {
      const [pattern, mode] = [fieldOf(level, 'pattern'), fieldOf(level, 'mode')];
      if (typeof pattern === 'string') return pattern;
      if (mode !== undefined) return mode === 'verbatim' ? '${name}' : undefined;
    }
    return undefined;
  }
}
