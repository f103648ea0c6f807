import { CommanderError } from "commander";
import { printable } from "../edition/printable.ts";
import { commandSay } from "../text/commands.ts";
import { Failure } from "./failure.ts";
import { languageOf } from "./language.ts";
import { makeProgram } from "./program.ts";

const language = languageOf(process.argv, process.env);
// A reader that has had enough, such as `head`, is no fault of ours.
process.stdout.on("error", () => {});

try {
  await makeProgram(language).parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    const cause = error instanceof Error ? error.message : String(error);
    const lines = error instanceof Failure ? error.lines : [commandSay(language)("crashed", { cause })];
    for (const line of lines) process.stderr.write(`${printable(line)}\n`);
    if (process.env.FREEHOLD_DEBUG) console.error(error);
    process.exitCode = error instanceof Failure ? error.status : 1;
  }
}
