import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseExport } from "../../src/formats/export.ts";
import { carriedLanguages, makeExport } from "../../src/formats/make-export.ts";
import { LANGUAGES } from "../../src/i18n/locales.ts";
import { bundledEditions } from "../../src/node/bundled-editions.ts";
import { openEdition } from "../../src/node/edition-files.ts";
import { builtFile } from "../../src/node/package-files.ts";
import { AWKWARD_NAME, awkwardEdition, exported } from "../support/exported.ts";
import { freehold, scratch } from "./command.ts";

const player = JSON.parse(readFileSync(builtFile("player.json"), "utf8"));
const matador = openEdition("matador").edition!;

test.each(bundledEditions())("%s is under 1 MB in every language at once, and reads back the same", (name) => {
  const { edition } = openEdition(name);
  const inAll = { ...edition, name: Object.fromEntries(LANGUAGES.map((tag) => [tag, name])) };
  const page = Buffer.from(makeExport(player, inAll, "en"));
  expect(page.length).toBeLessThan(1_000_000);
  expect(parseExport(page)).toEqual({ edition: inAll });
});

test("the commands read an exported file as its edition, with its pictures", async () => {
  const folder = await awkwardEdition();
  const file = exported(folder);
  const { edition } = openEdition(file);
  expect(edition).toEqual(openEdition(folder).edition);
  expect([edition?.name.en, edition?.pictures?.length]).toEqual([AWKWARD_NAME, 2]);
  expect(freehold(["new", join(scratch(), "again"), "--from", file]).status).toBe(0);
});

test("the edition's text adds no markup, and the file is ASCII", () => {
  const text = "</script></title><!--<script>\u2028\u2029 $& ø🏰";
  const page = makeExport(player, { ...matador, name: { en: text }, about: { en: text } }, "en");
  expect(page.split("<").length).toBe(makeExport(player, matador, "en").split("<").length);
  expect(page).not.toMatch(/[\u0080-\uffff]|<!--/);
});

test("it carries English, the maker's language and the edition's", () => {
  const plain = { ...matador, name: { en: "Plain" }, squares: [], cards: [] };
  expect(carriedLanguages(plain, "en")).toEqual(["en"]);
  expect(carriedLanguages(plain, "da")).toEqual(["en", "da"]);
  expect(carriedLanguages({ ...plain, phrases: { "da-GL": {}, cy: {} } }, "en")).toEqual(["en", "da"]);
});

test("it replaces an export, and refuses another page, another kind of file, a folder and a missing one", () => {
  const folder = scratch();
  const to = (name: string) => freehold(["export", "matador", "--out", join(folder, name)]);
  for (const name of ["board.csv", "old.html"]) writeFileSync(join(folder, name), "mine");
  mkdirSync(join(folder, "folder.html"));
  expect(to("board.csv")).toMatchObject({ status: 2, stderr: expect.stringContaining("End it in .html") });
  expect(readFileSync(join(folder, "board.csv"), "utf8")).toBe("mine");
  expect(to("folder.html")).toMatchObject({ status: 1, stderr: expect.stringContaining("it is a folder") });
  expect(to("no/game.html")).toMatchObject({ status: 1, stderr: expect.stringContaining("does not exist") });
  expect(to("old.html")).toMatchObject({ status: 1, stderr: expect.stringContaining("is there already") });
  expect(readFileSync(join(folder, "old.html"), "utf8")).toBe("mine");
  const again = join(folder, "again.html");
  writeFileSync(again, makeExport(player, { ...matador, name: { en: "Earlier" } }, "en"));
  expect(to("again.html").stdout).toContain(`${Math.ceil(statSync(again).size / 1000)} kB`);
  expect(openEdition(again).edition).toEqual(matador);
});

test("it opens with its attributes rewritten, whatever the game is called", () => {
  const edition = { ...matador, name: { en: '<script id="freehold-game">{}' } };
  const page = makeExport(player, edition, "en").replace(/(type="application.json") id="(.*?)"/, "ID='$2' $1");
  expect(parseExport(Buffer.from(page))).toEqual({ edition });
});

test.each([
  ["another page", "not-an-export", () => "<p>Hello"],
  ["one cut short", "damaged-export", (page: string) => page.slice(0, page.indexOf('"squares":['))],
  ["a later release's", "newer-export", (page: string) => page.replace('{"version":1', '{"version":2')],
  ["an unplayable one", "damaged-export", (page: string) => page.replace('"kind":"start"', '"kind":"jail"')],
  ["a vast one", "file-too-large", (page: string) => page.padEnd(20_000_001)],
])("%s is refused", (_, key, change) => {
  expect(parseExport(Buffer.from(change(makeExport(player, matador, "en"))))).toMatchObject({ key });
});
