// Whole games between teams of computer players, and what is counted in them.
import type { Bot } from "../../src/bots/bot.ts";
import { chanceOfGoal } from "../../src/bots/goal-chance.ts";
import { landingsFor } from "../../src/bots/moves.ts";
import { SteadyBot } from "../../src/bots/steady.ts";
import { playForGoal } from "../../src/bots/teamwork.ts";
import type { Board } from "../../src/engine/board.ts";
import { buildRefusal } from "../../src/engine/building.ts";
import { Game } from "../../src/engine/game.ts";
import { deedsOf } from "../../src/engine/ownership.ts";
import type { Settings } from "../../src/engine/settings.ts";
import { deedAt, groupAt, holdingAt, playerAt, type View } from "../../src/engine/view.ts";
import { Ratio } from "../../src/simulation/estimates.ts";
import type { Estimate } from "../../src/simulation/summary.ts";

export interface TeamGame {
  readonly isWon: boolean;
  readonly turns: number;
  /** The meter's highest level, as a share of its limit. */
  readonly peak: number;
  /** Turns in which the moves differed, and turns with that or a building that could be afforded. */
  readonly turnsWithMoveChoice: number;
  readonly turnsWithChoice: number;
  readonly gifts: number;
  readonly crises: number;
  readonly averted: number;
}

export function playTeamGame(board: Board, settings: Settings, seats: number, seed: string, bot: Bot): TeamGame {
  const { game } = Game.start(board, settings, seats, seed);
  const { view } = game;
  const [moveChoices, choices] = [new Set<number>(), new Set<number>()];
  let level = view.state.meter?.level ?? 0;
  let [peak, gifts, crises, averted] = [level, 0, 0, 0];
  for (let decision = game.decision; decision; decision = game.decision) {
    const { seat, type } = decision;
    if (type === "move" && movesDiffer(view, seat)) for (const set of [moveChoices, choices]) set.add(view.state.turns);
    if (type === "turn" && deedsOf(view, seat).some((square) => !buildRefusal(view, seat, square)))
      choices.add(view.state.turns);
    const action = bot.decide(view, decision);
    const outcome = game.apply(decision.seat, action);
    if (!outcome.ok) throw new Error(`${JSON.stringify(action)} was refused in game ${seed}`);
    if (action.type === "give-cash" || action.type === "give-deed") gifts++;
    for (const event of outcome.events) {
      if (event.type === "meter-moved") peak = Math.max(peak, (level += event.change));
      else if (event.type === "crisis-announced") crises++;
      else if (event.type === "crisis-averted") averted++;
    }
  }
  const isWon = game.result?.ending === "all-developed";
  const { turns } = view.state;
  return {
    isWon,
    turns,
    peak: peak / settings.meterLimit,
    turnsWithMoveChoice: moveChoices.size,
    turnsWithChoice: choices.size,
    gifts,
    crises,
    averted,
  };
}

/** Whether two of the moves differ in more than where the piece ends up: in money, a card, or something to buy. */
function movesDiffer(view: View, seat: number): boolean {
  const outcomes = landingsFor(view, seat).map(({ square, cash, bill, canBuy }) => {
    const change = cash - Math.min(cash, bill) - playerAt(view, seat).cash;
    const payee = Math.min(cash, bill) > 0 ? holdingAt(view, square).owner : "";
    return `${change} ${payee} ${canBuy ? square : ""} ${view.board.squares[square]?.kind === "chance"}`;
  });
  return new Set(outcomes).size > 1;
}

interface StatedGame {
  /** The team's chance as each turn began. */
  readonly chances: readonly number[];
  readonly isWon: boolean;
}

export function statedChances(board: Board, settings: Settings, seats: number, seed: string): StatedGame {
  const steady = new SteadyBot();
  const chances: number[] = [];
  const { isWon } = playTeamGame(board, settings, seats, seed, {
    decide(view, decision) {
      if (chances.length < view.state.turns) chances.push(chanceOfGoal(view));
      return steady.decide(view, decision);
    },
  });
  return { chances, isWon };
}

/** For each tenth that occurs: the mean chance stated, and how often the team then won. Games are the samples. */
export function tenthsOf(games: readonly StatedGame[]): { said: number; won: Estimate }[] {
  return Array.from({ length: 10 }, (_, tenth) => {
    const won = new Ratio();
    let [sum, count] = [0, 0];
    for (const { chances, isWon } of games) {
      const within = chances.filter((chance) => Math.min(9, Math.floor(10 * chance)) === tenth);
      for (const chance of within) sum += chance;
      count += within.length;
      won.add(isWon ? within.length : 0, within.length);
    }
    return { said: sum / count, won: won.estimate() };
  }).filter(({ said }) => !Number.isNaN(said));
}

/** Plays as `steady`, but builds nowhere else until `group` is fully built. */
export function groupFirstBot(group: number): Bot {
  const steady = new SteadyBot();
  return {
    decide(view, decision) {
      const isDone = groupAt(view, group).every(
        (square) => holdingAt(view, square).level === deedAt(view, square).buildCosts.length,
      );
      const mayBuild = (square: number): boolean => isDone || deedAt(view, square).group === group;
      return playForGoal(view, decision, mayBuild) ?? steady.decide(view, decision);
    },
  };
}
