// Editions within every limit, each shaped to make one kind of work as large as it can be.
import type { Edition, Text } from "../../src/edition/model/edition.ts";
import { LIMITS } from "../../src/edition/model/limits.ts";
import type { Card, Effect, Square } from "../../src/engine/board.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../src/engine/settings.ts";

const { maxSquares: SQUARES, cards: CARDS } = LIMITS;
const GIFT: Effect = { kind: "receive", amount: 10 };
const chance = (deck: number): Square => ({ kind: "chance", deck });

const nameOf = (index: number): Text => ({
  en: `${index}`.padStart(LIMITS.name, "n"),
  da: `${index}`.padStart(LIMITS.name, "ø"),
});

function street(group: number, square: number): Square {
  const rents = Array.from({ length: LIMITS.rentSteps + 1 }, (_, level) => (20 + square) * (1 + level * level));
  const buildCosts = rents.slice(1).map(() => 50);
  return { kind: "property", group, price: 200 + 10 * square, rentBy: "level", rents, buildCosts };
}

/** Start and the jail come first. `squareAt` is asked for the other 198, counted from 0. */
function edition(
  id: string,
  squareAt: (index: number) => Square,
  cardAt: ((index: number) => Card) | null,
  settings: Partial<Settings> = {},
): Edition {
  const sentence = { en: "s".repeat(LIMITS.sentence), da: "å".repeat(LIMITS.sentence) };
  const rest = Array.from({ length: SQUARES - 2 }, (_, index) => squareAt(index));
  const squares: Square[] = [{ kind: "start" }, { kind: "jail" }, ...rest];
  const groups = new Set(rest.flatMap((square) => (square.kind === "property" ? [square.group] : [])));
  return {
    id,
    name: nameOf(0),
    about: sentence,
    dialogue: "classic",
    money: { en: "£#" },
    words: {},
    squares: squares.map((square, index) => ({ ...square, name: nameOf(index), about: sentence })),
    groups: Array.from(groups, (group) => ({ name: nameOf(group), colour: "#336699" })),
    cards: cardAt ? Array.from({ length: CARDS }, (_, index) => ({ ...cardAt(index), text: sentence })) : [],
    settings: {
      ...DEFAULT_SETTINGS,
      startingCash: [10_000_000],
      doubles: true,
      declined: "auction",
      debt: "raise",
      mortgages: true,
      sellBuildings: true,
      evenBuilding: true,
      ...settings,
    },
    presets: [],
  };
}

const oneDeck = (index: number): Square => (index === 0 ? street(0, 0) : chance(0));
const groupsOf = (size: number) => (index: number) => street(Math.floor(index / size), index);

export const COSTLY_EDITIONS: readonly Edition[] = [
  // Nearly every card leads to another card, on any square.
  edition("card-chains", oneDeck, (card) => ({
    deck: 0,
    effect: card === 0 ? GIFT : { kind: "move-by", steps: 1 + (card % (SQUARES - 1)) },
  })),
  // Two halves that a player seldom leaves, so that the odds settle slowly.
  edition(
    "two-halves",
    (index) => (index === 0 ? street(0, 0) : chance(index < 99 ? 0 : 1)),
    (card) => {
      const [deck, place] = [card % 2, Math.floor(card / 2)];
      return { deck, effect: place < 25 ? GIFT : { kind: "move-to", square: 3 + deck * 98 + (place % 87) } };
    },
    { doubles: false },
  ),
  // A deck for each square, which leads on to the next deck.
  edition(
    "many-decks",
    (index) => (index === 197 ? street(0, 0) : chance(index)),
    (card) => ({ deck: card % 197, effect: { kind: "move-by", steps: 1 } }),
  ),
  edition(
    "nearest",
    (index) => (index % 2 === 0 ? street(0, index) : chance(0)),
    () => ({ deck: 0, effect: { kind: "move-to-nearest", group: 0, rentFactor: 1 } }),
  ),
  edition("swaps", groupsOf(10), null, { trades: "swap", dealtDeeds: 33 }),
  edition("swapped-pairs", groupsOf(2), null, { trades: "swap", dealtDeeds: 99 }),
  edition("traded-pairs", groupsOf(2), null, { trades: "free", dealtDeeds: 99 }),
  edition("one-group", groupsOf(SQUARES), null, { trades: "free", dealtDeeds: 99 }),
];
