import type { Offer } from "../engine/actions.ts";
import { JAIL_THROWS } from "../engine/jail.ts";
import { deedsOf, groupOwner } from "../engine/ownership.ts";
import { BANK, type Decision } from "../engine/state.ts";
import { deedAt, groupAt, holdingAt, playerAt, type View } from "../engine/view.ts";
import { describeBundle, whyUnaffordable } from "./narration.ts";
import type { Values } from "./say.ts";
import type { Wording } from "./wording.ts";

/** A decision as a question to the player who has it. */
export function questionFor(words: Wording, view: View, decision: Decision): string {
  const { say } = words;
  const { seat } = decision;
  const player = playerAt(view, seat);
  const who = { name: words.titled(view, seat), funds: words.money(player.cash) };
  switch (decision.type) {
    case "turn":
      if (player.jailed) return say("ask.jail", { ...who, attempt: player.jailThrows + 1, attempts: JAIL_THROWS });
      return say(view.state.doubles > 0 ? "ask.again" : "ask.turn", who);
    case "buy":
    case "build":
    case "inherit":
      return say(`ask.${decision.type}`, { ...who, ...aboutSquare(words, view, seat, decision.square) });
    case "rent":
    case "tax":
    case "debt": {
      const { to, amount } = decision.bill;
      const missing = words.money(amount - player.cash);
      return say(`ask.${decision.type}`, { ...who, creditor: words.name(to), amount: words.money(amount), missing });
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
    case "offer": {
      const { from, give, take } = decision.offer;
      return say("ask.offer", {
        ...who,
        from: words.name(from),
        give: describeBundle(words, view, give),
        take: describeBundle(words, view, take),
        outcome: offerOutcome(words, view, decision.offer)
          .map((sentence) => `${sentence} `)
          .join(""),
      });
    }
  }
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

function aboutSquare(words: Wording, view: View, seat: number, square: number): Values {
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
