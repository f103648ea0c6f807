import { expect, test } from "vitest";
import { layoutOf } from "../../src/engine/board.ts";
import { choicesFor } from "../../src/present/choices.ts";
import { Wording } from "../../src/present/wording.ts";
import { arrange, GO, type Position, play } from "../support/positions.ts";
import { RULE_SETS, SEATS } from "../support/rule-sets.ts";

const simple = RULE_SETS["matador-simple"];
const words = new Wording(simple.edition, "en", SEATS);
const { properties } = layoutOf(simple.edition);
const TAX = simple.edition.squares.findIndex((square) => square.kind === "tax" && square.amount === 2000);
const DEAREST = properties.slice(-5);

function menu(position: Position) {
  const game = arrange(simple, position);
  play(game, [GO]);
  return choicesFor(words, game.view, game.decision!);
}

test.each<[string, Position, boolean[]]>([
  ["10% beyond the cash in hand", { facing: TAX, cash: [2600], own: [DEAREST] }, [false, true]],
  ["a fixed tax beyond the cash in hand", { facing: TAX, cash: [1900] }, [true, false]],
  ["two taxes that can be paid", { facing: TAX }, [false, false]],
  [
    "a tax that selling a deed covers",
    { facing: TAX, cash: [0], own: [DEAREST], set: { debt: "liquidate" } },
    [false, false],
  ],
  ["rent that can be paid", { facing: DEAREST[0], own: [[], DEAREST] }, [false, true]],
  ["rent that cannot", { facing: DEAREST[0], cash: [1], own: [[], DEAREST] }, [true, true]],
])("the choices that put a player out, at %s", (_, position, expected) => {
  const choices = menu(position);
  expect(choices.map(({ putsOut }) => putsOut)).toEqual(expected);
  expect(choices.map(({ detail }) => /puts you out|ends the game/.test(detail))).toEqual(expected);
});

test.each([
  [30_000, [true, false]],
  [10_000, [false, true]],
  [20_000, [false, false]],
])("the cheaper tax is marked, with %i in hand", (cash, expected) => {
  expect(menu({ facing: TAX, cash: [cash] }).map(({ detail }) => detail.includes("cheaper"))).toEqual(expected);
});
