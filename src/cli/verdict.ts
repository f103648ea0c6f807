import type { Edition } from "../edition/edition.ts";
import { printable } from "../edition/printable.ts";
import type { Language } from "../i18n/locales.ts";
import { sayIn } from "../i18n/say.ts";
import { findings } from "../report/findings.ts";
import { gamePlayer } from "../simulation/play.ts";
import { DEFAULT_SEED, defaultPlayers, type Plan } from "../simulation/plan.ts";
import { Tally } from "../simulation/statistics.ts";
import { Words } from "../report/wording.ts";
import { settingsOrFail } from "./rules.ts";

const MOST_GAMES = 1000;
/** Enough to tell a long game from one that never ends. */
const MOST_ROUNDS = 200;
/** Work is counted in turns, so that the verdict is the same each time. The clock only stops a slow machine or board. */
const MOST_TURNS = 150_000;
const MOST_MS = 1200;

/** What a short simulation says of the edition's length and fairness under its default rules. */
export function verdictOn(edition: Edition, language: Language): string[] {
  const say = sayIn("editions.making", language);
  const chosen = settingsOrFail(edition, {}, language);
  const settings = { ...chosen, roundLimit: Math.min(chosen.roundLimit ?? MOST_ROUNDS, MOST_ROUNDS) };
  const players = defaultPlayers(edition, settings);
  const plan: Plan = { edition, settings, players, seed: DEFAULT_SEED, games: MOST_GAMES };
  const [play, tally] = [gamePlayer(plan), new Tally(plan)];
  const deadline = performance.now() + MOST_MS;
  for (
    let turns = 0;
    tally.games < MOST_GAMES && turns < MOST_TURNS && (tally.games === 0 || performance.now() < deadline);
  ) {
    const played = play(tally.games);
    tally.add(played);
    turns += played.turns;
  }
  return [
    say("verdict", { games: tally.games, players: players.length, limit: settings.roundLimit }),
    ...findings(edition, tally.figures(), new Words(language)).map(({ text }) => `  ${printable(text)}`),
  ];
}
