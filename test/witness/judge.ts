/** Compares what the service did in a case with what the rule says. */
import type { Witnessed } from '../../src/catalog/witnessed.js';
import type { Hazard } from '../../src/core/result.js';
import type { Rule } from '../../src/core/rules.js';
import { explainLog } from '../../src/fix/explain.js';
import type { Case } from './cases.js';
import type { Observations } from './run.js';

type Verdict = { readonly saw: 'error' | 'loss' } | { readonly fault: string };

/** The case's own events of a `-json` stream. A delete's error has no address, and is told by the name or id in it. */
function logOf({ name }: Case, log: string): string {
  const lines = log.split('\n');
  const own = (line: string) => line.includes(name);
  const ids = lines.filter(own).flatMap((line) => /"id_value":"([^"]+)"/.exec(line)?.[1] ?? []);
  const isUnnamedError = (line: string) => line.includes('"severity":"error"') && !/case\d{3}/.test(line);
  return lines.filter((line) => own(line) || (isUnnamedError(line) && ids.some((id) => line.includes(id)))).join('\n');
}

function judgeError(each: Case, rule: Rule, log: string, involved: readonly string[]): Verdict {
  if (!log.includes('"severity":"error"')) return { fault: 'it failed, with an error that names nothing of its own' };
  const otherErrors = each.says === undefined ? [] : [each.says];
  // With `says`, only those words count, so that the record holds none that the service did not say.
  const worded = { ...rule, otherErrors, retry: undefined, ...(each.says && { error: undefined }) } as Rule;
  const { explanations } = explainLog(log, each.name, [worded]);
  const explained = explanations.some(
    ({ rules, suspects }) => rules.includes(worded) && suspects.some(({ address }) => involved.includes(address)),
  );
  if (explained) return { saw: 'error' };
  const said = explanations.map(({ line }) => {
    const { summary, detail } = JSON.parse(log.split('\n')[line - 1] ?? '').diagnostic;
    return `${summary} ${detail}`.replace(/\s+/g, ' ');
  });
  return { fault: `expected "${each.says ?? rule.error ?? 'no error'}", and the service said: ${said.join(' | ')}` };
}

function judgeCase(each: Case, rule: Rule, seen: Observations, hazards: readonly Hazard[]): Verdict {
  const isOwn = (address: string) => address.startsWith(`module.${each.name}.`);
  const near = hazards.filter(({ resources }) => resources.some(isOwn));
  const found = near.filter((hazard) => hazard.rule === rule.id);
  const involved = found.flatMap(({ resources }) => resources);
  if (found.length === 0) return { fault: `safeorder found only [${near.map((hazard) => hazard.rule).join(', ')}]` };
  if (!involved.every(isOwn)) return { fault: `the rule ties it to another case: ${involved.join(', ')}` };

  const failed = seen.logs.map((log) => logOf(each, log)).find((log) => log.includes('"apply_errored"'));
  if (failed !== undefined) return judgeError(each, rule, failed, involved);

  // What differed before the harm was done never settles, or was not overwritten by the create.
  const unsettled = seen.unsettled.filter((address) => involved.includes(address));
  const lost = seen.damaged.filter((one) => involved.includes(one) && !unsettled.includes(one));
  if (lost.length === 0) return { fault: `nothing failed, and nothing was lost (unsettled: ${unsettled.join(', ')})` };
  return found.some(({ silent }) => silent) ? { saw: 'loss' } : { fault: `${lost[0]} was lost with no error` };
}

/** A rule holds if each of its cases goes as it says. `hazards` are safeorder's findings on the plan of all cases. */
export function judge(
  rule: Rule,
  cases: readonly Case[],
  seen: Observations,
  hazards: readonly Hazard[],
): Pick<Witnessed, 'saw' | 'otherErrors'> | { readonly faults: readonly string[] } {
  const verdicts = cases.map((each) => ({ name: each.name, ...judgeCase(each, rule, seen, hazards) }));
  const faults = verdicts.flatMap((one) => ('fault' in one ? [`in ${one.name}, ${one.fault}`] : []));
  const saw = [...new Set(verdicts.flatMap((one) => ('saw' in one ? one.saw : [])))].sort();
  // On this evidence safeorder forgets an entry, and trusts the create to take the object over.
  if (rule.kind === 'clobber' && saw.includes('error')) faults.push('the service refused, and did not overwrite');
  if (rule.error !== undefined && cases.every(({ says, by_provider }) => says && !by_provider))
    faults.push(`no case shows "${rule.error}"`);
  if (faults.length > 0) return { faults };
  const otherErrors = [...new Set(cases.flatMap(({ says }) => says ?? []))];
  return { saw, ...(otherErrors.length > 0 && { otherErrors }) };
}
