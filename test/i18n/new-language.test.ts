import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { inLanguage } from "../../src/edition/model/edition.ts";
import { parseStoredEdition } from "../../src/formats/edition-schema.ts";
import { openEdition } from "../../src/node/edition-files.ts";
import { packageFile } from "../../src/node/package-files.ts";

// The built command, beside a language that it was built without. The tag qaa is reserved for private use.
const FILES = {
  language: { name: "Probe", formats: "de-DE", listSeparator: ";" },
  terminal: { dialogue: { startGame: "Spielen? oui/non", "aliases.yes": "oui" } },
  editions: { summary: { contents: "{ squares } Felder." }, fillings: { startingCash: "Geld: {sum, number}." } },
  sheets: {
    boardHeadings: { Price: "Preis", Type: "Sorte" },
    types: { Property: "Straße" },
    files: { board: "brett" },
    settings: { parkingPot: "Topf" },
    values: { on: "an" },
    stock: { coat: "Ein alter Mantel." },
  },
};
const BOARD = `Name (qaa);Sorte;Preis
Los;Start;\nA-Weg;Straße;1000\nB-Weg;Straße;2000\nKarte;Chance;\nC-Weg;Straße;3000\nD-Weg;Straße;4000\nPause;Rest;\nE-Weg;Straße;6000`;

let root: string;
beforeAll(() => {
  root = mkdtempSync(join(tmpdir(), "freehold-language-"));
  const filter = (path: string) => !path.endsWith(".tmp") && !path.endsWith(".tmp.mjs");
  for (const name of ["dist", "editions", "locales"])
    cpSync(packageFile(name), join(root, name), { recursive: true, filter });
  for (const folder of ["locales/qaa", "stadt"]) mkdirSync(join(root, folder));
  for (const [name, json] of Object.entries(FILES))
    writeFileSync(join(root, "locales", "qaa", `${name}.json`), JSON.stringify(json));
  writeFileSync(join(root, "stadt", "brett.csv"), BOARD);
});
afterAll(() => rmSync(root, { recursive: true }));

function run(args: string, input = "", locale = "C") {
  const env = { ...process.env, FREEHOLD_HOME: join(root, "home"), LC_ALL: locale };
  const { stdout, stderr } = spawnSync(process.execPath, ["dist/freehold.js", ...args.split(" ")], {
    cwd: root,
    env,
    input,
    encoding: "utf8",
  });
  return stdout + stderr;
}

test("a folder adds a language, with English for each key and file that it lacks", () => {
  const text = run("play save-the-planet --lang qaa", "oui\n");
  expect(text).toMatch(/\? oui\/non[^]*How many/);
  expect(run("play save-the-planet", "y\n", "qaa_DE.UTF-8")).toMatch(/\? oui\/non[^]*How many/);
  expect(run("play save-the-planet", "oui\n")).toContain("Please answer y or n.");
});

test("its words are read in sheets and settings, whichever language is spoken, and it has its own numbers", () => {
  expect(run("check stadt --lang qaa")).toMatch(/8 Felder\.[^]*Geld: 1\d\.000\./);
  expect(run("check stadt")).toMatch(/8 squares[^]*A-Weg/);
  expect(run("odds stadt --set topf=an")).toContain("A-Weg");
});

test("a new edition has its texts, stock cards and list separator", () => {
  run("new dorf --from stadt --lang qaa");
  expect(readFileSync(join(root, "dorf", "board.csv"), "utf8")).toContain("Name (qaa);Type;");
  expect(readFileSync(join(root, "dorf", "cards.csv"), "utf8")).toContain("Ein alter Mantel.");
});

test("a stored edition may hold texts in a language that this build lacks, but only under a tag", () => {
  const { edition } = openEdition("matador");
  const stored = parseStoredEdition({ ...edition, name: { "qaa-DE": "Stadt" } });
  expect(inLanguage(stored!.name, "da")).toBe("Stadt");
  expect(parseStoredEdition({ ...edition, name: { "<b>": "Stadt" } })).toBeUndefined();
});
