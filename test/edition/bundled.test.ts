import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { check } from "../../src/cli/check.ts";
import { parseStoredEdition } from "../../src/formats/edition-schema.ts";
import { LANGUAGES } from "../../src/i18n/locales.ts";
import { bundledEditions } from "../../src/node/bundled-editions.ts";
import { openEdition } from "../../src/node/edition-files.ts";
import { BOARD, brief, CARDS, YAML } from "./sample.ts";

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "freehold-edition-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

function run(name, options) {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  const status = check(name, { json: false, language: "en", ...options });
  const output = write.mock.calls.join("");
  write.mockRestore();
  return { status, output };
}

test("three games are bundled", () => {
  expect(bundledEditions()).toEqual(expect.arrayContaining(["classic", "matador", "save-the-planet"]));
});

test.each(bundledEditions())("%s is clean, storable and in every language", (name) => {
  const { edition, problems } = openEdition(name);
  expect(problems).toEqual([]);
  expect(parseStoredEdition(JSON.parse(JSON.stringify(edition)))).toEqual(edition);
  const texts = [edition, ...edition.squares, ...edition.groups, ...edition.cards, ...edition.presets]
    .flatMap((part) => [part.name, part.about, part.title, part.text])
    .concat(Object.values(edition.words))
    .filter(Boolean);
  for (const text of texts) expect(Object.keys(text).toSorted()).toEqual(LANGUAGES.toSorted());
  for (const language of LANGUAGES) {
    const stories = edition.cards.map(({ text }) => text[language]);
    expect(new Set(stories).size).toBe(stories.length);
    expect(stories.join()).not.toMatch(/\d/);
  }
});

test.each(["moon-base", "town"])("the template %s has each text in every language", (name) => {
  const gaps: string[] = [];
  JSON.stringify(openEdition(name).edition, (key, text) => {
    if (typeof text?.en === "string" && key !== "money" && LANGUAGES.some((tag) => !text[tag])) gaps.push(text.en);
    return text;
  });
  expect(gaps).toEqual([]);
});

test("Save The Planet has ten areas in four titled fields", () => {
  const { squares, groups, cards, settings } = openEdition("save-the-planet").edition;
  const areas = squares.filter(({ kind }) => kind === "property");
  expect(squares.map(({ kind, group }) => groups[group]?.name.en ?? kind).join(" ")).toBe(
    "start rest Conserve Conserve Reduce Reduce Reduce rest Reuse Reuse Reuse chance Create Create chance rest",
  );
  for (const { rents, buildCosts } of areas) {
    const [minor, , , major] = buildCosts;
    expect(buildCosts).toEqual([minor, minor, minor, major]);
    expect(major).toBeGreaterThan(minor);
    expect(rents).toHaveLength(5);
    expect(rents).toEqual([...new Set(rents)].toSorted((a, b) => a - b));
  }
  expect(areas.every(({ name, about }) => about && name.en.length <= 18 && name.da.length <= 18)).toBe(true);
  expect(groups.every(({ title }) => title)).toBe(true);
  expect(cards).toHaveLength(22);
  expect(settings).toMatchObject({ startingCash: [300], startBonus: 300, turnTimer: 30, maxPlayers: 4 });
});

describe("opening", () => {
  const files = { "edition.yaml": YAML, "Board.CSV": BOARD, "cards.csv": CARDS };

  test("a folder, or one of its files", () => {
    const folder = folderWith(files);
    expect(openEdition(folder).edition.name).toEqual({ en: "Harbour Town" });
    expect(openEdition(join(folder, "edition.yaml"))).toEqual(openEdition(folder));
  });

  test("a board sheet with no edition.yaml beside it stands alone", () => {
    const folder = folderWith({ "board.csv": BOARD, "cards.csv": "broken" });
    expect(openEdition(join(folder, "board.csv")).filled.map(({ key }) => key)).toContain("deck");
  });

  test("a board saved again in another format is not passed over", () => {
    expect(brief(openEdition(folderWith({ ...files, "board.txt": BOARD })))).toEqual(["board.txt rival-files"]);
  });

  test("a bundled name however it is typed", () => {
    expect(openEdition("Save The Planet").edition.id).toBe("save-the-planet");
    expect(brief(openEdition("matadro"))).toEqual(["no-such-edition matador"]);
  });

  test("something else says what it is not", () => {
    const folder = folderWith({ "notes.txt": "" });
    expect(openEdition(folder).problems[0].key).toBe("not-a-folder");
    expect(openEdition(join(folder, "notes.txt")).problems[0].key).toBe("no-header");
    mkdirSync(join(folder, "board.csv"));
    expect(brief(openEdition(folder))).toEqual(["board.csv unreadable-file"]);
  });

  test("an oversized file is refused", () => {
    const folder = folderWith(files);
    truncateSync(join(folder, "cards.csv"), 5_000_000);
    expect(brief(openEdition(folder))).toEqual(["cards.csv file-too-large"]);
  });
});

describe("check", () => {
  test("prints the board as JSON", () => {
    const { status, output } = run("matador", { json: true });
    const { squares, cards, problems } = JSON.parse(output);
    expect([status, squares.length, cards.length, problems]).toEqual([0, 40, 46, []]);
    expect(squares[0]).toEqual({ name: "Start", kind: "start", group: null, price: null, rents: [] });
    expect(squares[4]).toMatchObject({ kind: "tax", amount: 4000, income: true });
    expect(squares[5]).toMatchObject({ group: "Shipping lines", price: 4000, rents: [500, 1000, 2000, 4000] });
    expect(cards.filter(({ kind }) => kind === "move-to").map(({ square }) => square)).toEqual([
      1, 1, 12, 16, 20, 25, 33, 40,
    ]);
  });

  test("prints the board in Danish", () => {
    expect(run("matador", { language: "da" }).output).toMatch(/40 +Rådhuspladsen +Lilla +8\.000 kr\./);
  });

  test("fails on errors, and keeps warnings apart", () => {
    const board = BOARD.replace("Luck,,Chance", "Luck,,Chanse").replace("10,20,30", "10,20,3");
    const folder = folderWith({ "edition.yaml": YAML, "board.csv": board, "cards.csv": CARDS });
    const { status, output } = run(folder);
    expect(status).toBe(1);
    expect(output).toMatch(
      /^1 error.*\n +board.csv, row 4, column Type: .*Did you mean “Chance”\? .*--type 'Chanse=Chance'\n\n1 warning:\n.*row 3/,
    );
    expect(JSON.parse(run(folder, { json: true }).output).problems).toMatchObject([
      { severity: "warning", file: "board.csv", row: 3, message: "“Rent 2” is lower than the rent before it." },
      { severity: "error", file: "board.csv", row: 4 },
    ]);
  });
});
