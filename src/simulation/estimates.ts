import type { Estimate } from "./summary.ts";

/** 95% of a normal distribution lies within this many standard deviations. */
const Z = 1.959964;

/** Wilson's interval, which holds for shares near 0 and 1 too. */
export function shareOf(hits: number, trials: number): Estimate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const value = hits / trials;
  const widened = trials + Z * Z;
  const middle = (hits + (Z * Z) / 2) / widened;
  const margin = (Z * Math.sqrt(hits * (1 - value) + (Z * Z) / 4)) / widened;
  return { value, low: hits === 0 ? 0 : middle - margin, high: hits === trials ? 1 : middle + margin };
}

/** The ratio of two totals, with games as the independent samples. With no `under` it is a mean. */
export class Ratio {
  #count = 0;
  #over = 0;
  #under = 0;
  #overSquared = 0;
  #underSquared = 0;
  #product = 0;

  add(over: number, under = 1): void {
    this.#count++;
    this.#over += over;
    this.#under += under;
    this.#overSquared += over * over;
    this.#underSquared += under * under;
    this.#product += over * under;
  }

  /** `least` is a value that the ratio cannot fall below. One sample has no spread to measure. */
  estimate(least = 0): Estimate {
    if (this.#under === 0) return { value: 0, low: 0, high: 0 };
    const value = this.#over / this.#under;
    const scatter = Math.max(0, this.#overSquared - 2 * value * this.#product + value * value * this.#underSquared);
    const margin = (Z * Math.sqrt((scatter * this.#count) / Math.max(1, this.#count - 1))) / this.#under;
    return { value, low: Math.max(least, value - margin), high: value + margin };
  }
}

/** How often each whole number came up. */
export class Histogram {
  readonly counts = new Map<number, number>();
  total = 0;

  add(value: number): void {
    this.counts.set(value, (this.counts.get(value) ?? 0) + 1);
    this.total++;
  }

  countUpTo(limit: number): number {
    return [...this.counts].reduce((sum, [value, count]) => (value <= limit ? sum + count : sum), 0);
  }

  /** The least value with `share` of the samples at or below it. The interval comes from the ranks around it. */
  quantile(share: number): Estimate {
    const rank = this.total * share;
    const margin = Z * Math.sqrt(rank * (1 - share));
    return { value: this.#at(rank), low: this.#at(rank - margin), high: this.#at(rank + margin + 1) };
  }

  #at(rank: number): number {
    const sorted = [...this.counts].toSorted(([a], [b]) => a - b);
    let seen = 0;
    return (sorted.find(([, count]) => (seen += count) >= rank) ?? sorted.at(-1))?.[0] ?? 0;
  }
}
