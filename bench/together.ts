// The balance of Save The Planet together, at 1 to 4 players. Usage: npm run bench together [GAMES [EXPERT_GAMES]]
import type { Bot } from "../src/bots/bot.ts";
import { makeBot } from "../src/bots/levels.ts";
import { inLanguage } from "../src/edition/model/edition.ts";
import { chooseSettings } from "../src/edition/read/setting-text.ts";
import { openEdition } from "../src/node/edition-files.ts";
import { groupFirstBot, playTeamGame, type TeamGame } from "./support/teams.ts";

const TEAM_SIZES = [1, 2, 3, 4];
const WANTED_WINS = { "together-easy": 80, together: 50, "together-hard": 25 };

const [games = 1000, expertGames = 0] = process.argv.slice(2).map(Number);
if (!Number.isInteger(games) || games < 1 || !Number.isInteger(expertGames) || expertGames < 0) {
  console.error("The numbers of games must be whole, and the first at least 1.");
  process.exit(2);
}

const { edition } = openEdition("save-the-planet");
if (!edition) throw new Error("Save The Planet does not open");

/** The games of each size of team. */
const play = (bot: Bot, preset = "together", count = games): TeamGame[][] => {
  const chosen = chooseSettings(edition, { preset, overrides: [] });
  if ("problems" in chosen) throw new Error(`There are no rules ${preset}`);
  return TEAM_SIZES.map((seats) =>
    Array.from({ length: count }, (_, seed) => playTeamGame(edition, chosen.settings, seats, `measured/${seed}`, bot)),
  );
};

const total = (played: TeamGame[], of: (game: TeamGame) => number): number =>
  played.reduce((sum, game) => sum + of(game), 0);
const percent = (played: TeamGame[], is: (game: TeamGame) => boolean): number =>
  (100 * played.filter(is).length) / played.length;
const wins = (played: TeamGame[]): number => percent(played, ({ isWon }) => isWon);

function report(name: string, figures: number[], isMet: (figure: number, index: number) => boolean = () => true): void {
  const isMissed = !figures.every(isMet);
  if (isMissed) process.exitCode = 1;
  const cells = figures.map((figure) => figure.toFixed(1).padStart(7)).join("");
  console.log(`${name.padEnd(44)}${cells}${isMissed ? "  missed" : ""}`);
}

const steady = makeBot("steady", "");
const normal = play(steady);
const steadyWins = normal.map(wins);
const perGame = (of: (game: TeamGame) => number): number[] => normal.map((played) => total(played, of) / games);
const perTurn = (of: (game: TeamGame) => number): number[] =>
  normal.map((played) => (100 * total(played, of)) / total(played, ({ turns }) => turns));

report("Players", TEAM_SIZES);
for (const [preset, wanted] of Object.entries(WANTED_WINS)) {
  const played = preset === "together" ? normal : play(steady, preset);
  report(`${preset}: steady wins, %`, played.map(wins), (won) => Math.abs(won - wanted) <= 8);
  const medians = played.map((some) => some.map(({ turns }) => turns).toSorted((a, b) => a - b)[games >> 1] ?? 0);
  report("  median turns", medians, (turns) => turns >= 45 && turns <= 80);
  const close = played.map((some) =>
    percent(
      some.filter(({ isWon }) => isWon),
      ({ peak }) => peak > 0.7,
    ),
  );
  report("  wins in which the meter passed 70%, %", close, (share) => share >= 70);
}
report("casual wins, %", play(makeBot("casual", "")).map(wins), (won, index) => won <= (steadyWins[index] ?? 0) - 20);
report("random wins, %", play(makeBot("random", "bench")).map(wins), (won) => won < 2);
report(
  "Turns with a choice, %",
  perTurn((game) => game.turnsWithChoice),
  (share) => share >= 80,
);
report(
  "  of move alone, %",
  perTurn((game) => game.turnsWithMoveChoice),
);
const byGroup = edition.groups.map(({ name }, group) => {
  const won = play(groupFirstBot(group)).map(wins);
  report(`${inLanguage(name, "en")} first wins, %`, won);
  return won;
});
const spreads = TEAM_SIZES.map((_, index) => byGroup.map((won) => won[index] ?? 0)).map(
  (won) => Math.max(...won) - Math.min(...won),
);
report("  best less worst", spreads, (spread) => spread <= 20);
report(
  "Gifts in a game",
  perGame((game) => game.gifts),
);
report(
  "Crises in a game",
  perGame((game) => game.crises),
);
report(
  "  averted",
  perGame((game) => game.averted),
);
if (expertGames > 0) {
  report("expert wins, %", play(makeBot("expert", "bench"), "together", expertGames).map(wins));
  report(
    "  steady, on the same seeds",
    normal.map((played) => wins(played.slice(0, expertGames))),
  );
}
