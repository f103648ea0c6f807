import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { parseWhole } from "../../edition/values.ts";
import type { Bundle, Offer } from "../../engine/actions.ts";
import { refusalOf } from "../../engine/refusal.ts";
import type { Decision } from "../../engine/state.ts";
import { swapOffer, tradableDeeds, tradePartners } from "../../engine/trade.ts";
import { deedAt, playerAt, type View } from "../../engine/view.ts";
import { valueOf } from "../../engine/worth.ts";
import { describeRefusal } from "../../text/deed-choices.ts";
import { describeBundle } from "../../text/narration.ts";
import { offerOutcome } from "../../text/question.ts";
import { useTable } from "./context.ts";
import { DeedName } from "./deed.tsx";
import { Page } from "./dialog.tsx";
import { Token } from "./token.tsx";

/** One side of an offer as it is being written, with the cash as typed. */
type Draft = Omit<Bundle, "cash"> & { readonly cash: string };

function draftOf(bundle?: Bundle): Draft {
  return { deeds: [], cards: 0, ...bundle, cash: String(bundle?.cash || "") };
}

function bundleOf(draft: Draft): Bundle | undefined {
  const cash = draft.cash.trim() === "" ? 0 : parseWhole(draft.cash);
  return cash === undefined ? undefined : { ...draft, cash };
}

function offerOf(view: View, from: number, to: number, mine: Draft, theirs: Draft): Offer | undefined {
  if (view.settings.trades === "swap") {
    const [[given], [taken]] = [mine.deeds, theirs.deeds];
    return given === undefined || taken === undefined ? undefined : swapOffer(view, given, taken);
  }
  const [give, take] = [bundleOf(mine), bundleOf(theirs)];
  return give && take && { from, to, give, take };
}

interface SideProps {
  readonly title: string;
  readonly seat: number;
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
}

function Side({ title, seat, draft, onChange }: SideProps): JSX.Element {
  const { words, say, view } = useTable();
  const isSwap = view.settings.trades === "swap";
  const { cash, cards } = playerAt(view, seat);
  const deeds = tradableDeeds(view, seat).toSorted((a, b) => deedAt(view, a).group - deedAt(view, b).group);
  const toggled = (square: number): number[] =>
    draft.deeds.includes(square)
      ? draft.deeds.filter((deed) => deed !== square)
      : [...(isSwap ? [] : draft.deeds), square];
  return (
    <fieldset class="trade-side">
      <legend>{title}</legend>
      {deeds.length === 0 && <p class="muted">{say("nothingToTrade")}</p>}
      {deeds.map((square) => (
        <button
          key={square}
          type="button"
          class="sheet-row"
          data-deed={square}
          aria-pressed={draft.deeds.includes(square)}
          onClick={() => onChange({ ...draft, deeds: toggled(square) })}
        >
          <DeedName square={square} />
          <small>{words.money(valueOf(view, square))}</small>
        </button>
      ))}
      {!isSwap &&
        cards.map((card, place) => (
          <button
            key={`card${card}`}
            type="button"
            class="sheet-row"
            aria-pressed={place < draft.cards}
            onClick={() => onChange({ ...draft, cards: place < draft.cards ? place : place + 1 })}
          >
            {say("releaseCard")}
          </button>
        ))}
      {!isSwap && (
        <label>
          <small>{say("tradeCash", { name: words.name(seat), funds: words.money(cash) })}</small>
          <input
            inputMode="numeric"
            autocomplete="off"
            placeholder="0"
            maxLength={15}
            value={draft.cash}
            aria-invalid={!bundleOf(draft)}
            onInput={(event) => onChange({ ...draft, cash: event.currentTarget.value })}
          />
        </label>
      )}
    </fieldset>
  );
}

/** Composes a trade, a swap or a counter-offer, which starts from the offer that it answers. */
export function TradePage({ decision }: { decision: Decision }): JSX.Element {
  const { words, say, view, act, open } = useTable();
  const { seat } = decision;
  const answered = decision.type === "offer" ? decision.offer : undefined;
  const partners = answered ? [answered.from] : tradePartners(view, seat);
  const [partner, setPartner] = useState(partners[0] ?? seat);
  const [mine, setMine] = useState(draftOf(answered?.take));
  const [theirs, setTheirs] = useState(draftOf(answered?.give));
  const offer = offerOf(view, seat, partner, mine, theirs);
  const refusal = offer && refusalOf(view, seat, { type: "offer", offer });
  const verdict = !offer
    ? say(view.settings.trades === "swap" ? "pickSwap" : "badSum")
    : refusal
      ? describeRefusal(words, view, refusal)
      : say("summary", {
          give: describeBundle(words, view, offer.give),
          take: describeBundle(words, view, offer.take),
        });
  const send = async (): Promise<void> => {
    if (offer && !refusal && (await act({ type: "offer", offer }))) open(undefined);
  };
  const footer = (
    <>
      <p role="status">
        {offer && !refusal && offerOutcome(words, view, offer).map((sentence) => <b key={sentence}>{sentence} </b>)}
        {verdict}
      </p>
      <button
        type="button"
        class="primary"
        data-answer
        data-confirm
        aria-disabled={!offer || Boolean(refusal)}
        onClick={() => void send()}
      >
        {say("send")}
      </button>
    </>
  );
  return (
    <Page title={words.say(answered ? "label.counter" : "label.trade")} footer={footer}>
      <div class="trade-partners" role="group" aria-label={say("tradeWith")}>
        {partners.map((other) => (
          <button
            key={other}
            type="button"
            aria-pressed={other === partner}
            onClick={() => {
              if (other !== partner) setTheirs(draftOf());
              setPartner(other);
            }}
          >
            <Token seat={other} />
            <span>{words.name(other)}</span>
          </button>
        ))}
      </div>
      <div class="trade-sides">
        <Side title={say("youGive")} seat={seat} draft={mine} onChange={setMine} />
        <Side title={say("youGet")} seat={partner} draft={theirs} onChange={setTheirs} />
      </div>
    </Page>
  );
}
