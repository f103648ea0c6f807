// Save The Planet together at 1 to 4 players: its balance, the expert, and the stated chance of winning.
// Usage: npm run bench together [GAMES [EXPERT_GAMES]]
import type { Bot } from "../src/bots/bot.ts";
import { makeBot } from "../src/bots/levels.ts";
import { inLanguage } from "../src/edition/model/edition.ts";
import { Ratio, shareOf } from "../src/simulation/estimates.ts";
import type { Estimate } from "../src/simulation/summary.ts";
import { generatedTeamRules, togetherRules } from "./support/team-boards.ts";
import { groupFirstBot, playTeamGame, statedChances, type TeamGame, tenthsOf } from "./support/teams.ts";

const TEAM_SIZES = [1, 2, 3, 4];
const WANTED_WINS = { "together-easy": 80, together: 50, "together-hard": 25 };

const [games = 1000, expertGames = Math.ceil(games / 2)] = process.argv.slice(2).map(Number);
if (!Number.isInteger(games) || games < 1 || !Number.isInteger(expertGames) || expertGames < 0) {
  console.error("The numbers of games must be whole, and the first at least 1.");
  process.exit(2);
}

const { board: edition, settings: normalSettings } = togetherRules("together");

/** The games of each size of team. */
const play = (bot: Bot, preset = "together", count = games): TeamGame[][] => {
  const { settings } = togetherRules(preset);
  return TEAM_SIZES.map((seats) =>
    Array.from({ length: count }, (_, seed) => playTeamGame(edition, settings, seats, `measured/${seed}`, bot)),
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

const inPercent = ({ value, low, high }: Estimate): string =>
  `${(100 * value).toFixed(1)} (${(100 * low).toFixed(1)} to ${(100 * high).toFixed(1)})`;

/** Two teams' games, seed by seed. */
function compare(name: string, better: TeamGame[], usual: TeamGame[], wanted = -1): void {
  const lead = new Ratio();
  better.forEach(({ isWon }, game) => lead.add(Number(isWon) - Number(usual[game]?.isWon)));
  const won = shareOf(better.filter(({ isWon }) => isWon).length, better.length);
  const isMissed = lead.estimate(-1).value < wanted;
  if (isMissed) process.exitCode = 1;
  console.log(
    `${name.padEnd(30)}${inPercent(won).padEnd(24)}${inPercent(lead.estimate(-1))}${isMissed ? "  missed" : ""}`,
  );
}

if (expertGames > 0) {
  const expert = makeBot("expert", "bench");
  console.log(`\n${"expert teams".padEnd(30)}${"Wins, %".padEnd(24)}Points above steady`);
  const usual = play(steady, "together", expertGames);
  play(expert, "together", expertGames).forEach((played, size) =>
    compare(`Team of ${size + 1}`, played, usual[size] ?? [], 0.1),
  );
  const mixed: Bot = { decide: (view, decision) => (decision.seat === 0 ? expert : steady).decide(view, decision) };
  const beside = Array.from({ length: expertGames }, (_, seed) =>
    playTeamGame(edition, normalSettings, 3, `measured/${seed}`, mixed),
  );
  compare("One expert, two steady", beside, usual[2] ?? []);
  const boards = Array.from({ length: 10 }, (_, seed) => generatedTeamRules(`measured/${seed}`, normalSettings));
  const onBoards = (bot: Bot): TeamGame[] =>
    boards.flatMap(({ board, settings }) =>
      Array.from({ length: Math.ceil(expertGames / 10) }, (_, seed) =>
        playTeamGame(board, settings, 1 + (seed % 4), `measured/${seed}`, bot),
      ),
    );
  compare("Ten generated boards", onBoards(expert), onBoards(steady));
}

for (const preset of Object.keys(WANTED_WINS)) {
  const { settings } = togetherRules(preset);
  const stated = TEAM_SIZES.flatMap((seats) =>
    Array.from({ length: games }, (_, seed) => statedChances(edition, settings, seats, `stated/${seed}`)),
  );
  console.log(`\n${preset}: the chance stated at each turn, and the share of those games that steady won, %`);
  for (const { said, won } of tenthsOf(stated)) {
    const isMissed = Math.abs(said - won.value) > 0.05;
    if (isMissed) process.exitCode = 1;
    console.log(`${(100 * said).toFixed(1).padStart(7)}   ${inPercent(won)}${isMissed ? "  missed" : ""}`);
  }
}
