import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import * as fontkit from "fontkit";
import { expect, test } from "vitest";
import { messagesFor } from "../../src/edition/read/phrase-sheet.ts";
import { layoutOf } from "../../src/engine/board.ts";
import { openEdition } from "../../src/node/edition-files.ts";
import { ruleSheet } from "../../src/present/rule-sheet.ts";
import { Wording } from "../../src/present/wording.ts";
import { gameToPrint } from "../../src/print/game.ts";
import { canPrint } from "../../src/print/letters.ts";
import { workArea } from "../../src/print/paper.ts";
import { printGame } from "../../src/print/print-game.ts";
import { oneSheetTiling } from "../../src/print/tiling.ts";
import { freehold } from "../cli/command.ts";
import { describeWith } from "../support/programs.ts";

const font = (folder: string) =>
  readFileSync(createRequire(import.meta.url).resolve(`@expo-google-fonts/fira-sans/${folder}/FiraSans_${folder}.ttf`));
const FONTS = { regular: font("400Regular"), italic: font("400Regular_Italic"), bold: font("700Bold") };
const town = openEdition("town").edition;

async function pagesOf(options, flag = "-raw", edition = town) {
  const { bytes } = await printGame(
    gameToPrint(edition, edition.settings, { language: "en", paper: "a4", ...options }),
    FONTS,
  );
  const text = execFileSync("pdftotext", [flag, "-", "-"], { input: bytes, encoding: "utf8" });
  return text.split(flag === "-raw" ? "\f" : "</page>").slice(0, -1);
}

describeWith("pdftotext", "printing for a classroom", () => {
  test.each([
    ["entered", "go out in the order of play"],
    ["random", "Agree who gets each"],
  ])("uneven starting sums are explained when the order is %s", async (turnOrder, words) => {
    const edition = { ...town, settings: { ...town.settings, turnOrder, startingCash: [100, 120] } };
    expect((await pagesOf({ only: ["rules"] }, "-raw", edition)).join().replace(/\s+/g, " ")).toContain(words);
  });

  test.each(["a4", "letter"])("the town fits four pages of %s, with no answer on a card", async (paper) => {
    const pages = await pagesOf({ classroom: true, paper });
    expect(pages.map((page) => /^\w+/.exec(page)[0])).toEqual(["Rules", "Board", "Cards", "Score"]);
    expect(pages[0]).toMatch(/C\)\sYeast/);
    expect(pages[0]).not.toMatch(/Count out|more notes/);
    expect(pages[2]).toMatch(/Question 1\s+What makes\sbread\srise\?/);
    expect(pages[2]).not.toContain("bubbles");
    expect(pages[3]).toMatch(/Castle\s+£20\s+£6\s+£12\s+£18\s+£30[^]*£40[^]*£55/);
  });

  test.each([
    ["a4", 595.3],
    ["letter", 612],
  ])("on %s, each answer is behind its question", async (paper, width) => {
    const [front, back] = await pagesOf({ only: ["quiz"], backs: true, paper }, "-bbox");
    const headings = (page: string) =>
      [...page.matchAll(/xMin="(.*?)" yMin="(.*?)".*>Question<.*\n.*xMax="(.*?)".*>(\d)</g)]
        .map(([, left, y, right, number]) => ({ number, x: (Number(left) + Number(right)) / 2, y: Number(y) }))
        .toSorted((a, b) => a.number.localeCompare(b.number));
    const [fronts, backs] = [headings(front), headings(back)];
    expect([fronts.length, backs.length]).toEqual([8, 8]);
    fronts.forEach(({ x, y }, at) => {
      expect(x + backs[at].x).toBeCloseTo(width, 0);
      expect(backs[at].y - y).toBeGreaterThan(0);
      expect(backs[at].y - y).toBeLessThan(90);
    });
  });

  test("parts come in their usual order, and a sheet without cards has a blank back", async () => {
    const pages = await pagesOf({ only: ["cards", "score", "rules"], backs: true });
    expect(pages.map((page) => /^\w*/.exec(page)[0])).toEqual(["Rules", "", "Cards", "Post", "Score", ""]);
  });

  test.each(["town", "matador", "save-the-planet"])(
    "the phrases marked for print are all that %s prints",
    async (name) => {
      const asked = new Set<string>();
      const phrases = { it: new Proxy({}, { get: (_, key: string) => void asked.add(key) }) };
      const { edition } = openEdition(name);
      const settings = { ...edition.settings, ...edition.presets.at(-1)?.settings };
      await pagesOf({ language: "it", only: ["rules", "board", "cards", "meter", "score"], classroom: true }, "-raw", {
        ...edition,
        settings,
        phrases,
      });
      const messages = messagesFor(edition.dialogue);
      expect(asked.size).toBeGreaterThan(40);
      expect([...asked].filter((key) => !["both", "print"].includes(messages.get(key)?.use))).toEqual([]);
    },
  );
});

test("--only refuses what is no part, and what the game lacks", () => {
  expect(freehold(["print", "matador", "--only", "board,dice"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("deeds, cards"),
  });
  expect(freehold(["print", "matador", "--only", "quiz"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("nothing to print for: quiz"),
  });
});

test("a board of any size fits one sheet", () => {
  const area = workArea("letter");
  for (let count = 8; count <= 200; count++) {
    const { width, height, scale, cells } = oneSheetTiling(count, area);
    expect(Math.max(width * scale - area.width, height * scale - area.height)).toBeLessThan(1e-6);
    expect(cells.filter((cell) => cell.width > 20 && cell.height > 20)).toHaveLength(count);
  }
});

test("the rule sheet names every card square, and nothing that the game lacks", () => {
  const squares = town.squares
    .with(2, { kind: "chance", deck: 1, name: { en: "Parish Box" } })
    .with(4, { kind: "tax", amount: 4, income: false, name: { en: "Levy" } })
    .with(8, { kind: "jail", name: { en: "Lock-up" } });
  const rules = (edition) => ruleSheet(new Wording(edition, "en"), layoutOf(edition), edition.settings).join(" ");
  expect(rules({ ...town, squares })).toContain("On Parish Box or Post Box you draw");
  expect(rules({ ...town, squares })).not.toMatch(/income|release|last player left/);
  expect(rules(openEdition("matador").edition)).toMatch(/release card/);
  expect(rules({ ...town, squares: squares.with(4, { ...squares[4], income: true }) })).toContain("income tax");
});

test("the letters that check counts on are the font’s", () => {
  const faces = Object.values(FONTS).map((bytes) => fontkit.create(bytes));
  const codes = Array.from({ length: 0x20000 }, (_, code) => code);
  expect(codes.filter((code) => canPrint(String.fromCodePoint(code)))).toEqual(
    faces[0].characterSet
      .filter((code) => faces.every((face) => face.hasGlyphForCodePoint(code)))
      .toSorted((a, b) => a - b),
  );
});
