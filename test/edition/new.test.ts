import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openEdition } from "../../src/node/edition-files.ts";
import { freehold, scratch } from "../cli/command.ts";
import { BOARD, brief, COURSE_BOARD, COURSE_CARDS } from "./sample.ts";

function fileWith(name, content) {
  const path = join(scratch(), name);
  writeFileSync(path, content);
  return path;
}

test.each([
  ["save-the-planet", "en", "\ufeffName,"],
  ["matador", "da", "\ufeffName;"],
  ["moon-base", "en", "\ufeffName,"],
  ["classic", "de", "\ufeffName;"],
])("new --from %s reads back the same", (name, language, start) => {
  const folder = join(scratch(), name);
  expect(freehold(["new", folder, "--from", name, "--lang", language])).toMatchObject({ status: 0, stderr: "" });
  expect(openEdition(folder)).toEqual({ ...openEdition(name), problems: [], filled: [] });
  expect(readFileSync(join(folder, "board.csv"), "utf8").slice(0, 6)).toBe(start);
});

test("new replaces nothing, and writes nothing from a source with errors", () => {
  const mine = fileWith("board.csv", "mine");
  for (const target of [mine, join(mine, "..")]) {
    expect(freehold(["new", target])).toMatchObject({ status: 1, stderr: expect.stringContaining("already exists") });
  }
  expect([readdirSync(join(mine, "..")), readFileSync(mine, "utf8")]).toEqual([["board.csv"], "mine"]);
  const folder = join(scratch(), "game");
  expect(freehold(["new", folder, "--from", mine]).status).toBe(1);
  expect(existsSync(folder)).toBe(false);
});

test("new turns a board and cards into a full edition, and keeps the cards that it cannot read", () => {
  const folder = join(scratch(), "game");
  const cards = fileWith("luck.txt", `${COURSE_CARDS}Off to jail.; 0; 0; joker`);
  const { stdout } = freehold(["new", folder, "--from", fileWith("town.csv", COURSE_BOARD), "--cards", cards]);
  expect(stdout).toMatch(/luck.txt, row 8, column Event[^]*Starting cash: 8,400/);
  expect(brief(openEdition(folder))).toEqual(["cards.csv 8 Effect unclear-effect"]);
  expect(openEdition(folder).edition.name).toEqual({ en: "game" });
  const sheet = join(folder, "cards.csv");
  writeFileSync(sheet, readFileSync(sheet, "utf8").replace("?", "Go to jail"));
  expect(openEdition(folder)).toMatchObject({ problems: [], filled: [], edition: { cards: { length: 7 } } });
});

test("other commands say what was filled in, apart from their own output", () => {
  const { status, stdout, stderr } = freehold(["odds", fileWith("town.csv", COURSE_BOARD), "--json"]);
  expect([status, JSON.parse(stdout).squares.length]).toEqual([0, 16]);
  expect(stderr).toMatch(/Rent ladders[^]*13 Chance cards[^]*Starting cash/);
});

test("check gives its verdict on a game that never ends", () => {
  const board = BOARD.replace(/10,20,30|15,25,35/g, "1,1,1")
    .replaceAll("Chance", "Rest")
    .replace(",75,", ",1,")
    .replace(",25,", ",1,");
  const { status, stdout } = freehold(["check", fileWith("town.csv", board)]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Verdict from[^]*still going after round 200/);
});
