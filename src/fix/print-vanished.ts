/** Tells of the objects that vanished in an apply, and drafts the rules that would have foreseen it. */
import type { Result } from '../core/result.js';
import type { LikelyCause, Vanished } from '../core/vanished.js';
import { Screen, type Style } from '../report/style.js';
import { count } from '../report/wording.js';
import { type RuleDraft, ruleFileOf } from './draft-rule.js';

const MOST_SHOWN = 20;

const inRuleNames = (path: string): string => path.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const slug = (type: string): string => type.toLowerCase().replace(/[^a-z\d]+/g, '-');
const typeInYaml = (type: string): string => (/^\w+$/.test(type) ? type : JSON.stringify(type));

function draftFor(type: string, cause: LikelyCause): RuleDraft {
  const { key } = cause;
  const [own, named] = [inRuleNames(key?.own ?? 'name'), inRuleNames(key?.named ?? 'its_attribute')];
  if (cause.relation === 'twin') {
    const lines = [
      'kind: clobber',
      `fact: ${JSON.stringify(`Two ${type} with one ${own} are one object.`)}`,
      `type: ${typeInYaml(type)}`,
      `key: ${own} # review: all that names the object`,
    ];
    return { kind: 'clobber', rule: { id: `draft-${slug(type)}-clobber`, lines } };
  }
  const doubt = key?.whole ? 'where it names its parent' : 'add a pattern that takes out the name of its parent';
  const lines = [
    'kind: lost-child',
    `fact: ${JSON.stringify(`Deleting a ${cause.type} removes its ${type}.`)}`,
    `target: { type: ${typeInYaml(cause.type)}, key: ${own} }`,
    `referrers: [{ type: ${typeInYaml(type)}, key: ${named} }] # review: ${key ? doubt : 'where it names its parent'}`,
  ];
  return { kind: 'lost-child', rule: { id: `draft-${slug(type)}-under-${slug(cause.type)}`, lines } };
}

function describeCause({ address, cause }: Vanished): string {
  if (cause === null) return 'Nothing ties it to a delete of this run, so someone else may have removed it.';
  const old = cause.address === address ? 'the object that it replaced' : cause.address;
  if (cause.relation === 'twin') return `It was likely the same remote object as ${old}, whose delete removed it.`;
  const { key } = cause;
  return `It likely went with ${old}, ${key ? `which its ${key.named} names` : 'which it refers to'}.`;
}

export function renderVanished(vanished: readonly Vanished[], { hazards, waived }: Result, style: Style): string {
  if (vanished.length === 0) return '';
  const screen = new Screen(style);
  const findings = [...hazards, ...waived.map(({ hazard }) => hazard)];
  const ruleFor = ({ address, cause }: Vanished): string | undefined =>
    findings.find(
      ({ silent, resources }) => silent && [address, cause?.address ?? ''].every((each) => resources.includes(each)),
    )?.rule;
  screen.paragraph(`${count(vanished.length, 'object')} vanished in this apply`, screen.colors.red);
  for (const each of style.verbose ? vanished : vanished.slice(0, MOST_SHOWN)) {
    const rule = ruleFor(each);
    screen.paragraph(
      `${each.address} is gone. ${describeCause(each)}${rule ? ` ${rule} warned of it.` : ''}`,
      String,
      2,
      2,
    );
  }
  if (!style.verbose && vanished.length > MOST_SHOWN)
    screen.paragraph(`and ${vanished.length - MOST_SHOWN} more`, String, 2);
  screen.paragraph('Another apply creates what is gone anew, without the data that it held.');
  const file = ruleFileOf(
    vanished.flatMap((each) => (each.cause && !ruleFor(each) ? draftFor(each.type, each.cause) : [])),
  );
  if (file.length === 0) return `\n${screen.toString()}`;
  screen.paragraph('To foresee this next time, review this draft and save it as a rule file for --rules:');
  return `\n${screen.toString()}\n${file.join('\n')}\n`;
}
