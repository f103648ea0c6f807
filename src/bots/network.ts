/** A small fitted function: a weighted sum of its inputs, plus one layer of units that count only when positive. */
export interface Network {
  readonly inputs: number;
  readonly units: number;
  /** The direct weight of each input; then for each unit its inputs' weights, its bias and its own weight. */
  readonly weights: Float64Array;
}

/** As `npm run bench fit` stores it. */
export interface StoredNetwork {
  readonly inputs: number;
  readonly units: number;
  readonly thousandths: readonly number[];
}

export function readNetwork({ inputs, units, thousandths }: StoredNetwork): Network {
  return { inputs, units, weights: Float64Array.from(thousandths, (weight) => weight / 1000) };
}

/** The network's value for the inputs that begin at `from`. */
export function outputOf({ inputs, units, weights }: Network, values: Float64Array, from = 0): number {
  let output = 0;
  let at = 0;
  for (; at < inputs; at++) output += (weights[at] ?? 0) * (values[from + at] ?? 0);
  for (let unit = 0; unit < units; unit++, at += inputs + 2) {
    let sum = weights[at + inputs] ?? 0;
    for (let input = 0; input < inputs; input++) sum += (weights[at + input] ?? 0) * (values[from + input] ?? 0);
    if (sum > 0) output += sum * (weights[at + inputs + 1] ?? 0);
  }
  return output;
}
