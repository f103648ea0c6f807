import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describeWith } from "../../support/programs.ts";
import { scratchHome, setUpAnswers } from "../../support/sitting.ts";
import { inTmux } from "../../support/tmux.ts";

const PLANET = ["play", "save-the-planet", "--seed", "7", "--no-timers"];
const MODES = "#{alternate_on} #{cursor_flag} #{wrap_flag}";
const AS_FOUND = "0 1 1";
const SMALL = { columns: 80, rows: 24 };
type Terminal = ReturnType<typeof inTmux>;

async function register(terminal: Terminal, isPlanet: boolean, names = ["Ada", "Bo"]) {
  await terminal.waitFor(isPlanet ? "Start a game?" : "How many players?");
  terminal.type(...(isPlanet ? ["", ...setUpAnswers(names)] : [...setUpAnswers(names), ""]));
  await terminal.waitFor("What will you do?");
}

describeWith("tmux", "the drawn table in a terminal", () => {
  test.each([
    ["save-the-planet", 80, 24],
    ["save-the-planet", 160, 50],
    ["matador", 80, 24],
    ["matador", 160, 50],
  ])("a round of %s at %i×%i, from set-up to the result", async (game, columns, rows) => {
    const isPlanet = game !== "matador";
    const names = Array.from("ABC", (letter) => letter.padEnd(30, "x"));
    const terminal = inTmux(["play", game, "--seed", "7", "--rounds", "1", "--no-timers"], scratchHome(), {
      columns,
      rows,
    });
    await register(terminal, isPlanet, names);
    for (const name of names) expect(terminal.text()).toContain(name.slice(0, 12));
    expect(terminal.text()).toMatch(isPlanet ? /Goal ░+ 0\/40/ : /Nygade/);
    const playOn = () => {
      const text = terminal.text();
      if (!/y\/n|Net worth +Dice/.test(text)) terminal.press(text.includes("Any key skips") ? "Space" : "Enter");
      return text;
    };
    await expect.poll(playOn, { interval: 300 }).toMatch(/Net worth +Dice[^]*game\? y\/n/);
    terminal.type("n");
    await terminal.waitFor(/1\. \w{30}.*: net worth[^]*Thanks for playing!\n\[exit 0\]$/);
    expect(terminal.state(MODES)).toBe(AS_FOUND);
  });

  test("follows the window’s size, and Ctrl-P", async () => {
    const terminal = inTmux(PLANET, scratchHome(), SMALL);
    await register(terminal, true);
    terminal.resize(60, 20);
    await terminal.waitFor(/smaller than 80 by 24[^]*1\) Roll Dice/);
    terminal.resize(160, 50);
    await terminal.waitFor("S A V E   T H E   P L A N E T");
    terminal.press("C-p");
    await terminal.waitFor("Ctrl-P brings the board back");
    terminal.type("cash");
    await terminal.waitFor(/Ada has £/);
  });

  test.each([
    ["Ctrl-C", (terminal: Terminal) => terminal.press("C-c")],
    ["SIGTERM", (terminal: Terminal) => process.kill(terminal.pid(), "SIGTERM")],
    ["a crash", (terminal: Terminal) => process.kill(terminal.pid(), "SIGUSR2")],
    ["Ctrl-Z", (terminal: Terminal) => terminal.press("C-z")],
  ])("after %s the terminal is as it was", async (how, interrupt) => {
    const home = scratchHome();
    const crash = join(home, "crash.cjs");
    writeFileSync(crash, 'process.on("SIGUSR2", () => { throw new Error("planted"); });');
    const terminal = inTmux(PLANET, home, { ...SMALL, shell: true, env: [`NODE_OPTIONS=--require "${crash}"`] });
    terminal.type("before=$(stty -g); game");
    await register(terminal, true);
    expect(terminal.state(MODES)).toBe("1 0 0");
    interrupt(terminal);
    await terminal.waitFor(/; game\n[^]*^[$#]$/m);
    terminal.type('[ "$before" = "$(stty -g)" ]; echo "same $?"');
    await terminal.waitFor("same 0");
    expect(terminal.state(MODES)).toBe(AS_FOUND);
    expect(terminal.text()).not.toMatch(/^\s+at /m);
    expect(terminal.text().includes("planted")).toBe(how === "a crash");
    if (how !== "Ctrl-Z") return;
    terminal.type("fg");
    await terminal.waitFor("What will you do?");
    terminal.press("Tab");
    await terminal.waitFor("other squares");
  });

  test("NO_COLOR and the C locale draw the table without colour, in ASCII", async () => {
    const terminal = inTmux(PLANET, scratchHome(), { ...SMALL, env: ["NO_COLOR=1", "LC_ALL=C"] });
    await register(terminal, true);
    expect(terminal.text()).toMatch(/^\p{ASCII}*>o1 Ada\p{ASCII}*$/u);
    expect(terminal.coloured()).not.toMatch(/[[;][349][0-8][;m]/);
  });

  test("TERM=dumb gets lines", async () => {
    const terminal = inTmux(PLANET, scratchHome(), { env: ["TERM=dumb"] });
    await terminal.waitFor(/Start a game\? y\/n\n>$/);
    expect(terminal.state(MODES)).toBe(AS_FOUND);
  });
});
