/** Reads plans, exports and logs as people really save them. The clean case costs one decoding and one `JSON.parse`. */
import { gunzipSync } from 'node:zlib';
import { decodeText } from '../catalog/decode.js';
import { SafeorderError } from '../core/errors.js';
import { findJsonObjects, scanObject, tryParse, withoutLogDecoration, type EmbeddedJson } from './embedded-json.js';
import { kindOfDocument, kindOfText, mistake, RUN_EITHER, startsLikePlan, type Mistake } from './input-kinds.js';

export type PlanInput =
  | { readonly kind: 'terraform-json'; readonly json: unknown }
  | { readonly kind: 'pulumi-preview'; readonly json: unknown }
  /** Only the engine can read it. */
  | { readonly kind: 'saved-plan' };

const MIB = 1024 * 1024;
/** Just under the longest string that Node can hold. */
export const MAX_INPUT_BYTES = 500 * MIB;
const MAX_DEPTH = 1000;
/** Below this size, no nesting can make `JSON.parse` slow. */
const LARGE_TEXT = 4 * MIB;
const DEPTH_SAMPLE = 64 * 1024;

export function readPlanInput(bytes: Buffer, name: string): PlanInput {
  const unpacked = unpack(bytes, name);
  if (isZip(unpacked)) {
    // A CI artifact is a zip too, and may well hold a file named tfplan.
    if (!unpacked.includes('tfplan') || !unpacked.includes('tfconfig/')) {
      throw refusal(name, mistake('is a zip archive, but not a whole saved plan', `Unpack it. ${RUN_EITHER}`));
    }
    return savedPlan(unpacked === bytes, name);
  }

  const text = textOf(unpacked, name);
  const { documents, broken, log } = documentsIn(text, name);
  const plans: PlanInput[] = [];
  let firstMistake: Mistake | undefined;
  for (const json of documents) {
    const found = kindOfDocument(json);
    if (found.kind === 'mistake') {
      if (found.decisive) throw refusal(name, found);
      firstMistake ??= found;
    } else if (found.kind === 'saved-plan') plans.push(savedPlan(unpacked === bytes && log === undefined, name));
    else if (found.kind !== 'other') plans.push({ kind: found.kind, json });
  }

  if (broken.some(startsLikePlan)) throw refusal(name, CUT_OFF);
  if (plans.length > 1) {
    const next = 'Save each plan in a file of its own. With Terragrunt, pass `--json-out-dir` to `run --all plan`.';
    throw refusal(name, mistake(`holds ${plans.length} plans`, next));
  }
  if (plans[0]) return plans[0];
  if (firstMistake) throw refusal(name, firstMistake);
  if (log === undefined) throw refusal(name, mistake('is JSON, but not a plan or a preview', RUN_EITHER));
  const damaged = broken.length > 0 || /"(resource_changes|changeSummary)"\s*:/.test(log);
  throw refusal(name, kindOfText(log) ?? (damaged ? CUT_OFF : mistake('is not a plan or a preview', RUN_EITHER)));
}

/** The one JSON document in a file. */
export function readJsonInput(bytes: Buffer, name: string): unknown {
  const { documents, broken } = documentsIn(textOf(unpack(bytes, name), name), name);
  const next = 'Save it again, with nothing but the standard output of the command that makes it.';
  if (broken.length > 0) throw refusal(name, mistake('holds JSON that is cut off or damaged', next));
  if (documents.length === 0) throw refusal(name, mistake('is not JSON', next));
  if (documents.length > 1) throw refusal(name, mistake(`holds ${documents.length} JSON documents`, next));
  return documents[0];
}

/** A log's text with `\n` line ends, and without colours or a CI system's timestamps. */
export function readLogInput(bytes: Buffer, name: string): string {
  return withoutLogDecoration(textOf(unpack(bytes, name), name, 'Give the output of the apply that failed.'));
}

const CUT_OFF = mistake(
  'holds JSON that is cut off or damaged',
  `Keep standard error out of the file, and do not copy it from a log viewer. ${RUN_EITHER}`,
);

function refusal(name: string, { what, next }: Mistake): SafeorderError {
  return new SafeorderError(`${name} ${what}.`, next);
}

function savedPlan(asWritten: boolean, name: string): PlanInput {
  if (asWritten) return { kind: 'saved-plan' };
  const next = 'Give the file exactly as `plan -out` wrote it, or the output of `show -json` for it.';
  throw refusal(name, mistake('is a saved plan, but compressed or wrapped, so the engine cannot read it', next));
}

function isZip(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, 4) === 'PK\x03\x04';
}

function unpack(bytes: Buffer, name: string): Buffer {
  const tooLarge = (): SafeorderError =>
    refusal(
      name,
      mistake(`holds more than ${MAX_INPUT_BYTES / MIB} MiB`, 'Split the change, for example with -target.'),
    );
  if (bytes.length > MAX_INPUT_BYTES) throw tooLarge();
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_INPUT_BYTES, chunkSize: MIB });
  } catch (error) {
    if (error instanceof RangeError) throw tooLarge();
    throw refusal(name, mistake('is a gzip file that is cut off or damaged', 'Compress or download it again.'));
  }
}

function textOf(bytes: Buffer, name: string, next = RUN_EITHER): string {
  const text = decodeText(bytes);
  if (!/\S/.test(text)) throw refusal(name, mistake('is empty: the command that wrote it may have failed', next));
  if (text.slice(0, 1024).includes('\0')) throw refusal(name, mistake('is a binary file of an unknown kind', next));
  return text;
}

/** `log` is set when the text is more than one JSON document. */
function documentsIn(text: string, name: string): Omit<EmbeddedJson, 'tooDeep'> & { readonly log?: string } {
  const tooDeep = (): SafeorderError =>
    refusal(name, mistake(`is nested more than ${MAX_DEPTH} levels deep, which no engine writes`, RUN_EITHER));
  if (text.length > LARGE_TEXT && scanObject(text.slice(0, DEPTH_SAMPLE), 0, MAX_DEPTH).outcome === 'too-deep') {
    throw tooDeep();
  }
  const whole = tryParse(text);
  if (whole !== undefined) return { documents: [whole], broken: [] };

  const log = withoutLogDecoration(text);
  const findings = findJsonObjects(log, MAX_DEPTH);
  if (findings.tooDeep) throw tooDeep();
  return { ...findings, log };
}
