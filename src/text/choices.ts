import type { Action, DeedAction } from "../engine/actions.ts";
import { usualBid } from "../engine/auction.ts";
import { putsOut } from "../engine/game.ts";
import { sumAtStake } from "../engine/legal.ts";
import { interestOn } from "../engine/mortgage.ts";
import { refusalOf, tradingRefusal } from "../engine/refusal.ts";
import type { Decision } from "../engine/state.ts";
import { tradePartners } from "../engine/trade.ts";
import { playerAt, type View } from "../engine/view.ts";
import { deedChoices, deedDetail, describeRefusal, whyNoDeed } from "./deed-choices.ts";
import type { GameKey, Wording } from "./wording.ts";

type Suffix<Key, Prefix extends string> = Key extends `${Prefix}${infer Rest}` ? Rest : never;
type Label = Suffix<GameKey, "label.">;
type Help = Suffix<GameKey, "help.">;

/** What a choice leads to: an action as it stands, or one that needs more from the player first. */
export type Step =
  | { readonly kind: "act"; readonly action: Action }
  | { readonly kind: "pick-deed"; readonly type: DeedAction["type"] }
  | { readonly kind: "compose-offer" };

export interface Choice {
  readonly id: Label;
  readonly label: string;
  readonly detail: string;
  readonly help: string;
  readonly step: Step;
  /** Why it cannot be taken just now. */
  readonly unavailable: string | undefined;
  /** Whether it costs the player the game. `detail` then says so, and a front end has it confirmed. */
  readonly putsOut: boolean;
  /** The safe, usual answer. At most one choice is. */
  readonly isUsual: boolean;
}

interface Entry {
  readonly id: Label;
  readonly help: Help;
  readonly step: Step;
  readonly detail?: string;
}

/** The menu for a decision, in every front end. */
export function choicesFor(words: Wording, view: View, decision: Decision): Choice[] {
  const choices = entriesFor(words, view, decision).map(({ id, help, step, detail = "" }) => {
    const isFatal = step.kind === "act" && putsOut(view, decision.seat, step.action);
    const warning = isFatal ? words.say(help === "refuse-rent" ? "detail.refuse-rent" : "detail.puts-out") : "";
    return {
      id,
      label: words.say(`label.${id}`),
      detail: [detail, warning].filter(Boolean).join("; "),
      help: words.say(`help.${help}`),
      step,
      unavailable: whyNot(words, view, decision.seat, step),
      putsOut: isFatal,
    };
  });
  // The usual choice is never one that puts a player out needlessly.
  const isRuinous =
    decision.type === "tax" &&
    decision.bill.amount > Math.max(decision.alternative, playerAt(view, decision.seat).cash);
  const usual = choices.find(
    ({ id, unavailable }) => unavailable === undefined && id !== "concede" && !(id === "pay" && isRuinous),
  );
  return choices.map((choice) => ({ ...choice, isUsual: choice === usual }));
}

function act(id: Label, help: Help, action: Action, detail = ""): Entry {
  return { id, help, step: { kind: "act", action }, detail };
}

function entriesFor(words: Wording, view: View, decision: Decision): Entry[] {
  const { settings } = view;
  const player = playerAt(view, decision.seat);
  const stake = sumAtStake(view, decision);
  const isShort = stake > player.cash;
  const priced = (amount: number): string =>
    amount > player.cash ? words.say("detail.beyond-means", { amount: words.money(amount) }) : words.money(amount);
  const sum = priced(stake);
  const when = (condition: boolean, ...entries: Entry[]): Entry[] => (condition ? entries : []);
  const deeds = (type: DeedAction["type"]): Entry => ({ id: type, help: type, step: { kind: "pick-deed", type } });
  const trade = (id: "trade" | "counter"): Entry[] =>
    when(!tradingRefusal(view, decision), { id, help: id, step: { kind: "compose-offer" } });
  const byHand = [...when(settings.sellBuildings, deeds("sell")), ...when(settings.mortgages, deeds("mortgage"))];
  const raise = act(decision.type === "debt" ? "raise-debt" : "raise", "raise", { type: "raise", amount: stake });
  const raising = when(isShort && byHand.length > 0, raise, ...byHand);

  switch (decision.type) {
    case "turn":
      return [
        act("roll", player.jailed ? "roll-jail" : "roll", { type: "roll" }),
        ...when(
          player.jailed,
          act("pay-fine", "pay-fine", { type: "pay-fine" }, sum),
          act("use-card", "use-card", { type: "use-card" }),
        ),
        ...trade("trade"),
        ...when(settings.building === "turn", deeds("build")),
        ...byHand,
        ...when(settings.mortgages, deeds("unmortgage")),
      ];
    case "buy":
      return [
        act("buy", "buy", { type: "buy" }),
        act("decline", `decline.${settings.declined}`, { type: "decline" }),
        ...raising,
      ];
    case "build": {
      const action = { type: "build", square: decision.square } as const;
      return [
        act("build", "build", action, deedDetail(words, view, action)),
        act("decline", "not-build", { type: "decline" }),
      ];
    }
    case "rent":
      return [
        act("pay", "pay", { type: "pay" }, sum),
        act("refuse", settings.refusalEnds ? "refuse-rent" : "concede", { type: "refuse" }),
      ];
    case "tax": {
      const { alternative } = decision;
      const marked = (detail: string, isCheaper: boolean): string =>
        isCheaper ? words.say("detail.cheaper", { detail }) : detail;
      const share = words.say("detail.refuse-tax", { amount: priced(alternative) });
      return [
        act("pay", "pay", { type: "pay" }, marked(sum, stake < alternative)),
        act("refuse", "refuse-tax", { type: "refuse" }, marked(share, alternative < stake)),
      ];
    }
    case "debt":
      return [...raising, ...trade("trade"), act("concede", "concede", { type: "concede" })];
    case "bid": {
      const amount = usualBid(view, decision.auction);
      return [
        act("pass", "pass", { type: "decline" }),
        act("bid", "bid", { type: "bid", amount }, words.money(amount)),
        ...byHand,
      ];
    }
    case "offer":
      return [
        act("decline", "reject", { type: "decline" }),
        act("accept", "accept", { type: "accept" }),
        ...trade("counter"),
      ];
    case "inherit": {
      const lift = { type: "unmortgage", square: decision.square } as const;
      const interest = priced(interestOn(view, decision.square));
      return [
        act("keep", "keep", { type: "pay" }, interest),
        act("unmortgage", "unmortgage", lift, deedDetail(words, view, lift)),
        ...raising,
      ];
    }
  }
}

function whyNot(words: Wording, view: View, seat: number, step: Step): string | undefined {
  switch (step.kind) {
    case "act": {
      const refusal = refusalOf(view, seat, step.action);
      return refusal && describeRefusal(words, view, refusal);
    }
    case "pick-deed":
      return deedChoices(words, view, seat, step.type).length > 0 ? undefined : whyNoDeed(words, view, seat, step.type);
    case "compose-offer":
      if (tradePartners(view, seat).length > 0) return undefined;
      return words.say(view.settings.trades === "swap" ? "none.swap" : "none.trade");
  }
}
