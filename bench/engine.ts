// Turns per CPU-second of four steady players under Matador's full rules. Usage: npm run bench [engine [HEATS]]
import { cpus } from "node:os";
import { SteadyBot } from "../src/bots/steady.ts";
import { chooseSettings } from "../src/edition/read/setting-text.ts";
import type { Action } from "../src/engine/actions.ts";
import type { Board } from "../src/engine/board.ts";
import { Game } from "../src/engine/game.ts";
import type { Settings } from "../src/engine/settings.ts";
import { openEdition } from "../src/node/edition-files.ts";

/** The engine and its players may take this many times as long over a turn as the yardstick. */
const TARGET = 80;
const SEATS = 4;
const GAMES_PER_HEAT = 2000;
const BARE_GAMES_PER_HEAT = 200_000;
const WARM_UP_HEATS = 3;
/** Few enough that their actions stay in the processor's cache. */
const RECORDED_GAMES = 200;

const heats = Number(process.argv[2] ?? 9);
if (!Number.isInteger(heats) || heats < 1) {
  console.error("The number of heats must be a whole number from 1.");
  process.exit(2);
}

function fullRules(): { board: Board; settings: Settings } {
  const { edition } = openEdition("matador");
  const chosen = edition && chooseSettings(edition, { preset: "full", overrides: ["round-limit=1000"] });
  if (!edition || !chosen || "problems" in chosen) throw new Error("Matador does not open");
  return { board: edition, settings: chosen.settings };
}

const { board, settings } = fullRules();
const bot = new SteadyBot();

/** Returns the turns played, as do the two below. */
function playGame(seed: number, record?: Action[]): number {
  const { game } = Game.start(board, settings, SEATS, String(seed));
  for (let decision = game.decision; decision; decision = game.decision) {
    const action = bot.decide(game.view, decision);
    record?.push(action);
    if (!game.apply(decision.seat, action).ok) throw new Error(`An action was refused in game ${seed}`);
  }
  return game.view.state.turns;
}

const records = Array.from({ length: RECORDED_GAMES }, (_, seed) => {
  const record: Action[] = [];
  playGame(seed, record);
  return record;
});

function replayGame(number: number): number {
  const seed = number % RECORDED_GAMES;
  const { game } = Game.start(board, settings, SEATS, String(seed));
  for (const action of records[seed] ?? []) game.apply(game.decision?.seat ?? 0, action);
  return game.view.state.turns;
}

/** The yardstick, the least that a turn can be: throw, move, and buy or pay. No decisions, cards or events. */
function makeBareGame(): (seed: number) => number {
  // Local, since the bundler turns top-level constants into variables, which would slow the loop and flatter the engine.
  const BARE_SEATS = 4;
  const SQUARES = 40;
  const BARE_TURNS = 200;
  const owners = new Int8Array(SQUARES);
  const places = new Int32Array(BARE_SEATS);
  const purses = new Int32Array(BARE_SEATS);

  return (seed) => {
    owners.fill(-1);
    places.fill(0);
    purses.fill(1500);
    let bits = Math.imul(seed + 1, 0x9e3779b1);
    for (let turn = 0; turn < BARE_TURNS; turn++) {
      // Marsaglia's xorshift32.
      bits ^= bits << 13;
      bits ^= bits >>> 17;
      bits ^= bits << 5;
      const seat = turn % BARE_SEATS;
      const reached = (places[seat] ?? 0) + ((bits >>> 16) % 6) + ((bits & 0xffff) % 6) + 2;
      const hasLapped = reached >= SQUARES;
      const place = hasLapped ? reached - SQUARES : reached;
      const owner = owners[place] ?? -1;
      const price = 8 * place + 60;
      let purse = (purses[seat] ?? 0) + (hasLapped ? 200 : 0);
      if (owner < 0) {
        if (purse >= price) {
          owners[place] = seat;
          purse -= price;
        }
        purses[seat] = purse;
      } else {
        purses[seat] = purse - (price >> 3);
        purses[owner] = (purses[owner] ?? 0) + (price >> 3);
      }
      places[seat] = place;
    }
    return BARE_TURNS;
  };
}

const bareGame = makeBareGame();

function turnsPerCpuSecond(play: (seed: number) => number, games: number, heat: number): number {
  const start = process.cpuUsage();
  let turns = 0;
  for (let game = 0; game < games; game++) turns += play(heat * games + game);
  const { user, system } = process.cpuUsage(start);
  return (turns * 1e6) / (user + system);
}

// In turn, so that other work on the machine slows all alike.
const results = Array.from({ length: WARM_UP_HEATS + heats }, (_, heat) => ({
  bare: turnsPerCpuSecond(bareGame, BARE_GAMES_PER_HEAT, heat),
  played: turnsPerCpuSecond(playGame, GAMES_PER_HEAT, heat),
  replayed: turnsPerCpuSecond(replayGame, GAMES_PER_HEAT, heat),
})).slice(WARM_UP_HEATS);

function median(kind: "bare" | "played" | "replayed"): number {
  return results.map((result) => result[kind]).toSorted((a, b) => a - b)[Math.floor(heats / 2)] ?? NaN;
}

function report(name: string, speed: number, remark = ""): void {
  const turns = Math.round(speed).toLocaleString("en").padStart(12);
  console.log(`${name.padEnd(30)}${turns} turns per CPU-second  1/${Math.round(median("bare") / speed)}${remark}`);
}

const isMissed = median("played") * TARGET < median("bare");
console.log(`Node ${process.version}, ${cpus()[0]?.model}, medians of ${heats} heats`);
report("Bare loop", median("bare"));
report("Four steady players", median("played"), isMissed ? `  short of the target, 1/${TARGET}` : "");
report("The engine alone, replaying", median("replayed"));
if (isMissed) process.exitCode = 1;
