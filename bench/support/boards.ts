// Boards that nobody designed, so that nothing is measured only on the boards that it was made for.
import type { Edition, NamedCard, NamedSquare } from "../../src/edition/model/edition.ts";
import type { Effect, Property, Square } from "../../src/engine/board.ts";
import { Chance } from "../../src/engine/chance.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../src/engine/settings.ts";

export interface Rules {
  readonly edition: Edition;
  readonly settings: Settings;
}

/** Rents as shares of the price, before each board and group bends them. */
const RENT_SHARES = [0.08, 0.4, 1.1, 2.8, 3.7, 4.5];

/** A board of about 20 to 50 squares with prices, rents, cards and rules of its own. Trading is always free. */
export function generatedRules(seed: string): Rules {
  const chance = Chance.fromSeed(`board/${seed}`);
  const between = (least: number, most: number): number => least + ((most - least) * chance.below(1001)) / 1000;
  const mostly = (): boolean => chance.below(4) > 0;
  const unit = chance.pick([1, 1, 10, 100]);
  const money = (sum: number): number => unit * Math.max(1, Math.round(sum));

  const [groupCount, levels] = [5 + chance.below(5), chance.pick([3, 4, 5, 5, 5])];
  const [cheapest, dearest, steepness] = [between(40, 100), between(250, 500), between(0.75, 1.4)];
  const streets = Array.from({ length: groupCount }, (_, group): Property[] => {
    const base = cheapest + ((dearest - cheapest) * group) / (groupCount - 1);
    const [returns, cost] = [steepness * between(0.8, 1.25), money(base * between(0.45, 0.8))];
    return Array.from({ length: chance.pick([2, 2, 3, 3, 3, 3, 4]) }, (_site, place) => {
      const price = base * (1 + place / 20);
      const rents = RENT_SHARES.slice(0, levels + 1).map((share) => money(price * share * returns));
      const buildCosts = rents.slice(1).map(() => cost);
      return { kind: "property", group, price: money(price), rentBy: "level", rents, buildCosts };
    });
  });
  const lines = (["count", "dice"] as const).filter(mostly).map((rentBy, place): Property[] => {
    const [price, first] = rentBy === "count" ? [between(150, 250), between(20, 35)] : [between(100, 200), 4];
    const rents = Array.from({ length: rentBy === "count" ? 3 + chance.below(2) : 2 }, (_, n) => money(first * 2 ** n));
    const group = groupCount + place;
    return rents.map(() => ({ kind: "property", group, price: money(price), rentBy, rents, buildCosts: [] }));
  });

  const squares: Square[] = [{ kind: "start" }, ...streets.flat()];
  const extras: Square[] = [
    ...lines.flat(),
    ...Array.from({ length: 2 + chance.below(5) }, (): Square => ({ kind: "chance", deck: 0 })),
    ...Array.from({ length: chance.below(3) }, (): Square => ({ kind: "tax", amount: money(100), income: false })),
    { kind: "rest" },
    { kind: "jail" },
    { kind: "go-to-jail" },
  ];
  for (const extra of extras) squares.splice(1 + chance.below(squares.length), 0, extra);

  const effects: Effect[] = [
    ...Array.from(
      { length: 10 },
      (): Effect => ({
        kind: chance.pick(["receive", "pay"]),
        amount: money(between(10, 150)),
      }),
    ),
    ...Array.from({ length: 3 }, (): Effect => ({ kind: "move-to", square: chance.below(squares.length) })),
    { kind: "pay-per-building", house: money(25), hotel: money(100) },
    { kind: "go-to-jail" },
    { kind: "release" },
  ];
  const scale = squares.length / 40;
  const settings: Settings = {
    ...DEFAULT_SETTINGS,
    startingCash: [money(between(1200, 2000) * scale)],
    startBonus: money(between(140, 220) * scale),
    jailFine: money(50),
    moneyStep: unit,
    doubles: mostly(),
    declined: mostly() ? "auction" : "nothing",
    rentInJail: mostly(),
    evenBuilding: mostly(),
    ...(mostly() ? { houses: 4 * groupCount, hotels: 12 } : {}),
    ...(mostly() ? { sellBuildings: true, mortgages: true, debt: "raise" } : {}),
    estate: mostly() ? "creditor" : "bank",
  };
  const groups = [...streets, ...lines].map((_, group) => ({ name: { en: `Group ${group + 1}` }, colour: "#3b82d6" }));
  const edition: Edition = {
    id: "generated",
    name: { en: `Board ${seed}` },
    about: {},
    dialogue: "classic",
    money: { en: "#" },
    words: {},
    squares: squares.map((square, place): NamedSquare => ({ ...square, name: { en: `Square ${place + 1}` } })),
    groups,
    cards: effects.map((effect): NamedCard => ({ deck: 0, effect, text: {} })),
    settings,
    presets: [],
  };
  return { edition, settings };
}
