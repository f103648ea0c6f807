import type { Edition } from "../edition/edition.ts";
import { isError, type Problem } from "../edition/problem.ts";
import { chooseSettings } from "../edition/setting-text.ts";
import type { Settings } from "../engine/settings.ts";
import type { Language } from "../i18n/locales.ts";
import { describeFillings, describeProblem, mentionWarnings } from "../text/problems.ts";
import { openEdition } from "../node/edition-files.ts";
import { FAILED, Failure, WRONG_USAGE } from "../node/failure.ts";
import { readyEdition } from "../node/load-edition.ts";

export interface RuleFlags {
  readonly rules?: string;
  readonly set?: readonly string[];
  readonly rounds?: number;
  readonly dice?: Settings["dice"];
}

/** The edition, and the lines that tell its user what was filled in and whether there are warnings. */
export function editionWithNotes(nameOrPath: string, language: Language): { edition: Edition; notes: string[] } {
  const ready = readyEdition(nameOrPath);
  if (ready) return { edition: ready, notes: [] };
  const { edition, problems, filled = [] } = openEdition(nameOrPath);
  if (!edition) throw refusal(problems, language);
  return { edition, notes: [...describeFillings(filled, language), ...mentionWarnings(problems.length, language)] };
}

/** The notes go to standard error, so that a command's own output stays clean. */
export function editionOrFail(nameOrPath: string, language: Language): Edition {
  const { edition, notes } = editionWithNotes(nameOrPath, language);
  for (const note of notes) process.stderr.write(`${note}\n`);
  return edition;
}

export function refusal(problems: readonly Problem[], language: Language): Failure {
  return new Failure(describeAll(problems.filter(isError), language), FAILED);
}

/** Each as KEY=VALUE. A later one wins. */
export function overridesOf({ set = [], rounds, dice }: RuleFlags): string[] {
  return [
    ...set,
    ...(rounds === undefined ? [] : [`round-limit=${rounds}`]),
    ...(dice === undefined ? [] : [`dice=${dice}`]),
  ];
}

export function settingsOrFail(edition: Edition, flags: RuleFlags, language: Language): Settings {
  const chosen = chooseSettings(edition, { preset: flags.rules, overrides: overridesOf(flags) });
  if ("settings" in chosen) return chosen.settings;
  throw new Failure(describeAll(chosen.problems, language), WRONG_USAGE);
}

function describeAll(problems: readonly Problem[], language: Language): string[] {
  return problems.map((problem) => describeProblem(problem, language));
}
