import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { builtFile } from "../../src/node/package-files.ts";

/** A folder outside the checkout that goes when the test ends. Its name has a space, as users' folders do. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "freehold test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** No locale, a data folder of its own, and nothing of the `npm test` that runs us. */
export function cleanEnv(extra: Record<string, string> = {}) {
  const ours = /^(LC_|LANG|FREEHOLD_|GIT_(DIR|INDEX|WORK)|npm_(package|lifecycle|config_local_prefix))/;
  const kept = Object.entries(process.env).filter(([name]) => !ours.test(name));
  return { ...Object.fromEntries(kept), FREEHOLD_HOME: scratch(), ...extra };
}

export function freehold(args: string[], { env = {}, input = "", file = builtFile("freehold.js") } = {}) {
  return spawnSync(process.execPath, [file, ...args], { env: cleanEnv(env), input, encoding: "utf8", cwd: scratch() });
}

/** Plays three rounds of Save The Planet, answering whatever is asked, and checks that they were played. */
export async function expectToPlay(program: string, args: string[], cwd: string) {
  const game = ["play", "save-the-planet", "--seed", "1", "--rounds", "3"];
  const child = spawn(program, [...args, ...game], { cwd, env: cleanEnv() });
  const names = ["Ann", "Bob"];
  const answer = (question: string) => {
    if (/another game/i.test(question)) return "n";
    if (/start a game/i.test(question)) return "y";
    if (/how many players/i.test(question)) return "2";
    return names.shift() ?? (/^1\) (Roll Dice|Purchase Field)/m.test(question) ? "1" : "");
  };
  let output = "";
  let errors = "";
  let answered = 0;
  let questions = 0;
  child.stderr.setEncoding("utf8").on("data", (text: string) => (errors += text));
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    output += text;
    if (!output.endsWith("\n> ") || child.stdin.writableEnded) return;
    if (++questions > 100) child.stdin.end();
    else child.stdin.write(`${answer(output.slice(answered))}\n`);
    answered = output.length;
  });
  const status = await new Promise((resolve, reject) => child.on("close", resolve).on("error", reject));

  expect(status, errors).toBe(0);
  expect(output.match(/Die 1 is \d, Die 2 is \d/g), output).toHaveLength(6);
  expect(output).toMatch(/Game over[^]*1\. (Ann|Bob): net worth[^]*Thanks for playing!\n$/);
}
