import type { Edition } from "../edition/edition.ts";
import { printable } from "../edition/printable.ts";
import type { Language } from "../i18n/locales.ts";
import { sayIn } from "../i18n/say.ts";
import { chooseSettings } from "../edition/setting-text.ts";
import { makePlan } from "../simulation/plan.ts";
import { simulateNow } from "../simulation/simulate.ts";
import { describeProblem } from "../text/problems.ts";
import { findings } from "./findings.ts";
import { ReportWording } from "./wording.ts";

const MOST_GAMES = 1000;
/** Enough to tell a long game from one that never ends. */
const MOST_ROUNDS = 200;
/** Work is counted in turns, so that the verdict is the same each time. The clock only stops a slow machine or board. */
const MOST_TURNS = 150_000;
const MOST_MS = 1200;

/** What a short simulation says of the edition's length and fairness under its default rules. */
export function verdictOn(edition: Edition, language: Language): string[] {
  const say = sayIn("editions.making", language);
  const chosen = chooseSettings(edition, { overrides: [] });
  if ("problems" in chosen) return chosen.problems.map((problem) => describeProblem(problem, language));
  const limit = Math.min(chosen.settings.roundLimit ?? MOST_ROUNDS, MOST_ROUNDS);
  const plan = makePlan(edition, { ...chosen.settings, roundLimit: limit }, { games: MOST_GAMES });
  const deadline = performance.now() + MOST_MS;
  let turns = 0;
  const figures = simulateNow(
    plan,
    undefined,
    (played) => (turns += played.turns) >= MOST_TURNS || performance.now() >= deadline,
  );
  return [
    say("verdict", { games: figures.summary.games, players: plan.players.length, limit }),
    ...findings(edition, figures, new ReportWording(language)).map(({ text }) => `  ${printable(text)}`),
  ];
}
