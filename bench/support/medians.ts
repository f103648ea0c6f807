import { Histogram } from "../../src/simulation/estimates.ts";
import type { Estimate } from "../../src/simulation/summary.ts";

/** With its 95% interval, from the ranks around it. With six samples or fewer, that is their whole range. */
export function medianOf(samples: readonly number[]): Estimate {
  const histogram = new Histogram();
  for (const sample of samples) histogram.add(sample);
  return histogram.quantile(0.5);
}

/** As in "1.5 (1.4 to 1.7)". */
export function withInterval(samples: readonly number[], digits = 0): string {
  const { value, low, high } = medianOf(samples);
  const text = (number: number): string =>
    number.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
  return `${text(value)} (${text(low)} to ${text(high)})`;
}

/** Of samples that were taken in pairs. */
export function ratios(over: readonly number[], under: readonly number[]): number[] {
  return over.map((sample, index) => sample / (under[index] ?? Number.NaN));
}
