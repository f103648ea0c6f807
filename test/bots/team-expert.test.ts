import { describe, expect, test } from "vitest";
import { generatedTeamRules, togetherRules } from "../../bench/support/team-boards.ts";
import { playTeamGame, statedChances, tenthsOf } from "../../bench/support/teams.ts";
import { chanceOfGoal } from "../../src/bots/goal-chance.ts";
import goalNetwork from "../../src/bots/goal-network.json" with { type: "json" };
import { makeBot } from "../../src/bots/levels.ts";
import { scheduleFor } from "../../src/bots/schedule.ts";
import { TEAM_FEATURES, teamFeatures } from "../../src/bots/team-features.ts";
import teamNetwork from "../../src/bots/team-network.json" with { type: "json" };
import { Game } from "../../src/engine/game.ts";
import { arrange, type Position } from "../support/positions.ts";
import { RULE_SETS } from "../support/rule-sets.ts";

const { board: edition, settings } = togetherRules("together");
const ALL = [2, 3, 4, 5, 6, 8, 9, 10, 12, 13];
const gameAt = (position: Position) => arrange({ edition, settings }, position);
const [steady, expert] = [makeBot("steady", ""), makeBot("expert", "")];
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);

test("both networks were fitted to the features that there are", () => {
  const values = teamFeatures(gameAt({}).view, false, new Float64Array(TEAM_FEATURES + 1).fill(NaN));
  expect(values.findIndex(Number.isNaN)).toBe(TEAM_FEATURES);
  expect([goalNetwork.inputs, teamNetwork.inputs]).toEqual([TEAM_FEATURES, TEAM_FEATURES]);
});

test("the schedule waits for the money that is missing", () => {
  const levels = { ...Object.fromEntries(ALL.map((square) => [square, 4])), 4: 3 };
  // The last building costs 400 less 36%, and a turn brings 7/16 of a bonus of 420.
  expect(scheduleFor(gameAt({ own: [ALL, []], levels, cash: [56, 0] }).view).turns).toBeCloseTo(200 / 183.75, 9);
  expect(scheduleFor(gameAt({ own: [ALL, []], levels, cash: [56, 200] }).view).turns).toBeCloseTo(0, 9);
});

describe("an expert team", () => {
  test("wins clearly more often than a steady one", () => {
    const wins = (bot) =>
      seeds(80).filter((seed) => playTeamGame(edition, settings, 1 + (seed % 4), `test/${seed}`, bot).isWon).length;
    expect(wins(expert)).toBeGreaterThanOrEqual(wins(steady) + 8);
  });

  test("makes the last building when it can", () => {
    const levels = { ...Object.fromEntries(ALL.map((square) => [square, 4])), 2: 3 };
    const { view, decision } = gameAt({ own: [ALL, []], levels, cash: [400, 0] });
    expect(expert.decide(view, decision!)).toEqual({ type: "build", square: 2 });
  });

  test("lowers the meter in the last turn that it has", () => {
    const { view, decision } = gameAt({ set: { meterStart: [1990] }, own: [ALL, []], cash: [200, 0] });
    expect(expert.decide(view, decision!)).toEqual({ type: "build", square: 2 });
  });

  test("plays the same whatever the dice and the deck hold", () => {
    const { game } = Game.start(edition, settings, 2, "same");
    while (game.decision) {
      const action = expert.decide(game.view, game.decision);
      expect(makeBot("expert", "other").decide(Game.imagine(game.view, "other").view, game.decision)).toEqual(action);
      expect(game.apply(game.decision.seat, action).ok).toBe(true);
    }
  });

  test.each([{ gifts: 0, trades: "swap" }, { debt: "liquidate" }, { meterLimit: 100_000 }] as const)(
    "plays as steady does with %o",
    (set) => {
      const play = (bot) => playTeamGame(edition, { ...settings, ...set }, 3, "test", bot);
      expect(play(expert).turns).toBe(play(steady).turns);
    },
  );

  test("finishes where there is all the time in the world, on any board", () => {
    const matador = RULE_SETS["matador-full"];
    const boards = [edition, generatedTeamRules("test", settings).board, matador.edition];
    for (const board of boards) {
      const startBonus = board === matador.edition ? 5 * matador.settings.startBonus : settings.startBonus;
      const leisurely = { ...settings, startBonus, meterLimit: 200_000 };
      expect(playTeamGame(board, leisurely, 2, "test", expert).isWon).toBe(true);
    }
  });
});

describe("the team's chance", () => {
  test("is near the true rate in each tenth", () => {
    const tenths = tenthsOf(seeds(400).map((seed) => statedChances(edition, settings, 1 + (seed % 4), `test/${seed}`)));
    expect(tenths).toHaveLength(10);
    for (const { said, won } of tenths) expect(Math.abs(said - won.value)).toBeLessThan(0.1);
  });

  test("falls as the meter starts higher, from sure to hopeless", () => {
    const chances = [0, 500, 700, 900, 1900].map((level) =>
      chanceOfGoal(gameAt({ set: { meterStart: [level] } }).view),
    );
    expect(chances).toEqual(chances.toSorted((a, b) => b - a));
    expect(chances[0]).toBeGreaterThan(0.9);
    expect(chances.at(-1)).toBeLessThan(0.02);
  });
});
