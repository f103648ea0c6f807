import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { voiceFor } from "../../src/edition/model/languages.ts";
import { messagesFor } from "../../src/edition/read/phrase-sheet.ts";
import { readEdition } from "../../src/edition/read/read-edition.ts";
import { boardSheet, phraseSheet } from "../../src/edition/write/sheets.ts";
import { parseStoredEdition } from "../../src/formats/edition-schema.ts";
import { firstReleaseEdition } from "../../src/formats/first-release.ts";
import { LANGUAGES, tagIn } from "../../src/i18n/locales.ts";
import { openEdition } from "../../src/node/edition-files.ts";
import { describeProblem } from "../../src/present/problems.ts";
import { Wording } from "../../src/present/wording.ts";
import { freehold, scratch } from "../cli/command.ts";

const STREETS = ["A", "B", "C", "D", "E", "F", "G"].map((name) => `${name}-Weg,Property,100`);
const BOARD = ["Name (it),Type,Price", "Los,Start,", ...STREETS].join("\n");

function read(files: Record<string, string>) {
  const all = Object.entries({ "board.csv": BOARD, ...files });
  const sources = all.map(([name, text]) => ({ name, bytes: new TextEncoder().encode(text) }));
  return readEdition({ id: "stadt", files: sources }, { decode: (bytes) => new TextDecoder().decode(bytes) });
}

const withPhrases = (...rows: string[]) => read({ "phrases.csv": ["Key;Phrase (it)", ...rows].join("\n") });

describe("texts in any language", () => {
  test("are read from sheets and settings, and written back", () => {
    const { edition, problems } = read({
      "cards.csv": "Text (PT-br),Effect,Amount,Count\nOlá,Receive,5,1",
      "edition.yaml": "name: { it: Stadt, fil: Bayan }",
    });
    expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
    expect([edition.name, edition.squares[0].name]).toEqual([{ it: "Stadt", fil: "Bayan" }, { it: "Los" }]);
    expect(edition.cards[0].text).toEqual({ "pt-BR": "Olá" });
    expect(read({ "board.csv": boardSheet(edition, ",") }).edition.squares).toEqual(edition.squares);
    const first = firstReleaseEdition(edition);
    expect(first).toMatchObject({ name: { en: "Stadt" }, cards: [{ text: { en: "Olá" } }] });
    expect(parseStoredEdition(JSON.parse(JSON.stringify(first)))).toEqual(edition);
  });

  test("a word in brackets is no language", () => {
    const { edition } = read({
      "board.csv": BOARD.replace("Price", "Price,Name (old)").replace("Start,", "Start,,Go"),
    });
    expect(edition.squares[0].name).toEqual({ it: "Los" });
  });

  test("a tag is one that Intl takes", () => {
    expect(["pt_br", "ZH-hant-tw", "es-419", "german", "de-aa-bb", "../x"].map(tagIn)).toEqual([
      "pt-BR",
      "zh-Hant-TW",
      "es-419",
      undefined,
      undefined,
      undefined,
    ]);
  });
});

test("a heading's language may stand in full-width brackets", () => {
  const { edition } = read({
    "cards.csv": "Text（ja）,Effect,Amount\n得,Receive,5",
    "quiz.csv": "Question（ja）,Answer（ja）\n何？,水",
    "phrases.csv": "Key,Phrase （ja）\ngame.play.rulesTitle,規則",
  });
  expect([edition.cards[0].text, edition.quiz[0].text]).toEqual([{ ja: "得" }, { ja: "何？" }]);
  expect(edition.phrases).toEqual({ ja: { "game.play.rulesTitle": "規則" } });
});

describe("phrases", () => {
  test("stand in one by one, with the language's numbers and plurals", () => {
    const { edition, problems } = read({
      "Übersetzung.csv": `Key\tPhrase (pl)\tPhrase
game.play.houseCount\t{count, plural, one {# dom} few {# domy} other {# domów}}
game.play.effect.pay\tl'{rent} <b>{amount}\tHand over {amount}.`,
    });
    const words = new Wording(parseStoredEdition(JSON.parse(JSON.stringify(edition))), "pl");
    expect(problems).toEqual([]);
    expect([3, 5].map((count) => words.say("houseCount", { count }))).toEqual(["3 domy", "5 domów"]);
    expect(words.say("effect.pay", { amount: words.money(12_000) })).toBe("l’rent <b>12\u00a0000");
    expect(words.say("effect.throw-again")).toBe("Throw again.");
    expect(new Wording(edition, "en").say("effect.pay", { amount: 1 })).toBe("Hand over 1.");
    expect(new Wording(edition, "da").say("effect.pay", { amount: 1 })).toBe("Betal 1.");
  });

  test.each([
    ["game.play.effect.pay;Zahle {Betrag}.", "nothing to put in place of {Betrag}"],
    ["game.play.effect.pay;Zahle {amount.", "curly brackets"],
    ["game.play.effect.pay;Zahle amount}.", "curly brackets"],
    ["game.play.effect.pay;Zahle {amount, date}.", "{amount, date}"],
    ["game.play.houseCount;{count, plural, eins {Haus} other {# Häuser}}", "{count, plural, eins}"],
    ["game.play.word.rent;{property}", "no placeholders"],
    ["game.play.effect.pai;Zahle.", "Did you mean “game.play.effect.pay”?"],
    ["game.play.rulesTitle;\u001b[2J", "control"],
    ["game.play.rulesTitle;#NAME?", "#NAME?"],
    [`game.play.rulesTitle;${"x".repeat(1001)}`, "1001"],
  ])("%.60j is a warning, and is not used", (row, message) => {
    const { edition, problems } = withPhrases(row);
    expect(problems).toMatchObject([{ severity: "warning", file: "phrases.csv", row: 2, column: "Phrase (it)" }]);
    expect(describeProblem(problems[0], "en").replace("1,001", "1001")).toContain(message);
    expect(edition.phrases).toEqual({ it: {} });
  });

  test("one that leaves a placeholder out is used, with a warning", () => {
    const { edition, problems } = withPhrases("game.play.effect.pay;Zahle.");
    expect(problems).toMatchObject([{ key: "unused-placeholder" }]);
    expect(edition.phrases.it).toEqual({ "game.play.effect.pay": "Zahle." });
  });

  test("warnings and rows have limits", () => {
    expect(withPhrases(...Array(100).fill("x;y")).problems).toHaveLength(31);
    expect(withPhrases(...Array(2001).fill("x;y")).problems).toMatchObject([{ key: "too-many-phrases" }]);
  });

  test.each(["matador", "save-the-planet"])("every message of %s is sound as its own phrase", (name) => {
    const sheet = phraseSheet(openEdition(name).edition, "it", false, ";").replace(";English", ";Phrase (it)");
    const manifest = `dialogue: ${openEdition(name).edition.dialogue}`;
    const { edition, problems } = read({ "phrases.csv": sheet, "edition.yaml": manifest });
    expect(problems).toEqual([]);
    const worded = [...messagesFor(edition.dialogue)].flatMap(([key, { english }]) => (english ? key : []));
    expect(Object.keys(edition.phrases.it)).toEqual(worded);
  });

  test("a stored phrase that fails is passed over, and one with control characters is refused", () => {
    const { edition } = withPhrases();
    const stored = (phrase: string) =>
      parseStoredEdition({ ...edition, phrases: { it: { "game.play.rulesTitle": phrase } } });
    for (const phrase of ["{oops", "{nobody}"])
      expect(new Wording(stored(phrase), "it").say("rulesTitle")).toBe("Rules");
    expect(stored("\u001b[2J")).toBeUndefined();
  });

  test.each([
    [{ language: "da", locales: ["da_DK"] }, "it"],
    [{ language: "en", locales: ["en-GB", "sv-FI"] }, "sv"],
    [{ language: "da" }, "da"],
    [{ language: "it-CH" }, "it"],
    [{ language: "pl" }, "en"],
  ])("%j is spoken to in %s", (wish, language) => {
    const { edition } = read({ "phrases.csv": "Key,Phrase (it),Phrase (sv)" });
    expect(voiceFor(edition, wish).language).toBe(language);
  });
});

test("new writes the sheet, and play and a resumed save speak from it", { timeout: 120_000 }, () => {
  const [folder, env] = [join(scratch(), "stadt"), { FREEHOLD_HOME: scratch() }];
  expect(freehold(["new", folder, "--from", "town", "--lang", "it"]).stdout).toContain("“Phrase (it)”");
  const file = join(folder, "phrases.csv");
  const filled = readFileSync(file, "utf8")
    .replace(/^terminal\.dialogue\.thanks;.*;/m, "$&Danke 城!")
    .replace(/^game\.play\.rulesTitle;.*;/m, "$&Regeln 市");
  writeFileSync(file, filled);
  const play = (...args: string[]) =>
    freehold(["play", folder, "--seed", "3", "--bots", "1", ...args], { env, input: "1\nAnna\n\n\n1\n" });
  expect(play().stdout).toContain("Danke 城!");
  expect(freehold([], { env, input: "y\n" }).stdout).toContain("Danke 城!");
  expect(play("--lang", "en").stdout).toContain("Thanks for playing!");
  expect(play("--lang", "sv")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining([...LANGUAGES, "it"].join(", ")),
  });
  const { problems } = JSON.parse(freehold(["check", folder, "--json"]).stdout);
  expect(problems).toMatchObject([{ severity: "warning", message: expect.stringContaining("lacks 市 (U+5E02), and") }]);
});
