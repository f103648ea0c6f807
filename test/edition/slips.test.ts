import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseSetting, settingText } from "../../src/edition/read/setting-text.ts";
import { readWorkbook } from "../../src/edition/read/workbook/read-workbook.ts";
import { cardSheet } from "../../src/edition/write/sheets.ts";
import { openEdition } from "../../src/node/edition-files.ts";
import { describeProblem } from "../../src/present/problems.ts";
import { scratch } from "../cli/command.ts";
import { BOARD, brief, COURSE_BOARD, COURSE_CARDS, read, readFiles } from "./sample.ts";
import { workbookParts, zipped } from "./workbook.ts";

const TOWN = `Name,Type,Group,Price,Rent
Start,Start,,,
Elm Row,Property,Red,1200,100
Oak Row,Property,Red,1400,120
Luck,Chance,,,
Lock-up,Jail,,,
Ash Lane,Property,Blue,2000,200
Yew Lane,Property,Blue,2400,240
Toll,Tax,,500,
`;
const town = (text) => readFiles({ "town.csv": text });
const headed = (header, text = TOWN) => town(text.replace(/.*/, header));
const cards = (text) => readFiles({ "town.csv": TOWN, "cards.csv": text });
const card = (row) => cards(`Text,Effect,Amount,Steps,Target\n${row}\nStory.,Pay,10,,`);
const clean = town(TOWN);

describe("a sum split by its comma", () => {
  test.each([
    ["Notes", "1,200,100", "Price"],
    ["Rent 1", "1,200,100", "Price"],
    ["Notes", "1200,1,100", "Rent"],
  ])("is refused though %s takes the overflow of %s", (spare, sums, column) => {
    const reading = town(TOWN.replace("Rent", `Rent,${spare}`).replace("1200,100", sums));
    expect(brief(reading)).toContain(`town.csv 3 ${column} split-sum`);
    expect(reading.edition).toBeUndefined();
  });

  test.each(["1,000", "1,500", "£2,500"])("is refused in a card: %s", (sum) => {
    expect(brief(cards(`Effect,Amount,Text\nReceive,${sum}\nPay,50,Oh.`))).toEqual(["cards.csv 2 Amount split-sum"]);
  });

  test("is not suspected between semicolons, where a rent above its price is still doubted", () => {
    const text = TOWN.replace("1200,100", "1,200").replaceAll(",", ";");
    expect(brief(town(text))).toEqual(["town.csv 3 Price rent-above-price"]);
  });
});

test.each([
  [/Elm Row([^]*)Oak Row/, '"Elm Row$1Oak Row"', "town.csv 3 swallowed-row"],
  ["Red,1400", "Rde,1400", "town.csv 4 Group similar-group"],
  ["Red,1200", "Blu,1200", "town.csv 3 Group similar-group"],
  ["Price", "Worth", "town.csv 1 unmatched-columns"],
  ["Rent", "Rent,Houses", "town.csv 1 Houses ignored-column"],
  ["Price", "Prcie", "town.csv 1 unknown-column Price"],
  ["Rent", "Rent when bare", "town.csv 1 unmatched-columns"],
  [/.*/, "What,Sort,Family,Worth,Fee", "town.csv 1 unmatched-columns"],
  ["Tax,,500", "Tax,,10%", "town.csv 9 Price percent-tax"],
  ["1200", "2 mio", "town.csv 3 Price bad-number"],
])("names the cause of %s as %s", (from, to, problems) => {
  expect(brief(town(TOWN.replace(from, to))).join()).toBe(problems);
});

test.each([
  ["Elm Row", '"Elm\nRow"'],
  [/.*/, "Space,Category,Color Group,Purchase Price,Base Rent"],
  [/.*/, "Navn,Type,Gruppe,Pris i kr.,Leje i kr."],
  ["Rent", "Rent (no houses)"],
  ["Chance", "Community Chest"],
  ["Tax", "Luxury Tax"],
  ["1200", "1200 euro"],
  ["1200", "1 200 zł"],
])("%s as %j reads like the clean sheet", (from, to) => {
  expect(town(TOWN.replace(from, to))).toEqual(clean);
});

test("groups in a series are no slips, and a loose heading gives way to a sure one", () => {
  expect(town(TOWN.replace("Red", "Zone A").replace("Red", "Zone B")).problems).toEqual([]);
  expect(brief(headed("Name,Type,Group,Price,Rent,Category"))).toEqual(["town.csv 1 Category ignored-column"]);
});

test.each([
  "1 House,2 Houses,Hotel",
  "Leje m. 1 hus,Leje m. 2 huse,Leje m. hotel",
  "Rent with 1 house,Rent 2,Hotel rent (£)",
])("a deed’s rents are read under %s", (headings) => {
  const rows = `${TOWN.replace(/Property.*/g, "$&,300,600,900")}East,Station,,2000,250\nWest,Station,,2000,250`;
  const { edition, problems } = headed(`$&,${headings}`, rows);
  expect(problems).toEqual([]);
  expect([edition.squares[1].rents, edition.squares[8].rents]).toEqual([
    [100, 300, 600, 900],
    [250, 500],
  ]);
});

test("a CSV file in a workbook’s first column is split", () => {
  const book = zipped(workbookParts({ Sheet1: TOWN.replace(/.+/g, '"$&"') }));
  expect(readFiles({ "town.xlsx": book }, readWorkbook)).toEqual(clean);
});

test("a row with a cell too few is the only one blamed", () => {
  expect(brief(town(COURSE_BOARD.replace("1.000, 40", "1.000")))).toEqual(["town.csv 3 SeriesID short-row"]);
});

test.each(["Łódź Żabia", "Οδός Ερμού", "»Blå Å«", "¿Qué?", "’Tis £5 a m³", "Jäätelö®"])(
  "%s is read as written",
  (name) => {
    expect(town(TOWN.replace("Oak Row", name)).edition.squares[2].name.en).toBe(name);
  },
);

test.each([
  ["You pay a fine of 200,Receive,200,,", "Effect text-says-opposite"],
  ["Collect 500 from the bank,Receive,50,,", "Amount text-says-other-sum"],
  ["Go back 3 spaces,Move forward,,3,", "Effect text-says-opposite"],
  ["Ryk tre felter frem,Move forward,,2,", "Steps text-says-other-move"],
  ["Advance to Oak Row,Move to,,,Elm Row", "Target text-says-other-move"],
  ["Oh.,Receive,-50,,", "Amount contrary-sign"],
  ["Oh.,Move forward,,-2,", "Steps contrary-sign"],
])("a card at odds with itself: %s", (row, problem) => {
  expect(brief(card(row))).toEqual([`cards.csv 2 ${problem}`]);
});

test.each([
  ["Oh.,Pay,-50,,", { kind: "pay", amount: 50 }],
  ["Oh.,Move back,,-2,", { kind: "move-by", steps: -2 }],
  ["You get a fine of 50.,Pay 50,,,", { kind: "pay", amount: 50 }],
  ["You move house. The neighbours pay you 50.,Collect,50,,", { kind: "receive", amount: 50 }],
  ["Oh.,Go back 3 spaces,,,", { kind: "move-by", steps: -3 }],
  ["Advance to Start,Advance to Start,,,", { kind: "move-to", square: 0 }],
])("a card as people write it: %s", (row, effect) => {
  const { edition, problems } = card(row);
  expect([problems, edition.cards[0].effect]).toEqual([[], effect]);
});

test("cards may be headed Card, Action and Value", () => {
  expect(cards("Card,Action,Value\nOh.,Pay,50")).toEqual(cards("Text,Effect,Amount\nOh.,Pay,50"));
});

test.each(["Ryk frem til START; 2000", "Et legat på kr. 900 til en formue under kr. 500.; 900"])(
  "a doubted card is still doubted once written out: %s",
  (start) => {
    const first = readFiles({ "town.csv": COURSE_BOARD, "cards.csv": `${COURSE_CARDS}${start}; 0; reward` });
    const again = readFiles({ "town.csv": COURSE_BOARD, "cards.csv": cardSheet(first.edition, [], ",") });
    expect(brief(again)).toEqual(["cards.csv 8 Effect text-says-more"]);
  },
);

test("a group renamed on the board plays, and the mend in edition.yaml is named", () => {
  const reading = read({ board: BOARD.replaceAll(",Quay,", ",Shops,") });
  expect(brief(reading)).toEqual(["edition.yaml 5 unused-group", "board.csv 3 Group new-group"]);
  expect(reading.edition.groups[0].name).toEqual({ en: "Shops" });
  expect(describeProblem(reading.problems[1], "en")).toMatch(/edition.yaml.*rename one of: Quay, Ferries/);
});

test("a folder’s other sheets are named", () => {
  const folder = scratch();
  for (const name of ["board.csv", "board.ods", "cards (1).csv", "photo.png"]) writeFileSync(join(folder, name), TOWN);
  expect(brief(openEdition(folder))).toEqual(["board.ods unread-file", "cards (1).csv unread-file"]);
});

test("a folder’s board, cards and quiz are known by their German headings, pictures included", () => {
  const folder = scratch();
  const board = TOWN.replace(/.*/, "Name,Typ,Farbe,Preis,Miete,Bild").replaceAll(/(?<!Bild)\n/g, ",🏰\n");
  writeFileSync(join(folder, "Spielplan.csv"), board);
  writeFileSync(join(folder, "Karten.csv"), "Kartentext,Wirkung,Betrag,Bild\nEin Fest.,Erhalte,50,🏰\n");
  writeFileSync(join(folder, "Fragen.csv"), "Frage,Antwort\nWo?,Hier\n");
  const reading = openEdition(folder);
  expect(brief(reading)).toEqual([]);
  expect(reading.edition.quiz.map(({ text }) => text.en)).toEqual(["Wo?"]);
});

test("starting cash with a stray space is refused, and small sums for seats still read back", () => {
  for (const text of ["1, 500", "12 ,500", "1, 500, 000"])
    expect(parseSetting("starting-cash", text).problem.key).toBe("ambiguous-amounts");
  expect(parseSetting("starting-cash", settingText([50, 500])).settings).toEqual({ startingCash: [50, 500] });
});

test("settings may have Danish names", () => {
  const { edition } = readFiles({ "town.csv": TOWN, "indstillinger.csv": "Startkapital;777\nFængselsbøde;70" });
  expect(edition.settings).toMatchObject({ startingCash: [777], jailFine: 70 });
});

test("filled-in sums are in the board’s own unit", () => {
  const rows = [110, 120, 130, 140, 150, 170].map((price) => `Plot ${price},Property,${price}`);
  const { squares, cards: deck, settings } = town(`Name,Type,Price\nGo,Start\nLuck,Chance\n${rows.join("\n")}`).edition;
  const sums = [
    ...squares.flatMap(({ rents = [], buildCosts = [] }) => [...rents, ...buildCosts]),
    ...deck.flatMap(({ effect }) => effect.amount ?? []),
  ];
  expect(sums.filter((sum) => sum === 0 || sum % 10 !== 0)).toEqual([]);
  expect([settings.startBonus, squares[2].rents]).toEqual([30, [10, 40, 120, 310, 410, 500]]);
});
