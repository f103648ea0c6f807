import type { Action, DeedAction, Offer } from "../engine/actions.ts";
import { usualBid } from "../engine/auction.ts";
import { squareAfter } from "../engine/board.ts";
import { type Decision, sumAtStake } from "../engine/decisions.ts";
import { putsOut } from "../engine/game.ts";
import { givingRefusal, possibleGifts } from "../engine/gifts.ts";
import { isTeamGame } from "../engine/goal.ts";
import { JAIL_THROWS } from "../engine/jail.ts";
import { interestOn } from "../engine/mortgage.ts";
import { stepsThrown } from "../engine/movement.ts";
import { deedsOf, groupOwner } from "../engine/ownership.ts";
import { refusalOf, tradingRefusal } from "../engine/refusal.ts";
import { BANK } from "../engine/state.ts";
import { tradePartners } from "../engine/trade.ts";
import { deedAt, groupAt, holdingAt, playerAt, type View } from "../engine/view.ts";
import type { Values } from "../i18n/say.ts";
import { deedChoices, deedDetail, describeRefusal, whyNoDeed } from "./deed-choices.ts";
import { describeDestination } from "./destination.ts";
import { describePower } from "./meter.ts";
import { describeBundle, whyUnaffordable } from "./narration.ts";
import { describeStake, questionOf, shownChoices } from "./quiz.ts";
import type { GameKey, Wording } from "./wording.ts";

type Suffix<Key, Prefix extends string> = Key extends `${Prefix}${infer Rest}` ? Rest : never;
type Label = Suffix<GameKey, "label.">;
type Help = Suffix<GameKey, "help.">;

/** What a choice leads to: an action as it stands, or one that needs more from the player first. */
export type Step =
  | { readonly kind: "act"; readonly action: Action }
  | { readonly kind: "pick-deed"; readonly type: DeedAction["type"] }
  | { readonly kind: "compose-offer" }
  | { readonly kind: "compose-gift" };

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
  /** For its label. */
  readonly values?: Values;
}

/** The menu for a decision, in every front end. */
export function choicesFor(words: Wording, view: View, decision: Decision): Choice[] {
  const outcome = view.settings.endAtBankruptcy && decision.type !== "rent" ? "detail.ends-game" : "detail.puts-out";
  const choices = entriesFor(words, view, decision).map(({ id, help, step, detail = "", values }) => {
    const isFatal = step.kind === "act" && putsOut(view, decision.seat, step.action);
    const warning = isFatal ? words.say(help === "refuse-rent" ? "detail.refuse-rent" : outcome) : "";
    return {
      id,
      label: words.say(`label.${id}`, values),
      detail: words.joined(";", [detail, warning]),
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
  return choices.map((choice) => ({ ...choice, isUsual: choice === usual && decision.type !== "quiz" }));
}

function act(id: Label, help: Help, action: Action, detail = ""): Entry {
  return { id, help, step: { kind: "act", action }, detail };
}

function entriesFor(words: Wording, view: View, decision: Decision): Entry[] {
  const { settings } = view;
  const player = playerAt(view, decision.seat);
  const stake = sumAtStake(view, decision);
  // Rent is no reason to buy or build where the money stays in the team.
  const isTeam = isTeamGame(settings);
  const isShort = stake > player.cash;
  const priced = (amount: number): string =>
    amount > player.cash ? words.say("detail.beyond-means", { amount: words.money(amount) }) : words.money(amount);
  const sum = priced(stake);
  const when = (condition: boolean, ...entries: Entry[]): Entry[] => (condition ? entries : []);
  const deeds = (type: DeedAction["type"]): Entry => ({
    id: type,
    help: isTeam && type === "build" ? "build-team" : type,
    step: { kind: "pick-deed", type },
  });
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
        ...when(settings.gifts > 0 && view.state.players.length > 1, {
          id: "give",
          help: "give",
          step: { kind: "compose-gift" },
        }),
      ];
    case "buy":
      return [
        act(
          "buy",
          isTeam ? "buy-team" : "buy",
          { type: "buy" },
          words.say("detail.buy", { square: words.square(decision.square) }),
        ),
        act("decline", `decline.${settings.declined}`, { type: "decline" }),
        ...raising,
      ];
    case "build": {
      const action = { type: "build", square: decision.square } as const;
      return [
        act("build", isTeam ? "build-team" : "build", action, deedDetail(words, view, action)),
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
    case "move":
      return stepsThrown(view).map((steps, index) => ({
        ...act(
          index === 0 ? "move-both" : index === 1 ? "move-high" : "move-low",
          "move",
          { type: "move", steps },
          describeDestination(words, view, decision.seat, steps),
        ),
        values: { steps, square: words.square(squareAfter(view.board, player.position, steps)) },
      }));
    case "quiz":
      return [
        ...shownChoices(words, decision).map((answer, choice) => ({
          ...act("answer", "answer", { type: "answer", choice }),
          values: { answer },
        })),
        act("no-answer", "no-answer", { type: "decline" }),
      ];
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
    case "compose-gift": {
      const refusal = givingRefusal(view);
      if (refusal) return describeRefusal(words, view, refusal);
      return possibleGifts(view, seat).length > 0 ? undefined : words.say("none.gift");
    }
    case "compose-offer":
      if (tradePartners(view, seat).length > 0) return undefined;
      return words.say(view.settings.trades === "swap" ? "none.swap" : "none.trade");
  }
}

/** A decision as a question to the player who has it. */
export function questionFor(words: Wording, view: View, decision: Decision): string {
  const { say } = words;
  const { seat } = decision;
  const player = playerAt(view, seat);
  const who = { name: words.titled(view, seat), funds: words.money(player.cash) };
  switch (decision.type) {
    case "move":
      return say("ask.move", who);
    case "quiz":
      return `${describeStake(words, view, decision)} ${words.text(questionOf(words, decision.question).text)}`;
    case "turn":
      if (player.jailed) return say("ask.jail", { ...who, attempt: player.jailThrows + 1, attempts: JAIL_THROWS });
      return say(view.state.doubles > 0 ? "ask.again" : "ask.turn", who);
    case "buy":
    case "build":
    case "inherit": {
      const question = say(`ask.${decision.type}`, { ...who, ...aboutSquare(words, view, seat, decision.square) });
      const power = decision.type === "buy" ? describePower(words, view, deedAt(view, decision.square).group) : "";
      return `${question} ${power}`.trimEnd();
    }
    case "rent":
    case "tax":
    case "debt": {
      const { to, amount } = decision.bill;
      const lacking = words.money(amount - player.cash);
      return say(`ask.${decision.type}`, {
        ...who,
        creditor: words.name(to),
        amount: words.money(amount),
        missing: lacking,
      });
    }
    case "bid": {
      const { square, leader, highBid } = decision.auction;
      const lot = { square: words.square(square), price: words.money(deedAt(view, square).price) };
      return say("ask.bid", {
        ...who,
        ...lot,
        led: leader !== BANK,
        leader: words.name(leader),
        amount: words.money(highBid),
      });
    }
    case "offer":
      return say("ask.offer", { ...who, ...aboutOffer(words, view, decision.offer) });
  }
}

export function aboutOffer(words: Wording, view: View, offer: Offer): Values {
  return {
    from: words.name(offer.from),
    give: describeBundle(words, view, offer.give),
    take: describeBundle(words, view, offer.take),
    outcome: offerOutcome(words, view, offer)
      .map((sentence) => `${sentence} `)
      .join(""),
  };
}

/** That a trade cannot be paid for, or else a sentence for each whole group that it would complete or break up. */
export function offerOutcome(words: Wording, view: View, offer: Offer): string[] {
  const unpaid = whyUnaffordable(words, view, offer);
  if (unpaid) return [unpaid];
  const { from, to, give, take } = offer;
  const ownerAfter = (square: number): number =>
    give.deeds.includes(square) ? to : take.deeds.includes(square) ? from : holdingAt(view, square).owner;
  const groups = new Set([...take.deeds, ...give.deeds].map((square) => deedAt(view, square).group));
  return [...groups].flatMap((group) =>
    [from, to].flatMap((seat) => {
      const isWhole = groupAt(view, group).every((square) => ownerAfter(square) === seat);
      if (isWhole === (groupOwner(view, group) === seat)) return [];
      const values = { name: words.name(seat), groupName: words.group(group) };
      return words.say(isWhole ? "offer.completes" : "offer.breaks", values);
    }),
  );
}

export function aboutSquare(words: Wording, view: View, seat: number, square: number): Values {
  const { group, price } = deedAt(view, square);
  const members = groupAt(view, group);
  const held = deedsOf(view, seat).filter((deed) => members.includes(deed)).length;
  return {
    square: words.square(square),
    groupName: words.group(group),
    amount: words.money(price),
    held,
    total: members.length,
  };
}
