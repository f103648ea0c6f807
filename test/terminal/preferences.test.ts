import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { freehold, scratch } from "../cli/command.ts";

function play(home: string, ...flags: string[]) {
  return freehold(["play", "save-the-planet", ...flags], { env: { FREEHOLD_HOME: home } }).stdout;
}

test("--remember keeps line mode, timers and language, and flags win over it", () => {
  const home = scratch();
  const danish = play(scratch(), "--lang", "da");
  play(home, "--plain", "--no-timers", "--lang", "da", "--remember");
  expect(play(home, "--lang", "en")).toContain("Start a game?");
  expect(play(home)).toBe(danish);
  expect(play(home, "--lang", "en", "--remember")).toContain("plain text, timers off.");
  expect(play(home, "--no-plain", "--timers", "--remember")).toContain("the drawn board, timers on.");
});

test("--brief is remembered, until --no-brief or the drawn board is", () => {
  const home = scratch();
  play(home, "--brief", "--remember");
  expect(play(home, "--remember")).toContain("brief text, timers on.");
  expect(play(home, "--no-brief", "--remember")).toContain("plain text, timers on.");
});

test("a damaged file is named, and the game starts", () => {
  const home = scratch();
  writeFileSync(join(home, "preferences.json"), "{ plain");
  expect(play(home)).toMatch(/preferences\.json cannot be read[^]*Start a game\?/);
});
