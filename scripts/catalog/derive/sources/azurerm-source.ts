/**
 * Reads the Go source of terraform-provider-azurerm. The id that a create builds is traced back to the arguments:
 *
 *     vault, err := ParseVaultID(d.Get("vault_id").(string))
 *     id := NewPolicyID(vault.Subscription, vault.Group, vault.Name, d.Get("name").(string))
 *
 * gives the constructor `Policy`, and the steps [vault_id], [vault_id], [vault_id] and [name].
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface BuiltId {
  /** Its package and name, as in "commonids.Subnet". */
  readonly constructor: string;
  /** For each of the constructor's parameters, the arguments that it is made from. A constant has none. */
  readonly steps: readonly (readonly string[])[];
}

export interface AzureSource {
  readonly type: string;
  readonly service: string;
  /** Absent if a part of it comes from the server, from chance, or from code that is not followed. */
  readonly id: BuiltId | undefined;
  /** Whether the create looks first, and stops if the object is there. */
  readonly refuses: boolean;
  /** Arguments, at any depth, that must hold an id, each with that id's constructor. */
  readonly validated: readonly (readonly [argument: string, constructor: string])[];
}

const NOT_FROM_ARGUMENTS = /[cC]lient\.\w+\(|uuid\.|time\.Now|\.Id\(\)/;

function splitArguments(list: string): string[] {
  const pieces = [''];
  let depth = 0;
  for (const character of list) {
    depth += Number('([{'.includes(character)) - Number(')]}'.includes(character));
    if (depth < 0) break;
    if (character === ',' && depth === 0) pieces.push('');
    else pieces[pieces.length - 1] += character;
  }
  return pieces.map((piece) => piece.trim()).filter((piece) => piece !== '');
}

/** What is assigned to a variable anywhere in the function, a call that runs over several lines included. */
function assignmentsTo(variable: string, body: string): string[] {
  const pattern = new RegExp(`(?:^\\s*|if )${variable}(?:, \\w+)? :?= ((?:.*[,(]\\n)*.*)`, 'gm');
  return [...body.matchAll(pattern)].map(([, value = '']) => value.replace(/; .*\{$/, ''));
}

function builtId(body: string, code: string, service: string): BuiltId | undefined {
  const model = /\.Decode\(&?(\w+)\)/.exec(body)?.[1];
  const struct = model && new RegExp(`(?:var ${model} |${model} := &?)(\\w+)`).exec(body)?.[1];
  const fields = (struct && new RegExp(`^type ${struct} struct \\{[^]*?^\\}`, 'm').exec(code)?.[0]) || '';

  const trace = (expression: string, seen: readonly string[]): (string | undefined)[] => {
    if (NOT_FROM_ARGUMENTS.test(expression)) return [undefined];
    const tokens = expression.matchAll(
      /\.Get(?:Ok)?\("([\w.]+)"\)|"[^"]*"|(?<![\w.])([a-zA-Z]\w*)(?:\.([A-Z]\w*)\b(?!\())?/g,
    );
    return [...tokens].flatMap(([, argument, variable, field]) => {
      if (argument !== undefined) return [argument];
      if (variable === undefined || seen.includes(variable)) return [];
      if (variable === model) return [new RegExp(`^\\s*${field}\\s.*tfschema:"(\\w+)`, 'm').exec(fields)?.[1]];
      if (field === 'ResourceData') return [];
      return assignmentsTo(variable, body).flatMap((value) => trace(value, [...seen, variable]));
    });
  };

  let variable = /\.SetI[dD]\([&*]?(\w+)(?:\.ID\(\))?\)/.exec(body)?.[1];
  // The id may only be another one, as text or parsed as a narrower kind.
  const alias = variable && /^(?:\w+\.Parse\w+\()?(\w+)\.ID\(\)\)?$/.exec(assignmentsTo(variable, body)[0] ?? '')?.[1];
  variable = alias ?? variable;
  if (variable === undefined) return undefined;
  const values = assignmentsTo(variable, body);
  const built = values.find((value) => /^\w+\.New\w+ID\(/.test(value)) ?? values[0] ?? '';
  const [, from, name, list] = /^(\w+)\.(?:New|Parse)?(\w+)ID(?:Insensitively)?\(([^]*)/.exec(built) ?? [];
  if (list === undefined) return undefined;
  // An id that is built in a second way, from other arguments, is in doubt. A second `:=` is another variable.
  const isReassigned = new RegExp(`\\b${variable}(?:, \\w+)? = `).test(body);
  const others = isReassigned ? values.flatMap((value) => trace(value, [variable])) : [];
  const steps = splitArguments(list).map((each) => [...new Set(trace(each, [variable]))]);
  if (steps.flat().includes(undefined) || others.some((each) => !steps.flat().includes(each))) return undefined;
  return { constructor: constructorName(from ?? '', name ?? '', service), steps: steps as string[][] };
}

/** Each service has packages `parse` and `validate` of its own. */
function constructorName(from: string, name: string, service: string): string {
  const owner = /^(\w*?)(?:parse|validate)$/i.exec(from)?.[1];
  return `${owner === undefined ? from : owner.toLowerCase() || service}.${name}`;
}

function validatedIn(code: string, service: string): [string, string][] {
  const pattern =
    /"(\w+_ids?)": +(?:commonschema\.ResourceIDReference\w*\(&(\w+)\.(\w+)Id\{|\{(?:(?!"\w+": )[^])*?ValidateFunc: +(\w+)\.(?:Validate)?(\w+)ID,)/g;
  return [...code.matchAll(pattern)].map(([, argument = '', from, name, otherFrom, otherName]) => [
    argument,
    constructorName(from ?? otherFrom ?? '', name ?? otherName ?? '', service),
  ]);
}

function readService(folder: string, service: string): AzureSource[] {
  const files = readdirSync(folder)
    .filter((name) => name.endsWith('.go') && !name.endsWith('_test.go'))
    .map((name) => readFileSync(join(folder, name), 'utf8'));
  const code = files.join('\n');
  const functions = new Map(
    files.flatMap((file) =>
      [...file.matchAll(/^func (?:\((?:\w+ )?\*?(\w+)\) )?(\w+)\([^]*?^\}/gm)].map(
        ([body, receiver, name]) => [receiver === undefined ? name : `${receiver}.${name}`, { body, file }] as const,
      ),
    ),
  );
  const untyped = [...code.matchAll(/"(azurerm_\w+)"(?::|\] =) +(resource\w+)\(\)/g)].map(([, type, maker]) => [
    type,
    /Create: +(\w+)/.exec(functions.get(maker)?.body ?? '')?.[1],
  ]);
  const typed = [...code.matchAll(/(\w+)\) ResourceType\(\) string \{\s*return "(\w+)"/g)].map(([, receiver, type]) => [
    type,
    `${receiver}.Create`,
  ]);
  return [...untyped, ...typed].flatMap(([type, name]) => {
    const create = functions.get(name);
    if (type === undefined || create === undefined) return [];
    // Families such as automation variables hand the work to one function that they share.
    const shared = /^\s*return (resource\w+)\(d, meta/m.exec(create.body)?.[1];
    const { body } = (create.body.includes('.SetI') ? undefined : functions.get(shared)) ?? create;
    const refuses = /ImportAsExists\w*Error\(|ResourceRequiresImport\(/.test(
      body.includes('.SetI') ? body : create.file,
    );
    return { type, service, id: builtId(body, code, service), refuses, validated: validatedIn(create.file, service) };
  });
}

export function readAzurermSource(checkout: string): AzureSource[] {
  const services = join(checkout, 'internal', 'services');
  return readdirSync(services, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => readService(join(services, name), name));
}
