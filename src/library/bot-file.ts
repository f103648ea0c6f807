// What a worker thread needs to run a user's file.
import { pathToFileURL } from "node:url";
import { parentPort } from "node:worker_threads";
import type { BotFault } from "../simulation/play.ts";
import { describeError } from "./own-bot.ts";
import type { Bot } from "./types.ts";

export async function loadBot(file: string): Promise<Bot | BotFault> {
  try {
    const { default: bot }: { default?: Bot } = await import(pathToFileURL(file).href);
    return typeof bot === "function" ? bot : { kind: "no-function" };
  } catch (error) {
    return { kind: "unloadable", cause: describeError(error) };
  }
}

/** Sends all that is printed to the main thread as messages of text, which keep their place among the answers. */
export function postPrinting(): void {
  process.stdout.write = process.stderr.write = (text: string | Uint8Array, ...rest: unknown[]): boolean => {
    parentPort?.postMessage(Buffer.from(text).toString(), []);
    for (const done of rest) if (typeof done === "function") queueMicrotask(() => done());
    return true;
  };
}
