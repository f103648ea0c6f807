import type { Command } from "commander";
import { printable } from "../edition/model/printable.ts";
import type { MessageKey, Say } from "../i18n/say.ts";

type Key = MessageKey<"terminal.commands">;

const TITLES: Readonly<Record<string, Key>> = {
  "Usage:": "usage.usage",
  "Arguments:": "usage.arguments",
  "Options:": "usage.options",
  "Commands:": "usage.commands",
};

/** Commander's own sentences, which it has in English alone. */
const PHRASES: readonly (readonly [RegExp, Key])[] = [
  [/^error: unknown option '(?<name>.*)'$/m, "usage.unknownOption"],
  [/^error: missing required argument '(?<name>.*)'$/m, "usage.missingArgument"],
  [/^error: option '(?<name>.*)' argument missing$/m, "usage.missingValue"],
  [/^error: option '(?<name>.*?)' argument '(?<value>.*)' is invalid\./ms, "usage.badValue"],
  [/^error: too many arguments for '(?<name>.*)'\..*$/m, "usage.tooManyArguments"],
  [/Allowed choices are (?<choices>.*)\.$/m, "usage.choices"],
  [/^\(Did you mean (?:one of )?(?<name>.*)\?\)$/m, "usage.didYouMean"],
];

/** Puts help headings and complaints about arguments through the catalogue. */
export function inOwnWords(program: Command, say: Say<"terminal.commands">): Command {
  const reworded = (text: string): string =>
    PHRASES.reduce(
      (result, [phrase, key]) => result.replace(phrase, () => say(key, { ...phrase.exec(result)?.groups })),
      text,
    );
  return program
    .configureHelp({
      styleTitle: (title) => (TITLES[title] ? say(TITLES[title]) : title),
      styleOptionDescription: (text) =>
        text
          .replace("(choices:", `(${say("usage.choicesLabel")}`)
          .replace("(default:", `(${say("usage.defaultLabel")}`),
    })
    .configureOutput({ outputError: (text, write) => write(reworded(text).split("\n").map(printable).join("\n")) });
}
