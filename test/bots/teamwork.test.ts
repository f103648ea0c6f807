import { describe, expect, test } from "vitest";
import { groupFirstBot, playTeamGame } from "../../bench/support/teams.ts";
import { withoutPauses } from "../../src/bots/bot.ts";
import { LEVELS, type Level } from "../../src/bots/level-names.ts";
import { makeBot } from "../../src/bots/levels.ts";
import { Game } from "../../src/engine/game.ts";
import { cloneState, type Meter } from "../../src/engine/state.ts";
import { decideStepwise } from "../../src/match/computer.ts";
import { hintFrom } from "../../src/present/advice.ts";
import { describePower } from "../../src/present/meter.ts";
import { Wording } from "../../src/present/wording.ts";
import { arrange, offer, type Position, play, roll, type Step } from "../support/positions.ts";
import { RULE_SETS, SEATS } from "../support/rule-sets.ts";
import { playGame } from "./playing.ts";

const { edition } = RULE_SETS["save-the-planet"];
const preset = edition.presets.find(({ id }) => id === "together")!;
const TOGETHER = { edition, settings: { ...edition.settings, ...preset.settings } };
const [CONSERVE, REDUCE, REUSE, CREATE] = [
  [2, 3],
  [4, 5, 6],
  [8, 9, 10],
  [12, 13],
];
const ALL = [...CONSERVE, ...REDUCE, ...REUSE, ...CREATE];
const PARTNERS = ["casual", "steady", "expert"] as const;

function gameAt(position: Position, { meter = {} as Partial<Meter>, round = 1, steps = [] as Step[] } = {}): Game {
  const game = arrange(TOGETHER, position);
  const snapshot = game.snapshot();
  const state = cloneState(snapshot.state);
  Object.assign(state, { round, meter: { ...state.meter, ...meter } });
  const changed = Game.restore(game.view.board, game.view.settings, { ...snapshot, state });
  expect(play(changed, steps).refused).toEqual([]);
  return changed;
}

const choiceOf = (level: Level, game: Game) => makeBot(level, "1").decide(game.view, game.decision!);

describe.each(PARTNERS)("a %s partner", (level) => {
  test("gives up an area of a field that another has begun", () => {
    expect(choiceOf(level, gameAt({ own: [[4], [5]] }))).toEqual({ type: "give-deed", to: 1, square: 4 });
  });

  test("gives way to one who holds less but has kept it, and waits for one who has only just bought", () => {
    const own = [[4, 5], [6]];
    expect(choiceOf(level, gameAt({ own, at: [0, 9] }, { round: 2 }))).toMatchObject({ type: "give-deed", to: 1 });
    expect(choiceOf(level, gameAt({ own, at: [0, 6] }, { round: 2 })).type).toBe("roll");
  });

  test("accepts a swap that gathers fields, and declines one that splits them", () => {
    const set = { trades: "swap" } as const;
    const answer = (own: number[][]) =>
      choiceOf(level, gameAt({ set, own }, { steps: [offer({ deeds: [4] }, { deeds: [5] })] })).type;
    expect(answer([[4], [5]])).toBe("accept");
    const swap = (own: number[][]) => {
      const steps = [offer({ deeds: [2] }, { deeds: [12] })];
      return choiceOf(level, gameAt({ set: { trades: "free" }, own }, { steps })).type;
    };
    expect(
      swap([
        [2, 13],
        [3, 12],
      ]),
    ).toBe("accept");
    expect(swap([CONSERVE, CREATE])).toBe("decline");
  });
});

describe.each(["casual", "steady"] as const)("%s", (level) => {
  test("buys into a partner's field only if it can pass the area on", () => {
    const steps: Step[] = [roll(1, 3), "decline"];
    const answer = (gifts: number) => choiceOf(level, gameAt({ set: { gifts }, own: [[], [5]] }, { steps })).type;
    expect([answer(1), answer(0)]).toEqual(["buy", "decline"]);
  });

  test("sends money that it cannot use to a partner who can", () => {
    const game = gameAt({ own: [[], ALL], cash: [400, 0] });
    expect(choiceOf(level, game)).toEqual({ type: "give-cash", to: 1, amount: 400 });
  });

  test("among rivals, moves to a deed for sale, and past a high rent", () => {
    const moveAt = (position: Position) => {
      const game = arrange(RULE_SETS["matador-full"], { ...position, set: { moveChoice: true } });
      play(game, [roll(1, 3)]);
      return choiceOf(level, game);
    };
    expect(moveAt({ own: [[1], []] })).toEqual({ type: "move", steps: 3 });
    expect(moveAt({ at: [5, 0], own: [[], [6, 8, 9]], levels: { 8: 4, 9: 4 } })).toEqual({ type: "move", steps: 1 });
  });
});

describe("steady", () => {
  const solo = { seats: 1, own: [ALL], cash: [300] };
  const squareBuilt = (meter: Partial<Meter>) => choiceOf("steady", gameAt(solo, { meter }))["square"];

  test("grows while there is time, and cuts when the limit is near", () => {
    expect(CONSERVE).not.toContain(squareBuilt({}));
    expect(CONSERVE).toContain(squareBuilt({ level: TOGETHER.settings.meterLimit - 50 }));
  });

  test.each([CONSERVE, REDUCE, REUSE, CREATE].map((squares, group) => ({ squares, group })))(
    "builds in field $group when a crisis threatens it",
    ({ squares, group }) => {
      const crisis = edition.crises!.findIndex(
        ({ effect }) => effect.kind === "crisis-meter" && effect.group === group,
      );
      expect(squares).toContain(squareBuilt({ coming: { crisis, due: 2 } }));
    },
  );

  test("keeps its money from rivals once the planet looks safe", () => {
    const levels = Object.fromEntries(ALL.map((square) => [square, 3]));
    const position: Position = { set: { goal: "richest-if-saved" }, own: [[], ALL], cash: [400, 0], levels };
    expect(choiceOf("steady", gameAt(position)).type).toBe("roll");
    const meter = { level: TOGETHER.settings.meterLimit - 50 };
    expect(choiceOf("steady", gameAt(position, { meter })).type).toBe("give-cash");
  });
});

test.each(LEVELS)("%s plays each goal to its end", (level) => {
  for (const goal of ["together", "richest-if-saved"] as const) {
    const setup = { edition, settings: { ...TOGETHER.settings, goal }, seats: 4, seed: goal };
    const players = level === "expert" ? ([level, "steady", "steady", "steady"] as const) : [level];
    expect(["all-developed", "goal-missed"]).toContain(playGame(setup, players, 100).result!.ending);
  }
});

test("steady teams win some games and lose some, casual teams fewer, and a fixed order fewer too", () => {
  const wins = (bot) =>
    Array.from({ length: 60 }, (_, seed) => playTeamGame(edition, TOGETHER.settings, 3, `${seed}`, bot)).filter(
      ({ isWon }) => isWon,
    ).length;
  const steady = wins(makeBot("steady", ""));
  expect(steady).toBeGreaterThan(18);
  expect(steady).toBeLessThan(42);
  expect(wins(makeBot("casual", ""))).toBeLessThan(steady - 10);
  expect(wins(groupFirstBot(2))).toBeLessThan(steady);
});

describe.each(["en", "da"] as const)("a team's hint in %s", (language) => {
  const words = new Wording(edition, language, SEATS);

  test("names what each move offers, whichever the expert would take", () => {
    const game = gameAt({ own: [[], [5]] }, { steps: [roll(2, 3)] });
    const hints = [2, 3, 5].map((steps) =>
      hintFrom(words, game.view, game.decision!, { action: { type: "move", steps }, chance: 0.5 }),
    );
    expect(new Set(hints).size).toBe(1);
    for (const square of [2, 3, 5]) expect(hints[0]).toContain(words.square(square));
    expect(hints[0]!.split(describePower(words, game.view, 0))).toHaveLength(2);
  });

  test.each([
    [200, "ahead"],
    [670, "close"],
    [1200, "behind"],
  ] as const)("with the meter at %i, says that the team is %s", (level, pace) => {
    const { view, decision } = gameAt({ set: { meterStart: [level] } });
    const hint = hintFrom(words, view, decision!, withoutPauses(decideStepwise(view, "expert", "1")));
    expect(hint).toContain(words.advice(`team.${pace}`));
  });

  test("asks who should collect a split field", () => {
    const game = gameAt({ own: [[4], [5]] });
    const hint = hintFrom(words, game.view, game.decision!, { action: choiceOf("steady", game), chance: undefined });
    expect(hint).toMatch(/Bo .*\?$/);
    expect(hint).toContain(words.group(1));
    expect(hint).not.toContain(words.square(4));
  });
});
