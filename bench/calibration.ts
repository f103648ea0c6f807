// Whether the win chances mean what they say. Usage: npm run bench calibration -- [ROW…] [--games N] [--seed N] [--levels …]
//
// Each game seats two to five players, drawn from the levels. Every seat that is still in gives a sample at the first
// decision of one turn in five. The outcome is its share of the win; a game that is unended after 200 rounds goes to the
// richest. Samples of one game are correlated, so the 95% intervals take whole games as the independent units.
// The Brier score is the mean squared error of a sample, and the rival estimate is a seat's share of all net worth.
import { chancesOf } from "../src/bots/chances.ts";
import { LEVELS } from "../src/bots/level-names.ts";
import { Chance } from "../src/engine/chance.ts";
import type { View } from "../src/engine/view.ts";
import { netWorth } from "../src/engine/worth.ts";
import { Ratio } from "../src/simulation/estimates.ts";
import type { Rules } from "./support/boards.ts";
import { bundledRules, heldOutRules, percent, playOne, withInterval } from "./support/contest.ts";
import { readOptions } from "./support/options.ts";

const MOST_GAP = 0.05;
const TURNS_PER_SAMPLE = 5;

const ROWS: Record<string, Rules[]> = {
  matador: [bundledRules("matador", "full")],
  classic: [bundledRules("classic", "full")],
  quick: [bundledRules("matador", "quick"), bundledRules("classic", "quick")],
  generated: heldOutRules(),
};

const { rows, games, seed, levels } = readOptions(
  ROWS,
  { games: 2000, seed: "9001" },
  {
    levels: { among: LEVELS, usual: ["steady"] },
  },
);

interface Sample {
  readonly stated: number;
  readonly byWorth: number;
  readonly outcome: number;
}

function estimatesOf(view: View): { seat: number; stated: number; byWorth: number }[] {
  const chances = chancesOf(view);
  const seats = view.state.players.flatMap(({ out }, seat) => (out ? [] : [seat]));
  const allWorth = sum(seats, (seat) => netWorth(view, seat));
  return seats.map((seat) => ({ seat, stated: chances[seat] ?? 0, byWorth: netWorth(view, seat) / (allWorth || 1) }));
}

function samplesOf(boards: readonly Rules[], game: number): Sample[] {
  const chance = Chance.fromSeed(`calibration/${seed}/${game}`);
  const players = Array.from({ length: chance.pick([2, 3, 4, 4, 5]) }, () => chance.pick(levels));
  const estimates: ReturnType<typeof estimatesOf> = [];
  let lastTurn = -1;
  const { payoffs } = playOne([chance.pick(boards)], players, seed, game, (decide, view) => {
    if (view.state.turns !== lastTurn && chance.below(TURNS_PER_SAMPLE) === 0) estimates.push(...estimatesOf(view));
    lastTurn = view.state.turns;
    return decide();
  });
  return estimates.map(({ seat, stated, byWorth }) => ({ stated, byWorth, outcome: payoffs[seat] ?? 0 }));
}

function sum<Item>(items: readonly Item[], of: (item: Item) => number): number {
  return items.reduce((total, item) => total + of(item), 0);
}

/** The mean over all samples, with an interval from the spread between games. */
function mean(played: readonly Sample[][], of: (sample: Sample) => number): ReturnType<Ratio["estimate"]> {
  const ratio = new Ratio();
  for (const samples of played) ratio.add(sum(samples, of), samples.length);
  return ratio.estimate(-Infinity);
}

function report(line: string, isMet = true): void {
  if (!isMet) process.exitCode = 1;
  console.log(isMet ? line : `${line}  missed`);
}

function reportTenths(played: readonly Sample[][]): void {
  report(`  Tenth  Games  Stated    True  True less stated`);
  for (let tenth = 0; tenth < 10; tenth++) {
    const inTenth = played.map((samples) =>
      samples.filter(({ stated }) => Math.min(9, Math.floor(10 * stated)) === tenth),
    );
    const count = inTenth.filter((samples) => samples.length > 0).length;
    if (count === 0) continue;
    const rates = [mean(inTenth, ({ stated }) => stated), mean(inTenth, ({ outcome }) => outcome)];
    const gap = mean(inTenth, ({ stated, outcome }) => outcome - stated);
    const cells = rates.map(({ value }) => percent(value).padStart(8)).join("");
    report(
      `${String(tenth + 1).padStart(7)}${String(count).padStart(7)}${cells}  ${withInterval(gap)}`,
      Math.abs(gap.value) <= MOST_GAP,
    );
  }
}

function reportBrier(played: readonly Sample[][]): void {
  const ofChances = ({ stated, outcome }: Sample): number => (stated - outcome) ** 2;
  const ofWorth = ({ byWorth, outcome }: Sample): number => (byWorth - outcome) ** 2;
  const line = (name: string, { value, low, high }: ReturnType<typeof mean>): string =>
    `  ${name.padEnd(26)}${value.toFixed(4).padStart(7)} (${low.toFixed(4)} to ${high.toFixed(4)})`;
  const lead = mean(played, (sample) => ofWorth(sample) - ofChances(sample));
  report(line("Brier score of the chances", mean(played, ofChances)));
  report(line("Of net worth's share", mean(played, ofWorth)));
  report(line("The chances are better by", lead), lead.value > 0);
}

for (const [name, boards] of rows) {
  const played = Array.from({ length: games }, (_, game) => samplesOf(boards, game));
  report(`${name}: ${played.length} games from seed ${seed}, ${played.flat().length} samples`);
  reportTenths(played);
  reportBrier(played);
}
