// Usage: npm run soak [GAMES] [SEED]. Computer players on random boards under random settings, with the invariants on.
import assert from "node:assert/strict";
import fc from "fast-check";
import type { Level } from "../../src/bots/level-names.ts";
import { makeBot } from "../../src/bots/levels.ts";
import { Chance } from "../../src/engine/chance.ts";
import { Game } from "../../src/engine/game.ts";
import { Retelling } from "../../src/engine/retell.ts";
import { tallyOf } from "../../src/engine/tally.ts";
import { bundledEdition, randomEdition, type Setup, setups } from "../support/arbitraries.ts";
import { checkInvariants, playChecked, throughSaveFile } from "../support/invariants.ts";

const GAMES_PER_SETUP = 10;
const MOST_ROUNDS = 60;
const MOST_ACTIONS_IN_A_TURN = 5000;
/** Funds are checked after every action. What the events have told stays wrong once it is, so it can be sampled. */
const FULL_CHECK_EVERY = 16;
/** For each type of event, the games that had one. It shows which rules the soak has reached. */
const gamesWith = new Map<string, number>();

function levelFor(chance: Chance): Level {
  const draw = chance.below(1000);
  return draw < 2 ? "expert" : draw < 100 ? "random" : draw < 450 ? "casual" : "steady";
}

function playWithBots(setup: Setup): number {
  const { edition, settings, seats, seed } = setup;
  const chance = Chance.fromSeed(`${seed}/soak`);
  const bots = Array.from({ length: seats }, (_, seat) => makeBot(levelFor(chance), `${seed}/${seat}`));
  const started = Game.start(edition, settings, seats, seed);
  const retelling = Retelling.fromStart(edition, settings, seats);
  let { game, events } = started as { game: Game; events: readonly Parameters<Retelling["follow"]>[0][] };
  const seen = new Set<string>();
  for (let actions = 0, turn = 0, turnBegan = 0; ; actions++) {
    const { state, board, tally } = game.view;
    for (const event of events) {
      retelling.follow(event);
      seen.add(event.type);
    }
    for (const { cash } of state.players) assert(Number.isSafeInteger(cash) && cash >= 0, "funds are never negative");
    if (!state.decision || actions % FULL_CHECK_EVERY === 0) checkInvariants(game, retelling);
    if (!state.decision) {
      assert.deepEqual(tally.groups, tallyOf(board, settings, state).groups, "the tally is true");
      for (const type of seen) gamesWith.set(type, (gamesWith.get(type) ?? 0) + 1);
      return actions;
    }
    if (state.turns !== turn) [turn, turnBegan] = [state.turns, actions];
    assert(actions - turnBegan < MOST_ACTIONS_IN_A_TURN, "every turn ends");
    if (chance.below(2000) === 0) game = throughSaveFile(setup, game);
    const decision = game.decision!;
    const action = bots[decision.seat]!.decide(game.view, decision);
    const outcome = game.apply(decision.seat, action);
    if (!outcome.ok) assert.fail(`a bot's action is legal: ${JSON.stringify({ decision, action, outcome })}`);
    events = outcome.events;
  }
}

const [games = 100_000, seed = 1] = process.argv.slice(2).map(Number);
const anySetup = setups(fc.oneof(bundledEdition, randomEdition, randomEdition));
let [played, actions, failures] = [0, 0, 0];
for (let batch = 0; played < games; batch++) {
  const [drawn] = fc.sample(anySetup, { seed: seed * 1_000_003 + batch, numRuns: 1, unbiased: true });
  const settings = { ...drawn!.settings, roundLimit: Math.min(drawn!.settings.roundLimit ?? Infinity, MOST_ROUNDS) };
  for (let index = 0; index < GAMES_PER_SETUP; index++, played++) {
    const setup = { ...drawn!, settings, seed: `${drawn!.seed}/${index}` };
    try {
      actions += playWithBots(setup);
      // Bots never send what is illegal or malformed, so now and then a wilder player has a go too.
      if (played % 200 === 0) playChecked(setup, 200);
    } catch (error) {
      failures++;
      console.log(`Game ${played}, on ${setup.edition.id} with ${setup.seats} seats: ${String(error).slice(0, 600)}`);
      console.log(JSON.stringify(settings));
    }
  }
  if (played % 10_000 === 0) console.log(`${played} games, ${actions} actions, ${failures} failures`);
}
console.log(`Games with each event: ${[...gamesWith].map(([type, count]) => `${type} ${count}`).join(", ")}.`);
console.log(`Done: ${played} games, ${actions} actions, ${failures} failures.`);
process.exitCode = failures > 0 ? 1 : 0;
