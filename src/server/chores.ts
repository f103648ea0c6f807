import type { Edition } from "../edition/edition.ts";
import type { Action } from "../engine/actions.ts";
import { layoutOf } from "../engine/board.ts";
import { refusalOf } from "../engine/refusal.ts";
import { viewOf } from "../engine/tally.ts";
import type { View } from "../engine/view.ts";
import { levelOf, type Thinker } from "../table/computer.ts";
import { applyAction, deadlineOf, deciderOf, isDeserted, THROW_SHOWN_MS } from "./play.ts";
import { nextAbsence } from "./presence.ts";
import { isAttended, type Step, type StoredGame, type StoredRoom } from "./room.ts";

const BOT_PACE_MS = 900;

/** Something that the server does unasked. Every process that holds the table tries, and the log admits one. */
export interface Chore {
  readonly at: number;
  prepare(think: Thinker): Promise<Step>;
}

/** `pace` scales how long computer players wait: 1 for people to follow, 0 for not at all. */
export function nextChore(room: StoredRoom, edition: Edition, pace: number): Chore | undefined {
  const absence = nextAbsence(room);
  const move = nextMove(room, edition, pace);
  if (!absence || (move && move.at < absence.at)) return move;
  return { at: absence.at, prepare: async () => absence.step };
}

function nextMove(room: StoredRoom, edition: Edition, pace: number): Chore | undefined {
  const { game } = room;
  const decision = game?.snapshot.state.decision;
  if (!game || !decision || !isAttended(room) || isDeserted(room)) return undefined;
  const decider = deciderOf(room, decision.seat);
  const at =
    decider === "person" ? deadlineOf(room) : game.since + pace * (game.hasThrown ? THROW_SHOWN_MS : BOT_PACE_MS);
  if (at === undefined) return undefined;
  return {
    at,
    async prepare(think) {
      const view = viewOf(layoutOf(edition), game.settings, game.snapshot.state);
      const action = forcedAction(view, decision.seat, decider) ?? (await thought(think, view, game, decision.seat));
      return (current, context) => applyAction(current, action, context);
    },
  };
}

function forcedAction(view: View, seat: number, decider: ReturnType<typeof deciderOf>): Action | undefined {
  const wanted = { person: ["timeout"], leaver: ["resign", "decline", "pay"], computer: [] } as const;
  return wanted[decider].map((type): Action => ({ type })).find((action) => !refusalOf(view, seat, action));
}

// Its own seed comes from the game's id, never from the secret behind the dice.
async function thought(think: Thinker, view: View, game: StoredGame, seat: number): Promise<Action> {
  const level = levelOf(game.seats[seat] ?? { name: "", bot: null });
  return (await think(view, level, `${game.id}/${game.moveCount}`, game.id)).action;
}
