// One exploiter against three steady players, and against three experts.
// Usage: npm run bench tricks -- [TRICK…] [--games N] [--seed N] [--against steady expert] [--base steady] [--editions matador classic]
//
// Apart from its trick, an exploiter plays as the level `--base` does, so the row `none` shows what it would win
// without one. The editions, under their full rules, take turns. Seats, unended games and intervals are as in strength.ts.
import { LEVELS } from "../src/bots/level-names.ts";
import { exploiter } from "./exploiters/exploiter.ts";
import { TRICKS } from "./exploiters/tricks.ts";
import { bundledRules, contest, percent, withInterval } from "./support/contest.ts";
import { readOptions } from "./support/options.ts";

const MOST_WINS = { steady: 0.35, expert: 0.3 };
const TARGETS = ["steady", "expert"] as const;
const EDITIONS = ["matador", "classic"];

const { rows, games, seed, against, base, editions } = readOptions(
  TRICKS,
  { games: 400, seed: "8001" },
  {
    against: { among: TARGETS, usual: TARGETS },
    base: { among: LEVELS, usual: ["steady"] },
    editions: { among: EDITIONS, usual: EDITIONS },
  },
);
const boards = editions.map((name) => bundledRules(name, "full"));

console.log(`${games} games a row, from seed ${seed}`);
console.log(`${"Trick".padEnd(16)}${"Base".padEnd(8)}${"Against".padEnd(8)}${"  Wins".padEnd(23)}Unended`);
for (const rival of against) {
  for (const [name, trick] of rows) {
    for (const level of base) {
      const { wins, unended } = contest(boards, [exploiter(trick, level), rival, rival, rival], seed, games);
      const miss = wins.value > MOST_WINS[rival] ? `  over ${percent(MOST_WINS[rival])}` : "";
      if (miss) process.exitCode = 1;
      console.log(
        `${name.padEnd(16)}${level.padEnd(8)}${rival.padEnd(8)}${withInterval(wins)}${percent(unended).padStart(7)}${miss}`,
      );
    }
  }
}
