import { parseWhole } from "../../edition/model/typed-text.ts";
import type { Gift } from "../../engine/actions.ts";
import { giftRefusal, possibleGifts } from "../../engine/gifts.ts";
import { playerAt } from "../../engine/view.ts";
import { describeRefusal } from "../../present/deed-choices.ts";
import { describeGiftLimit, describeGivenDeed } from "../../present/giving.ts";
import { describeDeed } from "../../present/stats.ts";
import type { Option, Stage } from "../screen.ts";
import type { Session } from "./session.ts";
import { pickOne } from "./trading.ts";

/** Asks to whom and what. Back goes one question back; undefined if the player thinks better of it. */
export async function composeGift(session: Session, stage: Stage, seat: number): Promise<Gift | undefined> {
  const { words, match } = stage;
  const gifts = possibleGifts(match.view, seat);
  const receivers = [...new Set(gifts.map(({ to }) => to))]
    .toSorted((a, b) => a - b)
    .map((to) => ({ to, label: words.name(to), detail: words.money(playerAt(match.view, to).cash) }));
  const isOnly = receivers.length === 1;
  for (;;) {
    const receiver = isOnly ? receivers[0] : await pickOne(session, session.say("giveTo"), receivers);
    if (!receiver) return undefined;
    const options = gifts.filter(({ to }) => to === receiver.to).map((gift) => giftOption(session, stage, gift));
    const question = `${session.say("giveWhat", { name: receiver.label })} ${describeGiftLimit(words, match.view)}`;
    for (let chosen; (chosen = await pickOne(session, question, options)); ) {
      const gift = chosen.gift.type === "give-cash" ? await askSum(session, stage, seat, receiver.to) : chosen.gift;
      if (gift) return gift;
    }
    if (isOnly) return undefined;
  }
}

function giftOption({ say }: Session, { words, match: { view } }: Stage, gift: Gift): Option & { gift: Gift } {
  if (gift.type === "give-cash")
    return { gift, label: say("giveMoney"), detail: say("giveUpTo", { amount: words.money(gift.amount) }) };
  return {
    gift,
    label: describeDeed(words, view, gift.square),
    aliases: [words.square(gift.square)],
    detail: describeGivenDeed(words, view, gift.square, gift.to),
  };
}

function askSum(
  { ask, say }: Session,
  { words, match: { view } }: Stage,
  seat: number,
  to: number,
): Promise<Gift | undefined> {
  const funds = (of: number): string => words.money(playerAt(view, of).cash);
  const text = say("giveHowMuch", { name: words.name(to), funds: funds(seat), theirs: funds(to) });
  return ask.textOrBack<Gift | undefined>(text, say("howMuchHelp"), (typed) => {
    const amount = typed === "" ? 0 : parseWhole(typed);
    if (amount === undefined || amount < 0) return { complaint: say("badSum") };
    if (amount === 0) return { value: undefined };
    const gift = { type: "give-cash", to, amount } as const;
    const refusal = giftRefusal(view, seat, gift);
    return refusal ? { complaint: describeRefusal(words, view, refusal) } : { value: gift };
  });
}
