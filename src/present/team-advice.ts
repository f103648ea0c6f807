// A hint in a team game says what is at stake and what pulls each way. The choice is left to the team.
import { otherCollector } from "../bots/collecting.ts";
import { chanceInTime, forecastFor, isLimitNear } from "../bots/forecast.ts";
import { type Landing, landingsFor } from "../bots/moves.ts";
import { siteRefusal } from "../engine/building.ts";
import { payable } from "../engine/debt.ts";
import type { Decision } from "../engine/decisions.ts";
import { givingRefusal } from "../engine/gifts.ts";
import { wouldAvert } from "../engine/meter.ts";
import { BANK } from "../engine/state.ts";
import { deedAt, holdingAt, playerAt, portfolioOf, seatsAfter, type View } from "../engine/view.ts";
import { describePower, describeThreat } from "./meter.ts";
import type { Wording } from "./wording.ts";

/** The chances of finishing in time above and below which the race is no longer called close. */
const [AHEAD, BEHIND] = [0.7, 0.3];

/** The chance comes with the expert's judgement, so that a page need not load the network. */
export function teamHint(
  words: Wording,
  view: View,
  decision: Decision,
  chance = chanceInTime(forecastFor(view)),
): string {
  const pace = chance > AHEAD ? "ahead" : chance < BEHIND ? "behind" : "close";
  return [words.advice(`team.${pace}`), ...tradeOffs(words, view, decision)].join(" ");
}

function tradeOffs(words: Wording, view: View, decision: Decision): string[] {
  const say = words.advice;
  const { seat } = decision;
  switch (decision.type) {
    case "turn":
    case "build":
      return [...dangers(words, view), spendingTradeOff(words, view, seat)];
    case "move": {
      const landings = landingsFor(view, seat);
      const notes = [...salesNotes(words, view, landings), ...landings.flatMap((each) => rentNote(words, view, each))];
      return [...dangers(words, view), ...notes, say(notes.length > 0 ? "team.steps" : "team.nextThrow")];
    }
    case "buy":
    case "bid": {
      const square = decision.type === "buy" ? decision.square : decision.auction.square;
      const { group, buildCosts, price } = deedAt(view, square);
      if (buildCosts.length === 0) return [say("team.noSite")];
      if (decision.type === "buy" && price > playerAt(view, seat).cash) return [say("team.short")];
      const collector = otherCollector(view, seat, group);
      const values = { name: words.name(collector), groupName: words.group(group) };
      return [
        ...(wouldAvert(view, square) ? dangers(words, view) : []),
        say("team.buy"),
        ...(collector === BANK ? [] : [say("team.split", values)]),
      ];
    }
    case "offer":
      return [say("team.offer")];
    default:
      return [say("team.bill")];
  }
}

function dangers(words: Wording, view: View): string[] {
  const { meter, turns } = view.state;
  if (isLimitNear(view)) return [words.advice("team.limitNear")];
  return meter?.coming ? [describeThreat(words, view, meter.coming.crisis, meter.coming.due - turns + 1)] : [];
}

function spendingTradeOff(words: Wording, view: View, seat: number): string {
  const say = words.advice;
  const sitesOf = (holder: number): number[] =>
    portfolioOf(view, holder).deeds.filter((square) => !siteRefusal(view, holder, square));
  const mayGive = !givingRefusal(view);
  for (const square of mayGive ? portfolioOf(view, seat).deeds : []) {
    const { group, buildCosts } = deedAt(view, square);
    const other = otherCollector(view, seat, group);
    if (other !== BANK && buildCosts.length > 0)
      return say("team.split", { name: words.name(other), groupName: words.group(group) });
  }
  const hasUnsold = forecastFor(view).unsold.length > 0;
  if (sitesOf(seat).length > 0) return say(hasUnsold ? "team.buildOrSave" : "team.growOrCut");
  const builder = mayGive ? seatsAfter(view, seat).find((other) => sitesOf(other).length > 0) : undefined;
  if (builder !== undefined) return say(hasUnsold ? "team.giveOrSave" : "team.give", { name: words.name(builder) });
  return say(hasUnsold ? "team.collect" : "team.earn");
}

/** What can be bought, and what each of those groups would do for the team. */
function salesNotes(words: Wording, view: View, landings: readonly Landing[]): string[] {
  const squares = landings.filter(({ canBuy }) => canBuy).map(({ square }) => square);
  if (squares.length === 0) return [];
  const groups = new Set(squares.map((square) => deedAt(view, square).group));
  const values = { squares: words.list(squares.map((square) => words.square(square))), count: squares.length };
  return [
    words.advice("team.forSale", values),
    ...[...groups].map((group) => describePower(words, view, group)).filter(Boolean),
  ];
}

function rentNote(words: Wording, view: View, { square, cash, bill }: Landing): string[] {
  const { owner } = holdingAt(view, square);
  const amount = payable(view, bill, cash);
  const values = { square: words.square(square), name: words.name(owner), amount: words.money(amount) };
  return owner !== BANK && amount > 0 ? [words.advice("team.rent", values)] : [];
}
