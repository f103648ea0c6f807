import type { GameEvent } from "../engine/events.ts";
import { inTellingOrder, Retelling } from "../engine/retell.ts";
import type { View } from "../engine/view.ts";
import { narrate } from "../text/narration.ts";
import type { Wording } from "../text/wording.ts";
import type { GameRecord } from "./record.ts";

export type History = Pick<GameRecord, "edition" | "settings" | "seats" | "opening" | "moves">;

interface Moment {
  readonly event: GameEvent;
  /** The game just after the event. It is live: copy what you keep. */
  readonly view: View;
  /** The index of the move that caused it; -1 in the opening. */
  readonly move: number;
}

/** Every event of a game, in the order that it is told. */
export function* moments({ edition, settings, seats, opening, moves }: History): Generator<Moment> {
  const retelling = Retelling.fromStart(edition, settings, seats.length);
  for (let move = -1; move < moves.length; move++) {
    for (const event of inTellingOrder(moves[move]?.events ?? opening)) {
      retelling.follow(event);
      yield { event, view: retelling.view, move };
    }
  }
}

export function narrateHistory(
  words: Wording,
  history: History,
  fromMove: number,
): { event: GameEvent; text: string }[] {
  const lines = [];
  for (const { event, view, move } of moments(history)) {
    const text = move >= fromMove ? narrate(words, view, event) : "";
    if (text) lines.push({ event, text });
  }
  return lines;
}
