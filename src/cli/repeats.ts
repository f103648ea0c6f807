import type { Command, Option } from "commander";
import { printable } from "../edition/model/printable.ts";
import { parseSetting, settingName } from "../edition/read/setting-text.ts";
import type { Say } from "../i18n/say.ts";
import { collect, withEarlier } from "./options.ts";
import { overridesOf, type RuleFlags } from "./rules.ts";

/** The name of the setting that a KEY=VALUE changes, however it is spelt. Nothing if it cannot be read. */
export function settingChangedBy(change: string): string | undefined {
  const [name = "", ...value] = change.split("=");
  const parsed = parseSetting(name, value.join("="));
  return "key" in parsed ? settingName(parsed.key) : undefined;
}

/** For each setting that is changed more than once, its name and those changes. */
export function repeatedSettings(changes: readonly string[]): [name: string, changes: string[]][] {
  const named = changes.map((change) => ({ change, name: settingChangedBy(change) }));
  return [...new Set(named.flatMap(({ name }) => name ?? []))]
    .map((name): [string, string[]] => [name, named.flatMap((other) => (other.name === name ? other.change : []))])
    .filter(([, same]) => new Set(same).size > 1);
}

/** An option that takes pairs, such as --column, or that collects its values may be given many times. */
function takesOneValue({ required, flags, parseArg }: Option): boolean {
  return required && !flags.includes("=") && parseArg !== collect;
}

/** Of two values for one option or setting, one counts. Scripts may rely on that, so it is told and not refused. */
export function tellingRepeats(program: Command, say: Say<"terminal.commands">): Command {
  const given = new Map<string, string[]>();
  for (const command of [program, ...program.commands]) {
    for (const option of command.options.filter(takesOneValue)) {
      const flag = `--${option.name()}`;
      command.on(`option:${option.name()}`, (value: string) => given.set(flag, [...(given.get(flag) ?? []), value]));
    }
  }
  return program.hook("preAction", (_, command) => {
    const flags = command.opts<RuleFlags>();
    const changes = overridesOf(command === program ? flags : withEarlier(flags, command));
    const options = [...given].filter(([, values]) => new Set(values).size > 1);
    for (const [name, values] of [...options, ...repeatedSettings(changes)]) {
      process.stderr.write(`${printable(say("repeated", { name, last: values.at(-1) ?? "" }))}\n`);
    }
  });
}
