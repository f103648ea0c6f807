import { expect, test } from "vitest";
import type { Action } from "../../src/engine/actions.ts";
import type { GameEvent } from "../../src/engine/events.ts";
import { Game } from "../../src/engine/game.ts";
import { legalActions } from "../../src/engine/legal.ts";
import { deedsOf } from "../../src/engine/ownership.ts";
import { deedAt, type View } from "../../src/engine/view.ts";
import { frozenRuleSets } from "../support/rule-sets.ts";

const PREFERENCES = [
  "buy",
  "build",
  "accept",
  "pay",
  "use-card",
  "offer",
  "roll",
  "bid",
  "raise",
  "decline",
  "concede",
];

/** Buys, builds and pays, bids up to a quarter of the price, and swaps to gather a group. */
function choose(view: View): Action {
  const decision = view.state.decision!;
  const held = (square: number) =>
    deedsOf(view, decision.seat).filter((deed) => deedAt(view, deed).group === deedAt(view, square).group).length;
  const wanted = legalActions(view).filter((action) => {
    if (action.type === "raise") return decision.type === "debt";
    if (action.type === "bid")
      return decision.type === "bid" && action.amount <= deedAt(view, decision.auction.square).price / 4;
    if (action.type !== "offer") return true;
    const { give, take, to } = action.offer;
    const affordable = give.cash <= view.state.players[decision.seat].cash && take.cash <= view.state.players[to].cash;
    const sameGroup = deedAt(view, give.deeds[0]).group === deedAt(view, take.deeds[0]).group;
    return (
      decision.type === "turn" &&
      affordable &&
      !sameGroup &&
      held(take.deeds[0]) >= held(give.deeds[0]) &&
      view.state.turns % 5 === 0
    );
  });
  return PREFERENCES.flatMap((type) => wanted.filter((action) => action.type === type))[0];
}

const byKey = (object: object) => Object.entries(object).toSorted(([a], [b]) => (a < b ? -1 : 1));

function brief(value): string {
  if (Array.isArray(value)) return `[${value.map(brief).join(" ")}]`;
  return typeof value === "object" && value
    ? `(${byKey(value)
        .map(([, inner]) => brief(inner))
        .join(" ")})`
    : `${value}`;
}

/** A line for each turn, with only the values of its events. A heading names each event's keys once. */
function transcript(events: GameEvent[]) {
  const headings = new Set<string>();
  const told = events.map(({ type, ...rest }) => {
    const fields = byKey(rest);
    headings.add(["#", type, ...fields.map(([key]) => key)].join(" "));
    return [type === "turn-began" ? "\n" : "; ", [type, ...fields.map(([, value]) => brief(value))].join(" ")].join("");
  });
  return `${[...headings].toSorted().join("\n")}\n${told.join("").replace(/^; /, "\n")}\n`;
}

const FROZEN = frozenRuleSets();
const HOUSE_RULES = {
  dealtDeeds: 3,
  parkingPot: true,
  doubleOnStart: true,
  rentInJail: false,
  houses: 8,
  estate: "bank",
};
const GAMES = {
  ...FROZEN,
  "matador-house-rules": {
    ...FROZEN["matador-full"],
    settings: { ...FROZEN["matador-full"].settings, ...HOUSE_RULES },
  },
};

test.each(Object.entries(GAMES))("a scripted game of %s has the events that it always had", async (name, rules) => {
  const { game, events: opening } = Game.start(rules.edition, { ...rules.settings, roundLimit: 40 }, 3, "golden");
  const events = [...opening];
  while (game.decision && events.length < 10_000) {
    const outcome = game.apply(game.decision.seat, choose(game.view));
    if (!outcome.ok) throw new Error(`Refused: ${outcome.refusal.reason}`);
    events.push(...outcome.events);
  }
  expect(events.at(-1)!.type).toBe("ended");
  await expect(transcript(events)).toMatchFileSnapshot(`../fixtures/golden/${name}.txt`);
});
