/**
 * The rules that follow from stated references. That one type names another does not prove that the API checks it, so
 * these are only `possible`: they ask for an order that cannot hurt.
 */
import type { PartSource, RuleSource, SelectorSource } from '../../../src/catalog/format.js';
import { groupBy } from '../../../src/core/graph.js';
import { memoized } from '../../../src/core/lazy.js';
import { pathsOf, type Rule } from '../../../src/core/rules.js';
import type { Candidate, Context } from './context.js';
import { linking } from './links.js';
import { hasAttribute, settable, textArguments } from './sources/schema.js';
import type { Reference } from './statements.js';
import { brief, slug } from './write.js';

/** How one provider's objects are named by others. */
export interface Naming {
  readonly provider: string;
  /** The target's attributes that no other object has, whatever the source says that a reference takes. */
  readonly ids: readonly string[];
  readonly spelling: Omit<Exclude<PartSource, string>, 'from'>;
  /** The place of a rule on this target. A bare name counts there too, or nowhere if `names` is false. */
  placeOf(target: string, kind: 'in-use' | 'missing'): string | undefined;
  readonly names: boolean;
}

/** Their APIs take a delete whoever names them, and some are replaced by every release (model-labelled). */
const NEVER_IN_USE = [
  /^aws_(ami|cloudwatch_log_group|ecs_task_definition|iam_role|kms_key|lambda_function|lambda_layer_version)$/,
  /^aws_(batch_job_definition|s3_bucket|s3_object|secretsmanager_secret|sns_topic|sqs_queue)$/,
  /^azurerm_(key_vault_(certificate|key|secret)|log_analytics_workspace|user_assigned_identity)$/,
  /^google_(kms_crypto_key|project|pubsub_topic|secret_manager_secret(_version)?|service_account)$/,
  /^google_storage_bucket(_object)?$/,
];

const stemOf = (word: string): string => word.replace(/(ies|s|y)$/, '');

/** Whether a path such as `vpc_config.security_group_ids` has the last word of the target's type in it. */
function speaksOf(path: string, target: string): boolean {
  return path
    .split(/[._]/)
    .map(stemOf)
    .includes(stemOf(target.split('_').at(-1) ?? ''));
}

/**
 * A reference is kept if the provider's schema has both its ends, and if a second source states it too or the schema's
 * name for the argument speaks of the target. Upjet, for one, draws some from examples, where any value may stand.
 */
export function confirmed(references: readonly Reference[], { schema }: Context): Reference[] {
  const byType = groupBy(references, ({ type }) => type);
  return [...byType].flatMap(([type, own]) => {
    const texts = new Map(textArguments(schema.resource_schemas[type]?.block));
    return own.filter(({ source, path, target, attribute }) => {
      if (
        !texts.has(path) ||
        !(attribute === 'id' ? target in schema.resource_schemas : hasAttribute(schema, target, attribute))
      )
        return false;
      const isSeconded = own.some((other) => other.source !== source && other.path === path && other.target === target);
      return isSeconded || speaksOf(path, target);
    });
  });
}

function isStated(rules: readonly Rule[], kinds: readonly string[], { type, path, target }: Reference): boolean {
  return rules.some(
    (rule) =>
      'target' in rule &&
      kinds.includes(rule.kind) &&
      rule.target.types.includes(target) &&
      rule.referrers.some(({ types, key }) => types.includes(type) && key.flatMap(pathsOf).includes(path)),
  );
}

/** `stated` are the rules that there are already. A child goes with its parent, so it does not keep the parent in use. */
export function referenceRules(
  references: readonly Reference[],
  naming: Naming,
  { schema }: Context,
  stated: readonly Rule[],
): Candidate[] {
  const part = (from: readonly string[]): PartSource =>
    from.length === 1 && Object.keys(naming.spelling).length === 0
      ? (from[0] ?? '')
      : { from: brief(from), ...naming.spelling };
  const textsOf = memoized((type) => new Map(textArguments(schema.resource_schemas[type]?.block)));
  // What the provider may fill in can be another resource's doing.
  const referrer = ({ type, path }: Reference): SelectorSource => ({
    type,
    key: part([path]),
    mirror: textsOf(type).get(path)?.computed,
  });

  const byTarget = [...groupBy(references, ({ target }) => target)].sort(([a], [b]) => (a < b ? -1 : 1));
  return byTarget.flatMap(([target, all]) => {
    const settings = settable(schema, target);
    // A target may pass on what it names itself, as a subnet does its vpc_id. That is no name of its own.
    const isOwnName = (name: string): boolean =>
      naming.names &&
      settings.has(name) &&
      !references.some(({ type, path }) => type === target && path === name) &&
      (name === 'name' || speaksOf(name, target));
    const isOwnId = (name: string): boolean => /_(id|arn)$/.test(name) && !settings.has(name) && speaksOf(name, target);
    const ownIds = all.map(({ attribute }) => attribute).filter(isOwnId);
    const ids = [...new Set([...naming.ids.filter((name) => hasAttribute(schema, target, name)), ...ownIds.sort()])];
    const mayBeInUse = !NEVER_IN_USE.some((pattern) => pattern.test(target));
    const byName = all.filter(({ attribute }) => isOwnName(attribute));
    const names = [...new Set(byName.map(({ attribute }) => attribute))].sort();
    const usable = all.filter(({ attribute }) => ids.includes(attribute) || names.includes(attribute));

    const page = target.slice(`${naming.provider}_`.length);
    const rule = (kind: 'in-use' | 'missing', id: string, fact: string, key: readonly string[]): RuleSource => ({
      id: `${slug(target)}-${id}`,
      kind,
      certainty: 'possible',
      fact,
      source: `https://registry.terraform.io/providers/hashicorp/${naming.provider}/latest/docs/resources/${page}`,
      place: naming.placeOf(target, kind),
      target: { type: target, key: part(key) },
    });
    return [
      ...linking(
        rule('in-use', 'referenced', `The API may refuse to delete this ${target} while another object names it.`, [
          ...ids,
          ...names,
        ]),
        usable.filter((each) => mayBeInUse && !isStated(stated, ['in-use', 'lost-child'], each)).map(referrer),
      ),
      // An id is unknown until its object exists, so only a name can be sent too early.
      ...linking(
        rule(
          'missing',
          'named-early',
          `The API may refuse an object that names this ${target} before it exists.`,
          names,
        ),
        byName
          .filter((each) => !isStated(stated, ['missing'], each))
          .map((each) => ({ ...referrer(each), mirror: undefined })),
      ),
    ].map((each) => ({ rule: each }));
  });
}
