import * as fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { isPrintable } from "../../src/edition/model/printable.ts";
import { parseStoredEdition } from "../../src/formats/edition-schema.ts";
import { describeProblem } from "../../src/present/problems.ts";
import { BOARD, brief, CARDS, read, readWith, YAML } from "./sample.ts";

const clean = read();
const cells = (text) => Papa.parse(text.trim()).data;
const rewrite = (text, options) => Papa.unparse(cells(text), options);
const utf16 = (text) => Buffer.from(text, "utf16le");

test("a clean edition is read cell for cell", () => {
  const { squares, groups, cards, settings } = clean.edition;
  expect(clean.problems).toEqual([]);
  expect(squares[1]).toEqual({
    kind: "property",
    name: { en: "Net Loft", da: "Bødeloft" },
    group: 0,
    price: 1200,
    rentBy: "level",
    rents: [10, 20, 30],
    buildCosts: [50, 50],
  });
  expect(squares[5]).toMatchObject({ kind: "tax", amount: 75, income: false });
  expect(squares[6]).toMatchObject({ group: 1, rentBy: "count", rents: [25], buildCosts: [] });
  expect(groups).toEqual([
    { name: { en: "Quay" }, title: { en: "Harbourmaster" }, colour: "#3b82d6" },
    { name: { en: "Ferries" }, colour: "#e8833a" },
  ]);
  expect(cards.map(({ effect }) => effect)).toEqual([
    { kind: "receive", amount: 50 },
    { kind: "receive", amount: 50 },
    { kind: "move-to", square: 1 },
    { kind: "move-by", steps: -2 },
  ]);
  expect(settings.startingCash).toEqual([1000]);
});

describe("reads like the clean files", () => {
  test.each([
    ["a UTF-8 mark", (text) => `\ufeff${text}`],
    ["UTF-16 LE", (text) => utf16(`\ufeff${text}`)],
    ["UTF-16 BE", (text) => utf16(`\ufeff${text}`).swap16()],
    ["UTF-16 LE without a mark", utf16],
    ["UTF-16 BE without a mark", (text) => utf16(text).swap16()],
    ["Windows-1252", (text) => Buffer.from(text.replace("–", "\x96"), "latin1")],
    ["decomposed accents", (text) => text.normalize("NFD")],
    ["Windows line ends", (text) => text.replaceAll("\n", "\r\n")],
    ["old Mac line ends", (text) => text.replaceAll("\n", "\r")],
  ])("%s", (_, save) => {
    expect(read({ yaml: save(YAML), board: save(BOARD), cards: save(CARDS) })).toEqual(clean);
  });

  test.each([
    ["semicolons", (text) => rewrite(text, { delimiter: ";" })],
    ["tabs", (text) => rewrite(text, { delimiter: "\t" })],
    ["every cell quoted", (text) => rewrite(text, { delimiter: ";", quotes: true })],
    ["spaces round quoted cells", (text) => rewrite(text, { delimiter: " , ", quotes: true, newline: " \n " })],
    ["empty rows", (text) => text.replaceAll("\n", "\n\n,,,\n")],
    ["trailing separators", (text) => text.replaceAll("\n", ",,\n")],
    ["a title", (text) => `sep=,\nHarbour Town, by class 7\n\n${text}`],
    ["columns in another order", (text) => Papa.unparse(cells(text).map((row) => row.toReversed()))],
    ["headings in capitals", (text) => text.replace(/.*/, (header) => header.toUpperCase())],
    ["N/A in empty cells", (text) => Papa.unparse(cells(text).map((row) => row.map((cell) => cell || "N/A")))],
    ["a column of notes", (text) => text.replace(/^(?=.)/gm, "Notes,")],
  ])("%s", (_, save) => {
    expect(read({ board: save(BOARD), cards: save(CARDS) })).toEqual(clean);
  });

  test.each(['"1,200"', "1.200", "1 200", "£1200", "1.200 kr.", "1200.00", "1.20E+03", "１２００", '"kr. 1.200,-"'])(
    "a price of %s",
    (sum) => {
      expect(readWith("board", "1200", sum)).toEqual(clean);
    },
  );

  test.each(["2", "bødeloft", "NET LOFT"])("a card's target as %s", (target) => {
    expect(readWith("cards", "Net Loft", target)).toEqual(clean);
  });

  test.each(["1.000", "1,000", "[1000]", '"1000" # plenty'])("starting cash of %s", (sum) => {
    expect(readWith("yaml", "1000", sum)).toEqual(clean);
  });

  test.each([
    ["tabs for indents", (text) => text.replace(/^ {2}/gm, "\t")],
    ["no-break spaces", (text) => text.replaceAll(" ", "\u00a0")],
    ["curly quotation marks", (text) => text.replace('"£#"', "“£#”")],
  ])("settings with %s", (_, save) => {
    expect(read({ yaml: save(YAML) })).toEqual(clean);
  });

  test("Danish headings, types and effects", () => {
    const board = BOARD.replace(
      /.*/,
      "Navn,Navn (da),Type,Gruppe,Pris (kr.),Leje efter,Huspris,Leje 0,Leje 1,Leje 2,Beløb,Bunke",
    )
      .replaceAll("Property", "Ejendom")
      .replace("Number owned", "Antal ejet")
      .replace(",Jail", ",Fængsel")
      .replace("Go to jail", "Gå i fængsel");
    const cards = CARDS.replace(/.*/, "Bunke,Antal,Virkning,Beløb,Skridt,Mål,Tekst,Tekst (da)").replace(
      "Move back",
      "Ryk tilbage",
    );
    expect(read({ board, cards })).toEqual(clean);
  });

  test("rows sorted some other way, with their positions", () => {
    const [header, ...rows] = cells(BOARD);
    const board = Papa.unparse([["Position", ...header], ...rows.map((row, at) => [at + 1, ...row]).toReversed()]);
    expect(read({ board })).toEqual(clean);
    expect(brief(read({ board: board.replace("8,Fate", "9,Fate") }))).toContain(
      "board.csv 3 Position repeated-position",
    );
  });
});

test.each(
  [
    ["board", "Luck,,Chance", "Luck,,Chanse", "board.csv 4 Type bad-choice Chance"],
    ["board", ",Jail,", ",Jial,", "board.csv 6 Type bad-choice Jail"],
    ["board", "1200", "12.5", "board.csv 3 Price bad-number"],
    ["board", "1200", "-200", "board.csv 3 Price bad-number"],
    ["board", "1200", "1000000001", "board.csv 3 Price bad-number"],
    ["board", ",75,", ",10%,", "board.csv 7 Amount percent-tax"],
    ["board", "10,20,30", "10,,30", "board.csv 3 Rent 1 empty-cell"],
    ["board", "10,20,30", "10,,", "board.csv 3 House cost rents-and-buildings"],
    ["board", ",50,10", ",,10", "board.csv 3 House cost empty-cell"],
    ["board", "owned,,,25", "owned,,25,25", "board.csv 8 Rent 0 rent-for-none"],
    ["board", "140,,50,15", "140,Dice,,", "board.csv 5 Rent by mixed-rent-rules"],
    ["board", "Quay,140", "Qauy,140", "board.csv 5 Group unknown-group Quay"],
    ["board", "Start,,Start,,", "Start,,Start,,200", "board.csv 2 Price unused-cell"],
    ["board", ",75,", ",75,,extra", "board.csv 7 M stray-cell"],
    ["board", "Start,,Start", "Start,,Rest", "board.csv 2 Type start-not-first"],
    ["board", "Fate,,Chance", "Fate,,Start", "board.csv 9 Type second-start"],
    ["board", ",Jail,", ",Rest,", "board.csv 10 no-jail"],
    ["board", /Fate.*\n.*\n/, "", "board.csv square-count"],
    ["board", "Toll,", "x,,Rest\n".repeat(200), "board.csv square-count"],
    ["board", "Toll", "To\x1b[2Jll", "board.csv 7 Name control-character"],
    ["board", "Toll", "T".repeat(41), "board.csv 7 Name text-too-long"],
    ["board", "Toll", '"Toll', "board.csv 7 bad-quotes"],
    ["board", "Name (da)", "Nmae (da)", "board.csv 1 unknown-column Name (da)"],
    ["board", "Deck", "Price", "board.csv 1 repeated-column"],
    ["board", "Name,Name (da)", "Notes,Notes", "board.csv 1 missing-column"],
    ["board", /.*\n/, "", "board.csv unmatched-columns"],
    ["board", "Deck", `${",".repeat(100)}Deck`, "board.csv 1 too-many-columns"],
    ["board", "Toll", "x".repeat(1_000_000), "board.csv file-too-large"],
    ["cards", "Net Loft", "Net Lfot", "cards.csv 3 Target unknown-target Net Loft"],
    ["cards", "Net Loft", "10", "cards.csv 3 Target unknown-target"],
    ["board", "Toll,", "Toll,Net Loft", "cards.csv 3 Target ambiguous-target"],
    ["cards", "Move to,,,Net Loft", "Move to nearest,,,Feries", "cards.csv 3 Target unknown-group Ferries"],
    ["cards", ",2,Receive", ",499,Receive", "cards.csv 4 Count too-many-cards"],
    ["cards", "back,,2", "back,,0", "cards.csv 4 Steps bad-number"],
    ["cards", '"Fish, at last."', "Fish, at last.", "cards.csv 2 I stray-cell"],
    ["yaml", "format: 1", "format: 2\nweather: on", "edition.yaml 1 newer-format"],
    ["yaml", "format: 1", "format: one", "edition.yaml 1 bad-format"],
    ["yaml", "money", "mony", "edition.yaml 3 unknown-key money"],
    ["yaml", '"£#"', "£", "edition.yaml 3 bad-money"],
    ["yaml", '"£#"', "# kr", "edition.yaml 3 cut-by-comment"],
    ["yaml", "Harbour Town", "Class #7", "edition.yaml 2 cut-by-comment"],
    ["yaml", "Harbour Town", "Town: the game", "edition.yaml 2 bad-yaml"],
    ["yaml", "Harbour Town", "!Harbour Town", "edition.yaml 2 bad-yaml"],
    ["yaml", "Harbour Town", "[".repeat(20_000), "edition.yaml 2 bad-yaml"],
    ["yaml", "Harbour Town", '"\\e[2J"', "edition.yaml 2 control-character"],
    ["yaml", "Harbour Town", "&a Town\nabout: *a", "edition.yaml 3 yaml-alias"],
    ["yaml", "Harbour Town", "&Harbour Town", "edition.yaml 2 bad-yaml"],
    ["yaml", "settings:", "---\nsettings:", "edition.yaml 8 bad-yaml"],
    ["yaml", "  starting", "\tstarting", "edition.yaml 8 bad-yaml"],
    ["yaml", "blue", "bule", "edition.yaml 5 bad-colour blue"],
    ["yaml", "starting-cash", "startng-cash", "edition.yaml 8 unknown-setting starting-cash"],
    ["yaml", "1000", "1000\n  startingCash: 5", "edition.yaml 9 repeated-key"],
    ["yaml", "1000", "1000\n  debt: raise", "edition.yaml 7 nothing-to-raise-with"],
    ["yaml", "1000", "1000\npresets:\n  pot:\n    settings: { parking-pot: on }", "edition.yaml 10 pot-without-rest"],
    ["yaml", "1000", "1000\npresets:\n  ../up:", "edition.yaml 10 bad-preset-id"],
  ].map(([file, from, to, problem]) => [problem, file, from, to]),
)("one slip, one error: %s", (problem, ...change) => {
  const reading = readWith(...change);
  expect(brief(reading)).toEqual([problem]);
  expect(reading.edition).toBeUndefined();
});

test.each([
  ["board.csv 3 falling-rent", "board", "10,20,30", "10,20,3"],
  ["board.csv 8 Name repeated-name", "board", "Ferry,", "Café – Quay,"],
  ["board.csv 9 Type second-jail", "board", "Fate,,Chance", "Fate,,Jail"],
  ["cards.csv 4 long-row", "cards", "Ebb tide.", "Ebb, not flood."],
  ["edition.yaml 6 unused-group", "yaml", "  Ferries:", "  Spare:\n  Ferries:"],
])("a warning still gives an edition: %s", (problem, ...change) => {
  const reading = readWith(...change);
  expect(brief(reading)).toEqual([problem]);
  expect(reading.edition).toBeDefined();
});

test("every problem comes at once, in file order", () => {
  const reading = read({
    yaml: YAML.replace("1000", "lots"),
    board: BOARD.replace("1200", "?").replace(",Jail,", ",Rest,"),
    cards: CARDS.replace("Receive", "Recieve"),
  });
  expect(brief(reading)).toEqual([
    "edition.yaml 8 bad-setting-amounts",
    "board.csv 3 Price bad-number",
    "board.csv 10 no-jail",
    "cards.csv 2 Effect bad-choice Receive",
  ]);
  expect(describeProblem(reading.problems[1], "da")).toBe(
    "board.csv, række 3, kolonne Price: “?” er ikke et helt tal fra 1 til 1.000.000.000.",
  );
});

test("a group needs a rent for each number that can be owned", () => {
  const board = `${BOARD}Tug,,Property,Ferries,200,Number owned,,,25,50\n`;
  expect(brief(read({ board }))).toEqual(["board.csv 8 too-few-rents"]);
});

test("cards are needed only by chance squares", () => {
  expect(brief(read({ cards: "Effect,Text" }))).toEqual(["cards.csv no-clear-cards"]);
  expect(read({ cards: null, board: BOARD.replaceAll("Chance", "Rest") }).edition.cards).toEqual([]);
  expect(brief(read({ board: null }))).toEqual(["board.csv missing-file"]);
});

describe("decks", () => {
  const board = BOARD.replace(/Luck.*/, "$&Sea").replace(/Fate.*/, "$&Land");
  const deck = (...rows) => ["Deck,Effect,Amount,Steps,Count,Text", ...rows.map((row) => `${row},Story.`)].join("\n");

  test("are numbered in the order of their cards, without those counted 0", () => {
    const { edition } = read({ board, cards: deck("Air,Pay,1,,0", "Land,Pay,1,,", "sea,Pay,2,,") });
    expect([edition.squares[2].deck, edition.squares[7].deck]).toEqual([1, 0]);
    expect(edition.cards.map((card) => card.deck)).toEqual([0, 1]);
  });

  test("release cards alone are no deck", () => {
    expect(brief(read({ board, cards: deck("Land,Pay,1,,", "Sea,Release,,,") }))).toEqual(["board.csv 4 empty-deck"]);
  });

  test("two decks may not pass a player back and forth", () => {
    const cards = deck("Sea,Move forward,,5,", "Land,Move back,,5,", "Land,Release,,,");
    expect(brief(read({ board, cards }))).toEqual(["board.csv 4 endless-cards"]);
    expect(read({ board, cards: `${cards}\nLand,Pay,1,,,Story.` }).problems).toEqual([]);
  });

  test("nor may one deck whose order could always miss the way out", () => {
    const cards = deck(",Move forward,,5,", ",Move back,,5,");
    expect(brief(read({ cards }))).toEqual(["board.csv 4 endless-cards"]);
  });
});

test.each([
  ["My Game (2)", "my-game-2"],
  ["..", "edition"],
  ["Århus", "e5rhus"],
])("the folder %s gives the id %s", (id, expected) => {
  expect(read({ id }).edition.id).toBe(expected);
});

test("any bytes give a safe edition or printable errors", () => {
  const snippet = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc
      .constantFrom(
        ...',;\t\n"019 #:*&[{-'.split(""),
        "",
        "Chance",
        "Start",
        "Dice",
        "__proto__",
        "\x1b",
        "\u202e",
        "😀",
      )
      .map((text) => Buffer.from(text)),
  );
  const damaged = (text) =>
    fc
      .array(fc.tuple(fc.nat(text.length), fc.nat(6), snippet), { minLength: 1, maxLength: 3 })
      .map((edits) =>
        edits.reduce(
          (bytes, [at, cut, added]) => Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)]),
          Buffer.from(text),
        ),
      );
  const file = (text) =>
    fc.oneof(
      { weight: 5, arbitrary: fc.constant(text) },
      { weight: 4, arbitrary: damaged(text) },
      { weight: 1, arbitrary: fc.uint8Array() },
    );
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.record({ yaml: file(YAML), board: file(BOARD), cards: file(CARDS), id: fc.string() }), (files) => {
      const { edition, problems } = read(files);
      outcomes.add(edition !== undefined);
      expect(problems.some(({ severity }) => severity === "error")).toBe(edition === undefined);
      if (edition) expect(parseStoredEdition(JSON.parse(JSON.stringify(edition)))).toEqual(edition);
      for (const problem of problems) {
        expect(isPrintable(describeProblem(problem, "en") + describeProblem(problem, "da"))).toBe(true);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(outcomes.size).toBe(2);
});
