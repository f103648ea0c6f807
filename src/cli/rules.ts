import type { Edition, Language } from "../edition/edition.ts";
import type { Problem } from "../edition/problem.ts";
import { chooseSettings } from "../edition/setting-text.ts";
import type { Settings } from "../engine/settings.ts";
import { describeProblem } from "../text/problems.ts";
import { openEdition } from "./edition-files.ts";
import { FAILED, Failure, WRONG_USAGE } from "./failure.ts";
import { readyEdition } from "./ready-editions.ts";

export interface RuleFlags {
  readonly rules?: string;
  readonly set?: readonly string[];
  readonly rounds?: number;
  readonly dice?: Settings["dice"];
}

export function editionOrFail(nameOrPath: string, language: Language): Edition {
  const ready = readyEdition(nameOrPath);
  if (ready) return ready;
  const { edition, problems } = openEdition(nameOrPath);
  if (edition) return edition;
  const errors = problems.filter(({ severity }) => severity === "error");
  throw new Failure(describeAll(errors, language), FAILED);
}

export function settingsOrFail(edition: Edition, flags: RuleFlags, language: Language): Settings {
  const overrides = [
    ...(flags.set ?? []),
    ...(flags.rounds === undefined ? [] : [`round-limit=${flags.rounds}`]),
    ...(flags.dice === undefined ? [] : [`dice=${flags.dice}`]),
  ];
  const chosen = chooseSettings(edition, { preset: flags.rules, overrides });
  if ("settings" in chosen) return chosen.settings;
  throw new Failure(describeAll(chosen.problems, language), WRONG_USAGE);
}

function describeAll(problems: readonly Problem[], language: Language): string[] {
  return problems.map((problem) => describeProblem(problem, language));
}
