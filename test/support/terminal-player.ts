import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished } from "vitest";
import { builtFile } from "../../src/node/package-files.ts";
import { cleanEnv, scratch } from "../cli/command.ts";

/** The built `freehold join` on pipes, killed when the test ends. */
export function joinInTerminal(url: string, args: string[] = [], home = scratch()) {
  const child = spawn(process.execPath, [builtFile("freehold.js"), "join", url, ...args], {
    env: cleanEnv({ FREEHOLD_HOME: home }),
  });
  let output = "";
  let readTo = 0;
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding("utf8").on("data", (text: string) => (output += text));
  child.stdin.on("error", () => {});
  const status = once(child, "close").then(([code]): number | null => code);
  const stop = (signal: NodeJS.Signals) => (child.kill(signal), status);
  onTestFinished(() => stop("SIGKILL").then(() => {}));
  const write = (text: string) => void child.stdin.write(text);

  /** Waits for text that comes after whatever was last waited for, and returns it. */
  async function sees(wanted: string | RegExp) {
    await expect.poll(() => output.slice(readTo), { interval: 10 }).toMatch(wanted);
    const found = typeof wanted === "string" ? wanted : wanted.exec(output.slice(readTo))![0];
    readTo = output.indexOf(found, readTo) + found.length;
    return found;
  }

  /** Takes the usual answer to every question, or else the first, until the game is over. */
  async function playOut() {
    const from = readTo;
    const answer = () => {
      if (output.includes("The seed: ", from) || !output.endsWith("\n> ")) return;
      write(output.slice(readTo).includes("Please type a number") ? "1\n" : "\n");
      readTo = output.length;
    };
    child.stdout.on("data", answer);
    answer();
    const isOver = () => output.includes("The game is over.", from);
    while (!isOver()) {
      if (child.exitCode !== null || child.signalCode !== null) throw new Error(`freehold join ended:\n${output}`);
      await Promise.race([once(child.stdout, "data"), status]);
    }
    child.stdout.off("data", answer);
  }

  return { home, status, stop, sees, playOut, write, type: (line: string) => write(`${line}\n`), output: () => output };
}

/** A terminal that has taken a seat by a shared link. Call `playOut` and it plays on by itself. */
export async function seatTerminal(link: string, name: string, home?: string) {
  const terminal = joinInTerminal(link, ["--name", name], home);
  await terminal.sees("to chat");
  return terminal;
}
