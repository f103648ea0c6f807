import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { Edition } from "../../src/edition/model/edition.ts";
import { manifestText } from "../../src/edition/write/manifest.ts";
import { boardSheet, cardSheet, quizSheet } from "../../src/edition/write/sheets.ts";
import { EFFECT_SPECS, type FieldSpec, type KindSpecs, SQUARE_SPECS } from "../../src/engine/board.ts";
import { makeSave, parseSave } from "../../src/formats/save.ts";
import { RecordedGame } from "../../src/match/recorded-game.ts";
import { squareSummary } from "../../src/present/deeds.ts";
import { narrateHistory } from "../../src/present/history.ts";
import { describeEffect } from "../../src/present/narration.ts";
import { Wording } from "../../src/present/wording.ts";
import { bankOf } from "../../src/print/money.ts";
import { freehold, scratch } from "../cli/command.ts";
import { describeWith } from "../support/programs.ts";
import { SEATS } from "../support/rule-sets.ts";
import { BOARD, CARDS, readFiles, YAML } from "./sample.ts";

const VALUES = { amount: 37, threshold: 9001, factor: 3, steps: 3, square: 1, group: 1, deck: 0, flag: false };

/** One of each kind, and a second where a field gives it two names. */
function samplesOf(specs: KindSpecs) {
  return Object.entries(specs).flatMap(([kind, fields]) => {
    const filled = (value: (spec: FieldSpec) => unknown) =>
      Object.fromEntries([["kind", kind], ...Object.entries(fields).map(([name, spec]) => [name, value(spec)])]);
    const second = filled(({ type, names }) => (!names ? VALUES[type] : type === "flag" || -VALUES[type]));
    return [filled(({ type }) => VALUES[type]), ...(Object.values(fields).some(({ names }) => names) ? [second] : [])];
  });
}

const base = readFiles({ "edition.yaml": YAML, "board.csv": BOARD, "cards.csv": CARDS, "quiz.csv": "Why?,So" })
  .edition!;
const [CHANCE, TRIAL] = [7, 5];
const round = base.squares.with(TRIAL, { kind: "rest", name: { en: "Trial" } });
const idle = { deck: 0, effect: { kind: "receive", amount: 0 }, text: { en: "Calm" } } as const;
const cases = [
  ...samplesOf(SQUARE_SPECS)
    .filter(({ kind }) => kind !== "start" && kind !== "effect")
    .concat(
      samplesOf(EFFECT_SPECS).flatMap((effect) => (effect.kind === "release" ? [] : { kind: "effect", effect })),
      { kind: "tax", amount: 37, income: false, effect: { kind: "pay-each", amount: 20 } },
    )
    .map((square) => ({
      of: square,
      at: TRIAL,
      squares: round.with(TRIAL, { ...square, name: { en: "Trial" } }),
      cards: [idle],
    })),
  ...samplesOf(EFFECT_SPECS).map((effect) => ({
    of: effect,
    at: CHANCE,
    squares: round,
    cards: [{ deck: 0, effect, text: { en: "Trial" } }, ...(effect.kind === "release" ? [idle] : [])],
  })),
];

function sheetsOf(edition: Edition) {
  return {
    "edition.yaml": manifestText(edition, () => ""),
    "board.csv": boardSheet(edition, ","),
    "cards.csv": cardSheet(edition, [], ","),
    "quiz.csv": quizSheet(edition, ","),
  };
}

describe.each(cases)("$of", ({ of, at, squares, cards }) => {
  const edition: Edition = { ...base, squares, cards };

  test("reads back from its sheets", () => {
    expect(readFiles(sheetsOf(edition)).edition).toEqual(edition);
  });

  test("is landed on, told in every language, and saved", () => {
    const table = RecordedGame.open({
      edition,
      settings: { ...edition.settings, dice: "manual" },
      seats: SEATS.slice(0, 2),
      seed: "1",
    });
    expect(table.act({ type: "roll", dice: [at - 4, 4] }).ok).toBe(true);
    const save = { name: null, savedAt: new Date(0).toISOString(), game: table.record() };
    expect(parseSave(makeSave(save))).toEqual({ save });
    for (const language of ["en", "da"]) {
      const words = new Wording(edition, language, SEATS);
      const said = at === CHANCE ? describeEffect(words, of) : squareSummary(words, table.view, at);
      expect(said).toMatch(/^\p{Lu}[^{}]+\.$/u);
      expect(said.includes("£37")).toBe(JSON.stringify(of).includes("37"));
      expect(
        narrateHistory(words, save.game, 0)
          .map(({ text }) => text)
          .join(" "),
      ).toContain(words.square(at));
    }
    expect(bankOf(table.view, 12)[0].value === 1).toBe(JSON.stringify(of).includes("37"));
  });
});

describeWith(["pdftotext"], "on paper", () => {
  test("every kind says what it does", () => {
    const others = samplesOf(SQUARE_SPECS)
      .slice(1)
      .map((square) => (square.kind === "effect" ? { ...square, effect: { kind: "miss-a-turn" } } : square))
      .map((square) => ({ ...square, name: { en: "Trial" } }));
    const cards = samplesOf(EFFECT_SPECS).map((effect) => ({ deck: 0, effect, text: { en: "Trial" } }));
    const edition: Edition = { ...base, squares: [...round, ...others], cards };
    const [folder, sheets] = [scratch(), sheetsOf(edition)];
    for (const [name, text] of Object.entries(sheets)) writeFileSync(join(folder, name), text);
    expect(freehold(["print", folder, "--out", join(folder, "all.pdf")]).status).toBe(0);
    const packed = (text: string) => text.replace(/\s/g, "");
    const printed = packed(String(execFileSync("pdftotext", ["-raw", join(folder, "all.pdf"), "-"])));
    const { view } = RecordedGame.open({ edition, settings: edition.settings, seats: SEATS.slice(0, 2), seed: "1" });
    const words = new Wording(edition, "en");
    for (const { effect } of cards) expect(printed).toContain(packed(describeEffect(words, effect)));
    for (const index of others.keys())
      expect(printed).toContain(packed(squareSummary(words, view, round.length + index)));
  });
});
