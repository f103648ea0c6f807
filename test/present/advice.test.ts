import { expect, test } from "vitest";
import { withoutPauses } from "../../src/bots/bot.ts";
import { chancesOf } from "../../src/bots/chances.ts";
import { ExpertBot } from "../../src/bots/expert.ts";
import { motiveFor } from "../../src/bots/reasons.ts";
import { hintFrom } from "../../src/present/advice.ts";
import { Wording } from "../../src/present/wording.ts";
import { arrange, GO, offer, play } from "../support/positions.ts";
import { RULE_SETS, SEATS } from "../support/rule-sets.ts";

const matador = RULE_SETS["matador-full"];
const words = new Wording(matador.edition, "en", SEATS);
const BLUE = [1, 3];
const ORANGE = [6, 8, 9];

test("the chance in a hint to make an offer is the chance once it is accepted", () => {
  const game = arrange(matador, { own: [ORANGE.slice(0, 2), ORANGE.slice(2)] });
  const [before] = chancesOf(game.view);
  const judgement = withoutPauses(new ExpertBot().think(game.view, game.decision!));
  expect(hintFrom(words, game.view, game.decision!, judgement)).toMatch(/^Hint: Offer .* If the offer is accepted, /);
  play(game, [judgement.action, "accept"]);
  expect(judgement.chance).toBeCloseTo(chancesOf(game.view)[0]!);
  expect(judgement.chance).toBeGreaterThan(before!);
});

test.each([
  [0.001, 1],
  [0.52, 50],
  [0.999, 99],
])("a hint gives a chance of %f as %i in a hundred", (chance, percent) => {
  const { view, decision } = arrange(matador, {});
  expect(hintFrom(words, view, decision!, { action: GO, chance })).toContain(`about ${percent}%`);
});

test("a hint names a mortgage without its fees", () => {
  const { view, decision } = arrange(matador, { own: [[], BLUE], mortgaged: [1] });
  const action = offer({ cash: 900 }, { deeds: [1] });
  expect(hintFrom(words, view, decision!, { action, chance: 0.5 })).toContain(`${words.square(1)} (mortgaged).`);
});

test("swapping one deed of a group for another completes nothing", () => {
  const game = arrange(matador, { own: [[1], [3]] });
  const swap = offer({ deeds: [1] }, { deeds: [3], cash: 500 });
  expect(motiveFor(game.view, game.decision!, offer({ cash: 2000 }, { deeds: [3] }))).toBe("completes");
  expect(motiveFor(game.view, game.decision!, swap)).toBe("good-trade");
  play(game, [swap]);
  expect(motiveFor(game.view, game.decision!, { type: "accept" })).toBe("good-trade");
});
