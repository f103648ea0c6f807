// How `expert` plays in a team: it tries its choices on copies of the game, and a fitted network judges each.
import type { Action } from "../engine/actions.ts";
import { squareAfter } from "../engine/board.ts";
import { buildCost, buildRefusal } from "../engine/building.ts";
import { Chance } from "../engine/chance.ts";
import type { Decision } from "../engine/decisions.ts";
import { Game } from "../engine/game.ts";
import { givingRefusal } from "../engine/gifts.ts";
import { isTeamGame } from "../engine/goal.ts";
import { stepsThrown } from "../engine/movement.ts";
import type { Settings } from "../engine/settings.ts";
import { BANK } from "../engine/state.ts";
import { deedAt, groupTally, holdingAt, playerAt, seatsAfter, type View } from "../engine/view.ts";
import { BUY, DECLINE, ROLL } from "./bot.ts";
import weights from "./team-network.json" with { type: "json" };
import { type Network, outputOf, readNetwork } from "./network.ts";
import { jobsOf } from "./schedule.ts";
import { SteadyBot } from "./steady.ts";
import { TEAM_FEATURES, teamFeatures } from "./team-features.ts";

const FITTED = /* @__PURE__ */ readNetwork(weights);
/** With these four, a decision judges at most a few hundred positions on any board. */
const [BUILDINGS_AHEAD, GROUPS_WEIGHED, CARDS_WEIGHED, ANSWERS_AHEAD] = [6, 5, 24, 12];
/** The log-odds that stand for a game that is won. */
const WON = 50;
/** Above these log-odds every choice wins, and `steady` gets there sooner. */
const SURE = 6;
/** The log-odds that a gift must add, so that money is not passed about for nothing. */
const COST_OF_GIVING = 0.02;
/** The copies never roll. This draws their crises, the same for every choice, and says nothing of the real game. */
const OWN_CHANCE = Chance.fromSeed("team").save();

/** An action, and the log-odds of winning after it. */
interface Option {
  readonly action: Action;
  readonly odds: number;
}

/** `usual` is what `steady` would do. */
export function playExpertlyForGoal(view: View, decision: Decision, usual: Action): Action {
  const isOpen = isFittedFor(view) && outputOf(FITTED, teamFeatures(view, false)) < SURE;
  return isOpen ? bestBy(FITTED, view, decision, usual) : usual;
}

/** The choice that `network` likes best. Deeds, trades and jail go as `usual`, so that a partner can foresee them. */
export function bestBy(network: Network, view: View, decision: Decision, usual: Action): Action {
  const search = new Search(view, network);
  switch (decision.type) {
    case "turn":
      return ["roll", "build", "give-cash"].includes(usual.type) ? search.spend(view, decision.seat) : usual;
    case "move":
      return bestOf(stepsThrown(view).map((steps) => search.move(view, decision.seat, steps))).action;
    case "buy":
      return usual.type === "buy" ? search.buy(view).action : usual;
    default:
      return usual;
  }
}

/** The network has seen only teams that can pass deeds on and that no debt can ruin. Elsewhere `steady` plays better. */
function isFittedFor({ settings, state }: View): boolean {
  return isTeamGame(settings) && settings.debt === "forgive" && (settings.gifts > 0 || state.players.length === 1);
}

/** Of equals, the first. */
function bestOf(options: readonly Option[]): Option {
  return options.reduce((best, next) => (next.odds > best.odds ? next : best));
}

/** The rules for the copies: a card comes off the top, where it was put, and no quiz answer is left to luck. */
const withoutLuck = new WeakMap<Settings, Settings>();

class Search {
  readonly #network: Network;
  readonly #settings: Settings;
  readonly #decks: number[][] = [];
  readonly #steady = new SteadyBot();
  readonly #values = new Float64Array(TEAM_FEATURES);

  constructor({ board, settings, state }: View, network: Network) {
    this.#network = network;
    this.#settings = withoutLuck.get(settings) ?? { ...settings, cardDraw: "deck", quizRate: 100 };
    withoutLuck.set(settings, this.#settings);
    if (state.decision?.type !== "move") return;
    const held = new Set(state.players.flatMap(({ cards }) => cards));
    board.cards.forEach(({ deck }, card) => {
      while (this.#decks.length <= deck) this.#decks.push([]);
      if (!held.has(card)) this.#decks[deck]?.push(card);
    });
  }

  /** Builds the best next thing for as long as it can, and weighs stopping, with or without a gift, at each step. */
  spend(start: View, seat: number): Action {
    const options: Option[] = [];
    let first: Action | undefined;
    let [view, odds] = [start, this.#judge(start, true)];
    for (let built = 0; ; built++) {
      options.push({ action: first ?? ROLL, odds });
      for (const gift of view.state.result ? [] : cashGifts(view, seat))
        options.push({ action: first ?? gift, odds: this.#judge(this.#after(view, gift), true) - COST_OF_GIVING });
      const builds = built < BUILDINGS_AHEAD && !view.state.result ? nextBuildings(view, seat) : [];
      if (builds.length === 0) return bestOf(options).action;
      const from = view;
      const best = bestOf(builds.map((action) => ({ action, odds: this.#judge(this.#after(from, action), true) })));
      first ??= best.action;
      [view, odds] = [this.#after(view, best.action), best.odds];
    }
  }

  /** A move to a card is worth the mean over the deck. */
  move(view: View, seat: number, steps: number): Option {
    const action = { type: "move", steps } as const;
    const square = view.board.squares[squareAfter(view.board, playerAt(view, seat).position, steps)];
    if (square?.kind !== "chance") return { action, odds: this.#settle(this.#after(view, action)) };
    const deck = this.#decks[square.deck] ?? [];
    const draws = Math.min(CARDS_WEIGHED, deck.length);
    let [wins, losses] = [0, 0];
    for (let draw = 0; draw < draws; draw++) {
      const top = Math.floor((draw * deck.length) / draws);
      const decks = this.#decks.with(square.deck, [...deck.slice(top), ...deck.slice(0, top)]);
      const odds = this.#settle(this.#after(view, action, decks));
      wins += 1 / (1 + Math.exp(-odds));
      losses += 1 / (1 + Math.exp(odds));
    }
    return { action, odds: Math.log(wins / losses) };
  }

  buy(view: View): Option {
    return bestOf([BUY, DECLINE].map((action) => ({ action, odds: this.#settle(this.#after(view, action), false) })));
  }

  /** The log-odds once the rest of this turn's questions are answered. */
  #settle(start: View, mayWeigh = true): number {
    let view = start;
    for (let answers = 0; answers < ANSWERS_AHEAD; answers++) {
      const { decision } = view.state;
      if (!decision || decision.type === "turn") break;
      const usual = this.#steady.decide(view, decision);
      if (mayWeigh && usual.type === "buy") return this.buy(view).odds;
      view = this.#after(view, usual);
    }
    return this.#judge(view, false);
  }

  #after({ board, state }: View, action: Action, decks = this.#decks): View {
    const game = Game.restore(board, this.#settings, { state, decks, chance: OWN_CHANCE });
    game.apply(state.decision?.seat ?? BANK, action);
    return game.view;
  }

  #judge(view: View, isRolling: boolean): number {
    const { result } = view.state;
    if (result) return result.winners.length > 0 ? WON : -WON;
    return outputOf(this.#network, teamFeatures(view, isRolling, this.#values));
  }
}

/** The best building that `seat` can pay for in each of a few groups. */
export function nextBuildings(view: View, seat: number): Action[] {
  const squares = new Map<number, number>();
  for (const { square, group, level } of jobsOf(view)) {
    if (squares.size === GROUPS_WEIGHED) break;
    const isNext = groupTally(view, group).owner === seat && holdingAt(view, square).level === level;
    if (isNext && !squares.has(group) && !buildRefusal(view, seat, square)) squares.set(group, square);
  }
  return [...squares.values()].map((square) => ({ type: "build", square }));
}

/** For each partner: all the money, all but the price of a site, or what they lack for their next building. */
export function cashGifts(view: View, seat: number): Action[] {
  const { cash } = playerAt(view, seat);
  if (cash === 0 || givingRefusal(view)) return [];
  let price = 0;
  for (const square of view.board.properties)
    if (holdingAt(view, square).owner === BANK) price = Math.max(price, deedAt(view, square).price);
  return seatsAfter(view, seat)
    .slice(0, -1)
    .flatMap((to) => {
      const job = jobsOf(view).find(
        ({ square, group, level }) => groupTally(view, group).owner === to && holdingAt(view, square).level === level,
      );
      const lacking = (job ? buildCost(view, job.square) : price) - playerAt(view, to).cash;
      return [...new Set([cash, cash - price, lacking])]
        .filter((amount) => amount > 0 && amount <= cash)
        .map((amount): Action => ({ type: "give-cash", to, amount }));
    });
}
