/** Gives the one spelling of a value that an API takes in several. */
import ipaddr from 'ipaddr.js';
import type { Part } from './rules.js';

export function inForm(text: string, { form, roots = [] }: Part): string {
  switch (form) {
    case undefined:
      return text;
    case 'path':
      return text.split('/').filter(Boolean).join('/') || '/';
    case 'dns':
      return text
        .replace(/\\([0-3][0-7]{2})/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8)))
        .replace(/(?<=.)\.$/, '')
        .toLowerCase();
    case 'file':
      return filePath(text, roots);
    case 'cidr':
      return network(text);
  }
}

/** "www" in the zone example.com is www.example.com, and "." is the zone's own name. */
export function inZone(name: string, zone: string): string {
  if (name === '.') return zone;
  return name === zone || name.endsWith(`.${zone}`) ? name : `${name}.${zone}`;
}

/** "a/b/c" gives "a" and "a/b". */
export function ancestorsOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index)).filter(Boolean);
}

function network(text: string): string {
  if (!ipaddr.isValidCIDR(text)) return text;
  const [address, bits] = ipaddr.parseCIDR(text);
  const family = address.kind() === 'ipv4' ? ipaddr.IPv4 : ipaddr.IPv6;
  return `${family.networkAddressFromCIDR(text).toString()}/${bits}`;
}

const DRIVE = /^[a-z]:[\\/]/i;

/** Without "." and, where there is a folder to leave, without "..". An absolute path starts with "" or a drive. */
function stepsOf(path: string): string[] {
  const [first = '', ...rest] = path.split('/');
  const isAbsolute = first === '' || DRIVE.test(path);
  const steps: string[] = [];
  for (const step of isAbsolute ? rest : [first, ...rest]) {
    if (step === '' || step === '.') continue;
    if (step !== '..') steps.push(step);
    else if (steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (!isAbsolute) steps.push(step);
  }
  return isAbsolute ? [first.toUpperCase(), ...steps] : steps;
}

/**
 * Relative if the file is under a root, and absolute if not. With the root /srv/app, "./out//a", "/srv/app/out/a" and
 * "../app/out/a" all give "out/a", and "../b" gives "/srv/b".
 */
function filePath(text: string, roots: readonly string[]): string {
  // A backslash is an ordinary character in a name, except on Windows.
  const onWindows = [text, ...roots].some((path) => DRIVE.test(path));
  const slashed = (path: string): string => (onWindows ? path.replaceAll('\\', '/') : path);
  const path = slashed(text);
  const isRelative = !path.startsWith('/') && !DRIVE.test(path);
  const steps = stepsOf(isRelative && roots[0] !== undefined ? `${slashed(roots[0])}/${path}` : path);
  const root = roots
    .map((each) => stepsOf(slashed(each)))
    .find((each) => each.every((step, index) => steps[index] === step));
  return steps.slice(root?.length ?? 0).join('/') || '.';
}
