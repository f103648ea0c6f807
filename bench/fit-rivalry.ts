// Fits src/bots/rivalry-network.json to games between computer players: npm run bench fit-rivalry [SCALE]
// It sees the bundled boards and generated ones named "fitted/N", and never the published policies.
import type { Bot } from "../src/bots/bot.ts";
import { casualBot } from "../src/bots/casual.ts";
import { ExpertBot } from "../src/bots/expert.ts";
import { INPUTS, writeInputs } from "../src/bots/features.ts";
import type { Network } from "../src/bots/network.ts";
import { ProspectFinder } from "../src/bots/prospects.ts";
import { SteadyBot } from "../src/bots/steady.ts";
import { offeringsOf } from "../src/edition/model/edition.ts";
import { Chance } from "../src/engine/chance.ts";
import { Game } from "../src/engine/game.ts";
import { payoffsOf } from "../src/engine/goal.ts";
import { hasMeter, MAX_SEATS, seatRange } from "../src/engine/settings.ts";
import { layoutOf } from "../src/engine/board.ts";
import { BANK, cloneState } from "../src/engine/state.ts";
import { tradableDeeds } from "../src/engine/trade.ts";
import { deedAt, groupAt, holdingAt, missing, playerAt, seatsAfter } from "../src/engine/view.ts";
import { bundledEditions } from "../src/node/bundled-editions.ts";
import { openEdition } from "../src/node/edition-files.ts";
import { packageFile } from "../src/node/package-files.ts";
import { generatedRules, type Rules } from "./support/boards.ts";
import { type Example, fit, predictedShares, randomNetwork, writeNetwork } from "./support/fitting.ts";

const UNITS = 24;
const SCALE = Number(process.argv[2] ?? 1);
/** Each stage plays with the network of the one before, and fits it again. */
const STAGES = [
  { games: 12_000, expertShare: 0, stepSize: 0.004 },
  { games: 36_000, expertShare: 0, stepSize: 0.002 },
  { games: 7200, expertShare: 0.5, stepSize: 0.001 },
  { games: 9600, expertShare: 0.5, stepSize: 0.0006 },
];
/** The weight of what really followed a position, against the estimate one sample later. */
const TRUST_IN_OUTCOME = 0.8;
const LONGEST_GAME = 150;
const SAMPLES_A_GAME = 14;

const chance = Chance.fromSeed("fit-rivalry");
const bundled: Rules[] = bundledEditions()
  .flatMap((name) => offeringsOf(openEdition(name).edition ?? missing("edition", 0)))
  .filter(({ settings }) => !hasMeter(settings));
const generated = Array.from({ length: 300 }, (_, board) => generatedRules(`fitted/${board}`));

function drawRules(): Rules {
  const { edition, settings } = chance.pick(chance.below(2) ? bundled : generated);
  const roundLimit = chance.below(5) ? LONGEST_GAME : 10 + chance.below(60);
  const houseRules = chance.pick([
    ...Array.from({ length: 12 }, () => ({})),
    { debt: "forgive", roundLimit: 10 + chance.below(30) },
    { trades: "none" },
    { endAtBankruptcy: true },
  ] as const);
  return { edition, settings: { ...settings, roundLimit, ...houseRules } };
}

/** The game after a trade or a windfall that no player would choose, so that the network learns what those are worth. */
function disturbed(game: Game): Game {
  const { view } = game;
  const snapshot = game.snapshot();
  const state = cloneState(snapshot.state);
  const changed = { ...view, state };
  const [first = 0, second = 0] = chance.shuffled(seatsAfter(view, 0));
  for (const [giver, taker] of [
    [first, second],
    [second, first],
  ] as const) {
    const deeds = tradableDeeds(view, giver).filter((square) => holdingAt(view, square).level === 0);
    if (deeds.length === 0 || chance.below(3) === 0) continue;
    const group = groupAt(view, deedAt(view, chance.pick(deeds)).group);
    const isUnbuilt = group.every((square) => holdingAt(view, square).level === 0);
    const owners = chance.below(3) ? [giver] : seatsAfter(view, 0);
    for (const square of isUnbuilt ? group : []) {
      const holding = holdingAt(changed, square);
      if (holding.owner !== BANK && owners.includes(holding.owner)) holding.owner = taker;
    }
  }
  const sum = Math.floor((playerAt(view, first).cash * chance.below(101)) / 100);
  playerAt(changed, first).cash -= sum;
  if (chance.below(4)) playerAt(changed, second).cash += sum;
  return Game.restore(view.board, view.settings, { ...snapshot, state });
}

interface Sample {
  readonly rows: Float64Array;
  readonly seats: readonly number[];
  /** What followed it says nothing of it. */
  readonly isDisturbed: boolean;
}

function playSampled(network: Network, expertShare: number): { samples: Sample[]; payoffs: number[] } {
  const { edition, settings } = drawRules();
  const { min, max } = seatRange(layoutOf(edition), settings);
  const count = Math.max(min, Math.min(max, chance.pick([2, 3, 4, 4, 4, 4, 5, 6])));
  const [steady, expert] = [new SteadyBot(), new ExpertBot(network)];
  const hasExperts = chance.below(100) < 100 * expertShare;
  const levels: Bot[] = hasExperts
    ? [expert, expert, steady]
    : chance.below(6)
      ? [steady]
      : [steady, steady, casualBot];
  const bots = Array.from({ length: count }, () => chance.pick(levels));
  let { game } = Game.start(edition, settings, count, `${chance.below(2 ** 30)}`);
  const finder = new ProspectFinder(game.view);
  const disturbances = new Set([0, 1].map(() => 1 + chance.below(count * 30)));
  const samples: Sample[] = [];
  const rows = new Float64Array(MAX_SEATS * INPUTS);
  for (let turn = 0, decision = game.decision; decision; decision = game.decision) {
    const { view } = game;
    if (decision.type === "turn" && view.state.turns !== turn) {
      turn = view.state.turns;
      const isDisturbed = disturbances.has(turn);
      if (
        isDisturbed ||
        disturbances.has(turn - 1) ||
        chance.below(count + view.state.round) < 3 ||
        chance.below(12) === 0
      ) {
        const seats = writeInputs(view, finder.find(view), rows);
        samples.push({ rows: rows.slice(0, seats.length * INPUTS), seats, isDisturbed });
      }
      if (isDisturbed) game = disturbed(game);
    }
    const action = (bots[decision.seat] ?? steady).decide(game.view, decision);
    if (!game.apply(decision.seat, action).ok) throw new Error(`${JSON.stringify(action)} was refused`);
  }
  return { samples, payoffs: payoffsOf(game.view) };
}

/** Works back from the result, mixing in the network's own estimates, which are steadier than the dice. */
function examplesFrom(network: Network, expertShare: number, isFitted: boolean): Example[] {
  const { samples, payoffs } = playSampled(network, expertShare);
  const examples: Example[] = [];
  let later = payoffs;
  for (const { rows, seats, isDisturbed } of samples.toReversed()) {
    if (isDisturbed && !isFitted) break;
    const example = { rows, shares: seats.map((seat) => later[seat] ?? 0) };
    if (!isDisturbed && chance.below(samples.length) < SAMPLES_A_GAME) examples.push(example);
    if (!isFitted) continue;
    const predicted = predictedShares(network, example);
    const trust = isDisturbed ? 0 : TRUST_IN_OUTCOME;
    later = later.map((share, seat) => trust * share + (1 - trust) * (predicted[seats.indexOf(seat)] ?? 0));
  }
  return examples;
}

const network = randomNetwork(INPUTS, UNITS);
STAGES.forEach(({ games, expertShare, stepSize }, stage) => {
  const examples = Array.from({ length: games * SCALE }, () => examplesFrom(network, expertShare, stage > 0)).flat();
  const loss = fit(network, examples, 3, stepSize);
  console.log(
    `Stage ${stage + 1}: ${examples.length} positions, loss ${loss.toFixed(4)}, ${Math.round(process.uptime())} s`,
  );
});
writeNetwork(packageFile("src", "bots", "rivalry-network.json"), network);
