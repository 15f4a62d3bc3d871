export interface Amount {
  readonly value: number;
  /** User and system seconds, with those of child processes. Only a time has them. */
  readonly cpu?: number;
}

export interface Row {
  readonly what: string;
  readonly measured: Amount;
  readonly baseline: Amount;
  readonly unit: 's' | 'MiB' | 'commands';
  /** The highest ratio that meets the target. */
  readonly target: number;
}

export const HEADER = [
  '| Measured | safeorder | Baseline | Ratio | Target | Met | CPU | Baseline CPU | CPU ratio |',
  '| --- | --: | --: | --: | --: | --- | --: | --: | --: |',
].join('\n');

function cellsOf(measured: number, baseline: number, unit: Row['unit']): string[] {
  const amount = (value: number) => (unit === 's' ? value.toFixed(value < 10 ? 2 : 1) : Math.round(value));
  const suffix = unit === 'commands' ? '' : ` ${unit}`;
  return [amount(measured) + suffix, amount(baseline) + suffix, (measured / baseline).toFixed(2)];
}

export function lineOf({ what, measured, baseline, unit, target }: Row): string {
  const met = measured.value / baseline.value <= target ? 'yes' : '**no**';
  const cpu = measured.cpu && baseline.cpu ? cellsOf(measured.cpu, baseline.cpu, 's') : ['', '', ''];
  return `| ${[what, ...cellsOf(measured.value, baseline.value, unit), target, met, ...cpu].join(' | ')} |`;
}
