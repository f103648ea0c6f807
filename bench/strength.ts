// One expert, and one steady player, against three others.
// Usage: npm run bench strength -- [ROW…] [--games N] [--seed N] [--levels expert steady]
//
// Both levels play the same seeds, and each seat equally often if the games are a multiple of 4 (40 for `generated`).
// Par is 25%, and the intervals are Wilson's, at 95%. A game that is unended after 200 rounds goes to the richest;
// "outright" counts it as lost instead. Tune on another --seed, and never on the row `generated`.
import fpA from "../examples/bots/fp-a.mjs";
import fpB from "../examples/bots/fp-b.mjs";
import fpC from "../examples/bots/fp-c.mjs";
import gnome from "../examples/bots/gnome.mjs";
import neat from "../examples/bots/neat.mjs";
import { LEVELS } from "../src/bots/level-names.ts";
import type { Rules } from "./support/boards.ts";
import { bundledRules, contest, heldOutRules, type Player, percent, withInterval } from "./support/contest.ts";
import { readOptions } from "./support/options.ts";

const MOST_MILLISECONDS = 300;

const classic = [bundledRules("classic", "full")];
const steady: Player[] = ["steady", "steady", "steady"];
/** `wanted` is the expert's target. */
const ROWS: Record<string, { boards: Rules[]; rivals: Player[]; wanted?: number }> = {
  gnome: { boards: classic, rivals: [gnome, gnome, gnome], wanted: 0.65 },
  bonjour: { boards: classic, rivals: [fpA, fpB, fpC], wanted: 0.75 },
  neat: { boards: classic, rivals: [neat, neat, neat] },
  matador: { boards: [bundledRules("matador", "full")], rivals: steady, wanted: 0.55 },
  generated: { boards: heldOutRules(), rivals: steady, wanted: 0.4 },
};

const { rows, games, seed, levels } = readOptions(
  ROWS,
  { games: 400, seed: "7001" },
  { levels: { among: LEVELS, usual: ["expert", "steady"] } },
);

console.log(`${games} games a row, from seed ${seed}`);
console.log(`${"Row".padEnd(11)}${"Level".padEnd(8)}${"  Wins".padEnd(23)}Outright  Unended  Slowest`);
for (const [name, { boards, rivals, wanted = 0 }] of rows) {
  for (const level of levels) {
    const { wins, outright, unended, slowest } = contest(boards, [level, ...rivals], seed, games);
    const misses = [
      level === "expert" && wins.value < wanted ? `  short of ${percent(wanted)}` : "",
      slowest > MOST_MILLISECONDS ? `  over ${MOST_MILLISECONDS} ms` : "",
    ].join("");
    if (misses) process.exitCode = 1;
    const cells = [
      percent(outright.value).padStart(8),
      percent(unended).padStart(9),
      `${slowest.toFixed(0)} ms`.padStart(9),
    ];
    console.log(`${name.padEnd(11)}${level.padEnd(8)}${withInterval(wins)}${cells.join("")}${misses}`);
  }
}
