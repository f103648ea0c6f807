import type { Action } from "../engine/actions.ts";
import { Game } from "../engine/game.ts";
import { isTeamGame, payoffsOf, scoreOf } from "../engine/goal.ts";
import { finalRound } from "../engine/settings.ts";
import type { View } from "../engine/view.ts";
import { chanceInTime, forecastFor } from "./forecast.ts";
import { standing } from "./stakes.ts";
import type { SteadyBot } from "./steady.ts";

const ROUNDS_AHEAD = 10;
/** Many short games and a forecast tell more than a few that are won or lost on the dice. */
const TURNS_AHEAD_WITH_METER = 8;
/** How many rounds before a round limit it starts to matter. */
const CLOSING_ROUNDS = 20;
/** An imagined game is judged as it stands once it has taken this much effort. Boards of 40 squares stay well below. */
const MOST_EFFORT = 1_000_000;

interface Playout {
  /** Each seat's chance of winning, as far as this one game shows. */
  readonly chances: readonly number[];
  readonly actions: number;
  /** The events caused and the exchanges weighed, times the squares on the board, since each costs more on a larger one. */
  readonly effort: number;
}

/** Plays a few rounds on from `view` with dice of its own, `first` first and steady play after, and judges the result. */
export function playOut(view: View, steady: SteadyBot, seed: string, first?: Action): Playout {
  const game = Game.imagine(view, seed);
  const lastRound = view.state.round + ROUNDS_AHEAD;
  const lastTurn = view.state.meter ? view.state.turns + TURNS_AHEAD_WITH_METER : Infinity;
  const survey = steady.survey(game.view);
  const weighedBefore = survey.weighed;
  let [actions, events, effort] = [0, 0, 0];
  while (
    game.decision &&
    game.view.state.round <= lastRound &&
    game.view.state.turns <= lastTurn &&
    effort < MOST_EFFORT
  ) {
    const action = actions++ === 0 && first ? first : steady.decide(game.view, game.decision);
    const outcome = game.apply(game.decision.seat, action);
    if (!outcome.ok) break;
    events += outcome.events.length;
    effort = (events + survey.weighed - weighedBefore) * view.board.squares.length;
  }
  return { chances: judge(game.view, steady), actions, effort };
}

/**
 * Each seat's chance of winning, by their standing. The rich get richer, so a lead counts more than once. As a round
 * limit nears, hopes give way to the score that decides the game, and a lead gets harder to lose.
 */
export function judge(view: View, steady: SteadyBot): number[] {
  const { players, result, round } = view.state;
  if (result) return payoffsOf(view);
  const inTime = view.state.meter ? chanceInTime(forecastFor(view)) : 1;
  if (isTeamGame(view.settings)) return players.map(() => inTime);
  const survey = steady.survey(view);
  const roundsLeft = Math.max(1, finalRound(view.settings, players.length) - round + 1);
  const openness = Math.min(1, roundsLeft / CLOSING_ROUNDS);
  const weights = players.map(({ out }, seat) => {
    if (out) return 0;
    const strength = openness * standing(survey, seat) + (1 - openness) * scoreOf(view, seat);
    return Math.max(1, strength) ** (3 / Math.sqrt(openness));
  });
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => (inTime * weight) / total);
}
