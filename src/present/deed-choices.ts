import type { DeedAction, Refusal } from "../engine/actions.ts";
import { buildCost, salePlan } from "../engine/building.ts";
import { isTeamGame } from "../engine/goal.ts";
import { wouldAvert } from "../engine/meter.ts";
import { liftCost } from "../engine/mortgage.ts";
import { deedsOf } from "../engine/ownership.ts";
import { raisePlan } from "../engine/raising.ts";
import { refusalOf } from "../engine/refusal.ts";
import { deedAt, holdingAt, playerAt, type View } from "../engine/view.ts";
import { loanOn } from "../engine/worth.ts";
import { rentText } from "./deeds.ts";
import { describePowerBriefly } from "./meter.ts";
import type { Wording } from "./wording.ts";

interface DeedChoice {
  readonly action: DeedAction;
  readonly label: string;
  /** Its cost and effect. */
  readonly detail: string;
}

/** The deeds on which `seat` may take this action now; also those that only lack the money, if the rules show them. */
export function deedChoices(words: Wording, view: View, seat: number, type: DeedAction["type"]): DeedChoice[] {
  return deedsOf(view, seat).flatMap((square) => {
    const action = { type, square };
    const refusal = refusalOf(view, seat, action);
    if (refusal && !(refusal.reason === "funds" && view.settings.showUnaffordable)) return [];
    return [{ action, label: words.square(square), detail: deedDetail(words, view, action) }];
  });
}

export function deedDetail(words: Wording, view: View, { type, square }: DeedAction): string {
  const { level } = holdingAt(view, square);
  const rent = rentText(words, view, square);
  switch (type) {
    case "build": {
      const { rents, buildCosts, group } = deedAt(view, square);
      const cost = words.money(buildCost(view, square));
      const power = describePowerBriefly(words, view, group);
      const averts = wouldAvert(view, square);
      const building = words.buildings(view, square, level + 1 === buildCosts.length ? level + 1 : 1);
      const after = words.money(rents[level + 1] ?? 0);
      const forRent = words.say("detail.build", { cost, building, before: rent, after });
      if (!power) return forRent;
      return words.say("detail.build-power", { cost: isTeamGame(view.settings) ? cost : forRent, power, averts });
    }
    case "sell": {
      const plan = salePlan(view, square);
      const amount = words.money(plan.reduce((sum, part) => sum + part.refund, 0));
      if (plan.length > 1) return words.say("detail.sell-many", { amount, count: plan.length });
      return words.say("detail.sell", { amount, buildings: words.buildings(view, square, plan[0]?.level ?? 0) });
    }
    case "mortgage":
      return words.say("detail.mortgage", { amount: words.money(loanOn(view, square)), before: rent });
    case "unmortgage":
      return words.say("detail.unmortgage", { cost: words.money(liftCost(view, square)), after: rent });
  }
}

/** The refusals that tell a player something new, the most helpful first. */
const TELLING: readonly Refusal["reason"][] = [
  "funds",
  "no-houses",
  "no-hotels",
  "group-mortgaged",
  "group-built",
  "fully-built",
];

/** Why `deedChoices` is empty. */
export function whyNoDeed(words: Wording, view: View, seat: number, type: DeedAction["type"]): string {
  const refusals = deedsOf(view, seat).map((square) => refusalOf(view, seat, { type, square }));
  const telling = TELLING.map((reason) => refusals.find((refusal) => refusal?.reason === reason)).find(Boolean);
  const isSplit = type === "build" && refusals.some((refusal) => refusal?.reason === "group-incomplete");
  const mayGive = view.settings.gifts > 0 && view.state.players.length > 1;
  if (isSplit && mayGive && (!telling || telling.reason === "fully-built")) return words.say("none.build-split");
  return telling ? describeRefusal(words, view, telling) : words.say(`none.${type}`);
}

export function describeRefusal(words: Wording, view: View, refusal: Refusal): string {
  if (refusal.reason === "bid-too-low") return words.say("refusal.bid-too-low", { least: words.money(refusal.least) });
  if (refusal.reason !== "funds") return words.say(`refusal.${refusal.reason}`);
  const funds = words.money(playerAt(view, refusal.seat).cash);
  return words.say("refusal.funds", { name: words.name(refusal.seat), needed: words.money(refusal.needed), funds });
}

/** The steps that raising `target` would take, and the cash they end with. */
export function describeRaise(words: Wording, view: View, seat: number, target: number): string[] {
  const plan = raisePlan(view, seat, target);
  const total = plan.reduce((sum, step) => sum + step.amount, playerAt(view, seat).cash);
  return [
    ...plan.map(({ type, square, amount }) =>
      words.say(`plan.${type}`, { square: words.square(square), amount: words.money(amount) }),
    ),
    words.say("plan.total", { amount: words.money(total) }),
  ];
}
