import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { describeWith } from "../support/programs.ts";
import { scratchHome, setUpAnswers } from "../support/sitting.ts";
import { COMMAND, environment, inTmux } from "../support/tmux.ts";

const PLAY = ["play", "save-the-planet", "--plain", "--no-timers", "--seed", "7"];
const SET_UP = ["y", ...setUpAnswers()];

function piped(args: string[], lines: string[], home = scratchHome(), lineEnd = "\n") {
  const input = lines.map((line) => line + lineEnd).join("");
  return spawnSync(process.execPath, [COMMAND, ...args], { input, env: environment(home), encoding: "utf8" });
}

const enters = (count: number) => Array.from({ length: count }, () => "");
const throwsIn = (text: string) => text.match(/Die 1 is \d, Die 2 is \d/g) ?? [];

/** One answer has been given: resumes, gives six more, and compares with a game that was never interrupted. */
let unbroken: string | undefined;
function expectToResume(home: string) {
  unbroken ??= piped(PLAY, [...SET_UP, ...enters(7)]).stdout;
  const { stdout } = piped(PLAY, ["y", ...enters(6)], home);
  const fromDecision = stdout.slice(stdout.search(/^(Ada|Bo), /m));
  expect(throwsIn(fromDecision)).toEqual(throwsIn(unbroken).slice(1));
  expect(unbroken.slice(-fromDecision.length)).toBe(fromDecision);
}

describe("over pipes", () => {
  test.each([
    [PLAY, SET_UP],
    [["play", "matador", "--rules", "full", "--seed", "7"], setUpAnswers()],
  ])("a whole game of %j, with no escape codes", (args, setUp) => {
    const { stdout, stderr, status } = piped([...args, "--rounds", "3"], [...setUp, ...enters(60)], undefined, "\r\n");
    expect(stdout).toMatch(/Game over[^]*(The winner is|share the win)[^]*Thanks for playing!\n$/);
    expect(stdout).not.toMatch(/(?!\n)\p{Cc}/u);
    expect([status, stderr]).toEqual([0, ""]);
  });

  test("the end of input keeps the game", () => {
    const home = scratchHome();
    expect(piped(PLAY, [...SET_UP, ""], home).status).toBe(0);
    expectToResume(home);
  });

  test.each([
    ["play", 2, "edition"],
    ["play matador --seed x", 2, "--seed"],
    ["play matador --set colour=red", 2, "colour"],
    ["play ./nowhere", 1, "nowhere"],
  ])("“%s” exits with %i and names the cause", (line, expected, cause) => {
    const { status, stderr } = piped(line.split(" "), []);
    expect(status).toBe(expected);
    expect(stderr).toContain(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

describeWith("tmux", "in a terminal", () => {
  type Terminal = ReturnType<typeof inTmux>;

  test("a whole game", async () => {
    const terminal = inTmux([...PLAY, "--rounds", "1", "--set", "starting-cash=9000"], scratchHome());
    await terminal.waitFor("Start a game?");
    terminal.type(...SET_UP);
    await terminal.waitFor("What will you do?");
    for (let answers = 1; !terminal.text().includes("Game over"); answers++) {
      const prompts = terminal.text().match(/^>/gm)!.length;
      terminal.type("");
      await expect.poll(() => terminal.text().match(/^>/gm)!.length).toBeGreaterThan(prompts);
      expect(answers).toBeLessThan(10);
    }
    terminal.type("n");
    await terminal.waitFor(/another game\? y\/n\n> n\nThanks for playing!\n\[exit 0\]$/);
  });

  test.each([
    ["Ctrl-C", (terminal: Terminal) => terminal.press("C-c")],
    ["Ctrl-D", (terminal: Terminal) => terminal.press("C-u", "C-d")],
    ["a closed terminal", (terminal: Terminal) => terminal.close()],
    ["kill -9", (terminal: Terminal) => process.kill(terminal.pid(), "SIGKILL")],
  ])("after %s the game resumes at the same decision, with the same dice", async (_, interrupt) => {
    const home = scratchHome();
    const terminal = inTmux(PLAY, home);
    await terminal.waitFor("Start a game?");
    terminal.type(...SET_UP, "");
    terminal.press("half");
    await terminal.waitFor(/Die 1 is[^]*> half$/);
    interrupt(terminal);
    await expect.poll(() => terminal.hasEnded()).toBe(true);
    expectToResume(home);
  });
});
