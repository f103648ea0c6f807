import type { JSX } from "preact";
import type { Decision } from "../../engine/decisions.ts";
import { refusalOf } from "../../engine/refusal.ts";
import { tradableDeeds } from "../../engine/trade.ts";
import { deedAt, playerAt } from "../../engine/view.ts";
import { valueOf } from "../../engine/worth.ts";
import { offerOutcome } from "../../present/choices.ts";
import { describeRefusal } from "../../present/deed-choices.ts";
import { describeBundle } from "../../present/narration.ts";
import { useRedraw } from "../shell/hooks.ts";
import { useGame } from "./context.ts";
import { DeedName } from "./deed.tsx";
import { Page } from "./dialog.tsx";
import { cashChange } from "./offer.tsx";
import { Token } from "./pieces.tsx";
import {
  bundleOf,
  draftFor,
  draftKey,
  offerOf,
  partnersFor,
  type SideDraft,
  sideDraftOf,
  type TradeDraft,
} from "./trade-draft.ts";

interface PartnerProps {
  readonly label: string;
  readonly partners: readonly number[];
  readonly partner: number;
  readonly onPick: (seat: number) => void;
}

export function PartnerPicker({ label, partners, partner, onPick }: PartnerProps): JSX.Element {
  const { words } = useGame();
  return (
    <div class="trade-partners" role="group" aria-label={label}>
      {partners.map((other) => (
        <button
          key={other}
          type="button"
          aria-pressed={other === partner}
          onClick={() => other !== partner && onPick(other)}
        >
          <Token seat={other} />
          <span>{words.name(other)}</span>
        </button>
      ))}
    </div>
  );
}

interface CashProps {
  readonly seat: number;
  readonly typed: string;
  readonly isInvalid: boolean;
  readonly onType: (typed: string) => void;
}

export function CashField({ seat, typed, isInvalid, onType }: CashProps): JSX.Element {
  const { words, say, view } = useGame();
  return (
    <label>
      <small>{say("tradeCash", { name: words.name(seat), funds: words.money(playerAt(view, seat).cash) })}</small>
      <input
        inputMode="numeric"
        autocomplete="off"
        placeholder="0"
        maxLength={15}
        value={typed}
        aria-invalid={isInvalid}
        onInput={(event) => onType(event.currentTarget.value)}
      />
    </label>
  );
}

interface DeedToggleProps {
  readonly square: number;
  readonly isPicked: boolean;
  readonly note: string;
  readonly onToggle: () => void;
}

export function DeedToggle({ square, isPicked, note, onToggle }: DeedToggleProps): JSX.Element {
  return (
    <button type="button" class="sheet-row" data-deed={square} aria-pressed={isPicked} onClick={onToggle}>
      <DeedName square={square} />
      <small>{note}</small>
    </button>
  );
}

interface SideProps {
  readonly title: string;
  readonly seat: number;
  readonly draft: SideDraft;
  readonly onChange: (draft: SideDraft) => void;
}

function Side({ title, seat, draft, onChange }: SideProps): JSX.Element {
  const { words, say, view } = useGame();
  const isSwap = view.settings.trades === "swap";
  const { cards } = playerAt(view, seat);
  const deeds = tradableDeeds(view, seat).toSorted((a, b) => deedAt(view, a).group - deedAt(view, b).group);
  const toggled = (square: number): number[] =>
    draft.deeds.includes(square)
      ? draft.deeds.filter((deed) => deed !== square)
      : [...(isSwap ? [] : draft.deeds), square];
  return (
    <fieldset class="trade-side">
      <legend>{title}</legend>
      {!isSwap && (
        <CashField
          seat={seat}
          typed={draft.cash}
          isInvalid={!bundleOf(draft)}
          onType={(cash) => onChange({ ...draft, cash })}
        />
      )}
      {deeds.length === 0 && <p class="muted">{say("nothingToTrade")}</p>}
      {deeds.map((square) => (
        <DeedToggle
          key={square}
          square={square}
          isPicked={draft.deeds.includes(square)}
          note={words.money(valueOf(view, square))}
          onToggle={() => onChange({ ...draft, deeds: toggled(square) })}
        />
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
    </fieldset>
  );
}

/** Composes a trade, a swap or a counter-offer, which starts from the offer that it answers. */
export function TradePage({ decision }: { decision: Decision }): JSX.Element {
  const table = useGame();
  const { words, say, view, act, drafts, open } = table;
  const { seat } = decision;
  const redraw = useRedraw();
  const key = draftKey(decision);
  const draft = draftFor(view, decision, drafts.get(key));
  const { partner, mine, theirs } = draft;
  const change = (changes: Partial<TradeDraft>): void => {
    drafts.set(key, { ...draft, ...changes });
    redraw();
  };
  const offer = offerOf(view, seat, draft);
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
    if (!offer || refusal || !(await act({ type: "offer", offer }))) return;
    drafts.delete(key);
    open(undefined);
  };
  const money = offer && !refusal && cashChange(table, offer, seat);
  const footer = (
    <>
      <p role="status">
        {money && <b class="trade-cash">{money} </b>}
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
    <Page title={words.say(decision.type === "offer" ? "label.counter" : "label.trade")} footer={footer}>
      <PartnerPicker
        label={say("tradeWith")}
        partners={partnersFor(view, decision)}
        partner={partner}
        onPick={(other) => change({ partner: other, theirs: sideDraftOf() })}
      />
      <div class="trade-sides">
        <Side title={say("youGive")} seat={seat} draft={mine} onChange={(side) => change({ mine: side })} />
        <Side title={say("youGet")} seat={partner} draft={theirs} onChange={(side) => change({ theirs: side })} />
      </div>
      <button type="button" class="quiet" onClick={() => change({ mine: sideDraftOf(), theirs: sideDraftOf() })}>
        {say("startAgain")}
      </button>
    </Page>
  );
}
