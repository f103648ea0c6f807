import { type Command, InvalidArgumentError, Option } from "commander";
import { isLevel, LEVELS } from "../bots/level-names.ts";
import type { Override } from "../edition/read/match/mapping.ts";
import { MAX_SEATS, SETTING_SPECS } from "../engine/settings.ts";
import { LANGUAGES, tagIn } from "../i18n/locales.ts";
import type { Say } from "../i18n/say.ts";
import { SPEEDS } from "../present/pace.ts";
import { type Part, PARTS } from "../print/options.ts";
import { SECONDS_PER_TURN } from "../simulation/plan.ts";
import type { RuleFlags } from "./rules.ts";

/** Flags typed before the command's name count too. */
export function withEarlier<Flags extends object>(flags: Flags & RuleFlags, command: Command): Flags {
  const earlier = command.parent?.opts<RuleFlags>() ?? flags;
  return {
    ...earlier,
    ...flags,
    set: [...(earlier.set ?? []), ...(flags.set ?? [])],
  };
}

/** Help lists our own languages. Whether the edition has another is known only once it is read. */
export function languageOption(say: Say<"terminal.commands">, hasEdition = true): Option {
  const option = new Option("--lang <language>", say("lang")).choices(LANGUAGES);
  if (!hasEdition) return option;
  return option.argParser((text) => {
    const tag = tagIn(text);
    if (tag) return tag;
    throw new InvalidArgumentError(say("badLanguage", { valid: LANGUAGES.join(", ") }));
  });
}

export function withPlayOptions(command: Command, say: Say<"terminal.commands">): Command {
  return withLookOptions(withRuleOptions(command, say), say)
    .option("--bots <n|levels>", say("bots"), botsParser(say))
    .option("--seed <n>", say("seed"), seedParser(say))
    .addOption(new Option("--dice <how>", say("dice")).choices(SETTING_SPECS.dice.choices));
}

/** Each is unset unless given, so that what is remembered can apply. */
export function withLookOptions(command: Command, say: Say<"terminal.commands">): Command {
  return command
    .option("--plain", say("plain"))
    .option("--no-plain", say("noPlain"))
    .option("--brief", say("brief"))
    .option("--no-brief", say("noBrief"))
    .addOption(new Option("--speed <speed>", say("speed")).choices(SPEEDS))
    .option("--timers", say("timers"))
    .option("--no-timers", say("noTimers"))
    .option("--remember", say("remember"));
}

export function withRuleOptions(command: Command, say: Say<"terminal.commands">): Command {
  const { min, max } = SETTING_SPECS.roundLimit;
  return command
    .option("--set <key=value>", say("set"), collect)
    .option("--rounds <n>", say("rounds"), countParser(say, min, max));
}

export interface MatchFlags {
  readonly column?: readonly Override[];
  readonly type?: readonly Override[];
}

export function withMatchOptions(command: Command, say: Say<"terminal.commands">): Command {
  const addPair = (text: string, earlier: readonly Override[] = []): Override[] => {
    const at = text.lastIndexOf("=");
    const [theirs, ours] = [text.slice(0, Math.max(0, at)).trim(), text.slice(at + 1).trim()];
    if (!theirs || !ours) throw new InvalidArgumentError(say("notAPair"));
    return [...earlier, { theirs, ours }];
  };
  return command
    .option("--column <theirs=ours>", say("column"), addPair)
    .option("--type <theirs=ours>", say("type"), addPair);
}

export function turnTimeOption(say: Say<"terminal.commands">): Option {
  const { min, max, default: seconds } = SECONDS_PER_TURN;
  return new Option("--seconds-per-turn <n>", say("secondsPerTurn", { seconds })).argParser(countParser(say, min, max));
}

export function collect(text: string, earlier: string[] | undefined): string[] {
  return [...(earlier ?? []), text];
}

export function countParser(say: Say<"terminal.commands">, min: number, max: number): (text: string) => number {
  return (text) => {
    const count = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (count >= min && count <= max) return count;
    throw new InvalidArgumentError(say("badCount", { min, max }));
  };
}

/** Gives levels, and the paths of users' bots. */
export function botsParser(say: Say<"terminal.commands">): (text: string) => string[] {
  return (text) => {
    const names = /^\d$/.test(text)
      ? Array.from({ length: Number(text) }, () => "steady")
      : text.split(/\s*,\s*/).map((name) => (isLevel(name.toLowerCase()) ? name.toLowerCase() : name));
    if (names.length <= MAX_SEATS && names.every((name) => isLevel(name) || /[\\/]|\.\w*[jt]s$/i.test(name)))
      return names;
    throw new InvalidArgumentError(say("badBots", { max: MAX_SEATS, levels: LEVELS.join(", ") }));
  };
}

export function partsParser(say: Say<"terminal.commands">): (text: string, earlier?: Part[]) => Part[] {
  return (text, earlier = []) => {
    const parts = text.split(",").map((name) => PARTS.find((part) => part === name.trim().toLowerCase()));
    if (parts.every((part) => part !== undefined)) return [...earlier, ...parts];
    throw new InvalidArgumentError(say("badParts", { parts: PARTS.join(", ") }));
  };
}

export function seedParser(say: Say<"terminal.commands">): (text: string) => string {
  return (text) => {
    if (/^-?\d{1,40}$/.test(text)) return String(BigInt(text));
    throw new InvalidArgumentError(say("badSeed"));
  };
}
