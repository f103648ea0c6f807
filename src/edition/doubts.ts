import { type Edition, inLanguage } from "./edition.ts";
import type { Fault } from "./safety.ts";
import { fold } from "./spelling.ts";

/** What the engine can play, but the author is unlikely to have meant. */
export function* doubtsAbout({ squares, cards }: Edition): Generator<Fault> {
  const jail = squares.findIndex(({ kind }) => kind === "jail");
  const names = new Set<string>();
  const drawn = new Set<number>();
  for (const [index, square] of squares.entries()) {
    if (square.kind === "jail" && index !== jail) yield { key: "second-jail", square: index };
    if (square.kind === "chance") drawn.add(square.deck);
    if (square.kind !== "property") continue;
    const text = inLanguage(square.name, "en");
    if (names.has(fold(text))) yield { key: "repeated-name", values: { text }, square: index };
    names.add(fold(text));
    const step = square.rents.findIndex((rent, at) => rent < (square.rents[at - 1] ?? 0));
    if (step > 0) {
      yield { key: "falling-rent", values: { step: square.rentBy === "level" ? step : step + 1 }, square: index };
    }
  }
  for (const [card, { deck }] of cards.entries()) {
    if (!drawn.has(deck)) yield { key: "unused-deck", card };
    drawn.add(deck);
  }
}
