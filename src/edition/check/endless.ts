// Boards on which a turn might never end.
import { type Effect, effectsOn, isWalk, type Layout, squareAfter, stepsFor } from "../../engine/board.ts";

/** The effects of the cards in each deck. */
export type Decks = ReadonlyMap<number, readonly Effect[]>;

const THROWS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** A square's own effect counts as a deck of one card, numbered below 0. */
const ownDeck = (square: number): number => -1 - square;

/**
 * The squares among which effects could pass a player for ever. An endless chain draws every
 * card of its decks again and again, so one card that always leads out of the chain breaks it. A way
 * out from each square is not enough: a deck drawn in order may never offer it at the right square.
 */
export function endlessSquares(board: Layout, cardDecks: Decks): number[] {
  const decks = new Map(cardDecks);
  const suspects = new Map<number, number[]>();
  for (const [index, square] of board.squares.entries()) {
    if (square.kind === "chance") suspects.set(square.deck, [...(suspects.get(square.deck) ?? []), index]);
    if (square.effect && isWalk(square.effect)) {
      suspects.set(ownDeck(index), [index]);
      decks.set(ownDeck(index), [square.effect]);
    }
  }
  const cards = [...suspects].flatMap(([deck, squares]) =>
    (decks.get(deck) ?? []).map((effect) => ({ deck, leadsTo: decksReached(board, effect, squares) })),
  );
  // A deck is cleared once one of its cards leads only to cleared decks. The loop also visits those that it adds.
  const cleared = new Set([...suspects.keys()].filter((deck) => !decks.has(deck)));
  for (const { deck, leadsTo } of cards) if (leadsTo.size === 0) cleared.add(deck);
  for (const safe of cleared) {
    suspects.delete(safe);
    for (const { deck, leadsTo } of cards) if (leadsTo.delete(safe) && leadsTo.size === 0) cleared.add(deck);
  }
  return [...suspects.values()].flat();
}

/** The decks that a card can make a player draw from next, when it is drawn on one of `squares`. */
function decksReached(board: Layout, effect: Effect, squares: readonly number[]): Set<number> {
  const reached = new Set<number>();
  const walksOn = (square: number): boolean => isWalk(board.effects[square]);
  // The nearest of a group is costly to find, and seldom leads on.
  if (effect.kind === "go-to-jail" || ("group" in effect && !board.groups[effect.group]?.some(walksOn))) return reached;
  for (const from of squares) {
    const steps = stepsFor(board, effect, from);
    const to = squareAfter(board, from, steps ?? 0);
    const next = board.squares[to];
    if (steps !== undefined && next?.kind === "chance") reached.add(next.deck);
    else if (walksOn(to)) reached.add(ownDeck(to));
  }
  return reached;
}

/** On a board that gives extra throws, a square from which no throw is sure to have a way of ending the turn. */
export function endlessThrowsFrom(board: Layout, decks: Decks): number | undefined {
  if (!effectsOn(board).some(({ kind }) => kind === "throw-again")) return undefined;
  const goesOn = (effect: Effect | undefined): boolean => effect?.kind === "throw-again" || isWalk(effect);
  const stops = board.squares.map(
    (square) => !goesOn(square.effect) && !(square.kind === "chance" && decks.get(square.deck)?.every(goesOn)),
  );
  return [...stops.keys()].find((from) => !THROWS.some((steps) => stops[squareAfter(board, from, steps)]));
}
