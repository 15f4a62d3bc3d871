/** What `listener_arn` and `listenerArn` have in common. */
export function fold(name: string): string {
  return name.replaceAll('_', '').toLowerCase();
}

export function camelCase(name: string): string {
  return name.replace(/_+([a-z0-9])/g, (_, letter: string) => letter.toUpperCase());
}

export function snakeCase(name: string): string {
  return name.replace(/(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, '_').toLowerCase();
}

/** A stem that a word shares with its regular plural. It need not be a word itself. */
export function singular(word: string): string {
  return word.replace(/ies$/, 'y').replace(/(?<=.)(s|e)+$/, '');
}
