import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Bundle, Offer } from "../../engine/actions.ts";
import { offerOutcome } from "../../present/choices.ts";
import { useRedraw, useWindowEvent } from "../shell/hooks.ts";
import { type GameContext, useGame } from "./context.ts";
import { DeedName } from "./deed.tsx";
import { Token } from "./pieces.tsx";

/** What an offer does to the cash of `seat`, who is one of its sides. Empty if nothing. */
export function cashChange({ words, say }: Pick<GameContext, "words" | "say">, offer: Offer, seat: number): string {
  const gain = (offer.give.cash - offer.take.cash) * (seat === offer.to ? 1 : -1);
  return gain === 0 ? "" : say(gain > 0 ? "youArePaid" : "youPay", { amount: words.money(Math.abs(gain)) });
}

/** The money and the count come first, since the end of a long list may be out of sight. */
function Side({ seat, bundle: { deeds, cash, cards } }: { seat: number; bundle: Bundle }): JSX.Element {
  const { words, say } = useGame();
  return (
    <div class="offer-side">
      <b>
        <Token seat={seat} /> {say("gives", { name: words.name(seat) })}
      </b>
      {cash > 0 && <b class="offer-cash">{words.money(cash)}</b>}
      {cards > 0 && <b>{words.say("cardCount", { count: cards })}</b>}
      {deeds.length > 1 && <b>{say("deedCount", { count: deeds.length })}</b>}
      {deeds.map((square) => (
        <DeedName key={square} square={square} />
      ))}
    </div>
  );
}

export function Terms({ offer }: { offer: Offer }): JSX.Element {
  const { words, view } = useGame();
  return (
    <div class="offer">
      <Side seat={offer.from} bundle={offer.give} />
      <Side seat={offer.to} bundle={offer.take} />
      {offerOutcome(words, view, offer).map((sentence) => (
        <b key={sentence} class="offer-outcome">
          {sentence}
        </b>
      ))}
    </div>
  );
}

/** An offer in the middle of the board. It says so when the room there is too small for it. */
export function OfferCard({ offer }: { offer: Offer }): JSX.Element {
  const { say, open } = useGame();
  const card = useRef<HTMLDivElement>(null);
  const [isCut, setCut] = useState(false);
  useWindowEvent("resize", useRedraw());
  useLayoutEffect(() => setCut(card.current !== null && card.current.scrollHeight > card.current.clientHeight + 1));
  return (
    <div ref={card} class="deed offer-card" onClick={() => open({ kind: "offer" })}>
      <Terms offer={offer} />
      {isCut && <b class="offer-more">{say("moreInOffer")} …</b>}
    </div>
  );
}
