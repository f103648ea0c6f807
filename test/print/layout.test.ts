import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { settingsOrFail } from "../../src/cli/rules.ts";
import { editionOrFail } from "../../src/node/load-edition.ts";
import { gameToPrint } from "../../src/print/game.ts";
import { bankOf, inNotes } from "../../src/print/money.ts";
import { paperFor, workArea } from "../../src/print/paper.ts";
import { buildingsFor } from "../../src/print/pieces.ts";
import { tilingOf } from "../../src/print/tiling.ts";

function viewOf(name, flags = {}) {
  const edition = editionOrFail(name, "en");
  return gameToPrint(edition, settingsOrFail(edition, flags, "en"), { language: "en", paper: "a4" }).view;
}

const holds = (outer, inner) =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;
const shared = (a, b, at, length) => Math.min(a[at] + a[length], b[at] + b[length]) - Math.max(a[at], b[at]);

describe.each(["a4", "letter"])("on %s, every board of 8 to 200 squares", (paper) => {
  const area = workArea(paper);
  const tilings = Array.from({ length: 193 }, (_, index) => tilingOf(index + 8, area));

  test("has each square whole on one sheet, and each sheet inside the margins", () => {
    for (const { cells, tiles } of tilings) {
      const split = cells.filter((cell) => tiles.filter((tile) => holds(tile, cell)).length !== 1);
      const large = tiles.filter(({ width, height }) => width > area.width || height > area.height);
      expect({ split, large }, `${cells.length} squares`).toEqual({ split: [], large: [] });
    }
  });

  test("is a closed track of squares that a token can stand on", () => {
    tilings.forEach(({ cells }, index) => {
      expect(cells).toHaveLength(index + 8);
      const faulty = cells.filter((cell, at) => {
        const next = cells[(at + 1) % cells.length];
        const contact = [shared(cell, next, "x", "width"), shared(cell, next, "y", "height")];
        return Math.min(...contact) !== 0 || Math.max(...contact) <= 0 || Math.min(cell.width, cell.height) < 23;
      });
      expect(faulty, `${cells.length} squares`).toEqual([]);
    });
  });
});

test.each([
  ["en_US.UTF-8", "letter"],
  ["fr_CA", "letter"],
  ["es-MX", "letter"],
  ["en_GB.UTF-8", "a4"],
  ["ca_ES", "a4"],
  ["C.UTF-8", "a4"],
  ["", "a4"],
])("the paper for the locale “%s” is %s", (locale, paper) => {
  expect(paperFor(locale)).toBe(paper);
});

describe("the money", () => {
  const unpaid = (amount, bank) =>
    bank.reduceRight((left, { value, count }) => left - value * Math.min(count, Math.floor(left / value)), amount);

  test("of Matador runs from 50 to 10,000 or more, in whole pages", () => {
    const bank = bankOf(viewOf("matador"), 24);
    expect(bank[0].value).toBe(50);
    expect(bank.at(-1).value).toBeGreaterThanOrEqual(10_000);
    expect(bank.reduce((sum, { count }) => sum + count, 0) % 24).toBe(0);
  });

  test("deals every hand and then pays any price, rent or card exactly, whatever the sums", () => {
    const amount = fc.tuple(fc.nat(999), fc.nat(6)).map(([digits, zeros]) => digits * 10 ** zeros);
    const property = fc.property(fc.constantFrom("matador", "save-the-planet"), amount, amount, (name, cash, bonus) => {
      const view = viewOf(name, { set: [`starting-cash=${cash}`, `start-bonus=${bonus}`] });
      const bank = bankOf(view, 24);
      const values = bank.map(({ value }) => value);
      const hand = inNotes(cash, values);
      expect(hand.reduce((sum, { value, count }) => sum + value * count, 0)).toBe(cash);
      const left = bank.map(({ value, count }) => ({
        value,
        count: count - view.state.players.length * (hand.find((notes) => notes.value === value)?.count ?? 0),
      }));
      expect(left.filter(({ count }) => count < 0)).toEqual([]);
      const sums = [
        bonus,
        ...view.board.deeds.flatMap((deed) => (deed ? [deed.price, ...deed.rents, ...deed.buildCosts] : [])),
        ...view.board.cards.map(({ effect }) => effect.amount ?? 0),
      ];
      expect(sums.filter((sum) => unpaid(sum, left) > 0)).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

test("buildings follow the bank’s supply, or else fill the board", () => {
  expect(buildingsFor(viewOf("matador", { rules: "full" }))).toEqual({ houses: 32, hotels: 12 });
  expect(buildingsFor(viewOf("matador"))).toEqual({ houses: 88, hotels: 22 });
});
