import { expect, test } from "vitest";
import { layoutOf } from "../../src/engine/board.ts";
import { type Attendance, forcedAction, nextStep, type Policy, timedOutAfter } from "../../src/match/runner.ts";
import { arrange, GO, play } from "../support/positions.ts";
import { RULE_SETS } from "../support/rule-sets.ts";

const planet = RULE_SETS["save-the-planet"];
const HERE: Policy = { turn: 1, otherDecisions: null };
const ONLINE: Policy = { turn: 1, otherDecisions: 2 };
const BOTH: Attendance = { deciders: ["person", "person"], timedOut: [], watchedUntil: Infinity };

test.each<[string, "turn" | "buy", Partial<Attendance>, Policy, string]>([
  ["a turn passes after one timer", "turn", {}, HERE, "timer 30000 timeout"],
  ["without timers it waits", "turn", {}, { ...HERE, turn: null }, "person"],
  ["here a purchase waits", "buy", {}, HERE, "person"],
  ["online a computer takes it after two timers", "buy", {}, ONLINE, "timer 60000 thought"],
  ["a computer player thinks", "turn", { deciders: ["computer", "person"] }, HERE, "move 0 thought"],
  ["a leaver resigns", "turn", { deciders: ["leaver", "person"] }, ONLINE, "move 0 resign"],
  ["a leaver buys nothing", "buy", { deciders: ["leaver", "person"] }, ONLINE, "move 0 decline"],
  ["one of two people timing out stops nothing", "turn", { timedOut: [1] }, HERE, "timer 30000 timeout"],
  ["both do", "turn", { timedOut: [0, 1] }, HERE, "deserted"],
  ["computers wait with them", "turn", { deciders: ["computer", "person"], timedOut: [1] }, HERE, "deserted"],
  [
    "computers alone stop when unwatched",
    "turn",
    { deciders: ["computer", "computer"], watchedUntil: 1 },
    HERE,
    "unwatched",
  ],
  [
    "a person in the game is watching",
    "turn",
    { deciders: ["computer", "person"], watchedUntil: 1 },
    HERE,
    "move 0 thought",
  ],
])("%s", (_, at, attendance, policy, expected) => {
  const game = arrange(planet, { facing: layoutOf(planet.edition).properties[0] });
  if (at === "buy") play(game, [GO]);
  const step = nextStep(game.view, { ...BOTH, ...attendance }, policy);
  const rest = "tries" in step ? [step.afterMs, forcedAction(game.view, step)?.type ?? "thought"] : [];
  expect([step.kind, ...rest].join(" ")).toBe(expected);
});

test("time-outs add up until a person acts", () => {
  const move = (type: "timeout" | "roll") => ({ seat: 1, action: { type }, events: [] });
  expect(timedOutAfter([0], move("timeout"), false)).toEqual([0, 1]);
  expect(timedOutAfter([0], move("roll"), false)).toEqual([0]);
  expect(timedOutAfter([0], move("roll"), true)).toEqual([]);
});
