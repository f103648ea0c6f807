import fs from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { journalLine, makeJournal } from "../../src/formats/journal.ts";
import { parseSave, type Save } from "../../src/formats/save.ts";
import { loadGame } from "../../src/index.ts";
import { SaveStore } from "../../src/node/save-store.ts";
import { fuzz, spliced } from "../support/fuzz.ts";
import { filesIn, newStore } from "./folder.ts";
import { newSave, playOn } from "./games.ts";

const saves = playOn(newSave("matador", { changes: { startingCash: [1_000_000] } }), 300, "1");
const linesOf = (all: Save[]) => all.map((save, at) => (at ? journalLine(all[at - 1]!, save)! : makeJournal(save)));
const [head, second, third] = linesOf(saves.slice(0, 3)) as [string, string, string];

function autosaved(count: number) {
  const { home, store } = newStore();
  for (const save of saves.slice(0, count)) store.autosave(save);
  const file = join(home, filesIn(home)[0]!);
  return { store, file, read: () => parseSave(fs.readFileSync(file, "utf8")) };
}

afterEach(() => vi.restoreAllMocks());

test("a late move writes as little as an early one, and is flushed", () => {
  const { store, read } = autosaved(1);
  const [write, flush] = [vi.spyOn(fs, "writeFileSync"), vi.spyOn(fs, "fsyncSync")];
  for (const save of saves.slice(1)) store.autosave(save);
  const sizes = write.mock.calls.map(([, data]) => Buffer.byteLength(data));
  const [early, late] = [sizes.slice(0, 100), sizes.slice(-100)].map((part) => part.reduce((a, b) => a + b) / 100);
  expect([sizes.length, flush.mock.calls.length]).toEqual([299, 299]);
  expect(late).toBeLessThan(Math.min(early! * 1.2, 1000));
  expect(read()).toEqual({ save: saves.at(-1) });
});

test.each([
  ["save-the-planet", ""],
  ["matador", "full"],
])("a journal of %s gives back the save of its last line", (edition, preset) => {
  const all = playOn(newSave(edition, { preset }), 400, "2");
  const lines = linesOf(all);
  for (let last = all.length - 1; last >= 0; last -= 13) {
    expect(parseSave(lines.slice(0, last + 1).join(""))).toEqual({ save: all[last] });
  }
});

test("a torn last line loses that move alone", () => {
  const cuts = [1, 2, third.length >> 1, third.length - 2].map((length) => third.slice(0, length));
  for (const torn of [...cuts, "\0".repeat(50), "\0".repeat(50) + third.slice(50)]) {
    expect(parseSave(head + second + torn)).toEqual({ save: saves[1] });
  }
});

test.each([
  ["a torn first line", head.slice(0, 500), "1:1"],
  ["a torn line before the last", `${head}${second.slice(0, 20)}\n${third}`, "2:1"],
  ["a line that is no list", `${head}7`, "2:1"],
  ["a patch of a field that is not there", `${head}[{"__proto__":{"toString":1}}]`, "2:1"],
  ["a value out of range", `${head}[{"game":{"snapshot":{"state":{"pot":-1}}}}]`, "game.snapshot.state.pot"],
])("%s is damage", (_, text, place) => {
  expect(parseSave(text)).toEqual({ fault: { kind: "damaged", place } });
});

test("after a disk has filled up in the middle of a line, the journal opens and then catches up", () => {
  const { store, read } = autosaved(2);
  const write = fs.writeFileSync;
  vi.spyOn(fs, "writeFileSync").mockImplementation((file, data, options) => {
    write(file, (data as Buffer).subarray(0, 30), options);
    throw Object.assign(new Error("full"), { code: "ENOSPC" });
  });
  for (const save of saves.slice(2, 4)) expect(() => store.autosave(save)).toThrow("ENOSPC");
  expect(read()).toEqual({ save: saves[1] });
  vi.restoreAllMocks();
  for (const save of saves.slice(4, 6)) store.autosave(save);
  expect(read()).toEqual({ save: saves[5] });
});

test("a journal that has been taken away is written again whole", () => {
  const { store, file, read } = autosaved(2);
  fs.unlinkSync(file);
  store.autosave(saves[2]!);
  expect(read()).toEqual({ save: saves[2] });
});

test("another history of the same game replaces the journal", () => {
  const { store, read } = autosaved(5);
  for (const save of [playOn(saves[1]!, 9, "other").at(-1)!, saves[0]!]) {
    store.autosave(save);
    expect(read()).toEqual({ save });
  }
});

test("the frozen journal of version 2 opens whole, in a data folder and alone", () => {
  const frozen = (name: string) => join(import.meta.dirname, "../fixtures/v2", name);
  const { game } = JSON.parse(fs.readFileSync(frozen("save.json"), "utf8"));
  expect(new SaveStore(frozen("home")).interrupted()).toMatchObject({ saves: [{ game }], unreadable: [] });
  const text = fs.readFileSync(frozen(join("home", filesIn(frozen("home"))[0]!)), "utf8");
  expect(JSON.parse(loadGame(text).save())).toMatchObject({ version: 1, game });
});

test("any damage to a journal is named, or gives a game that plays on", async () => {
  const marks = fc.constantFrom(...'"{}[],\n\u00000179-'.split(""), "null", '"length"', '"__proto__"', "[[]]", second);
  const tail = linesOf(saves.slice(0, 8)).slice(1).join("");
  await fuzz("Journals", 200, spliced(tail, marks, 1), (text) => {
    const parsed = parseSave(head + text);
    if ("fault" in parsed) {
      expect(parsed.fault.kind).toBe("damaged");
      return false;
    }
    return playOn(parsed.save, 10, "on");
  });
});
