import { type Edition, inLanguage } from "./edition.ts";
import type { Fault } from "./safety.ts";
import { fold } from "./spelling.ts";

/** What the engine can play, but the author is unlikely to have meant. */
export function* doubtsAbout(edition: Edition): Generator<Fault> {
  const { squares, cards } = edition;
  yield* misplacedProperties(edition);
  const jail = squares.findIndex(({ kind }) => kind === "jail");
  const names = new Set<string>();
  const drawn = new Set<number>();
  for (const [index, square] of squares.entries()) {
    if (square.kind === "jail" && index !== jail) yield { key: "second-jail", square: index };
    if (square.kind === "chance") drawn.add(square.deck);
    if (square.kind === "tax" && square.amount === 0) yield { key: "zero-tax", square: index };
    if (square.kind !== "property") continue;
    const text = inLanguage(square.name, "en");
    if (names.has(fold(text))) yield { key: "repeated-name", values: { text }, square: index };
    names.add(fold(text));
    const [rent = 0] = square.rents;
    if (rent > square.price) yield { key: "rent-above-price", values: { rent, price: square.price }, square: index };
    const step = square.rents.findIndex((sum, at) => sum < (square.rents[at - 1] ?? 0));
    if (step > 0) {
      yield { key: "falling-rent", values: { step: square.rentBy === "level" ? step : step + 1 }, square: index };
    }
  }
  for (const [card, { deck }] of cards.entries()) {
    if (!drawn.has(deck)) yield { key: "unused-deck", card };
    drawn.add(deck);
  }
}

/** On a board whose groups otherwise lie together, a street that lies apart from its group or has none. */
function misplacedProperties({ squares, groups }: Edition): Fault[] {
  const streets = squares.flatMap((square, index) =>
    square.kind === "property" && square.rentBy === "level"
      ? [{ index, group: square.group, price: square.price }]
      : [],
  );
  const isAlone = (at: number): boolean =>
    ![at - 1, at + 1].some((next) => streets[next]?.group === streets[at]?.group);
  const groupName = (group: number): string => inLanguage(groups[group]?.name ?? {}, "en");
  const faults = streets.flatMap(({ index, group, price }, at): Fault[] => {
    const [likeliest] = [streets[at - 1], streets[at + 1]]
      .filter((street) => street !== undefined)
      .toSorted((a, b) => Math.abs(a.price - price) - Math.abs(b.price - price));
    if (!isAlone(at) || !likeliest) return [];
    const others = [...streets.keys()].filter((other) => other !== at && streets[other]?.group === group);
    if (others.length > 0 && others.every(isAlone)) return [];
    const values = { text: groupName(group), likely: groupName(likeliest.group) };
    return [{ key: others.length > 0 ? "stray-property" : "lone-property", values, square: index }];
  });
  // More than a few are a design rather than a slip.
  return 3 * faults.length <= new Set(streets.map(({ group }) => group)).size ? faults : [];
}
