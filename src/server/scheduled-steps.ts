import type { Edition } from "../edition/edition.ts";
import type { Action } from "../engine/actions.ts";
import { layoutOf } from "../engine/board.ts";
import { viewOf } from "../engine/tally.ts";
import type { View } from "../engine/view.ts";
import { levelOf, type Thinker } from "../table/computer.ts";
import { forcedAction } from "../table/runner.ts";
import { applyAction, deadlineOf, nextStepOf, THROW_SHOWN_MS } from "./play.ts";
import { nextAbsence } from "./presence.ts";
import { isAttended, type Step, type StoredGame, type StoredRoom } from "./room.ts";

const BOT_PACE_MS = 900;

/** Something that the server does unasked. Every process that holds the table tries, and the log admits one. */
export interface ScheduledStep {
  readonly at: number;
  prepare(think: Thinker): Promise<Step>;
}

/** `pace` scales how long computer players wait: 1 for people to follow, 0 for not at all. */
export function nextScheduledStep(room: StoredRoom, edition: Edition, pace: number): ScheduledStep | undefined {
  const absence = nextAbsence(room);
  const move = nextMove(room, edition, pace);
  if (!absence || (move && move.at < absence.at)) return move;
  return { at: absence.at, prepare: async () => absence.step };
}

function nextMove(room: StoredRoom, edition: Edition, pace: number): ScheduledStep | undefined {
  const [{ game }, step] = [room, nextStepOf(room)];
  if (!game || !("tries" in step) || !isAttended(room)) return undefined;
  const at = deadlineOf(room) ?? game.since + pace * (game.hasThrown ? THROW_SHOWN_MS : BOT_PACE_MS);
  return {
    at,
    async prepare(think) {
      const view = viewOf(layoutOf(edition), game.settings, game.snapshot.state);
      const action = forcedAction(view, step) ?? (await thought(think, view, game, step.seat));
      return (current, context) => applyAction(current, action, context);
    },
  };
}

// Its own seed comes from the game's id, never from the secret behind the dice.
async function thought(think: Thinker, view: View, game: StoredGame, seat: number): Promise<Action> {
  const level = levelOf(game.seats[seat]);
  return (await think(view, level, `${game.id}/${game.moveCount}`, game.id)).action;
}
