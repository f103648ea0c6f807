import { CommanderError } from "commander";
import { printable } from "../edition/model/printable.ts";
import { sayIn } from "../i18n/say.ts";
import { FAILED, isFailure, WRONG_USAGE } from "../node/failure.ts";
import { messageOf } from "../present/errors.ts";
import { languageOf } from "./language.ts";
import { readPreferences } from "./preferences.ts";
import { makeProgram } from "./program.ts";
import { tellingRepeats } from "./repeats.ts";

const preferences = readPreferences();
const language = languageOf(process.argv, process.env, preferences === "unreadable" ? undefined : preferences.language);
// A reader that has had enough, such as `head`, is no fault of ours.
process.stdout.on("error", () => {});

tellingRepeats(makeProgram(language), sayIn("terminal.commands", language)).parseAsync().catch(report);

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  } else {
    const lines = isFailure(error)
      ? error.lines
      : [sayIn("terminal.commands", language)("crashed", { cause: messageOf(error) })];
    for (const line of lines) process.stderr.write(`${printable(line)}\n`);
    if (process.env.FREEHOLD_DEBUG) console.error(error);
    process.exitCode = isFailure(error) ? error.status : FAILED;
  }
}
