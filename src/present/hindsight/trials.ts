// Two ways to price a line: at a glance, and by playing on from it many times.
import { type Bot, DECLINE, type Stepwise } from "../../bots/bot.ts";
import { chancesOf } from "../../bots/chances.ts";
import type { Action } from "../../engine/actions.ts";
import { Chance } from "../../engine/chance.ts";
import type { Decision } from "../../engine/decisions.ts";
import { Game } from "../../engine/game.ts";
import type { View } from "../../engine/view.ts";
import type { Line } from "./lines.ts";

const TURNS_AHEAD = 40;
/** Ends an imagined game in which the turns do not pass. */
const MOST_ACTIONS = 1000;
/** Fewer pairs say too little about their own spread. */
const FEWEST_PAIRS = 50;
const MOST_PAIRS = 400;
/** A smaller gap is not worth a word, however sure. */
const LEAST_GAP = 0.03;
/** Three standard errors rather than two, since a review tries many decisions. */
const STANDARD_ERRORS = 3;

export interface Position {
  /** Its settings must allow dice to be given. */
  readonly view: View;
  readonly seat: number;
  readonly steady: Bot;
}

/** The seat's chance once the line and what follows from it are done, before any die is thrown. */
export function glance(position: Position, line: Line): number {
  const { turns } = position.view.state;
  const { game } = play(position, line, "glance", (view, action) =>
    action.type === "roll" || view.state.turns > turns ? undefined : action,
  );
  return chancesOf(game.view)[position.seat] ?? 0;
}

/**
 * The seat's chance after each line, if `better` is so beyond doubt. Both are played on with the same dice, until they
 * have taken `actions` between them. It pauses after each pair.
 */
export function* confirm(
  position: Position,
  [better, worse]: readonly [Line, Line],
  seed: string,
  actions: number,
): Stepwise<[number, number] | undefined> {
  let [pairs, spent, high, low, squares] = [0, 0, 0, 0, 0];
  const gap = (): number => (high - low) / pairs;
  const error = (): number => Math.sqrt(Math.max(0, squares / pairs - gap() ** 2) / (pairs - 1));
  while (pairs < MOST_PAIRS && spent < actions) {
    const first = playOut(position, better, `${seed}/${pairs}`);
    const second = playOut(position, worse, `${seed}/${pairs}`);
    pairs++;
    spent += first.actions + second.actions;
    high += first.chance;
    low += second.chance;
    squares += (first.chance - second.chance) ** 2;
    // It stops early only to give up. Stopping at the first good news would find gaps in noise.
    if (pairs % FEWEST_PAIRS === 0 && gap() + 2 * error() < LEAST_GAP) return undefined;
    yield;
  }
  const isClear = pairs >= FEWEST_PAIRS && gap() >= LEAST_GAP && gap() > STANDARD_ERRORS * error();
  return isClear ? [high / pairs, low / pairs] : undefined;
}

/** Each seat has dice of its own, so that one extra throw does not change everyone's luck. */
function playOut(position: Position, line: Line, seed: string): { chance: number; actions: number } {
  const { players, turns } = position.view.state;
  const cups = players.map((_, seat) => Chance.fromSeed(`${seed}/${seat}`));
  const { game, actions } = play(position, line, seed, ({ state }, action) => {
    if (state.turns > turns + TURNS_AHEAD) return undefined;
    const cup = action.type === "roll" && cups[state.current];
    return cup ? { type: "roll", dice: [1 + cup.below(6), 1 + cup.below(6)] } : action;
  });
  return { chance: chancesOf(game.view)[position.seat] ?? 0, actions };
}

/** Plays the line and then as `steady`, in a game with a deck of its own. `vet` may change an action, or end it all. */
function play(
  { view, seat, steady }: Position,
  line: Line,
  seed: string,
  vet: (view: View, action: Action) => Action | undefined,
): { game: Game; actions: number } {
  const game = Game.imagine(view, seed);
  // To pass on a deed is to stay out of its auction too.
  const staysOut = (decision: Decision): boolean =>
    decision.type === "bid" &&
    decision.seat === seat &&
    view.state.decision?.type === "buy" &&
    game.view.state.turns === view.state.turns &&
    decision.auction.square === view.state.decision.square;
  let actions = 0;
  for (; game.decision && actions < MOST_ACTIONS; actions++) {
    const { decision } = game;
    const action = vet(game.view, line[actions] ?? (staysOut(decision) ? DECLINE : steady.decide(game.view, decision)));
    if (!action || !game.apply(decision.seat, action).ok) break;
  }
  return { game, actions };
}
