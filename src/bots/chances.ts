import { Game } from "../engine/game.ts";
import { isTeamGame, payoffsOf } from "../engine/goal.ts";
import { MAX_SEATS } from "../engine/settings.ts";
import type { View } from "../engine/view.ts";
import { INPUTS, writeInputs } from "./features.ts";
import { chanceOfGoal } from "./goal-chance.ts";
import { type Network, outputOf, readNetwork } from "./network.ts";
import { ProspectFinder } from "./prospects.ts";
import stored from "./rivalry-network.json" with { type: "json" };
import { SteadyBot } from "./steady.ts";

/** Bounds the settling of an estate of very many deeds. */
const MOST_ACTIONS_TO_SETTLE = 200;

/** Each seat's chance of winning, from 0 to 1. Among rivals, an open question is first settled as `steady` would. */
export function chancesOf(view: View): number[] {
  const now = isTeamGame(view.settings) ? view : settled(view);
  if (now.state.result) return payoffsOf(now);
  const inTime = chanceOfGoal(now);
  if (isTeamGame(now.settings)) return now.state.players.map(({ out }) => (out ? 0 : inTime));
  return new Estimator(now).chances(now).map((chance) => chance * inTime);
}

function settled(view: View): View {
  if (!view.state.decision || view.state.decision.type === "turn") return view;
  const game = Game.imagine(view, "");
  const steady = new SteadyBot();
  for (let count = 0; count < MOST_ACTIONS_TO_SETTLE && game.decision && game.decision.type !== "turn"; count++)
    game.apply(game.decision.seat, steady.decide(game.view, game.decision));
  return game.view;
}

/** Estimates who comes out ahead in positions of one board and one set of rules, with no question open. */
export class Estimator {
  readonly #finder: ProspectFinder;
  readonly #network: Network;
  readonly #rows = new Float64Array(MAX_SEATS * INPUTS);

  constructor(view: View, network: Network = readNetwork(stored)) {
    this.#finder = new ProspectFinder(view);
    this.#network = network;
  }

  chances(view: View): number[] {
    const seats = writeInputs(view, this.#finder.find(view), this.#rows);
    const weights = view.state.players.map(() => 0);
    let total = 0;
    seats.forEach((seat, row) => {
      total += weights[seat] = Math.exp(outputOf(this.#network, this.#rows, row * INPUTS));
    });
    return weights.map((weight) => weight / total);
  }
}
