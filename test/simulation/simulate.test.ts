import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { builtFile } from "../../src/node/package-files.ts";
import { cleanEnv, freehold, scratch } from "../cli/command.ts";

const simulate = (...args: string[]) => freehold(["simulate", "save-the-planet", ...args]);
const rowsOf = (file: string) => readFileSync(file, "utf8").trimEnd().split("\n");

function botFile(source: string) {
  const file = join(scratch(), "my bot.mjs");
  writeFileSync(file, source);
  return file;
}

test("the output is the same for any number of workers, and a row's seed plays that game again", () => {
  const [csv, report] = [join(scratch(), "games.csv"), join(scratch(), "report.html")];
  const args = ["--players", "steady, Casual,random", "--csv", csv];
  const run = (workers: string) => {
    const { stdout, stderr } = simulate(...args, "--games", "60", "--workers", workers, "--report", report, "--json");
    return { stdout, stderr, rows: rowsOf(csv), page: readFileSync(report, "utf8") };
  };
  const alone = run("1");
  expect(run("3")).toEqual(alone);
  expect(alone.stderr).toBe("");
  expect(JSON.parse(alone.stdout)).toMatchObject({ games: 60, roundLimit: 1000, interrupted: false });
  expect(alone.rows).toHaveLength(61);
  expect(alone.rows[0]).toBe("seed,rounds,turns,ending,winner_seat,winner_bot,first_out_round");
  for (const row of alone.rows.slice(-2)) {
    simulate(...args, "--games", "1", "--seed", row.split(",")[0]);
    expect(rowsOf(csv).slice(1)).toEqual([row]);
  }
});

test("a comparison is paired: a change that does nothing shows exactly none", () => {
  const compare = (change: string) =>
    JSON.parse(simulate("--games", "20", "--rounds", "3", "--compare", change, "--json").stdout).compare.differences;
  for (const { difference } of compare("turn-timer=60")) expect(difference).toEqual({ value: 0, low: 0, high: 0 });
  expect(compare("round-limit=2")[0]).toMatchObject({
    measure: "rounds",
    base: 3,
    variant: 2,
    difference: { value: -1 },
  });
});

test("a value that another overrides is told, and left out of the heading", () => {
  const twice = ["--set", "start-bonus=0", "--set", "startBonus=6", "--games", "9", "--games", "1"];
  const { status, stdout, stderr } = freehold([
    "--set",
    "round-limit=9",
    "simulate",
    "matador",
    "--rounds",
    "2",
    ...twice,
  ]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Matador \(--set startBonus=6 --rounds 2\)\n1 game /);
  expect(stderr.trimEnd().split("\n")).toEqual([
    "--games is given more than once. Only “1” counts.",
    "round-limit is given more than once. Only “round-limit=2” counts.",
    "start-bonus is given more than once. Only “startBonus=6” counts.",
  ]);
});

test("Ctrl-C prints the games so far, and the CSV has just those", async () => {
  const csv = join(scratch(), "games.csv");
  const args = ["simulate", "save-the-planet", "--games", "10000000", "--workers", "2", "--csv", csv, "--json"];
  const child = spawn(process.execPath, [builtFile("freehold.js"), ...args], { env: cleanEnv() });
  onTestFinished(() => void child.kill());
  let output = "";
  child.stdout.on("data", (text) => (output += text));
  await expect.poll(() => existsSync(csv) && rowsOf(csv).length > 1).toBe(true);
  child.kill("SIGINT");
  expect(await once(child, "close")).toEqual([0, null]);
  expect(JSON.parse(output)).toMatchObject({ interrupted: true, games: rowsOf(csv).length - 1 });
});

test.each([
  [["--players", "stedy,steady"], 2, "There is no bot “stedy”"],
  [["--players", "steady,steady,steady,steady,steady"], 2, "1 to 4 players, not 5"],
  [["--compare", "max-players=2"], 2, "1 to 2 players, not 4"],
  [["--compare", "nonsense=1"], 2, "nonsense"],
  [["--compare", "start-bonus=0", "--compare", "Start Bonus=6"], 2, "--compare sets start-bonus more than once"],
  [["--games", "0"], 2, "whole number from 1"],
  [["--csv", "a", "--report", "./a"], 2, "a file each"],
  [["--report", "nowhere/a.html"], 1, "its folder does not exist"],
])("%j is refused", (args, status, message) => {
  expect(simulate(...args)).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
});

test.each([
  ["export default () => { throw new Error('oops'); }", "seed 1: Error: oops (my bot.mjs:1)"],
  [
    "export default () => ({ type: 'buy' })",
    "seed 1: { type: 'buy' }: not-now, in round 1. That cannot be done just now.",
  ],
  ["export default () => ({ type: 'quit' })", ": malformed, in round 1."],
  ["export default () => {}", "undefined: malformed"],
  ["export default async () => { throw 1; }", "cannot be async"],
  ["export default () => process.exit(0)", "ended the program in the game with seed 1"],
  [
    "export default () => { for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0); }",
    "no answer for 10",
  ],
  ["export default 1", "a function as its default export"],
  ["export default (", "could not be loaded: SyntaxError"],
])("the bot `%s` is reported, and an earlier CSV is kept", (source, message) => {
  const csv = join(scratch(), "games.csv");
  writeFileSync(csv, "earlier");
  const { status, stderr } = simulate("--players", `${botFile(source)},steady`, "--workers", "1", "--csv", csv);
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining(message) });
  expect(rowsOf(csv)).toEqual(["earlier"]);
});

test("a bot that never ends its turn is reported", () => {
  const bot = botFile(`export default ({ actions }) =>
    actions.find(({ type }) => type.endsWith("mortgage")) ?? actions[0];`);
  const rules = ["--set", "mortgages=on", "--set", "dealt-deeds=1", "--set", "starting-cash=10000000"];
  expect(simulate("--players", `${bot},steady`, ...rules).stderr).toContain("never ended its turn");
});

test("the command given for a fault in a later game meets the same fault", () => {
  const bot = botFile(`export default ({ actions, random }) => {
    if (random() < 0.005) throw new Error(String(random()));
    return actions[0];
  }`);
  const { stderr } = simulate("--players", `steady,${bot}`, "--rounds", "3");
  const command = /freehold (simulate .* --seed \d{7,})\n/.exec(stderr)![1];
  const args = command.match(/'[^']*'|\S+/g)!.map((arg) => arg.replaceAll("'", ""));
  expect(freehold(args).stderr).toBe(stderr);
});

test("a bot can neither change the game nor print into the results", () => {
  const run = (meddling: string) => {
    const bot = botFile(`export default ({ view, actions }) => { ${meddling}; return actions[0]; }`);
    const { rounds, seats } = JSON.parse(simulate("--players", `${bot},steady`, "--games", "4", "--json").stdout);
    return { rounds, seats };
  };
  const meddling =
    "console.log(1); for (const p of view.players) p.cash = 0; for (const s of view.squares) s.rents.fill(0)";
  expect(run(meddling)).toEqual(run(""));
});
