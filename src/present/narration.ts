import type { Bundle, Offer } from "../engine/actions.ts";
import { EFFECT_SPECS, type Effect } from "../engine/board.ts";
import type { GameEvent } from "../engine/events.ts";
import { progress } from "../engine/goal.ts";
import { crisisAt } from "../engine/meter.ts";
import { interestOn, liftCost } from "../engine/mortgage.ts";
import { rentOn } from "../engine/rent.ts";
import { finalRound } from "../engine/settings.ts";
import { BANK, type Payment } from "../engine/state.ts";
import { shortfall } from "../engine/trade.ts";
import { deedAt, groupAt, holdingAt, playerAt, type View } from "../engine/view.ts";
import { describePowerGained, describeThreat } from "./meter.ts";
import { questionOf, verdictOn } from "./quiz.ts";
import { describeDeed } from "./stats.ts";
import type { Wording } from "./wording.ts";

type EventOf<Type> = GameEvent & { type: Type };

/** An event in words, given the game as it stood just after. Empty where another event says it all. */
export function narrate(words: Wording, view: View, event: GameEvent): string {
  const { say } = words;
  const name = "seat" in event ? words.name(event.seat) : "";
  const square = "square" in event ? words.square(event.square) : "";
  switch (event.type) {
    case "turn-began":
      return turnBegan(words, view, event);
    case "rolled": {
      const [first, second] = event.dice;
      const key = ({ move: "rolled", stay: "rolledStay", jail: "rolledJail" } as const)[event.outcome];
      if (key === "rolled" && view.settings.moveChoice) return say("rolledChoice", { name, first, second });
      const { bot, isElsewhere } = words.seats[event.seat] ?? {};
      return say(key, { name, first, second, sum: first + second, isOther: Boolean(bot ?? isElsewhere) });
    }
    case "moved":
      if (event.isPassing) return say("passedStart", { name, square: words.square(event.to) });
      return `${describeLanding(words, view, event)} ${factsAbout(words, view, event.to)}`.trimEnd();
    case "paid":
      return payment(words, view, event);
    case "billed":
      return bill(words, view, event);
    case "rent-waived":
      return say(`waived.${event.why}`, { square, owner: words.name(holdingAt(view, event.square).owner) });
    case "tax-refused":
      return say("taxRefused", { name, amount: words.money(event.amount) });
    case "fell-short": {
      const { from, to, amount } = event.bill;
      const funds = words.money(playerAt(view, from).cash);
      return say(view.settings.debt === "forgive" ? "fellShortForgiven" : "fellShort", {
        name: words.name(from),
        creditor: words.name(to),
        amount: words.money(amount),
        funds,
      });
    }
    case "card-drawn": {
      const card = words.edition.cards[event.card];
      return card
        ? `${say("cardDrawn", { name, text: words.text(card.text) })} ${describeEffect(words, card.effect)}`
        : "";
    }
    case "quiz-asked": {
      // A computer player's question is kept for the people.
      if (words.seats[event.seat]?.bot) return "";
      const text = words.text(questionOf(words, event.question).text);
      return say("quiz.asked", { name, text, isRepeat: event.isRepeat });
    }
    case "quiz-answered":
      return Object.values(verdictOn(words, event)).filter(Boolean).join(" ");
    case "effect-met": {
      const effect = view.board.effects[event.square];
      return effect ? describeEffect(words, effect) : "";
    }
    case "turn-missed":
      return say("turnMissed", { name });
    case "grant-missed":
      return say("grantMissed", { name });
    case "card-moved":
      return event.from === BANK || event.to === BANK ? "" : say("cardMoved", parties(words, event));
    case "deed-moved":
      return event.how === "purchase" || event.how === "auction"
        ? ""
        : say(`deed.${event.how}`, { ...parties(words, event), square });
    case "built":
    case "sold":
    case "damaged": {
      const buildings = words.buildings(view, event.square, event.level);
      const told = say(event.type, {
        name,
        square,
        buildings,
        amount: words.money(rentOn(view, event.square, 0).amount),
      });
      return `${told} ${describePowerGained(words, view, deedAt(view, event.square).group)}`.trimEnd();
    }
    case "mortgaged":
    case "unmortgaged":
      return "";
    case "group-gained":
    case "group-lost": {
      const title = words.text(words.edition.groups[event.group]?.title);
      const change = event.type === "group-gained" ? "Gained" : "Lost";
      return say(`${title ? "title" : "group"}${change}`, { name, groupName: words.group(event.group), title });
    }
    case "declined":
      return say("declined", { name, square });
    case "unaffordable":
    case "auction-opened": {
      const amount = words.money(deedAt(view, event.square).price);
      return say(event.type === "unaffordable" ? "unaffordable" : "auctionOpened", { name, square, amount });
    }
    case "auction-unsold":
      return say("auctionUnsold", { square });
    case "bid":
      return say("bid", { name, amount: words.money(event.amount) });
    case "bid-passed":
      return say("bidPassed", { name });
    case "jailed":
      return say("jailed", { name });
    case "released":
      return say(`released.${event.how}`, { name });
    case "offered": {
      const { offer, counter } = event;
      const [give, take] = [describeBundle(words, view, offer.give), describeBundle(words, view, offer.take)];
      const told = say("offered", { ...parties(words, offer), give, take, counter });
      return `${told} ${whyUnaffordable(words, view, offer)}`.trimEnd();
    }
    case "offer-answered": {
      const { from, to, give, take } = event.offer;
      const [payer, amount] = give.cash > 0 ? [from, give.cash] : [to, take.cash];
      return say(`answered.${event.outcome}`, {
        to: words.name(to),
        payer: words.name(payer),
        amount: words.money(amount),
      });
    }
    case "went-out":
      return say(event.resigned ? "resigned" : "wentOut", { name });
    case "timed-out":
      return say("timedOut", { name });
    case "meter-moved": {
      const figures = {
        points: Math.abs(event.change),
        level: view.state.meter?.level ?? 0,
        limit: view.settings.meterLimit,
      };
      return say(`meter.${event.why}`, figures);
    }
    case "crisis-announced": {
      const text = words.text(words.edition.crises?.[event.crisis]?.text);
      return `${say("crisis.announced", { text })} ${describeThreat(words, view, event.crisis, event.due - view.state.turns)}`;
    }
    case "crisis-averted":
      return say("crisis.averted", { groupName: words.group(crisisAt(view, event.crisis).effect.group) });
    case "crisis-struck": {
      const isHarmless = crisisAt(view, event.crisis).effect.kind === "crisis-damage" && progress(view).built === 0;
      return say("crisis.struck", { isHarmless });
    }
    case "time-up":
      return say(event.chosen ? `finish.${event.chosen}.told` : "timeUp");
    case "ended":
      if (event.result.ending === "quit" && words.seats.every(({ bot }, seat) => bot || playerAt(view, seat).out))
        return say("stopped");
      return say(`ended.${event.result.ending}`, {
        name: words.name(event.result.endedBy),
        isTimed: view.settings.timeLimit !== null,
      });
  }
}

function parties(words: Wording, { from, to }: { from: number; to: number }): { from: string; to: string } {
  return { from: words.name(from), to: words.name(to) };
}

export function describeLanding(words: Wording, view: View, event: EventOf<"moved">): string {
  const values = { name: words.name(event.seat), square: words.square(event.to), back: event.steps < 0 };
  // Other squares have names such as "Go To Jail", which some languages must set apart.
  const landed = words.say(view.board.deeds[event.to] ? "landed" : "landedOther", values);
  return [landed, ...stateOf(words, view, event)].join(" ");
}

/** What the edition says about a property, while it is for sale. */
function factsAbout(words: Wording, view: View, square: number): string {
  const isForSale = view.board.deeds[square] && holdingAt(view, square).owner === BANK;
  return isForSale ? words.text(words.edition.squares[square]?.about) : "";
}

function stateOf(words: Wording, view: View, { seat, to }: EventOf<"moved">): string[] {
  const kind = view.board.squares[to]?.kind;
  if (kind === "jail") return [words.say("landedVisit")];
  if (kind === "rest") return [words.say("landedRest")];
  if (kind !== "property") return [];
  const { owner } = holdingAt(view, to);
  if (owner === BANK) return [words.say("landedFree")];
  return [
    owner === seat
      ? words.say("landedOwn", { name: words.name(seat) })
      : words.say("landedOwned", { owner: words.titled(view, owner) }),
  ];
}

function payment(words: Wording, view: View, { from, to, amount, reason, square }: Payment): string {
  const names = parties(words, { from, to });
  const funds = (seat: number): string => words.money(playerAt(view, seat).cash);
  const what = words.say(reason === "card" && square >= 0 ? "paidOnSquare" : `paid.${reason}`, {
    ...names,
    amount: words.money(amount),
    square: words.square(square),
    fromBank: from === BANK,
  });
  if (from >= 0 && to >= 0)
    return `${what} ${words.say("balances", { ...names, fromFunds: funds(from), toFunds: funds(to) })}`;
  const seat = Math.max(from, to);
  return seat < 0 ? what : `${what} ${words.say("balance", { funds: funds(seat) })}`;
}

function bill(words: Wording, view: View, { square, rent, factor }: EventOf<"billed">): string {
  const { group, rents } = deedAt(view, square);
  const sum = view.state.dice[0] + view.state.dice[1];
  const explained = words.say(`bill.${rent.basis}`, {
    amount: words.money(rent.amount),
    square: words.square(square),
    owner: words.name(holdingAt(view, square).owner),
    buildings: words.buildings(view, square, rent.count),
    count: rent.count,
    total: groupAt(view, group).length,
    groupName: words.group(group),
    each: words.money(rent.basis === "throw" ? rent.amount / sum : (rents[rent.count - 1] ?? 0)),
    sum,
  });
  return factor === 1
    ? explained
    : `${explained} ${words.say("billFactor", { factor, amount: words.money(rent.amount * factor) })}`;
}

export function describeEffect(words: Wording, effect: Effect): string {
  return words.say(`effect.${effect.kind}`, words.fields(EFFECT_SPECS, effect));
}

/** Empty unless one side of a swap cannot pay the difference. */
export function whyUnaffordable(words: Wording, view: View, offer: Offer): string {
  const refusal = shortfall(view, offer);
  if (refusal?.reason !== "funds") return "";
  return words.say("offer.unaffordable", { payer: words.name(refusal.seat), amount: words.money(refusal.needed) });
}

/** `hasFees` adds what a mortgage will cost, for an offer that is about to be made or answered. */
export function describeBundle(words: Wording, view: View, { cash, deeds, cards }: Bundle, hasFees = true): string {
  return words.list([
    ...deeds.map((square) => {
      if (!hasFees || !holdingAt(view, square).mortgaged) return describeDeed(words, view, square);
      const fees = { interest: words.money(interestOn(view, square)), cost: words.money(liftCost(view, square)) };
      return words.say("mortgagedInTrade", { square: words.square(square), ...fees });
    }),
    ...(cards > 0 ? [words.say("cardCount", { count: cards })] : []),
    ...(cash > 0 ? [words.money(cash)] : []),
  ]);
}

/** A game with a limit on turns names its last round, since that follows from the number of players. */
function turnBegan(words: Wording, view: View, { round, seat }: EventOf<"turn-began">): string {
  const { settings, state } = view;
  const name = words.titled(view, seat);
  if (settings.turnLimit === null) return words.say("turnBegan", { round, name });
  const last = finalRound(settings, state.players.length);
  return words.say(round === last ? "turnBeganLast" : "turnBeganOf", { round, last, name });
}
