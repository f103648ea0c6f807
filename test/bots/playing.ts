import type { Bot } from "../../src/bots/bot.ts";
import type { Level } from "../../src/bots/level-names.ts";
import { makeBot } from "../../src/bots/levels.ts";
import type { Action } from "../../src/engine/actions.ts";
import type { GameEvent } from "../../src/engine/events.ts";
import { Game } from "../../src/engine/game.ts";
import type { Setup } from "../support/arbitraries.ts";

/** Far more than any turn needs: a whole estate auctioned, inherited or built up. */
const MOST_ACTIONS_IN_A_TURN = 3000;

export interface Watcher {
  before?(game: Game, action: Action): void;
  after?(game: Game, events: readonly GameEvent[]): void;
}

/** Plays to the end or to round `rounds`. Throws on a refused action, or a turn that will not end. */
export function playGame(setup: Setup, players: readonly (Level | Bot)[], rounds: number, watcher: Watcher = {}): Game {
  const { edition, settings, seats, seed } = setup;
  const roundLimit = Math.min(rounds, settings.roundLimit ?? rounds);
  const { game } = Game.start(edition, { ...settings, roundLimit }, seats, seed);
  const bots = Array.from({ length: seats }, (_, seat) => {
    const player = players[seat % players.length];
    return typeof player === "string" ? makeBot(player, `${seed}/${seat}`) : player;
  });
  let turn = 0;
  let actions = 0;
  for (let decision = game.decision; decision; decision = game.decision) {
    actions = game.view.state.turns === turn ? actions + 1 : 0;
    turn = game.view.state.turns;
    const action = bots[decision.seat].decide(game.view, decision);
    if (actions > MOST_ACTIONS_IN_A_TURN) throw new Error(`Turn ${turn} will not end: ${JSON.stringify(action)}`);
    watcher.before?.(game, action);
    const outcome = game.apply(decision.seat, action);
    if (!outcome.ok) throw new Error(`Refused: ${JSON.stringify({ decision, action, refusal: outcome.refusal })}`);
    watcher.after?.(game, outcome.events);
  }
  return game;
}
