import { expect, test } from "vitest";
import { parseStoredEdition } from "../../src/formats/edition-schema.ts";
import { read } from "./sample.ts";

const stored = () => JSON.parse(JSON.stringify(read().edition));

test("an edition survives being stored", () => {
  expect(parseStoredEdition(stored())).toEqual(read().edition);
});

test.each([[null], [[]], ["edition"], [{}]])("%j is no edition", (value) => {
  expect(parseStoredEdition(value)).toBeUndefined();
});

test.each([
  ["an id that leaves its folder", (edition) => (edition.id = "../up")],
  ["an escape code in a name", (edition) => (edition.squares[1].name.da = "\x1b[2J")],
  ["an escape code in a word", (edition) => (edition.words.rent = { en: "\x07" })],
  ["a square without a name", (edition) => (edition.squares[1].name = {})],
  ["money without a place for the number", (edition) => (edition.money.en = "£")],
  ["a colour that is not one", (edition) => (edition.groups[0].colour = "url(x)")],
  ["a fractional price", (edition) => (edition.squares[1].price = 0.5)],
  ["a rent missing from the ladder", (edition) => edition.squares[1].rents.pop()],
  ["buildings on a ferry", (edition) => edition.squares[6].buildCosts.push(1)],
  ["a group that is not described", (edition) => edition.groups.pop()],
  ["a group without squares", (edition) => edition.groups.push(edition.groups[0])],
  ["a gap in the decks", (edition) => (edition.cards[0].deck = 2)],
  ["a target off the board", (edition) => (edition.cards[2].effect.square = 9)],
  ["no nearest square", (edition) => (edition.cards[0].effect = { kind: "move-to-nearest", group: 2, rentFactor: 1 })],
  ["endless cards", (edition) => (edition.cards = [{ ...edition.cards[0], effect: { kind: "move-to", square: 2 } }])],
  ["no jail", (edition) => (edition.squares[4].kind = "rest")],
  ["a setting of the wrong kind", (edition) => (edition.settings.debt = 7)],
  ["conflicting settings", (edition) => (edition.settings.maxPlayers = 1)],
  ["a bad preset", (edition) => edition.presets.push({ id: "a", name: { en: "A" }, settings: { houses: -1 } })],
])("refuses %s", (_, damage) => {
  const edition = stored();
  damage(edition);
  expect(parseStoredEdition(edition)).toBeUndefined();
});
