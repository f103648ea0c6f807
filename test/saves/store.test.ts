import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { MAX_SAVE_BYTES, makeSave } from "../../src/formats/save.ts";
import { dataFolder, SaveStore, StoreError, saveNameFault } from "../../src/node/save-store.ts";
import { describeStoreError, describeUnreadable } from "../../src/present/faults.ts";
import { filesIn, newStore } from "./folder.ts";
import { NOON, newSave, playOn } from "./games.ts";

const PLANET = "save-the-planet";
const planet = newSave(PLANET);
const later = playOn(planet, 5, "1").at(-1)!;
const matador = newSave("matador", { seed: "2" });

const named = (name: string, savedAt = NOON) => ({ ...planet, name, savedAt });
const namesIn = (store: SaveStore) => store.slots(PLANET).saves.map(({ name }) => name);

function fail(call: "writeFileSync" | "appendFileSync" | "renameSync" | "unlinkSync" | "readFileSync", code: string) {
  vi.spyOn(fs, call).mockImplementation(() => {
    throw Object.assign(new Error(code), { code });
  });
}

function errorOf(step: () => void) {
  try {
    step();
  } catch (error) {
    if (error instanceof StoreError) return error;
    throw error;
  }
  throw new Error("It did not fail");
}

afterEach(() => vi.restoreAllMocks());

test("the data folder is $FREEHOLD_HOME, or else the platform's", () => {
  expect(dataFolder({ FREEHOLD_HOME: "here" })).toBe(resolve("here"));
  expect(dataFolder({ FREEHOLD_HOME: "" })).toBe(dataFolder({}));
  expect(dataFolder({})).toMatch(/[/\\]freehold([/\\]Data)?$/);
});

describe("names", () => {
  test.each([
    "a",
    "Fredag aften",
    "明美のゲーム",
    "v1.2",
    "CON",
    "x".repeat(40),
    "e\u0301".repeat(40),
    "👨‍👩‍👧".repeat(40),
    "{a}: <b>?",
  ])("%s is saved and listed as typed", (name) => {
    const { home, store } = newStore();
    expect(saveNameFault(name, [])).toBeUndefined();
    store.save(named(name));
    expect(namesIn(store)).toEqual([name]);
    expect(filesIn(home)).toEqual([expect.stringMatching(/^saves.save-the-planet.[a-z0-9.-]+\.json$/)]);
  });

  test.each(["", " ", ".", "..", ". .", "../up", "a/b", "a\\b", "x".repeat(41), "a\nb", "\u001b[2J", "\u200b"])(
    "%j is invalid",
    (name) => expect(saveNameFault(name, [])).toBe("invalid"),
  );

  test.each([
    ["Søren", "SØREN"],
    ["Zo\u00eb", "zoe\u0308"],
    ["Straße", "STRASSE"],
    ["a b", " a  b "],
  ])("%s takes %s", (first, second) => {
    expect(saveNameFault(second, [planet, named(first)])).toBe("taken");
    expect(saveNameFault(`${second}2`, [planet, named(first)])).toBeUndefined();
  });

  test("even an unchecked name stays in the folder", () => {
    const { home, store } = newStore();
    store.save(named("../../../up"));
    expect(filesIn(home).map(dirname)).toEqual([join("saves", PLANET)]);
  });
});

describe("slots", () => {
  test("listing an unused data folder finds and makes nothing", () => {
    const { home, store } = newStore();
    for (const listing of [store.slots(PLANET), store.interrupted(), store.finished()]) {
      expect(listing).toEqual({ saves: [], unreadable: [] });
    }
    expect(fs.readdirSync(home)).toEqual([]);
  });

  test("each edition has its own, and autosaves use none", () => {
    const { store } = newStore();
    store.save(named("one"));
    store.save({ ...matador, name: "two" });
    store.autosave(planet);
    expect(store.slots(PLANET)).toEqual({ saves: [{ ...named("one"), file: expect.any(String) }], unreadable: [] });
  });

  test.each([
    ["stands still", [NOON, NOON, NOON]],
    ["goes back", ["2030-01-01T00:00:00.000Z", NOON, "1960-01-01T00:00:00.000Z"]],
  ])("the newest is last when the clock %s", (_, dates) => {
    const { home, store } = newStore();
    ["c", "b", "a"].forEach((name, index) => new SaveStore(home).save(named(name, dates[index])));
    expect(store.slots(PLANET).saves.map(({ name, savedAt }) => [name, savedAt])).toEqual([
      ["c", dates[0]],
      ["b", dates[1]],
      ["a", dates[2]],
    ]);
  });

  test("a file copied in, even as UTF-16, takes its place by date", () => {
    const { home, store } = newStore();
    store.save(named("first", "2026-01-01T00:00:00.000Z"));
    store.save(named("third", "2026-06-01T00:00:00.000Z"));
    fs.writeFileSync(join(home, "saves", PLANET, "Copy.JSON"), `\ufeff${makeSave(named("second"))}`, "utf16le");
    expect(namesIn(store)).toEqual(["first", "second", "third"]);
    const copy = join(home, "saves", PLANET, "Copy.JSON");
    fs.writeFileSync(copy, fs.readFileSync(copy).swap16());
    expect(namesIn(store)).toEqual(["first", "second", "third"]);
  });

  test("a save replaces the oldest, even one that another game has just replaced", () => {
    const { store } = newStore();
    for (const name of ["a", "b"]) store.save(named(name));
    const [oldest] = store.slots(PLANET).saves;
    store.save(named("c"), oldest);
    store.save(named("d"), oldest);
    expect(namesIn(store)).toEqual(["b", "c", "d"]);
  });

  test("bad files are named with their cause, left alone, and hide nothing", () => {
    const { home, store } = newStore();
    store.save(named("good"));
    const folder = join(home, "saves", PLANET);
    const texts = {
      damaged: makeSave(planet).slice(0, 500),
      empty: "",
      foreign: "{}",
      newer: '{"format":"freehold-save","version":4}',
      "other-edition": makeSave(matador),
    };
    for (const [kind, text] of Object.entries(texts)) fs.writeFileSync(join(folder, `${kind}.json`), text);
    fs.mkdirSync(join(folder, "not-a-file.json"));
    fs.writeFileSync(join(folder, "oversized.json"), "");
    fs.truncateSync(join(folder, "oversized.json"), MAX_SAVE_BYTES + 1);
    for (const litter of [".DS_Store", "._good.json", "notes.txt"]) fs.writeFileSync(join(folder, litter), "x");

    store.save(named("better"), store.slots(PLANET).saves[0]);
    const read = vi.spyOn(fs, "readFileSync");
    const { unreadable } = store.slots(PLANET);
    expect(read.mock.calls.map(([file]) => basename(String(file)))).not.toContain("oversized.json");
    expect(namesIn(store)).toEqual(["better"]);
    expect(unreadable).toHaveLength(7);
    for (const bad of unreadable) {
      expect(bad.file).toBe(join(folder, `${bad.fault.kind}.json`));
      for (const language of ["en", "da"] as const) expect(describeUnreadable(bad, language)).toContain(bad.file);
    }
    for (const [kind, text] of Object.entries(texts)) {
      expect(fs.readFileSync(join(folder, `${kind}.json`), "utf8")).toBe(text);
    }
  });

  test.skipIf(process.platform === "win32")("a pipe or a broken link does not hold up the list", () => {
    const { home, store } = newStore();
    store.save(named("good"));
    execFileSync("mkfifo", [join(home, "saves", PLANET, "pipe.json")]);
    fs.symlinkSync("nowhere", join(home, "saves", PLANET, "link.json"));
    expect(store.slots(PLANET)).toMatchObject({
      saves: [{ name: "good" }],
      unreadable: [{ fault: { kind: "inaccessible" } }, { fault: { kind: "not-a-file" } }],
    });
  });

  test("a file that may not be read is reported", () => {
    const { store } = newStore();
    store.save(named("private"));
    fail("readFileSync", "EACCES");
    const [bad] = store.slots(PLANET).unreadable;
    expect(describeUnreadable(bad!, "en")).toBe(`Could not read ${bad!.file}: you do not have permission.`);
  });

  test("a file's name is shown as text", () => {
    const bad = { file: "{a}\u001b[2J.json", fault: { kind: "damaged", place: "game.id" } } as const;
    expect(describeUnreadable(bad, "en")).toBe(
      "{a}\ufffd[2J.json is damaged at game.id, so it has been left as it is.",
    );
  });
});

describe("when the disk refuses", () => {
  test.each([
    ["writeFileSync", "ENOSPC", "the disk is full", "disken er fuld"],
    ["writeFileSync", "EROFS", "the folder is read-only", "mappen er skrivebeskyttet"],
    ["renameSync", "EACCES", "you do not have permission", "du har ikke tilladelse"],
    ["renameSync", "EIO", "the system reported an error (EIO)", "systemet meldte en fejl (EIO)"],
  ] as const)("%s with %s loses nothing and leaves nothing", (call, code, english, danish) => {
    const { home, store } = newStore();
    store.save(named("old"));
    store.autosave(planet);
    const before = filesIn(home);
    const [old] = store.slots(PLANET).saves;
    fail(call, code);
    fail("appendFileSync", code);
    for (const step of [() => store.save(named("new"), old), () => store.autosave(later), () => store.finish(later)]) {
      const error = errorOf(step);
      expect(error.file).toContain(home);
      expect(describeStoreError(error, "en")).toBe(`Could not save to ${error.file}: ${english}.`);
      expect(describeStoreError(error, "da")).toBe(`Kunne ikke gemme i ${error.file}: ${danish}.`);
    }
    expect(filesIn(home)).toEqual(before);
    store.release(planet.game.id);
    expect(store.interrupted().saves).toMatchObject([planet]);
  });

  test("a data folder that is a file is reported on saving", () => {
    const { home } = newStore();
    fs.writeFileSync(join(home, "file"), "");
    const store = new SaveStore(join(home, "file"));
    expect(store.slots(PLANET)).toEqual({ saves: [], unreadable: [] });
    expect(errorOf(() => store.autosave(planet)).reason).toBe("not-a-folder");
    store.discardAutosave(planet.game.id);
  });

  test("a game too large to open again does not replace its autosave", () => {
    const { store } = newStore();
    store.autosave(planet);
    const huge = { ...planet, game: { ...planet.game, seed: "x".repeat(MAX_SAVE_BYTES) } };
    expect(errorOf(() => store.autosave(huge)).reason).toBe("too-large");
    store.release(planet.game.id);
    expect(store.interrupted().saves).toMatchObject([planet]);
  });

  test("the new save is kept when the old one cannot be removed", () => {
    const { store } = newStore();
    store.save(named("old"));
    fail("unlinkSync", "EPERM");
    expect(errorOf(() => store.save(named("new"), store.slots(PLANET).saves[0])).step).toBe("remove");
    expect(namesIn(store)).toEqual(["old", "new"]);
  });

  test("an interrupted game can be resumed from a read-only folder, and moves on once it is writable", () => {
    const { store } = newStore();
    store.autosave(planet);
    store.release(planet.game.id);
    fail("renameSync", "EROFS");
    expect(store.claim(store.interrupted().saves[0]!)).toBe(true);
    expect(store.interrupted().saves).toEqual([]);
    vi.restoreAllMocks();
    store.autosave(later);
    store.release(planet.game.id);
    expect(store.interrupted().saves).toMatchObject([later]);
  });
});

describe("autosaves", () => {
  test("a game is offered only once it has been let go, newest first", () => {
    const { home, store } = newStore();
    store.autosave({ ...matador, savedAt: "2026-04-01T00:00:00.000Z" });
    store.autosave(planet);
    store.autosave(later);
    expect(filesIn(home)).toHaveLength(2);
    expect(new SaveStore(home).interrupted().saves).toEqual([]);
    store.release(matador.game.id);
    store.release(planet.game.id);
    expect(store.interrupted().saves.map(({ game }) => game)).toEqual([matador.game, later.game]);
  });

  test("only the first claim succeeds, even after the game is let go again", () => {
    const { home, store } = newStore();
    store.autosave(planet);
    store.release(planet.game.id);
    const stored = store.interrupted().saves[0]!;
    expect(store.claim(stored)).toBe(true);
    expect(new SaveStore(home).claim(stored)).toBe(false);
    store.release(planet.game.id);
    expect(new SaveStore(home).claim(stored)).toBe(false);
  });

  test("discarding removes this game's autosave alone", () => {
    const { home, store } = newStore();
    const other = new SaveStore(home);
    store.autosave(planet);
    other.autosave(later);
    store.discardAutosave(planet.game.id);
    other.release(planet.game.id);
    expect(store.interrupted().saves).toMatchObject([later]);
  });

  test("the last ten finished games are kept", () => {
    const { home, store } = newStore();
    for (let number = 1; number <= 12; number++) {
      const save = { ...planet, game: { ...planet.game, id: String(number) } };
      store.autosave(save);
      store.finish(save);
    }
    expect(store.finished().saves.map(({ game }) => Number(game.id))).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    expect(filesIn(home)).toHaveLength(10);
  });
});
