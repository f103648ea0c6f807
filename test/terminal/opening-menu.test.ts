import { expect, test } from "vitest";
import { bundledGames } from "../../src/cli/play.ts";
import { parseOption } from "../../src/terminal/answers.ts";
import { freehold } from "../cli/command.ts";

test.each([
  ["1", "Save The Planet"],
  ["2", "Matador"],
  ["3", "Matador with full rules"],
  ["4", "Save The Planet together"],
  ["7", "Quick Matador"],
  ["8", "Classic"],
  ["9", "Short Classic"],
  ["cla", "Classic"],
  ["save", "Save The Planet"],
  ["matador", "Matador"],
  ["matador w", "Matador with full rules"],
  ["quick", "Quick Matador"],
])("the answer %s chooses %s", async (typed, label) => {
  expect(parseOption(typed, await bundledGames({}, "en"))?.label).toBe(label);
});

test("each game has its length and a line, and simple Matador says that it seldom ends", () => {
  const rows = freehold([]).stdout.match(/^\d\) .*/gm)!;
  expect(rows).toHaveLength(9);
  for (const row of rows) expect(row).toMatch(/\((about \d+ min|seldom ends by itself)\): \w.+\.$/);
  expect(rows[1]).toContain("seldom ends by itself");
});
