import { describe, expect, test } from "vitest";
import { exchangesFor } from "../../src/bots/deals.ts";
import { ExpertBot } from "../../src/bots/expert.ts";
import { makeBot } from "../../src/bots/levels.ts";
import { landingOdds } from "../../src/bots/odds.ts";
import { Survey } from "../../src/bots/survey.ts";
import { faultsIn } from "../../src/edition/check/faults.ts";
import type { Edition } from "../../src/edition/model/edition.ts";
import { layoutOf } from "../../src/engine/board.ts";
import { Game } from "../../src/engine/game.ts";
import { seatRange } from "../../src/engine/settings.ts";
import { viewOf } from "../../src/engine/tally.ts";
import { parseStoredEdition } from "../../src/formats/edition-schema.ts";
import { arrange, raise } from "../support/positions.ts";
import { COSTLY_EDITIONS } from "./costly-editions.ts";

const named = (...ids: string[]) => COSTLY_EDITIONS.filter(({ id }) => ids.includes(id));
const seatsOf = (edition: Edition) => seatRange(layoutOf(edition), edition.settings).max;

/** Work is counted in reads of one field, which fail once there have been `most`. */
function rationed<Item extends object>(items: readonly Item[], field: string, most: number) {
  let reads = 0;
  return items.map((item) => {
    if (!item || !(field in item)) return item;
    const value = item[field];
    const get = () => {
      if (++reads > most) throw new Error(`More than ${most} reads of “${field}”`);
      return value;
    };
    return Object.defineProperty({ ...item }, field, { get, enumerable: true });
  });
}

/** The edition's layout, on which a deed's group may be looked up `most` times, as nearly every rule does. */
function rationedBoard(edition: Edition, most: number) {
  const layout = layoutOf({ ...edition });
  return Object.assign(layout, { deeds: rationed(layout.deeds as object[], "group", most) });
}

test.each(COSTLY_EDITIONS)("$id is within the limits, and checked in a few passes over its cards", (edition) => {
  expect(parseStoredEdition(edition)).toEqual(edition);
  expect(faultsIn({ ...edition, cards: rationed(edition.cards, "deck", 10 * edition.cards.length) })).toEqual([]);
});

test.each(named("card-chains", "many-decks", "nearest"))("the odds of $id read a card once a square", (edition) => {
  const cards = rationed(edition.cards, "effect", edition.cards.length * edition.squares.length);
  const { squares, inJail } = landingOdds(layoutOf({ ...edition, cards }), edition.settings);
  expect(squares.reduce((sum, share) => sum + share, inJail)).toBeCloseTo(1, 12);
});

describe.each(named("swaps", "swapped-pairs", "traded-pairs"))("on $id", (edition) => {
  test("a search for a trade weighs under a thousand exchanges, and finds one", () => {
    const { view } = Game.start(edition, edition.settings, seatsOf(edition), "1").game;
    expect(exchangesFor(new Survey(view), 0).length).toBeLessThan(1000);
    const inRoundTwo = viewOf(view.board, view.settings, { ...view.state, round: 2 });
    expect(makeBot("steady", "").decide(inRoundTwo, view.state.decision!).type).toBe("offer");
  });

  test("an expert's decision is bounded", () => {
    const { view } = Game.start(rationedBoard(edition, 1_500_000), edition.settings, seatsOf(edition), "1").game;
    expect([...new ExpertBot().think(view, view.state.decision!)].length).toBeGreaterThan(1);
  });
});

test("among many deeds, a swap that completes a group is still found at the far end of the board", () => {
  const [edition] = named("swaps");
  const { groups, properties } = layoutOf(edition);
  const [lacking, ...held] = groups.at(-2)!;
  const mine = [...groups.slice(0, -2).flatMap((group) => group.slice(0, 2)), ...held];
  const { view } = arrange({ edition, settings: edition.settings }, { own: [mine, properties] });
  const taken = exchangesFor(new Survey(view), 0).flatMap(({ take }) => take.deeds);
  expect(taken).toContain(lacking);
  expect(new Set(taken).size).toBeLessThanOrEqual(28);
});

test("selling 1,980 buildings of one group does not search the group for each deed and sale", () => {
  const [edition] = named("one-group");
  const { properties } = layoutOf(edition);
  const levels = Object.fromEntries(properties.map((square) => [square, 10]));
  const snapshot = arrange(
    { edition, settings: edition.settings },
    { own: [properties], levels, cash: [0] },
  ).snapshot();
  const board = layoutOf({ ...edition });
  let walks = 0;
  const members = new Proxy(board.groups[0], {
    get(target, key) {
      if (key === Symbol.iterator || key === "some") walks++;
      return key === Symbol.iterator ? () => target.values() : target[key];
    },
  });
  const game = Game.restore(Object.assign(board, { groups: [members] }), edition.settings, snapshot);
  expect(game.apply(0, raise(1980 * 25)).ok).toBe(true);
  expect(game.view.tally.houses).toBe(0);
  expect(walks).toBeLessThan(3 * 1980);
});
