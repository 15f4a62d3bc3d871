/** Tells the rules that compare file paths where a relative path starts, which the core cannot find out for itself. */
import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { once } from '../core/lazy.js';
import { type Part, partsOf, type Rule, type Selector, selectorsOf } from '../core/rules.js';

const isFile = ({ form }: Part): boolean => form === 'file';

/** The same rule always gives the same object. */
export function rootedAt(directory: string): (rule: Rule) => Rule {
  // The engine's abspath() may spell the folder with or without the links that lead to it.
  const roots = once(() => {
    const folder = resolve(directory);
    return [...new Set([existsSync(folder) ? realpathSync(folder) : folder, folder])];
  });
  const part = (each: Part): Part => (isFile(each) ? { ...each, roots: roots() } : each);
  const selector = (each: Selector): Selector => ({ ...each, scope: each.scope.map(part), key: each.key.map(part) });
  const rooted = new Map<Rule, Rule>();
  return (rule) => {
    if (!selectorsOf(rule).flatMap(partsOf).some(isFile)) return rule;
    const made =
      rooted.get(rule) ??
      ('holders' in rule
        ? { ...rule, holders: rule.holders.map(selector) }
        : { ...rule, target: selector(rule.target), referrers: rule.referrers.map(selector) });
    rooted.set(rule, made);
    return made;
  };
}
