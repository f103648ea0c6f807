import { expect, test } from "vitest";
import { choicesFor } from "../../src/present/choices.ts";
import { familySettings } from "../../src/present/house-rules.ts";
import { narrate } from "../../src/present/narration.ts";
import { ruleSheet } from "../../src/present/rule-sheet.ts";
import { Wording } from "../../src/present/wording.ts";
import { arrange, GO } from "../support/positions.ts";
import { RULE_SETS, SEATS } from "../support/rule-sets.ts";

const FULL = RULE_SETS["matador-full"];
const words = new Wording(FULL.edition, "en", SEATS);

test("under a turn limit, each turn says how many rounds there are", () => {
  const told = (turnLimit: number | null, round: number) =>
    narrate(words, arrange(FULL, { seats: 4, set: { turnLimit } }).view, { type: "turn-began", seat: 0, round });
  expect([told(90, 22), told(90, 23), told(null, 23)]).toEqual([
    "Round 22 of 23: Ada to play.",
    "Round 23, the last: Ada to play.",
    "Round 23: Ada to play.",
  ]);
});

test("house rules offer the limit that is in force, at the same number", () => {
  const place = familySettings(FULL.settings).indexOf("roundLimit");
  expect(familySettings({ ...FULL.settings, turnLimit: 90 })[place]).toBe("turnLimit");
});

test("a debtor and the rule sheet say that a bankruptcy ends the game", () => {
  const game = arrange(FULL, { seats: 3, cash: [10], own: [[6], [3]], set: { endAtBankruptcy: true } });
  game.apply(0, GO);
  const { view } = game;
  expect(choicesFor(words, view, game.decision!).find(({ id }) => id === "concede")?.detail).toBe(
    "you lose, and the game ends",
  );
  expect(ruleSheet(words, view.board, view.settings).at(-1)).toMatch(/^The highest net worth wins.*goes bankrupt\.$/);
});
