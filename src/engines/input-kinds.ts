/** Tells apart the files that people take for a plan, and says what to run in place of each. No message quotes a file. */
import { isObject, type JsonObject } from './json.js';

export interface Mistake {
  readonly kind: 'mistake';
  /** Completes "<file> ...". */
  readonly what: string;
  readonly next: string;
  /** It spoils the file even when a good plan stands beside it. */
  readonly decisive?: true;
}

export type DocumentKind = { readonly kind: 'terraform-json' | 'pulumi-preview' | 'saved-plan' | 'other' } | Mistake;

const TERRAFORM_COMMANDS = '`terraform plan -out=tfplan && terraform show -json tfplan > plan.json`';
const PULUMI_COMMAND = '`pulumi preview --json > preview.json`';
const RUN_TERRAFORM = `Run ${TERRAFORM_COMMANDS} (or the same with tofu), and check plan.json.`;
const RUN_PULUMI = `Run ${PULUMI_COMMAND}, and check preview.json.`;
export const RUN_EITHER = `Make the file with ${TERRAFORM_COMMANDS} (or the same with tofu), or with ${PULUMI_COMMAND}.`;

export function mistake(what: string, next: string): Mistake {
  return { kind: 'mistake', what, next };
}

function decisive(what: string, next: string): Mistake {
  return { ...mistake(what, next), decisive: true };
}

export function kindOfDocument(json: unknown): DocumentKind {
  if (!isObject(json)) return { kind: 'other' };
  return terraformKind(json) ?? pulumiKind(json) ?? { kind: 'other' };
}

function terraformKind(json: JsonObject): DocumentKind | undefined {
  if ('planned_values' in json || 'resource_changes' in json || ('format_version' in json && 'errored' in json)) {
    return terraformPlanKind(json);
  }
  if ('encrypted_data' in json && 'encryption_version' in json) {
    return 'lineage' in json
      ? mistake('is an encrypted OpenTofu state file, not a plan', RUN_TERRAFORM)
      : { kind: 'saved-plan' };
  }
  if ('remote_plan_format' in json) {
    return mistake(
      'is only a bookmark for a remote run on HCP Terraform, where safeorder cannot apply',
      'Run `terraform show -json` on it and check that output, or set the execution mode of the workspace to local.',
    );
  }
  if ('@level' in json && '@message' in json) {
    return mistake('is the streamed log of `plan -json` or `apply -json`, which holds no values', RUN_TERRAFORM);
  }
  if ('lineage' in json || ('version' in json && 'terraform_version' in json)) {
    return mistake('is a Terraform or OpenTofu state file, not a plan', RUN_TERRAFORM);
  }
  if ('format_version' in json) {
    if ('provider_schemas' in json) return mistake('is the output of `providers schema -json`', RUN_TERRAFORM);
    if ('valid' in json) return mistake('is the output of `validate -json`', RUN_TERRAFORM);
    if ('values' in json || Object.keys(json).length === 1) {
      return mistake('is `show -json` of a state, not of a plan: the command was given no plan file', RUN_TERRAFORM);
    }
    return mistake('is Terraform or OpenTofu JSON that holds no planned changes', RUN_TERRAFORM);
  }
  return undefined;
}

function terraformPlanKind(json: JsonObject): DocumentKind {
  if (json.errored === true) {
    return decisive(
      'is a plan that ended in an error, so changes are missing from it',
      `Mend what \`plan\` reports. ${RUN_TERRAFORM}`,
    );
  }
  if (typeof json.format_version === 'string' && !/^[01](\.|$)/.test(json.format_version)) {
    return decisive('is a plan in a format version other than 0.x and 1.x', 'Upgrade safeorder.');
  }
  const changes = json.resource_changes;
  // Without its version, a file with no changes may be a part that someone cut out of a plan.
  const whole = changes == null ? 'format_version' in json && isObject(json.planned_values) : Array.isArray(changes);
  return whole ? { kind: 'terraform-json' } : decisive('is part of a plan, or an edited one', RUN_TERRAFORM);
}

function pulumiKind(json: JsonObject): DocumentKind | undefined {
  if ('sequence' in json && 'timestamp' in json) {
    return decisive(
      "is Pulumi's stream of engine events, not a preview",
      `${RUN_PULUMI} Leave PULUMI_ENABLE_STREAMING_JSON_PREVIEW unset.`,
    );
  }
  if ('deployment' in json || 'checkpoint' in json)
    return mistake("is a Pulumi stack's state, not a preview", RUN_PULUMI);
  if ('resourcePlans' in json) return mistake('is an update plan from `pulumi preview --save-plan`', RUN_PULUMI);

  const { steps, diagnostics, changeSummary } = json;
  const hasSteps =
    Array.isArray(steps) && (steps.length === 0 ? isObject(changeSummary) : isObject(steps[0]) && 'urn' in steps[0]);
  const failed =
    Array.isArray(diagnostics) && diagnostics.some((entry) => isObject(entry) && entry.severity === 'error');
  if (failed) {
    return decisive(
      'is a preview that ended in an error, so changes are missing from it',
      `Mend what \`pulumi preview\` reports. ${RUN_PULUMI}`,
    );
  }
  if (
    hasSteps ||
    (steps == null && isObject(changeSummary) && Object.keys(changeSummary).every((op) => op === 'same'))
  ) {
    return { kind: 'pulumi-preview' };
  }
  return isObject(changeSummary) ? mistake("is a preview's summary without its steps", RUN_PULUMI) : undefined;
}

/** Whether the start of a broken JSON object is the start of a plan or a preview. */
export function startsLikePlan(head: string): boolean {
  return /^\{\s*"(format_version|terraform_version|applyable|checks|complete|configuration|planned_values|resource_changes|config|steps|changeSummary)"/.test(
    head,
  );
}

/** For text that holds no JSON plan. */
export function kindOfText(text: string): Mistake | undefined {
  if (/will perform the following actions|^Plan: \d+ to |^No changes\. |^Changes to Outputs:/m.test(text)) {
    return mistake('is the text of a plan, which leaves out values and dependencies', RUN_TERRAFORM);
  }
  if (/^(Previewing update|Updating) \(|pulumi:pulumi:Stack {2}/m.test(text)) {
    return mistake('is the text of a Pulumi preview or update', RUN_PULUMI);
  }
  if (/^(?:\S{1,3} )?[Ee]rror: /m.test(text)) {
    return mistake('holds error messages and no plan', `Mend what they report. ${RUN_EITHER}`);
  }
  if (/^(?:(?:resource|module|provider|variable) "|terraform \{)/m.test(text)) {
    return mistake('is a configuration file, not a plan', RUN_TERRAFORM);
  }
  return undefined;
}
