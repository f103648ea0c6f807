// Turns per CPU-second of steady players, and of users' bots, under Matador's full rules. Usage: npm run bench [engine [HEATS]]
import { cpus } from "node:os";
import { SteadyBot } from "../src/bots/steady.ts";
import type { Edition } from "../src/edition/model/edition.ts";
import { chooseSettings } from "../src/edition/read/setting-text.ts";
import type { Action } from "../src/engine/actions.ts";
import { Game } from "../src/engine/game.ts";
import type { Settings } from "../src/engine/settings.ts";
import { ownBots } from "../src/library/game.ts";
import type { Bot } from "../src/library/types.ts";
import { openEdition } from "../src/node/edition-files.ts";
import { makePlan } from "../src/simulation/plan.ts";
import { playGame as playSimulated } from "../src/simulation/play.ts";
import { medianOf, ratios, withInterval } from "./support/medians.ts";

/** The engine and its players may take this many times as long over a turn as the yardstick. */
const TARGET = 180;
/** A user's bot that does nothing may take this many times as long as `steady`. */
const IDLE_TARGET = 3;
/** Idle bots seldom end a game. */
const IDLE_ROUNDS = 100;
const IDLE_GAMES_PER_HEAT = 100;
const SEATS = 4;
const GAMES_PER_HEAT = 1000;
const BARE_GAMES_PER_HEAT = 100_000;
const WARM_UP_HEATS = 4;
/** Few enough that their actions stay in the processor's cache. */
const RECORDED_GAMES = 200;

const heats = Number(process.argv[2] ?? 15);
if (!Number.isInteger(heats) || heats < 1) {
  console.error("The number of heats must be a whole number from 1.");
  process.exit(2);
}

function fullRules(): { board: Edition; settings: Settings } {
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

/** Users' bots that think about nothing, so that all their time is the library's. */
const IDLE_BOTS: Readonly<Record<string, Bot>> = {
  "A bot that takes actions[0]": ({ actions }) => actions[0] ?? { type: "decline" },
  "A bot that declines all": ({ decision: { type } }) => ({ type: IDLE_ANSWERS[type] ?? "decline" }),
};
const IDLE_ANSWERS: Readonly<Record<string, "roll" | "pay" | "concede">> = {
  turn: "roll",
  tax: "pay",
  debt: "concede",
};

function idleGame(idle: Bot): (seed: number) => number {
  const own = ownBots([["idle", idle]]);
  const plan = makePlan(board, { ...settings, roundLimit: IDLE_ROUNDS }, { players: Array(SEATS).fill("idle") });
  return (index) => playSimulated(plan, index, own).turns;
}

function subject(name: string, play: (seed: number) => number, games = GAMES_PER_HEAT): Subject {
  return { name, play, games, speeds: [] };
}

interface Subject {
  readonly name: string;
  readonly play: (seed: number) => number;
  readonly games: number;
  readonly speeds: number[];
}

const bare = subject("Bare loop", bareGame, BARE_GAMES_PER_HEAT);
const steady = subject("Four steady players", playGame);
const engine = subject("The engine alone, replaying", replayGame);
const idlers = Object.entries(IDLE_BOTS).map(([name, idle]) => subject(name, idleGame(idle), IDLE_GAMES_PER_HEAT));
const steadyAgain = subject("Four steady players", playGame);
// In turn, so that other work on the machine slows all alike. Users' bots come last, as they change what is compiled.
for (const subjects of [
  [bare, steady, engine],
  [steadyAgain, ...idlers],
]) {
  for (let heat = 0; heat < WARM_UP_HEATS + heats; heat++) {
    for (const { play, games, speeds } of subjects) {
      const speed = turnsPerCpuSecond(play, games, heat);
      if (heat >= WARM_UP_HEATS) speeds.push(speed);
    }
  }
}

function report({ name, speeds }: Subject, against: Subject, target = Infinity): void {
  const times = ratios(against.speeds, speeds);
  const isMissed = medianOf(times).value > target;
  const slower = `${withInterval(times, against === bare ? 0 : 2)} times slower than ${against.name.toLowerCase()}`;
  console.log(`${name.padEnd(30)}${withInterval(speeds)}; ${slower}${isMissed ? `; the target is ${target}` : ""}`);
  if (isMissed) process.exitCode = 1;
}

console.log(
  `Node ${process.version}, ${cpus()[0]?.model}. Turns per CPU-second: medians of ${heats} heats, with 95% intervals`,
);
console.log(`${bare.name.padEnd(30)}${withInterval(bare.speeds)}`);
report(steady, bare, TARGET);
report(engine, bare);
for (const idler of idlers) report(idler, steadyAgain, IDLE_TARGET);
