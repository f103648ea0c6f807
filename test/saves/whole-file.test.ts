import fs from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { writeWhole } from "../../src/saves/whole-file.ts";
import { scratch } from "../cli/command.ts";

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
