import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SaveStore } from "../../src/node/save-store.ts";
import { freehold, scratch } from "../cli/command.ts";

function finishedGame() {
  const env = { FREEHOLD_HOME: scratch() };
  const game = ["play", "save-the-planet", "--bots", "4", "--rounds", "3", "--seed", "1"];
  const { stdout } = freehold(game, { env, input: "y\nn\n" });
  return { env, stdout, file: new SaveStore(env.FREEHOLD_HOME).finished().saves[0]!.file };
}

test("a finished game is kept, and steps back and forth", () => {
  const { env, stdout: game } = finishedGame();
  const input = ["Back a turn", "", "Next round", "Back a turn", "End", "Result", "n", ""].join("\n");
  const { stdout, status } = freehold(["replay"], { env, input });
  expect(stdout.match(/(?<=^Turn )\d+(?= of 12)/gm)).toEqual(["1", "1", "2", "5", "4", "12"]);
  expect(stdout).toContain("This is the first turn.");
  expect(stdout).toContain(/^The winner is[^]*?^4\. .*/m.exec(game)![0]);
  expect(status).toBe(0);
});

test("--verify checks a file against its seed", () => {
  const { stdout, status } = freehold(["replay", finishedGame().file, "--verify"]);
  expect([status, stdout]).toEqual([0, "Verified: 12 throws and all that followed match the seed.\n"]);
});

test("--ledger writes each player's payments, and never over the save", () => {
  const { env, file } = finishedGame();
  const path = `${env.FREEHOLD_HOME}/ledger.csv`;
  expect(freehold(["replay", "--ledger", path], { env }).stdout).toBe(`Each player’s ledger is in ${path}.\n`);
  expect(readFileSync(path, "utf8").match(/^[^,]+,0,/gm)).toHaveLength(4);
  const { status, stderr } = freehold(["replay", file, "--ledger", file]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("is the save itself")]);
});

test.each([
  [[], "There is no saved or finished game"],
  [["Sunday"], "There is no save or file called “Sunday”"],
])("replay %j with nothing to show says so", (args, message) => {
  const { stderr, status } = freehold(["replay", ...args]);
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
});
