import { expect, test } from "vitest";
import type { Action } from "../../src/engine/actions.ts";
import { layoutOf } from "../../src/engine/board.ts";
import { inTellingOrder, Retelling } from "../../src/engine/retell.ts";
import { swapOffer } from "../../src/engine/trade.ts";
import { questionFor } from "../../src/present/choices.ts";
import { narrate } from "../../src/present/narration.ts";
import { Wording } from "../../src/present/wording.ts";
import { arrange, GO } from "../support/positions.ts";
import { RULE_SETS, SEATS } from "../support/rule-sets.ts";

const planet = RULE_SETS["save-the-planet"];
const words = new Wording(planet.edition, "en", SEATS);
const { properties, squares } = layoutOf(planet.edition);

function told(game: ReturnType<typeof arrange>, action: Action) {
  const retelling = new Retelling(game.view);
  const outcome = game.apply(0, action);
  const recorded = outcome.ok ? outcome.events : [];
  const lines = inTellingOrder(recorded).map((event) => {
    retelling.follow(event);
    return narrate(words, retelling.view, event);
  });
  expect(retelling.view.state.players).toEqual(game.view.state.players);
  return { text: lines.join("\n"), types: recorded.map(({ type }) => type) };
}

test("passing Start is told before the landing, and recorded after it", () => {
  const { text, types } = told(arrange(planet, { at: [squares.length + properties[0] - 3] }), GO);
  expect(text).toMatch(/passes Collect Funding\.\n.* receives £300 .*\n.* lands on /);
  expect(types.slice(0, 3)).toEqual(["rolled", "moved", "paid"]);
});

test("landing on Start is told before its bonus", () => {
  const { text } = told(arrange(planet, { facing: 0 }), GO);
  expect(text).toMatch(/lands on Collect Funding\.\n.* receives £300 /);
  expect(text).not.toContain("passes");
});

test.each([
  ["the one who offers", [[properties[0]], [properties.at(-1)!]], 0],
  ["the one who is asked", [[properties.at(-1)!], [properties[0]]], 1],
])("a swap that %s cannot pay for says so when it is offered", (_, own, payer) => {
  const warning = `${SEATS[payer].name} cannot pay the difference`;
  for (const cash of [0, 10_000]) {
    const game = arrange(planet, { own, cash: [cash, cash] });
    const { text } = told(game, { type: "offer", offer: swapOffer(game.view, own[0][0], own[1][0]) });
    expect(text.includes(warning)).toBe(cash === 0);
    expect(questionFor(words, game.view, game.decision!).includes(warning)).toBe(cash === 0);
  }
});
