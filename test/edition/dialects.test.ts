import { describe, expect, test } from "vitest";
import { brief, COURSE_BOARD, COURSE_CARDS, readFiles } from "./sample.ts";

const board = (text) => readFiles({ "town.txt": text });
const withCards = (text) => readFiles({ "town.txt": COURSE_BOARD, "luck.csv": text });
const kinds = ({ edition }) => edition.squares.map(({ kind }) => kind).join(" ");
const clean = board(COURSE_BOARD);

describe("a course's board", () => {
  test("keeps what it states, and is given the rest", () => {
    const { squares, settings, cards } = clean.edition;
    expect(clean.problems).toEqual([]);
    expect(kinds(clean)).toBe(
      "start property property property jail property property chance property property property go-to-jail property property tax rest",
    );
    expect(squares[1]).toMatchObject({
      price: 1000,
      rents: [40, 400, 1100, 2800, 3700, 4500],
      buildCosts: Array(5).fill(660),
    });
    expect(squares[13]).toMatchObject({ group: squares[3].group, rentBy: "count", rents: [250, 500], buildCosts: [] });
    expect(squares[8]).toMatchObject({ rentBy: "dice", rents: [50] });
    expect(squares[14].amount).toBe(900);
    expect(settings).toMatchObject({ startBonus: 2000, startingCash: [8400], jailFine: 520 });
    expect(cards).toHaveLength(13);
    expect(clean.filled.map(({ key }) => key).join(" ")).toBe(
      "ladders buildCosts countRents deck startingCash jailFine",
    );
  });

  test.each([
    ["15, Tax, Toll, 900, 0", "15, Tax, Toll, 0, 900", "town.txt 16 Income tax-under-income"],
    ["Toll, 900, 0, 0", "Toll, 900, 0, 0, 0", "town.txt 16 G spare-cell"],
    ["West Ferry, 2000, 250", "West Ferry, 2000, 0", "town.txt 15 Income zero-rent"],
    ["Bench, 0", "Bench, 500", "town.txt 17 Cost ignored-cell"],
    [/Visit,([^]*)Prison/, "Jail,$1Jail", "town.txt 13 FieldType jail-as-go-to-jail"],
    [/.*\n/, "", "town.txt assumed-header"],
    ["SeriesID", "SeriesID, Photographer", "town.txt 1 Photographer ignored-column"],
  ])("reads past a slip and points it out: %s", (from, to, problem) => {
    const reading = board(COURSE_BOARD.replace(from, to));
    expect(brief(reading)).toEqual([problem]);
    expect(reading.edition).toEqual(clean.edition);
  });

  test.each([
    ["Toll, 900", "Toll, 0", "town.txt 16 Cost zero-tax", true],
    ["220, 3", "220, 2", "town.txt 14 SeriesID stray-property", true],
    ["220, 3", "220, 33", "town.txt 14 SeriesID lone-property", true],
    ["1500, 50", "1500, 500", "town.txt 10 Income steep-dice-rent", true],
    ["5, Visit", "5, Chance", "town.txt 13 FieldType prison-without-visit", false],
    ["3, Plot", "3, Plto", "town.txt 4 FieldType bad-choice Plot", false],
    ["1200, 60", "1,200, 60", "town.txt 4 G stray-cell", false],
    ["Toll, 900", "Toll, 2,500", "town.txt 16 G stray-cell", false],
    ["1200, 60", "1200, sixty", "town.txt 4 Income bad-number", false],
  ])("names the cell to mend: %s as %s", (from, to, problem, plays) => {
    const reading = board(COURSE_BOARD.replace(from, to));
    expect(brief(reading)).toContain(problem);
    expect(reading.edition !== undefined).toBe(plays);
  });

  test("counted from 0, with a ferry's rents from Rent 0", () => {
    const reading = readFiles({
      "town.csv": `Name,Position,Type,Price,HousePrice,Rent 0,Rent 1,Rent 2, CID
Start,0, start,,,,,,
Elm Row,1, street,100,50,5,20,60,1
Oak Row,2, street,100,50,5,20,60,1
East Ferry,3, ferry,200,,25,50,,
Luck,4, chance,,,,,,,
West Ferry,5, ferry,200,,25,50,,
Toll,6, tax,75,,,,,
Bench,7, refugee,,,,,,`,
      "cards.csv": "Text,Effect,Target\nHome.,Move to,1",
    });
    expect(reading.problems).toEqual([]);
    expect(reading.edition.squares[1]).toMatchObject({ rents: [5, 20, 60], buildCosts: [50, 50] });
    expect(reading.edition.squares[5]).toMatchObject({ rentBy: "count", rents: [25, 50] });
    expect(reading.edition.squares[6].amount).toBe(75);
    expect(reading.edition.cards[0].effect).toEqual({ kind: "move-to", square: 1 });
  });
});

test.each([8, 41, 200])("names, types and prices are enough for %i squares, at any scale", (count) => {
  const sheet = (scale) =>
    `Name,Type,Price\nGo,Start\n${Array.from({ length: count - 1 }, (_, at) => `Plot ${at},Property,${(100 + at) * scale}`).join("\n")}`;
  const [small, large] = [board(sheet(10)), board(sheet(10_000))];
  expect(small.problems).toEqual([]);
  expect(small.edition.groups).toHaveLength(Math.ceil((count - 1) / 3));
  expect(large.edition.settings.startingCash[0]).toBe(1000 * small.edition.settings.startingCash[0]);
  expect(large.edition.squares[1].rents).toEqual(small.edition.squares[1].rents.map((rent) => 1000 * rent));
});

describe("a course's cards", () => {
  test("are read where their columns tell the effect", () => {
    const { edition, problems } = withCards(COURSE_CARDS);
    expect(problems).toEqual([]);
    expect(edition.cards.map(({ effect }) => effect)).toEqual([
      { kind: "receive", amount: 300 },
      { kind: "pay", amount: 200 },
      { kind: "collect-from-each", amount: 50 },
      { kind: "move-to", square: 9 },
      { kind: "move-by", steps: -2 },
      { kind: "release" },
    ]);
  });

  test.each([
    ["Go to jail.; 0; 0; joker", "unclear-effect"],
    ["Go to Ash Lane.; 0; 0; moveToField", "unclear-effect"],
    ["Three on.; 0; 0; 3", "unclear-number"],
    ["Go to Ash Lane.; 0; 0; 10", "unclear-number"],
    ["Pay 50 kr. a house.; 0; 0; payment", "unclear-amount"],
    ["Swings and roundabouts.; 100; 100; reward", "unclear-amount"],
  ])("are listed and left out where they do not: %s", (row, key) => {
    const reading = withCards(COURSE_CARDS + row);
    expect(brief(reading)).toEqual([`luck.csv 8 Event ${key}`]);
    expect(reading.edition.cards).toHaveLength(6);
    expect(reading.unstated).toEqual([{ en: row.split(";")[0] }]);
  });

  test.each([
    ["Move to Ash Lane", { kind: "move-to", square: 5 }],
    ["Move forward 3", { kind: "move-by", steps: 3 }],
    ["Ryk til nærmeste Transport", { kind: "move-to-nearest", group: 1, rentFactor: 1 }],
    ["Go to jail", { kind: "go-to-jail" }],
  ])("can be mended as the message says: %s", (event, effect) => {
    expect(withCards(`${COURSE_CARDS}Story.; 0; 0; ${event}`).edition.cards[6].effect).toEqual(effect);
  });

  test.each([
    ["Advance to Start.; 2000; 0; reward", "Event text-says-more"],
    ["Take 50 from each player.; 50; 0; reward", "Event text-says-more"],
    ["You win kr. 1.000.; 100; 0; reward", "Income text-says-other-sum"],
  ])("are doubted where the text disagrees: %s", (row, problem) => {
    expect(brief(withCards(COURSE_CARDS + row))).toEqual([`luck.csv 8 ${problem}`]);
  });

  test("are no game by themselves", () => {
    expect(brief(readFiles({ "luck.csv": COURSE_CARDS }))).toEqual(["luck.csv cards-alone"]);
  });
});
