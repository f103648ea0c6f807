import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { freehold, scratch } from "./command.ts";

function botFile(body: string, folder = scratch()) {
  mkdirSync(folder, { recursive: true });
  const file = join(folder, "My bot.mjs");
  writeFileSync(file, `export default ({ actions, memory, events }) => { ${body} };`);
  return file;
}

const COUNTING = `console.log("\\x1b[2Jcall", (memory.calls = (memory.calls ?? 0) + 1), events().length > 0); return actions[0];`;
const PLAY = ["play", "matador", "--seed", "1", "--rounds", "3", "--bots"];

test("two files of one name each play a seat, with their own memory, and what they print stays text", () => {
  const { stdout, status } = freehold(
    [...PLAY, `${botFile(COUNTING)},${botFile(`console.log("other"); return actions[0];`)}`],
    { input: "0\n\n" },
  );
  expect(stdout).toMatch(/RoboFox is played by .*My bot\.mjs/);
  expect(stdout).toMatch(/call 3 true/);
  expect(stdout).toMatch(/My bot\.mjs: other/);
  expect(stdout).not.toMatch(/takes over/);
  expect(stdout).not.toContain("\x1b");
  expect(status).toBe(0);
});

test.each([
  [`throw new Error("oops");`, /threw an error: Error: oops \(My bot\.mjs:1\)/],
  [`return { type: "accept" };`, /illegal answer to a “turn” decision/],
  ["process.exit(3);", /stopped without an answer/],
])("steady finishes the game for a bot that does this: %s", (body, message) => {
  const { stdout, status } = freehold([...PLAY, `${botFile(body)},steady`], { input: "0\n\n" });
  expect(stdout).toMatch(message);
  expect(stdout.match(/takes over for RoboFox/g)).toHaveLength(1);
  expect(stdout).toMatch(/The winner is/);
  expect(status).toBe(0);
});

test("a file that holds no bot is refused before the game", () => {
  expect(freehold([...PLAY, "./nowhere.mjs"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no bot file"),
  });
  expect(freehold([...PLAY, botFile("(")])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("SyntaxError"),
  });
});

test("a save runs its bot only when the file is named again", () => {
  const [file, env] = [botFile(COUNTING), { FREEHOLD_HOME: scratch() }];
  freehold([...PLAY, file], { env, input: "1\nAnn\n\n" });
  const save = join(scratch(), "game.json");
  writeFileSync(save, readFileSync(/^ {2}(.*)$/m.exec(freehold(["saves"], { env }).stdout)![1]));
  const resume = (...args: string[]) =>
    freehold(["resume", save, ...args], { env: { FREEHOLD_HOME: scratch() }, input: `y\n${"\n".repeat(12)}` }).stdout;
  const [without, named] = [resume(), resume("--bots", file)];
  expect(without).toMatch(/a steady computer player stands in/);
  expect(without).not.toMatch(/call 1/);
  expect(named).toMatch(/call 1 true/);
});
