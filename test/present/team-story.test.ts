import { expect, test } from "vitest";
import { progress } from "../../src/engine/goal.ts";
import { narrate } from "../../src/present/narration.ts";
import { teamStory } from "../../src/present/team-story.ts";
import { played } from "../support/played.ts";
import { planet } from "../support/sitting.ts";

test("a game without a meter has no story", () => {
  const { words, record } = played(planet, { rounds: 2 });
  expect(teamStory(words, record)).toBeUndefined();
});

test("a crisis that would do damage says so when nothing is built", () => {
  const { words, record, table } = played({ ...planet, rules: "together" }, { rounds: 1 });
  const crisis = record.edition.crises!.findIndex(({ effect }) => effect.kind === "crisis-damage");
  expect(narrate(words, table.view, { type: "crisis-struck", crisis })).toContain("finds nothing to damage");
});

test.each(["together-easy", "together-hard"])("the story of %s agrees with the game's events and its end", (rules) => {
  const { words, record, table } = played({ ...planet, rules }, { rounds: 200 });
  const { levels, built, parts, crises, closestCall, questions } = teamStory(words, record)!;
  const { state } = table.view;
  const events = record.moves.flatMap((move) => move.events);
  const count = (...types: string[]) => events.filter(({ type }) => types.includes(type)).length;

  expect(Object.keys(levels)).toHaveLength(state.turns + 1);
  expect([levels[0], levels.at(-1)]).toEqual([record.settings.meterStart[2], state.meter!.level]);
  expect([built[0], built.at(-1)]).toEqual([0, progress(table.view).built]);
  expect(parts.reduce((sum, { developed }) => sum + developed, 0)).toBe(count("built"));
  expect(parts.reduce((sum, { deedsGiven }) => sum + deedsGiven, 0)).toBe(
    events.filter((event) => event.type === "deed-moved" && event.how === "gift").length,
  );
  expect(crises).toHaveLength(count("crisis-averted", "crisis-struck"));
  expect(crises.filter(({ isAverted }) => isAverted)).toHaveLength(count("crisis-averted"));
  expect(closestCall.text).toMatch(state.result!.ending === "goal-missed" ? /^Time ran out/ : /^Closest call/);
  expect(questions).toHaveLength(2);
});
