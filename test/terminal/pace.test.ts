import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { Keyboard } from "../../src/terminal/keyboard.ts";
import { describeWith } from "../support/programs.ts";
import { scratchHome, TestClock } from "../support/sitting.ts";
import { inTmux } from "../support/tmux.ts";

const settle = () => new Promise<void>((resolve) => setImmediate(resolve));

test("no wait runs out while keys are diverted, and those keys answer nothing", async () => {
  const [input, clock] = [new PassThrough(), new TestClock()];
  const keyboard = new Keyboard(input, clock, true);
  const [diverted, outcomes]: [string[], unknown[]] = [[], []];
  void keyboard.next(1000).then((key) => outcomes.push(key));
  keyboard.divert(({ text }) => diverted.push(text));
  input.write("1");
  await settle();
  await clock.advance(3_600_000, settle);
  expect([diverted, outcomes]).toEqual([["1"], []]);
  keyboard.divert(undefined);
  await clock.advance(1000, settle);
  expect(outcomes).toEqual([undefined]);
});

describeWith("tmux", "pace in a terminal", () => {
  test("Ctrl-S pauses and keeps a speed, and at instant each computer's turn is a line", async () => {
    const home = scratchHome();
    const rules = ["--set", "turnOrder=entered", "--set", "declined=nothing"];
    const terminal = inTmux(["play", "matador", "--rules", "full", "--seed", "3", "--bots", "3", ...rules], home, {
      columns: 80,
      rows: 24,
    });
    await terminal.waitFor("How many");
    terminal.type("1", "Ada", "");
    await terminal.waitFor("What will you do?");
    terminal.press("C-s");
    await terminal.waitFor("The speed is normal.");
    terminal.press("4");
    await terminal.waitFor("The speed is instant.");
    expect(JSON.parse(readFileSync(join(home, "preferences.json"), "utf8"))).toEqual({ speed: "instant" });
    terminal.press("Space");
    await expect.poll(terminal.text).not.toMatch("Paused");
    terminal.type("");
    await terminal.waitFor("Ada lands on");
    terminal.type("");
    await terminal.waitFor(/(?: Robo\w+: .*to .*\n){3} Ada, you have/);
  });
});
