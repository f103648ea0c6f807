import { parseWhole } from "../../edition/model/typed-text.ts";
import type { Bundle, Offer } from "../../engine/actions.ts";
import type { Decision } from "../../engine/decisions.ts";
import { fundsRefusal } from "../../engine/money.ts";
import { refusalOf } from "../../engine/refusal.ts";
import { shortfall, swapOffer, tradableDeeds, tradePartners } from "../../engine/trade.ts";
import { deedAt, holdingAt, playerAt } from "../../engine/view.ts";
import { valueOf } from "../../engine/worth.ts";
import { describeRefusal } from "../../present/deed-choices.ts";
import { describeBundle } from "../../present/narration.ts";
import { describeDeed } from "../../present/stats.ts";
import { capitalised } from "../../present/wording.ts";
import type { Option, Stage } from "../screen.ts";
import type { Session } from "./session.ts";

const NOTHING: Bundle = { cash: 0, deeds: [], cards: 0 };

/** Builds an offer with the deciding player; undefined if they think better of it. */
export async function composeOffer(session: Session, stage: Stage, decision: Decision): Promise<Offer | undefined> {
  const from = decision.seat;
  if (stage.match.view.settings.trades === "swap") return composeSwap(session, stage, from);
  if (decision.type === "offer") {
    const { offer } = decision;
    return refine(session, stage, { from, to: offer.from, give: offer.take, take: offer.give });
  }
  const partners = tradePartners(stage.match.view, from)
    .toSorted((a, b) => a - b)
    .map((seat) => ({ seat, label: stage.words.name(seat) }));
  const partner = partners.length === 1 ? partners[0] : await pickOne(session, session.say("tradeWith"), partners);
  return partner && refine(session, stage, { from, to: partner.seat, give: NOTHING, take: NOTHING });
}

export async function pickOne<O extends Option>(
  { ask, say }: Session,
  text: string,
  options: readonly O[],
): Promise<O | undefined> {
  const back = { label: say("back"), help: say("backHelp"), isBack: true };
  const chosen = await ask.menu<Option>(text, [...options, back], { usual: back });
  return options.find((option) => option === chosen);
}

function deedOption(
  { match: { view }, words }: Stage,
  square: number,
  key: "detail.deed" | "detail.owned-deed",
): Option & { square: number } {
  const detail = words.say(key, {
    owner: words.name(holdingAt(view, square).owner),
    groupName: words.group(deedAt(view, square).group),
    amount: words.money(valueOf(view, square)),
  });
  return { square, label: describeDeed(words, view, square), aliases: [words.square(square)], detail };
}

async function composeSwap(session: Session, stage: Stage, seat: number): Promise<Offer | undefined> {
  const { view } = stage.match;
  const { nouns } = stage.words;
  const own = tradableDeeds(view, seat).map((square) => deedOption(stage, square, "detail.deed"));
  const mine = await pickOne(session, session.say("swapGive", nouns), own);
  if (!mine) return undefined;
  const wanted = tradePartners(view, seat).flatMap((partner) => tradableDeeds(view, partner));
  const others = wanted
    .toSorted((a, b) => a - b)
    .map((square) => {
      const option = deedOption(stage, square, "detail.owned-deed");
      const unpaid = shortfall(view, swapOffer(view, mine.square, square));
      if (unpaid?.reason !== "funds") return option;
      return {
        ...option,
        detail: stage.words.say("detail.unaffordable", {
          detail: option.detail ?? "",
          payer: stage.words.name(unpaid.seat),
        }),
      };
    });
  const theirs = await pickOne(session, session.say("swapTake", nouns), others);
  return theirs && swapOffer(view, mine.square, theirs.square);
}

/** Shows the offer so far, and lets each part be changed until it is sent or dropped. */
async function refine(session: Session, stage: Stage, draft: Offer): Promise<Offer | undefined> {
  const { ask, say } = session;
  const { words, match } = stage;
  const name = words.name(draft.to);
  for (let offer = draft; ; ) {
    const refusal = refusalOf(match.view, offer.from, { type: "offer", offer });
    const send = { label: say("sendOffer"), unavailable: refusal && describeRefusal(words, match.view, refusal) };
    const cancel = { label: say("cancel"), isBack: true };
    const parts = [
      { label: say("askForGoods"), side: "take", change: chooseGoods },
      { label: say("giveGoods"), side: "give", change: chooseGoods },
      { label: say("askForCash"), side: "take", change: chooseCash },
      { label: say("giveCash"), side: "give", change: chooseCash },
    ] as const;
    const [give, take] = [describeBundle(words, match.view, offer.give), describeBundle(words, match.view, offer.take)];
    const isReady = !refusal && offer !== draft;
    const manner = { usual: isReady ? send : parts[0], help: say("offerMenuHelp") };
    const chosen = await ask.menu<Option>(say("offerSoFar", { name, give, take }), [...parts, send, cancel], manner);
    const part = parts.find((candidate) => candidate === chosen);
    if (!part) return chosen === send ? offer : undefined;
    const owner = part.side === "give" ? offer.from : offer.to;
    offer = { ...offer, [part.side]: await part.change(session, stage, owner, offer[part.side]) };
  }
}

async function chooseGoods(
  { ask, say, screen }: Session,
  stage: Stage,
  owner: number,
  bundle: Bundle,
): Promise<Bundle> {
  const { words, match } = stage;
  const name = words.name(owner);
  const deeds = tradableDeeds(match.view, owner).map((square) => deedOption(stage, square, "detail.deed"));
  const cards: Option[] = playerAt(match.view, owner).cards.map(() => ({
    label: capitalised(words.say("cardCount", { count: 1 })),
  }));
  if (deeds.length + cards.length === 0) {
    screen.say(say("noGoods", { name }), "warning");
    return bundle;
  }
  const chosen = await ask.list<Option>(say("whichGoods", { name }), say("severalOrNone"), [...deeds, ...cards]);
  return {
    cash: bundle.cash,
    deeds: deeds.filter((deed) => chosen.includes(deed)).map(({ square }) => square),
    cards: cards.filter((card) => chosen.includes(card)).length,
  };
}

async function chooseCash(
  { ask, say }: Session,
  { words, match: { view } }: Stage,
  owner: number,
  bundle: Bundle,
): Promise<Bundle> {
  const text = say("howMuch", { name: words.name(owner), funds: words.money(playerAt(view, owner).cash) });
  const cash = await ask.textOrBack<number>(text, say("howMuchHelp"), (typed) => {
    const amount = typed === "" ? 0 : parseWhole(typed);
    if (amount === undefined || amount < 0) return { complaint: say("badSum") };
    const refusal = fundsRefusal(view, owner, amount);
    return refusal ? { complaint: describeRefusal(words, view, refusal) } : { value: amount };
  });
  return { ...bundle, cash: cash ?? bundle.cash };
}
