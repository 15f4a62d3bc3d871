/** HCL's blocks and expressions as plain data, as far as they are needed to tell what a value is. */
import type { Node, Parser } from 'web-tree-sitter';

export type Term =
  | { readonly kind: 'literal'; readonly value: string | number | boolean | null }
  | { readonly kind: 'name'; readonly name: string }
  /** Both `of.key` and `of[key]`. */
  | { readonly kind: 'member'; readonly of: Term; readonly key: Term }
  | { readonly kind: 'template' | 'tuple' | 'conditional'; readonly terms: readonly Term[] }
  /** An operator is a function too. */
  | { readonly kind: 'call'; readonly name: string; readonly terms: readonly Term[] }
  | { readonly kind: 'object'; readonly entries: readonly (readonly [key: Term, value: Term])[] }
  | {
      readonly kind: 'for';
      /** Of the value, or of the key and the value. */
      readonly names: readonly string[];
      readonly over: Term;
      /** Absent when it makes a tuple. */
      readonly key: Term | undefined;
      readonly value: Term;
      readonly filter: Term | undefined;
    }
  | { readonly kind: 'other' };

export interface Expression {
  readonly text: string;
  readonly term: Term;
  /** As the plan's JSON writes them, such as `aws_vpc.main[0].id`. */
  readonly references: readonly string[];
  /** It calls a function whose result no plan knows. */
  readonly impure: boolean;
}

export interface Body {
  readonly text: string;
  readonly attributes: ReadonlyMap<string, Expression>;
  readonly blocks: readonly { readonly type: string; readonly label: string | undefined; readonly body: Body }[];
}

const OTHER: Term = { kind: 'other' };
const STEPS = new Set(['get_attr', 'index', 'splat']);
const IMPURE = new Set(['timestamp', 'uuid', 'bcrypt']);
const literal = (value: string | number | boolean | null): Term => ({ kind: 'literal', value });

const childrenOf = (node: Node): Node[] => node.namedChildren.filter(({ type }) => type !== 'comment');
const childOf = (node: Node, type: string): Node | undefined => node.namedChildren.find((each) => each.type === type);
const expressionsIn = (node: Node | undefined): Node[] =>
  node?.namedChildren.filter(({ type }) => type === 'expression') ?? [];
const termOf = (node: Node | undefined): Term => (node === undefined ? OTHER : chainOf(childrenOf(node)));

/** The grammar gives an operand and the steps after it as siblings. */
function chainOf([first, ...steps]: readonly Node[]): Term {
  return steps.reduce(
    (of, step): Term => {
      const key = step.type === 'get_attr' ? literal(step.lastNamedChild?.text ?? '') : indexOf(step);
      return { kind: 'member', of, key };
    },
    first === undefined ? OTHER : operandOf(first),
  );
}

function indexOf(step: Node): Term {
  const inner = step.type === 'index' ? step.firstNamedChild : null;
  if (inner === null) return OTHER;
  return inner.type === 'legacy_index' ? literal(Number(inner.text.slice(1))) : termOf(expressionsIn(inner)[0]);
}

/** Escapes and strip markers are rare in a setting, and are left unread. */
function templateOf(node: Node): Term {
  if (/\\|\$\$\{|%\{|\{~|~\}/.test(node.text)) return OTHER;
  const terms: Term[] = [];
  const textBetween = (from: number, to: number): void => {
    if (to > from) terms.push(literal(node.text.slice(from - node.startIndex, to - node.startIndex)));
  };
  let at = node.startIndex + 1;
  for (const piece of node.namedChildren.filter(({ type }) => type === 'template_interpolation')) {
    textBetween(at, node.startIndex + node.text.indexOf('${', at - node.startIndex));
    terms.push(termOf(expressionsIn(piece)[0]));
    at = piece.endIndex;
  }
  textBetween(at, node.endIndex - 1);
  return terms.length === 1 ? (terms[0] ?? OTHER) : { kind: 'template', terms };
}

/** The grammar reads `a ? b : c ? d : e` as `(a ? b : c) ? d : e`. HCL has it the other way. */
function conditionalOf(node: Node): Term {
  const flat = (each: Node): Node[] => {
    const parts = expressionsIn(each);
    const inner = parts[0]?.firstNamedChild;
    return inner?.type === 'conditional' ? [...flat(inner), ...parts.slice(1)] : parts;
  };
  const nest = (terms: Term[]): Term =>
    terms.length <= 1
      ? (terms[0] ?? OTHER)
      : { kind: 'conditional', terms: [...terms.slice(0, 2), nest(terms.slice(2))] };
  return nest(flat(node).map(termOf));
}

function operationOf(node: Node): Term {
  const operator = node.children.find(({ isNamed, type }) => !isNamed && !'()'.includes(type));
  if (operator === undefined) return OTHER;
  const parts = childrenOf(node);
  const sides = [
    parts.filter(({ startIndex }) => startIndex < operator.startIndex),
    parts.filter(({ startIndex }) => startIndex > operator.startIndex),
  ];
  return { kind: 'call', name: operator.text, terms: sides.filter((side) => side.length > 0).map(chainOf) };
}

function entryOf(element: Node): readonly [Term, Term] {
  const [key, value] = expressionsIn(element);
  const isBare = key?.namedChildCount === 1 && key.firstNamedChild?.type === 'variable_expr';
  return [isBare ? literal(key.text) : termOf(key), termOf(value)];
}

function loopOf(node: Node): Term {
  const [intro, filter] = [childOf(node, 'for_intro'), childOf(node, 'for_cond')];
  if (intro === undefined || childOf(node, 'ellipsis') !== undefined) return OTHER;
  const results = expressionsIn(node);
  return {
    kind: 'for',
    names: namesBoundBy(intro),
    over: termOf(expressionsIn(intro)[0]),
    key: results.length > 1 ? termOf(results[0]) : undefined,
    value: termOf(results.at(-1)),
    filter: filter && termOf(expressionsIn(filter)[0]),
  };
}

const namesBoundBy = (intro: Node): string[] =>
  intro.namedChildren.filter(({ type }) => type === 'identifier').map(({ text }) => text);

function operandOf(node: Node): Term {
  switch (node.type) {
    case 'expression':
    case 'literal_value':
    case 'template_expr':
    case 'collection_value':
    case 'operation':
    case 'for_expr':
      return termOf(node);
    case 'null_lit':
      return literal(null);
    case 'bool_lit':
      return literal(node.text === 'true');
    case 'numeric_lit':
      return literal(Number(node.text));
    case 'string_lit':
    case 'quoted_template':
      return templateOf(node);
    case 'variable_expr':
      return { kind: 'name', name: node.text };
    case 'conditional':
      return conditionalOf(node);
    case 'unary_operation':
    case 'binary_operation':
      return operationOf(node);
    case 'function_call': {
      const list = childOf(node, 'function_arguments');
      if (list !== undefined && childOf(list, 'ellipsis') !== undefined) return OTHER;
      return { kind: 'call', name: node.firstNamedChild?.text ?? '', terms: expressionsIn(list).map(termOf) };
    }
    case 'tuple':
      return { kind: 'tuple', terms: expressionsIn(node).map(termOf) };
    case 'object':
      return { kind: 'object', entries: node.namedChildren.filter(({ type }) => type === 'object_elem').map(entryOf) };
    case 'for_tuple_expr':
    case 'for_object_expr':
      return loopOf(node);
    default:
      return OTHER;
  }
}

/** A reference ends where an index is computed. */
function referenceAt(name: Node): string {
  let text = name.text;
  for (let step = name.nextNamedSibling; step !== null && STEPS.has(step.type); step = step.nextNamedSibling) {
    const key = step.type === 'get_attr' ? undefined : indexOf(step);
    if (key !== undefined && key.kind !== 'literal') break;
    text += key === undefined ? `.${step.lastNamedChild?.text}` : `[${JSON.stringify(key.value)}]`;
  }
  return text;
}

function expressionOf(node: Node): Expression {
  const bound = new Set(node.descendantsOfType(['for_intro', 'template_for_start']).flatMap(namesBoundBy));
  const names = node.descendantsOfType('variable_expr').filter(({ text }) => !bound.has(text));
  return {
    text: node.text,
    term: node.hasError ? OTHER : termOf(node),
    references: [...new Set(names.map(referenceAt).filter((text) => text.includes('.')))],
    impure: node.descendantsOfType('function_call').some((call) => IMPURE.has(call.firstNamedChild?.text ?? '')),
  };
}

function bodyOf(block: Node): Body {
  const members = childOf(block, 'body')?.namedChildren ?? [];
  const attributes = new Map<string, Expression>();
  for (const member of members.filter(({ type }) => type === 'attribute')) {
    const [value] = expressionsIn(member);
    if (value !== undefined) attributes.set(member.firstNamedChild?.text ?? '', expressionOf(value));
  }
  const blocks = members
    .filter(({ type }) => type === 'block')
    .map((member) => {
      const [type, label] = member.namedChildren.filter((each) => ['identifier', 'string_lit'].includes(each.type));
      return { type: type?.text ?? '', label: label?.text.replaceAll('"', ''), body: bodyOf(member) };
    });
  return { text: block.text, attributes, blocks };
}

/** The body of one block, from its text. Undefined if the grammar cannot make sense of all of it. */
export function parseBody(parser: Parser, text: string): Body | undefined {
  const tree = parser.parse(`${text}\n`);
  try {
    const block = tree?.rootNode.hasError === false ? tree.rootNode.firstNamedChild?.firstNamedChild : undefined;
    return block?.type === 'block' ? bodyOf(block) : undefined;
  } finally {
    tree?.delete();
  }
}
