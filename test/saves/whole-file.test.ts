import fs from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { SaveStore } from "../../src/node/save-store.ts";
import { writeWhole } from "../../src/node/whole-file.ts";
import { type KeptPlace, Passes } from "../../src/terminal/online/passes.ts";
import { scratch } from "../cli/command.ts";
import { newSave } from "./games.ts";

/** The next `times` renames fail, as they do on Windows while a scanner has the file open. */
function refuseRenames(code: string, times: number) {
  const rename = vi.spyOn(fs, "renameSync");
  const pause = vi.spyOn(Atomics, "wait").mockReturnValue("timed-out");
  for (let time = 0; time < times; time++) {
    rename.mockImplementationOnce(() => {
      throw Object.assign(new Error(code), { code });
    });
  }
  onTestFinished(() => void vi.restoreAllMocks());
  return { pausedMs: () => pause.mock.calls.reduce((sum, call) => sum + call[3]!, 0) };
}

test("a text is flushed to disk before it is renamed", () => {
  const [flush, rename] = [vi.spyOn(fs, "fsyncSync"), vi.spyOn(fs, "renameSync")];
  onTestFinished(() => void vi.restoreAllMocks());
  new SaveStore(scratch()).save(newSave("matador"));
  expect(flush.mock.invocationCallOrder[0]).toBeLessThan(rename.mock.invocationCallOrder[0]!);
});

test("a disk that fills up half-way leaves the earlier file, and nothing else", () => {
  const folder = scratch();
  const file = join(folder, "game.pdf");
  expect(writeWhole(file, Buffer.from("first"))).toBeUndefined();
  const write = fs.writeFileSync;
  const full = vi.spyOn(fs, "writeFileSync").mockImplementationOnce((path) => {
    write(path, "sec");
    throw Object.assign(new Error("full"), { code: "ENOSPC" });
  });
  onTestFinished(() => full.mockRestore());

  expect(writeWhole(file, Buffer.from("second"))).toBe("ENOSPC");
  expect([fs.readdirSync(folder), fs.readFileSync(file, "utf8")]).toEqual([["game.pdf"], "first"]);
  expect(writeWhole(file, Buffer.from("third"))).toBeUndefined();
  expect([fs.readdirSync(folder), fs.readFileSync(file, "utf8")]).toEqual([["game.pdf"], "third"]);
});

test.each(["EPERM", "EBUSY", "EACCES"])("a file is written although its rename fails with %s at first", (code) => {
  const file = join(scratch(), "game.pdf");
  refuseRenames(code, 3);
  expect(writeWhole(file, Buffer.from("whole"))).toBeUndefined();
  expect(fs.readFileSync(file, "utf8")).toBe("whole");
});

test.each([
  ["EPERM", 1270],
  ["EROFS", 0],
])("a rename that keeps failing with %s is given up after %i ms, and the earlier file stays", (code, ms) => {
  const folder = scratch();
  const file = join(folder, "game.pdf");
  fs.writeFileSync(file, "first");
  const { pausedMs } = refuseRenames(code, 100);
  expect(writeWhole(file, Buffer.from("second"))).toBe(code);
  expect(pausedMs()).toBe(ms);
  expect([fs.readdirSync(folder), fs.readFileSync(file, "utf8")]).toEqual([["game.pdf"], "first"]);
});

test("an autosave is let go although its rename fails at first", () => {
  const folder = scratch();
  const store = new SaveStore(folder);
  const save = newSave("matador");
  store.autosave(save);
  refuseRenames("EPERM", 3);
  store.release(save.game.id);
  expect(fs.readdirSync(join(folder, "autosaves"))).toEqual([expect.stringMatching(/\.free\.jsonl$/)]);
});

test("a pass to an online table is claimed although its rename fails at first", () => {
  const home = scratch();
  const file = join(home, "passes", "left.json");
  fs.mkdirSync(join(home, "passes"));
  fs.writeFileSync(file, "{}");
  refuseRenames("EPERM", 3);
  expect(new Passes(home).claim({ file } as KeptPlace)).toBe(true);
  expect(fs.existsSync(file)).toBe(false);
});
