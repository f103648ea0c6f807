import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { settingName, settingText } from "../../src/edition/read/setting-text.ts";
import { layoutOf } from "../../src/engine/board.ts";
import { Game, inPlayingOrder } from "../../src/engine/game.ts";
import {
  type Conflict,
  conflictsIn,
  SETTING_KEYS,
  SETTING_SPECS,
  type SettingSpec,
  type Settings,
} from "../../src/engine/settings.ts";
import { arrange, bid, build, GO, lift, mortgage, offer, play, roll, sell, testCases } from "../support/positions.ts";
import { RULE_SETS } from "../support/rule-sets.ts";

const SIMPLE = RULE_SETS["matador-simple"];
const BLUE = [1, 3];

// `names` and `ask-continue` belong to the dialogue, and are tested there.
describe("each setting, changed alone from Matador’s simple rules", () => {
  const broke = { facing: 38, cash: [0], seats: 3 };
  testCases(SIMPLE, [
    [
      "starting-cash goes by seat, and the last sum repeats",
      { seats: 3, set: { startingCash: [5, 9] } },
      [],
      { cash: [5, 9, 9] },
    ],
    ["start-bonus", { facing: 0, set: { startBonus: 7 } }, [GO], { cash: [30007, 30000] }],
    [
      "double-on-start doubles for landing, not passing",
      { at: [37, 39], set: { doubleOnStart: true } },
      [GO, roll(5, 6)],
      { cash: [38000, 34000] },
    ],
    [
      "parking-pot gathers taxes and fines",
      { facing: 38, jailed: [1], set: { parkingPot: true } },
      [GO, "pay", "pay-fine"],
      { pot: 3000 },
    ],
    [
      "parking-pot goes to whoever parks",
      { at: [35, 17], set: { parkingPot: true } },
      [GO, "pay", GO],
      { pot: 0, cash: [28000, 32000] },
    ],
    ["dice=auto refuses chosen dice", { set: { dice: "auto" } }, [GO], { refused: ["not-in-rules"] }],
    [
      "dice=manual takes only real dice",
      {},
      [roll(0, 1), roll(7, 1), roll(1.5, 1)],
      { refused: Array(3).fill("malformed") },
    ],
    ["doubles", { set: { doubles: true } }, [roll(5, 5)], { asks: "turn 0" }],
    ["show-unaffordable", { cash: [0], set: { showUnaffordable: true } }, [GO], { asks: "buy 0" }],
    ["declined=auction", { set: { declined: "auction" } }, [GO, "decline", bid(1), "decline"], { own: [[], [3]] }],
    [
      "declined=offer goes round at list price",
      { seats: 3, set: { declined: "offer" } },
      [GO, "decline", "decline", "buy"],
      { cash: [30000, 30000, 28800], asks: "turn 1" },
    ],
    [
      "declined=offer goes round only once",
      { set: { declined: "offer" } },
      [GO, "decline", "decline"],
      { asks: "turn 1" },
    ],
    ["ask-rent=off", { own: [[], [3]], set: { askRent: false } }, [GO], { cash: [29950, 30050] }],
    [
      "double-group-rent=off",
      { own: [[], BLUE], set: { doubleGroupRent: false } },
      [GO, "pay"],
      { cash: [29950, 30050] },
    ],
    ["rent-in-jail=off", { own: [[], [3]], jailed: [1], set: { rentInJail: false } }, [GO], { asks: "turn 1" }],
    ["jail-fine", { jailed: [0], set: { jailFine: 3 } }, ["pay-fine"], { cash: [29997, 30000] }],
    ["tax-choice=none", { facing: 4, set: { taxChoice: "none" } }, [GO], { cash: [26000, 30000] }],
    ["tax-choice=income", { at: [35, 1], set: { taxChoice: "income" } }, [GO, GO], { asks: "tax 1" }],
    [
      "building=turn",
      { own: [BLUE], set: { building: "turn" } },
      [build(1), build(1), GO],
      { levels: { 1: 2 }, asks: "turn 1" },
    ],
    ["even-building", { own: [BLUE], levels: { 3: 1 }, set: { evenBuilding: true } }, [GO], { asks: "turn 1" }],
    ["houses", { own: [BLUE], levels: { 1: 1 }, set: { houses: 1 } }, [GO], { asks: "turn 1" }],
    ["hotels", { own: [BLUE], levels: { 3: 4 }, set: { hotels: 0 } }, [GO], { asks: "turn 1" }],
    [
      "sell-buildings",
      { own: [BLUE], levels: { 1: 1 }, set: { sellBuildings: true } },
      [sell(1)],
      { cash: [30500, 30000] },
    ],
    [
      "mortgages, with money-step rounding the interest",
      { own: [[1]], set: { mortgages: true, moneyStep: 25 } },
      [mortgage(1), lift(1)],
      { cash: [29925, 30000] },
    ],
    [
      "trades=swap",
      { own: [[1], [3]], set: { trades: "swap" } },
      [offer({ deeds: [1] }, { deeds: [3] }), "accept"],
      { own: [[3], [1]] },
    ],
    ["trades=free", { own: [[1]], set: { trades: "free" } }, [offer({ deeds: [1] }, {}), "accept"], { own: [[], [1]] }],
    [
      "debt=liquidate",
      { ...broke, own: [[5]], set: { debt: "liquidate" } },
      [GO, "pay"],
      { cash: [2000, 30000, 30000] },
    ],
    ["debt=raise", { ...broke, own: [[5]], set: { debt: "raise", mortgages: true } }, [GO, "pay"], { asks: "debt 0" }],
    [
      "estate=creditor",
      { cash: [0], own: [[5], [3]], set: { estate: "creditor" } },
      [GO, "pay"],
      { own: [[], [3, 5]] },
    ],
    [
      "round-limit lets the last round finish",
      { set: { roundLimit: 1 } },
      [roll(4, 6), roll(4, 6)],
      { ending: "round-limit", at: [10, 10] },
    ],
    [
      "turn-limit lets its round finish",
      { seats: 3, set: { turnLimit: 1 } },
      [roll(4, 6), roll(4, 6), roll(4, 6)],
      { ending: "round-limit", at: [10, 10, 10] },
    ],
    [
      "turn-limit gives fewer players more rounds",
      { set: { turnLimit: 3 } },
      [roll(4, 6), roll(4, 6), roll(4, 6), roll(4, 6)],
      { ending: "round-limit", at: [20, 20] },
    ],
    [
      "the earlier of turn-limit and round-limit ends the game",
      { set: { turnLimit: 3, roundLimit: 1 } },
      [roll(4, 6), roll(4, 6)],
      { ending: "round-limit" },
    ],
    [
      "end-at-bankruptcy lets the richest win",
      { ...broke, cash: [0, 5, 9], set: { endAtBankruptcy: true } },
      [GO, "pay"],
      { ending: "bankruptcy", out: [0], winners: [2] },
    ],
    [
      "end-at-bankruptcy plays on when someone resigns",
      { seats: 3, set: { endAtBankruptcy: true } },
      ["resign"],
      { out: [0], asks: "turn 1" },
    ],
    [
      "time-limit lets the round finish",
      { set: { timeLimit: 1 } },
      ["time-up", roll(4, 6), roll(4, 6)],
      { ending: "time-limit", at: [10, 10] },
    ],
    ["turn-timer lets a turn run out", { set: { turnTimer: 5 } }, ["timeout"], { asks: "turn 1" }],
    [
      "without limits, time never runs out",
      {},
      ["time-up", "timeout"],
      { refused: ["not-now", "not-now"], asks: "turn 0" },
    ],
  ]);

  test("end-when-developed", () => {
    const { properties, deeds } = layoutOf(SIMPLE.edition);
    const levels = {
      ...Object.fromEntries(properties.map((square) => [square, deeds[square]!.buildCosts.length])),
      3: 4,
    };
    const ending = (endWhenDeveloped: boolean) =>
      play(arrange(SIMPLE, { own: [[...properties]], levels, set: { endWhenDeveloped } }), [GO, build(3)]).ending;
    expect([true, false].map(ending)).toEqual(["all-developed", undefined]);
  });

  test("dealt-deeds gives each the same number, free", () => {
    const { own, cash } = play(arrange(SIMPLE, { set: { dealtDeeds: 3 } }), []);
    expect([own.map((deeds) => deeds.length), cash]).toEqual([
      [3, 3],
      [30000, 30000],
    ]);
  });

  test("min-players and max-players", () => {
    for (const seats of [1, 7]) expect(() => Game.start(SIMPLE.edition, SIMPLE.settings, seats, "1")).toThrow("2 to 6");
  });

  test("turn-order", () => {
    const orders = (turnOrder: Settings["turnOrder"]) =>
      new Set(
        Array.from({ length: 60 }, (_, seed) =>
          inPlayingOrder([1, 2, 3], { ...SIMPLE.settings, turnOrder }, `${seed}`).join(""),
        ),
      );
    expect([...orders("entered")]).toEqual(["123"]);
    expect(orders("random").size).toBe(6);
  });
});

test.each<[Conflict, Partial<Settings>]>([
  ["min-above-max", { minPlayers: 4, maxPlayers: 3 }],
  ["cash-for-absent-seats", { maxPlayers: 2, startingCash: [1, 2, 3] }],
  ["too-few-deeds", { dealtDeeds: 15 }],
  ["nothing-to-raise-with", { debt: "raise" }],
  ["supply-too-small", { endWhenDeveloped: true, hotels: 12 }],
  ["goal-without-development", { goal: "together" }],
  ["meter-starts-full", { goal: "together", endWhenDeveloped: true, meterStart: [0, 50], meterLimit: 50 }],
])("a combination is refused: %s", (conflict, changes) => {
  expect(conflictsIn(layoutOf(SIMPLE.edition), { ...SIMPLE.settings, ...changes })).toEqual([conflict]);
});

test("a pot needs a rest square, and developing needs a site", () => {
  const bare = layoutOf({ squares: [{ kind: "start" }], cards: [] });
  expect(conflictsIn(bare, { ...SIMPLE.settings, parkingPot: true, endWhenDeveloped: true })).toEqual([
    "pot-without-rest",
    "nothing-to-develop",
  ]);
});

function valuesOf(spec: SettingSpec): string {
  if (spec.type === "switch") return "on, off";
  if (spec.type === "choice") return spec.choices.join(", ");
  const suffix = { number: "", limit: ", none", amounts: " for each seat" }[spec.type];
  return `${spec.min}–${spec.max.toLocaleString("en-GB")}${suffix}`;
}

test("docs/settings.md gives every setting’s values, and its value in each rule set", () => {
  const rows = readFileSync(new URL("../../docs/settings.md", import.meta.url), "utf8")
    .split("## Rules for any board")[0]
    .split("\n")
    .filter((line) => line.startsWith("| `"))
    .map((line) =>
      line
        .split("|")
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
  expect(rows.map((cells) => cells.toSpliced(2, 1))).toEqual(
    SETTING_KEYS.map((key) => [
      `\`${settingName(key)}\``,
      valuesOf(SETTING_SPECS[key]),
      ...Object.values(RULE_SETS).map(({ settings }) => settingText(settings[key])),
    ]),
  );
});
