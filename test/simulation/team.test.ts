import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadEdition, simulate } from "../../src/index.ts";
import { freehold, scratch } from "../cli/command.ts";

const together = (...args: string[]) =>
  freehold(["simulate", "save-the-planet", "--rules", "together", "--games", "40", "--workers", "1", ...args]);

test.each(["steady", "steady,steady,casual"])(
  "a team of %s wins the games that it does not lose to the meter",
  (players) => {
    const csv = join(scratch(), "games.csv");
    const { teamWins, endings, bots } = JSON.parse(together("--players", players, "--csv", csv, "--json").stdout);
    const rows = readFileSync(csv, "utf8")
      .trimEnd()
      .split("\n")
      .slice(1)
      .map((row) => row.split(","));
    const lost = rows.filter(([, , , , winners]) => winners === "");
    expect(new Set(lost.map(([, , , ending]) => ending))).toEqual(new Set(["goal-missed"]));
    expect(teamWins.value).toBeCloseTo(1 - lost.length / 40);
    expect(Object.keys(endings)).toEqual(["all-developed", "goal-missed"]);
    for (const { wins } of bots) expect(wins).toEqual(teamWins);
  },
);

test("a team’s figures and report say nothing of seats, owners or exits", () => {
  const report = join(scratch(), "report.html");
  const { stdout } = together("--report", report, "--compare", "meter-rise=500");
  for (const text of [stdout, readFileSync(report, "utf8")]) {
    expect(text).toContain("The team wins");
    expect(text).not.toMatch(/Seat \d|Owner wins|Which groups|out by round|split equally|NaN/);
  }
  expect(stdout).toMatch(/The team wins +[\d.]+% +0\.0%/);
});

test.each([
  ["meter-rise=500", "The team can hardly win"],
  ["meter-limit=1000000 starting-cash=100000", "The team can hardly lose"],
])("with %s the result is foregone, which is a problem", (changes, text) => {
  const sets = changes.split(" ").flatMap((change) => ["--set", change]);
  const { findings } = JSON.parse(together("--games", "80", "--players", "steady", ...sets, "--json").stdout);
  expect(findings[0]).toEqual({ tone: "problem", text: expect.stringContaining(text) });
});

test("where all may lose, a seat is not blamed for the games that nobody wins", () => {
  const { stdout } = together("--set", "goal=richest-if-saved", "--set", "meter-rise=500");
  expect(stdout).toContain("Everyone loses to the meter in 100.0% of games.");
  expect(stdout).not.toMatch(/too seldom|NaN|The team/);
});

test("rivals have no team’s win rate", () => {
  expect(simulate(loadEdition("matador", { rules: "quick" }), { games: 1 })).not.toHaveProperty("teamWins");
});

test("an early bankruptcy that ends the game is not called sitting out", () => {
  const poor = [
    "simulate",
    "matador",
    "--rules",
    "quick",
    "--games",
    "40",
    "--set",
    "starting-cash=500",
    "--set",
    "debt=lose",
  ];
  expect(freehold(poor).stdout).not.toContain("Players go out too early");
  expect(freehold([...poor, "--set", "end-at-bankruptcy=off"]).stdout).toContain("Players go out too early");
});
