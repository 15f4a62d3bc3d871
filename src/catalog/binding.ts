/** Adds to a rule what its file does not hold: the roles of its provider's settings, and where a relative path starts. */
import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { once } from '../core/lazy.js';
import type { SettingRoles } from '../core/places.js';
import { type Part, pathsOf, type Rule, type Selector } from '../core/rules.js';
import { type Provider, providerOf } from './entry.js';
import { typesOf } from './names.js';

const PROVIDER = 'provider.';
/** Any setting of an unknown provider may move it, and none is known to. */
const UNKNOWN: SettingRoles = { neutral: [], credentials: ['*'] };
/** One provider's settings say nothing of another's. */
const UNRELATED: SettingRoles = { neutral: ['*'], credentials: [] };

export function settingsOf(provider: Provider | undefined): SettingRoles {
  return provider?.settings ?? UNKNOWN;
}

const settingsIn = (parts: readonly Part[]): string[] =>
  parts.flatMap(pathsOf).flatMap((path) => (path.startsWith(PROVIDER) ? [path.slice(PROVIDER.length)] : []));

/**
 * A setting that some place reads counts only for the rules whose scope has it: the region does not for a name that is
 * unique in an account. A `global` key, such as an ARN, is the same whoever signs in.
 */
function rolesFor({ settings, places }: Provider): Record<'placed' | 'global', SettingRoles> {
  const neutral = [...new Set([...settings.neutral, ...settingsIn(Object.values(places).flat())])];
  return {
    placed: { neutral, credentials: settings.credentials },
    global: { neutral: [...neutral, ...settings.credentials], credentials: [] },
  };
}

/** The same rule always gives the same object. */
export function binderFor(providers: readonly Provider[], directory: string): (rule: Rule) => Rule {
  const roles = new Map(providers.map((provider) => [provider, rolesFor(provider)]));
  // The engine's abspath() may spell the folder with or without the links that lead to it.
  const roots = once(() => {
    const folder = resolve(directory);
    return [...new Set([existsSync(folder) ? realpathSync(folder) : folder, folder])];
  });
  const rooted = (part: Part): Part => (part.form === 'file' ? { ...part, roots: roots() } : part);

  const bind = (rule: Rule): Rule => {
    const [provider, ...others] = new Set(typesOf(rule).map((type) => providerOf(type, providers)));
    const selector = (each: Selector): Selector => {
      const known = provider && roles.get(provider)?.[settingsIn(each.scope).length > 0 ? 'placed' : 'global'];
      const settings = others.length > 0 ? UNRELATED : (known ?? UNKNOWN);
      return { ...each, scope: each.scope.map(rooted), key: each.key.map(rooted), settings };
    };
    if (!('holders' in rule))
      return { ...rule, target: selector(rule.target), referrers: rule.referrers.map(selector) };
    const holders = rule.holders.map(selector);
    return 'inline' in rule && rule.inline
      ? { ...rule, holders, inline: rule.inline.map(selector) }
      : { ...rule, holders };
  };

  const bound = new Map<Rule, Rule>();
  return (rule) => {
    const made = bound.get(rule) ?? bind(rule);
    bound.set(rule, made);
    return made;
  };
}
