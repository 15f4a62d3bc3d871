import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { SafeorderError } from '../../src/core/errors.js';
import { MAX_INPUT_BYTES, readJsonInput, readPlanInput } from '../../src/engines/input.js';

const SECRET = 'canary-7f3a';
const plan = {
  format_version: '1.2',
  planned_values: { root_module: {} },
  resource_changes: [{ address: 'a.b["é 日本 {\\"}"]', change: { after: { password: SECRET, at: '12:00:00 ::x::' } } }],
};
const preview = {
  steps: [{ op: 'create', urn: 'urn:pulumi:a', newState: { inputs: { p: SECRET } } }],
  changeSummary: {},
};
const compact = (json) => `${JSON.stringify(json)}\n`;
const pretty = (json) => `${JSON.stringify(json, null, 2)}\n`;
const prefixed = (prefix, text) => text.replace(/^(?=.)/gm, prefix);
const utf16 = (text) => Buffer.from(text, 'utf16le');
const zip = (...names) => Buffer.from(zipSync(Object.fromEntries(names.map((name) => [name, strToU8('x')]))));

function refusalOf(content, read = readPlanInput) {
  try {
    read(Buffer.from(content), 'input');
  } catch (error) {
    expect(error).toBeInstanceOf(SafeorderError);
    expect(`${error.message} ${error.next} ${error.detail}`).not.toContain('canary');
    return error;
  }
  throw new Error('The file was accepted.');
}

const savings = {
  clean: compact,
  'pretty with CRLF': (json) => pretty(json).replaceAll('\n', '\r\n'),
  'UTF-8 with a BOM': (json) => `\uFEFF${compact(json)}`,
  'UTF-16LE with a BOM': (json) => utf16(`\uFEFF${pretty(json)}`),
  'UTF-16LE without one': (json) => utf16(compact(json)),
  'UTF-16BE': (json) => utf16(`\uFEFF${compact(json)}`).swap16(),
  gzip: (json) => gzipSync(compact(json)),
  'gzip of UTF-16': (json) => gzipSync(utf16(`\uFEFF${compact(json)}`)),
  'setup-terraform': (json) =>
    `[command]/bin/terraform-bin show -json p\n${compact(json)}::debug::Terraform exited with code 0.\n` +
    `::debug::stdout: ${JSON.stringify(json)}%0A\n::set-output name=stdout::${JSON.stringify(json)}%0A\n`,
  'GitHub timestamps': (json) =>
    prefixed('2026-01-02T03:04:05.1234567Z ', `##[group]Run\n${pretty(json)}##[debug]stdout: ${compact(json)}`),
  'GitLab timestamps': (json) => prefixed('2026-01-02T03:04:05.123456Z 01O ', pretty(json)),
  'Jenkins timestamps': (json) => prefixed('[2026-01-02T03:04:05.123Z] ', `[Pipeline] {\n${pretty(json)}[Pipeline] }`),
  terragrunt: (json) =>
    '\u001b[0;90m03:04:05.123\u001b[0m INFO   Downloading {module}\n' +
    prefixed('\u001b[0;90m03:04:05.123\u001b[0m STDOUT [app] tofu: ', pretty(json)),
  'JSON log lines': (json) => `{"level":"info","msg":"start"}\n${compact(json)}{"level":"info","msg":"end"}\n`,
  'after the plan text': (json) =>
    `  + resource "a" "b" {\n      + tags = {\n "a" = "b"\nPlan: 1 to add\n${compact(json)}`,
};

describe.each(Object.entries(savings))('saved as %s', (_, save) => {
  it('reads as the clean file does', () => {
    expect(readPlanInput(Buffer.from(save(plan)), 'p')).toEqual({ kind: 'terraform-json', json: plan });
    expect(readPlanInput(Buffer.from(save(preview)), 'p')).toEqual({ kind: 'pulumi-preview', json: preview });
  });
});

it('reads a plan with no changes', () => {
  const json = { format_version: '0.1', planned_values: { root_module: {} } };
  expect(readPlanInput(Buffer.from(compact(json)), 'p')).toEqual({ kind: 'terraform-json', json });
});

it('recognises saved plans', () => {
  const encrypted = compact({ meta: {}, encrypted_data: 'AAAA', encryption_version: 'v0' });
  expect(readPlanInput(zip('tfplan', 'tfstate', 'tfconfig/modules.json'), 'p')).toEqual({ kind: 'saved-plan' });
  expect(readPlanInput(Buffer.from(encrypted), 'p')).toEqual({ kind: 'saved-plan' });
});

const streamLine = compact({ '@level': 'info', '@message': SECRET, type: 'version' });
const event = compact({ sequence: 0, timestamp: 1, preludeEvent: { config: { a: SECRET } } });

it.each([
  ['nothing', '', /is empty/, /show -json/],
  ['a BOM and a line end', utf16('\uFEFF\r\n'), /is empty/, /show -json/],
  ['the plan stream', streamLine.repeat(3), /streamed log/, /show -json/],
  ['a cut-off plan stream', streamLine + streamLine.slice(0, 30), /streamed log/, /show -json/],
  ['the event stream', event.repeat(2), /engine events/, /pulumi preview --json/],
  ['the output of up --json', pretty(preview) + event, /engine events/, /pulumi preview --json/],
  ['a state', pretty({ version: 4, lineage: SECRET, resources: [] }), /state file/, /plan -out/],
  [
    'an encrypted state',
    compact({ lineage: 'l', encrypted_data: 'A', encryption_version: 'v0' }),
    /encrypted/,
    /plan -out/,
  ],
  [
    "a remote run's bookmark",
    compact({ remote_plan_format: 1, run_id: `run-${SECRET}`, hostname: 'localhost' }),
    /bookmark for a remote run/,
    /show -json/,
  ],
  ['a shown state', compact({ format_version: '1.0', values: {} }), /of a state/, /plan -out/],
  ['a shown empty state', compact({ format_version: '1.0' }), /of a state/, /plan -out/],
  ['a stack export', pretty({ version: 3, deployment: {} }), /stack's state/, /pulumi preview/],
  ['an update plan', pretty({ manifest: {}, resourcePlans: {} }), /--save-plan/, /pulumi preview/],
  ['plan text', `\u001b[1mPlan:\u001b[0m 1 to add, 0 to change. ${SECRET}`, /text of a plan/, /show -json/],
  ['preview text', 'Previewing update (dev):\n', /text of a Pulumi/, /pulumi preview/],
  ['an error', `╷\n│ Error: ${SECRET}\n╵\n`, /error messages/, /Mend/],
  ['an errored plan', compact({ ...plan, errored: true }), /ended in an error/, /Mend/],
  [
    'a good plan beside an errored one',
    compact(plan) + compact({ ...plan, errored: true }),
    /ended in an error/,
    /Mend/,
  ],
  [
    'an errored preview',
    pretty({ ...preview, diagnostics: [{ severity: 'error', message: SECRET }] }),
    /ended in an error/,
    /Mend/,
  ],
  ['a summary without steps', pretty({ changeSummary: { delete: 1 } }), /without its steps/, /pulumi preview/],
  ['two plans', compact(plan) + compact(plan), /holds 2 plans/, /file of its own/],
  ['a plan and half a plan', compact(plan) + compact(plan).slice(0, 90), /cut off/, /show -json/],
  ['the end of a plan', compact(plan).slice(10), /cut off/, /show -json/],
  ['an edited plan', compact({ ...plan, resource_changes: {} }), /edited/, /show -json/],
  ['a future format', compact({ ...plan, format_version: '2.0' }), /format version/, /Upgrade/],
  ['other JSON', compact({ name: SECRET, steps: [{ run: 'x' }] }), /JSON, but not a plan/, /show -json/],
  ['a list of plans', compact([plan, plan]), /JSON, but not a plan/, /show -json/],
  ['a configuration', 'resource "a" "b" {}\n', /configuration file/, /show -json/],
  ['prose', SECRET, /not a plan/, /show -json/],
  ['a picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), /binary|not a plan/, /show -json/],
  ['a CI artifact', zip('tfplan'), /zip archive/, /Unpack/],
  ['a compressed saved plan', gzipSync(zip('tfplan', 'tfconfig/modules.json')), /compressed/, /plan -out/],
  ['a cut-off gzip file', gzipSync(compact(plan)).subarray(0, 40), /gzip file that is cut off/, /again/],
  ['deep nesting', `{"a":${'['.repeat(5_000_000)}`, /nested more than/, /show -json/],
])('names %s', (_, content, message, next) => {
  const error = refusalOf(content);
  expect(error.message).toMatch(message);
  expect(error.next).toMatch(next);
});

it('refuses a plan or a preview wherever it is cut', () => {
  for (const text of [compact(plan), pretty(plan), pretty(preview)]) {
    for (let end = 0; end < text.length - 1; end++) refusalOf(text.slice(0, end));
  }
});

it('refuses a gzip file that unpacks past the limit', () => {
  const member = gzipSync(Buffer.alloc(MAX_INPUT_BYTES / 50, ' '));
  expect(refusalOf(Buffer.concat(Array(200).fill(member))).message).toMatch(/more than 500 MiB/);
});

it('reads other JSON files with the same care', () => {
  const state = { version: 3, deployment: { secret: SECRET } };
  expect(readJsonInput(utf16(`\uFEFFwarning: old version\r\n${pretty(state)}`), 's')).toEqual(state);
  expect(refusalOf(pretty(state).slice(0, -8), readJsonInput).message).toMatch(/cut off/);
  expect(refusalOf(pretty(state).repeat(2), readJsonInput).message).toMatch(/2 JSON documents/);
  expect(refusalOf(SECRET, readJsonInput).message).toMatch(/not JSON/);
});
