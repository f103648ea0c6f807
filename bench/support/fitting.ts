// Fits a network to the chances seen in games, by Adam on cross-entropy.
import { writeFileSync } from "node:fs";
import { type Network, outputOf } from "../../src/bots/network.ts";
import { Chance } from "../../src/engine/chance.ts";

/** A row of inputs and a share of the win for each rival. A single row is a team, and its share a chance. */
export interface Example {
  readonly rows: Float64Array;
  readonly shares: readonly number[];
}

const BATCH = 128;
const [MOMENTUM, SMOOTHING, DECAY] = [0.9, 0.999, 0.02];

export function randomNetwork(inputs: number, units: number): Network {
  const chance = Chance.fromSeed("weights");
  const draw = (): number => (chance.below(2001) / 1000 - 1) / Math.sqrt(inputs);
  return { inputs, units, weights: Float64Array.from({ length: inputs + units * (inputs + 2) }, draw) };
}

export function predictedShares(network: Network, { rows, shares }: Example): number[] {
  const outputs = shares.map((_, row) => outputOf(network, rows, row * network.inputs));
  const top = Math.max(...outputs, 0);
  const total = outputs.reduce((sum, output) => sum + Math.exp(output - top), shares.length > 1 ? 0 : Math.exp(-top));
  return outputs.map((output) => Math.exp(output - top) / total);
}

/** Changes the network in place. The step size falls to nothing over the passes. Returns the last pass's mean loss. */
export function fit(network: Network, examples: readonly Example[], passes: number, stepSize: number): number {
  const { weights } = network;
  const zeros = (): Float64Array => new Float64Array(weights.length);
  const [slope, mean, spread] = [zeros(), zeros(), zeros()];
  const chance = Chance.fromSeed("batches");
  const stepsInPass = Math.ceil(examples.length / BATCH);
  const steps = passes * stepsInPass;
  let loss = 0;
  for (let step = 1; step <= steps; step++) {
    slope.fill(0);
    for (let count = 0; count < BATCH; count++) {
      const example = chance.pick(examples);
      predictedShares(network, example).forEach((predicted, row) => {
        const share = example.shares[row] ?? 0;
        addSlope(network, example.rows, row * network.inputs, (predicted - share) / BATCH, slope);
        if (step <= steps - stepsInPass) return;
        loss -= share * Math.log(predicted + 1e-12);
        if (example.shares.length === 1) loss -= (1 - share) * Math.log(1 - predicted + 1e-12);
      });
    }
    const size = stepSize * (1 - step / steps) * Math.min(1, step / 200);
    for (let at = 0; at < weights.length; at++) {
      const now = slope[at] ?? 0;
      const drift = (mean[at] = MOMENTUM * (mean[at] ?? 0) + (1 - MOMENTUM) * now);
      const noise = (spread[at] = SMOOTHING * (spread[at] ?? 0) + (1 - SMOOTHING) * now * now);
      weights[at] = (weights[at] ?? 0) * (1 - size * DECAY) - (size * drift) / (Math.sqrt(noise) + 1e-8);
    }
  }
  return loss / (stepsInPass * BATCH);
}

function addSlope(
  { inputs, units, weights }: Network,
  values: Float64Array,
  from: number,
  error: number,
  slope: Float64Array,
): void {
  let at = 0;
  for (; at < inputs; at++) slope[at] = (slope[at] ?? 0) + error * (values[from + at] ?? 0);
  for (let unit = 0; unit < units; unit++, at += inputs + 2) {
    let sum = weights[at + inputs] ?? 0;
    for (let input = 0; input < inputs; input++) sum += (weights[at + input] ?? 0) * (values[from + input] ?? 0);
    if (sum <= 0) continue;
    const back = error * (weights[at + inputs + 1] ?? 0);
    for (let input = 0; input < inputs; input++)
      slope[at + input] = (slope[at + input] ?? 0) + back * (values[from + input] ?? 0);
    slope[at + inputs] = (slope[at + inputs] ?? 0) + back;
    slope[at + inputs + 1] = (slope[at + inputs + 1] ?? 0) + error * sum;
  }
}

export function writeNetwork(file: string, { inputs, units, weights }: Network): void {
  const thousandths = Array.from(weights, (weight) => Math.round(weight * 1000));
  writeFileSync(file, `${JSON.stringify({ inputs, units, thousandths })}\n`);
}
