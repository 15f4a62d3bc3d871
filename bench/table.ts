export interface Row {
  readonly what: string;
  readonly measured: number;
  readonly baseline: number;
  readonly unit: 's' | 'MiB' | 'stages';
  /** The highest ratio that meets the target; none for a row that only informs. */
  readonly target?: number;
}

export const HEADER =
  '| Measured | safeorder | Baseline | Ratio | Target | Met |\n| --- | --: | --: | --: | --: | --- |';

export function lineOf({ what, measured, baseline, unit, target }: Row): string {
  const amount = (value: number) => `${unit === 's' ? value.toFixed(value < 10 ? 2 : 1) : Math.round(value)} ${unit}`;
  const ratio = measured / baseline;
  const verdict = target === undefined ? '' : ratio <= target ? 'yes' : '**no**';
  return `| ${what} | ${amount(measured)} | ${amount(baseline)} | ${ratio.toFixed(2)} | ${target ?? ''} | ${verdict} |`;
}

export const median = (values: readonly number[]) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
