/** What the text of two addresses suggests. It groups matches and breaks ties, and never proves anything. */

const KEY = /\[(?:"(?:[^"\\]|\\.)*"|[^\]"]*)\]/g;

export const withoutKeys = (address: string): string => address.replace(KEY, '');
export const keysIn = (address: string): string => address.match(KEY)?.join('') ?? '';
export const lastName = (address: string): string => withoutKeys(address).split('.').at(-1) ?? '';

/** The module that an address lies in, as the text before its type. */
export function prefixOf({ address, type }: { readonly address: string; readonly type: string }): string | undefined {
  const position = `.${address}`.lastIndexOf(`.${type}.`);
  return position < 0 ? undefined : address.slice(0, position);
}
