// Predicts one measure at any point from noisy trials at others: Gaussian process regression.

/** Trials further apart than this many doublings say little about each other. */
const REACH = 3;
/** Rounded sums make a measure jump a little between close points. As a share of its `spread`. */
const ROUGHNESS = 0.02;

export type Point = readonly number[];

/** From 1 for the same point down to 0, by the Matérn 5/2 kernel. */
export function likenessOf(a: Point, b: Point): number {
  let squares = 0;
  for (let axis = 0; axis < a.length; axis++) squares += ((a[axis] ?? 0) - (b[axis] ?? 0)) ** 2;
  const distance = Math.sqrt(5 * squares) / REACH;
  return (1 + distance + distance ** 2 / 3) * Math.exp(-distance);
}

/** A point is given as its likeness to each trial so far, which all the surfaces of one search share. */
export class Surface {
  readonly #spread: number;
  readonly #values: number[] = [];
  /** The rows of the Cholesky factor of the trials' covariance. */
  readonly #factor: number[][] = [];
  #fit: { readonly mean: number; readonly weights: readonly number[] } | undefined;

  /** `spread` is how much the true measure varies from one point to a distant one. */
  constructor(spread: number) {
    this.#spread = spread;
  }

  add(likenesses: readonly number[], value: number, standardError: number): void {
    const row = this.#solve(likenesses);
    row.push(Math.sqrt(1 + ROUGHNESS ** 2 + (standardError / this.#spread) ** 2 - dot(row, row)));
    this.#factor.push(row);
    this.#values.push(value);
    this.#fit = undefined;
  }

  at(likenesses: readonly number[]): number {
    const { mean, weights } = (this.#fit ??= this.#refit());
    return mean + dot(weights, likenesses);
  }

  #refit(): { mean: number; weights: number[] } {
    const mean = this.#values.reduce((sum, value) => sum + value, 0) / this.#values.length;
    const weights = this.#solve(this.#values.map((value) => value - mean));
    for (const [index, row] of [...this.#factor.entries()].toReversed()) {
      const weight = (weights[index] = (weights[index] ?? 0) / (row[index] ?? 1));
      for (let earlier = 0; earlier < index; earlier++)
        weights[earlier] = (weights[earlier] ?? 0) - weight * (row[earlier] ?? 0);
    }
    return { mean, weights };
  }

  /** The vector that the factor turns into `product`. */
  #solve(product: readonly number[]): number[] {
    const solved: number[] = [];
    for (const [index, row] of this.#factor.entries())
      solved.push(((product[index] ?? 0) - dot(solved, row)) / (row[index] ?? 1));
    return solved;
  }
}

/** Over the length of `a`. */
function dot(a: readonly number[], b: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += (a[index] ?? 0) * (b[index] ?? 0);
  return sum;
}
