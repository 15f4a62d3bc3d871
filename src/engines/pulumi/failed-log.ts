/** Reads the errors out of the output of `pulumi up`, as text or as the `--json` stream. */
import type { Verb } from '../../core/change.js';
import { tryParse } from '../embedded-json.js';
import { objectOf } from '../json.js';
import type { LoggedError, Suspect } from '../logged-error.js';
import { namesOf } from './names.js';
import { isUrn, parseUrn, ROOT_TYPE } from './urn.js';

const TYPE = String.raw`[\w.-]+:[\w./-]*:[\w.-]+`;
const HEADING = new RegExp(String.raw`^ {2}(${TYPE}) \((.*)\):$`);
const FAILED_ROW = new RegExp(String.raw`(${TYPE}) +(.*?) +\*\*(creat|updat|delet)ing[a-z ]* failed\*\*`);
/** What Pulumi says of the whole stack once a resource has failed. */
const SUMMARY = /^\s*(?:error: )?(?:update|preview|destroy) failed\s*$/;

export function pulumiErrorsIn(log: string): LoggedError[] {
  const found: { line: number; text: string; token: string; name: string }[] = [];
  const verbs = new Map<string, Verb>();
  let about: { token: string; name: string } | undefined;
  let open: (typeof found)[number] | undefined;

  for (const [index, line] of log.split('\n').entries()) {
    const event = line.startsWith('{"sequence"') ? objectOf(tryParse(line)) : {};
    const { severity, message, urn } = objectOf(event.diagnosticEvent);
    if (severity === 'error' && typeof message === 'string')
      found.push({ line: index + 1, text: message, ...partsOf(urn) });
    const failure = objectOf(objectOf(event.resOpFailedEvent).metadata);
    const verb = (['create', 'update', 'delete'] as const).find((one) => String(failure.op).startsWith(one));
    if (verb) verbs.set(Object.values(partsOf(failure.urn)).join(' '), verb);

    const row = line.includes(' failed**') ? FAILED_ROW.exec(line) : null;
    if (row) verbs.set(`${row[1]} ${row[2]}`, `${row[3]}e` as Verb);
    const heading = HEADING.exec(line);
    if (heading || /^\S/.test(line)) {
      about = heading ? { token: heading[1] ?? '', name: heading[2] ?? '' } : undefined;
      open = undefined;
    } else if (about && line.startsWith('    error: ')) {
      found.push((open = { line: index + 1, text: line, ...about }));
    } else if (open) {
      open.text += `\n${line}`;
    }
  }

  // Bridged providers report one failure twice: as a log line, and as the error itself.
  const byResource = new Map<string, LoggedError>();
  for (const { line, text, token, name } of found.filter((error) => !SUMMARY.test(error.text))) {
    const key = `${token} ${name}`;
    const earlier = byResource.get(key);
    const suspects = token === ROOT_TYPE ? [] : [suspect(token, name, verbs.get(key))];
    byResource.set(key, { line: earlier?.line ?? line, text: `${earlier?.text ?? ''}\n${text}`, suspects });
  }
  return [...byResource.values()];
}

function partsOf(urn: unknown): { token: string; name: string } {
  const { qualifiedType, name } = parseUrn(isUrn(urn) ? urn : '');
  const token = qualifiedType.split('$').at(-1) ?? '';
  return { token: new RegExp(`^${TYPE}$`).test(token) ? token : ROOT_TYPE, name };
}

/** The text form shortens `aws:lb/listenerRule:ListenerRule` to `aws:lb:ListenerRule`, which may also be a whole token. */
function suspect(shown: string, name: string, verb: Verb | undefined): Suspect {
  const [pack, module = '', type = ''] = shown.split(':');
  const whole = module.includes('/')
    ? shown
    : `${pack}:${module}/${type.charAt(0).toLowerCase()}${type.slice(1)}:${type}`;
  const ruleTypes = [...new Set([namesOf(whole).type, whole, shown])];
  return { address: `${shown} ${name}`, type: shown, ruleTypes, verb };
}
