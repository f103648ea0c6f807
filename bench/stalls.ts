// How often, and when, people are told that a game has stopped going anywhere.
import { makeBot } from "../src/bots/levels.ts";
import { settingsOrFail } from "../src/cli/rules.ts";
import { Game } from "../src/engine/game.ts";
import type { Move } from "../src/match/record.ts";
import { stallIn } from "../src/match/stall.ts";
import { editionOrFail } from "../src/node/load-edition.ts";

const GAMES = 200;
const LAST_ROUND = 1000;
const SOON = 20;
const CASES = [
  { id: "matador", rules: "simple", set: [] },
  { id: "matador", rules: "full", set: [] },
  { id: "save-the-planet", rules: "original", set: [] },
  { id: "save-the-planet", rules: "original", set: ["trades=none"] },
];

for (const { id, rules, set } of CASES) {
  const edition = editionOrFail(id, "en");
  const settings = { ...settingsOrFail(edition, { rules, set }, "en"), roundLimit: LAST_ROUND };
  const games = Array.from({ length: GAMES }, (_, seed) => {
    const { game } = Game.start(edition, settings, 4, String(seed));
    const bot = makeBot("steady", String(seed));
    const moves: Move[] = [];
    const rounds: number[] = [];
    for (let { decision } = game; decision; { decision } = game) {
      const action = bot.decide(game.view, decision);
      const outcome = game.apply(decision.seat, action);
      if (!outcome.ok) throw new Error(outcome.refusal.reason);
      moves.push({ seat: decision.seat, action, events: outcome.events });
      rounds.push(game.view.state.round);
    }
    const told = rounds[stallIn({ settings, moves }) ?? -1];
    return { told, last: game.view.state.round, isEndless: game.result?.ending === "round-limit" };
  });
  const endless = games.filter(({ isEndless }) => isEndless);
  const ending = games.filter(({ isEndless }) => !isEndless);
  const when = endless.flatMap(({ told }) => told ?? []).toSorted((a, b) => a - b);
  const toldAndEnded = ending.flatMap(({ told, last }) => (told === undefined ? [] : [last - told]));
  console.log(
    `${[id, rules, ...set].join(" ")}: ${endless.length} of ${GAMES} never end. ${when.length} of those are told,`,
    `half by round ${when[when.length >> 1] ?? "-"} and 90% by round ${when[Math.floor(when.length * 0.9)] ?? "-"}.`,
    `${toldAndEnded.length} of the other ${ending.length} are told,`,
    `${toldAndEnded.filter((left) => left <= SOON).length} within ${SOON} rounds of their end.`,
  );
}
