// Fits the two networks for games with a meter, by self-play. Usage: npm run bench fit-team [chance | value]
import { join } from "node:path";
import { type Network, outputOf } from "../src/bots/network.ts";
import { SteadyBot } from "../src/bots/steady.ts";
import { bestBy, cashGifts, nextBuildings } from "../src/bots/team-expert.ts";
import { TEAM_FEATURES, teamFeatures } from "../src/bots/team-features.ts";
import { ROLL } from "../src/bots/bot.ts";
import type { Action } from "../src/engine/actions.ts";
import { Chance } from "../src/engine/chance.ts";
import type { Decision } from "../src/engine/decisions.ts";
import { Game } from "../src/engine/game.ts";
import { stepsThrown } from "../src/engine/movement.ts";
import type { View } from "../src/engine/view.ts";
import { type Example, fit, randomNetwork, writeNetwork } from "./support/fitting.ts";
import { generatedTeamRules, togetherRules } from "./support/team-boards.ts";

const FOLDER = join("src", "bots");
const ROUNDS = 8;
/** How often the player in a fitting game tries something else, so that the network sees poor choices too. */
const EXPLORING = 0.06;

const TOGETHER = ["together-easy", "together", "together-hard"].map(togetherRules);
const GENERATED = Array.from({ length: 80 }, (_, seed) =>
  generatedTeamRules(`fitted/${seed}`, togetherRules("together").settings),
);
const steady = new SteadyBot();

/** A position, or null where a choice was made at random and what followed says nothing of what went before. */
type Step = Float64Array | null;
interface Played {
  readonly steps: Step[];
  readonly isWon: boolean;
}

/** Chooses an action, and notes the positions to learn from. */
type Player = (view: View, decision: Decision, steps: Step[]) => Action;

function playOne(chance: Chance, isHarder: boolean, decide: Player): Played {
  const rules = chance.pick(chance.below(4) > 0 ? TOGETHER : GENERATED);
  // An expert learns most where it has an even chance.
  const meterLimit = Math.round(rules.settings.meterLimit * (isHarder ? 1 - chance.below(10) / 100 : 1));
  const seed = `fitted/${chance.below(2 ** 31)}`;
  const { game } = Game.start(rules.board, { ...rules.settings, meterLimit }, 1 + chance.below(4), seed);
  const steps: Step[] = [];
  while (game.decision) {
    if (!game.apply(game.decision.seat, decide(game.view, game.decision, steps)).ok)
      throw new Error(`Refused in ${seed}`);
  }
  return { steps, isWon: game.result?.ending === "all-developed" };
}

/** Each position's target blends the network's later estimates with the result: TD(λ), with `trust` as λ. */
function examplesOf(games: readonly Played[], network: Network, trust: number): Example[] {
  const examples: Example[] = [];
  for (const { steps, isWon } of games) {
    let target: number | undefined = isWon ? 1 : 0;
    for (const rows of steps.toReversed()) {
      if (!rows) {
        target = undefined;
        continue;
      }
      const estimate = 1 / (1 + Math.exp(-outputOf(network, rows)));
      if (target !== undefined) examples.push({ rows, shares: [target] });
      target = trust * (target ?? estimate) + (1 - trust) * estimate;
    }
  }
  return examples;
}

function fitChance(): void {
  const chance = Chance.fromSeed("fit-team/chance");
  const games = Array.from({ length: 24_000 }, () =>
    playOne(chance, false, (view, decision, steps) => {
      if (steps.length === 0 || chance.below(8) === 0) steps.push(teamFeatures(view, false));
      return steady.decide(view, decision);
    }),
  );
  const network = randomNetwork(TEAM_FEATURES, 12);
  fit(network, examplesOf(games, network, 1), 1, 0.004);
  for (const stepSize of [0.003, 0.002]) fit(network, examplesOf(games, network, 0.8), 1, stepSize);
  // It ends on the results alone, since learning from its own estimates leaves it too modest.
  fit(network, examplesOf(games, network, 1), 3, 0.0007);
  writeNetwork(join(FOLDER, "goal-network.json"), network);
}

function otherAction(chance: Chance, view: View, { type, seat }: Decision, usual: Action): Action | undefined {
  if (type === "move") return { type, steps: chance.pick(stepsThrown(view)) };
  if (type !== "turn" || usual.type === "give-deed") return undefined;
  return chance.pick([
    ROLL,
    ...nextBuildings(view, seat),
    ...cashGifts(view, seat).filter(() => chance.below(3) === 0),
  ]);
}

function fitValue(): void {
  const chance = Chance.fromSeed("fit-team/value");
  const network = randomNetwork(TEAM_FEATURES, 20);
  let recent: Played[] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const games = Array.from({ length: round === 0 ? 3000 : 800 }, () => {
      let turn = 0;
      return playOne(chance, round > 3, (view, decision, steps) => {
        if (turn !== view.state.turns) steps.push(teamFeatures(view, false));
        turn = view.state.turns;
        const usual = steady.decide(view, decision);
        const other = chance.below(1000) < 1000 * EXPLORING ? otherAction(chance, view, decision, usual) : undefined;
        const action = other ?? (round === 0 ? usual : bestBy(network, view, decision, usual));
        if (other) steps.push(null);
        if (action.type === "roll") steps.push(teamFeatures(view, true));
        return action;
      });
    });
    recent = [...games, ...recent].slice(0, 3200);
    for (let sweep = 0; sweep < (round === 0 ? 8 : 2); sweep++)
      fit(network, examplesOf(recent, network, round === 0 ? 0.95 : 0.7), 1, 0.004 * (1 - (0.75 * round) / ROUNDS));
    console.log(`Round ${round}: ${games.filter(({ isWon }) => isWon).length} of ${games.length} games won`);
  }
  writeNetwork(join(FOLDER, "team-network.json"), network);
}

const [which] = process.argv.slice(2);
if (which !== "value") fitChance();
if (which !== "chance") fitValue();
