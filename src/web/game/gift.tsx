import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { parseWhole } from "../../edition/model/typed-text.ts";
import type { Bundle, Gift } from "../../engine/actions.ts";
import { deedsOf } from "../../engine/ownership.ts";
import { refusalOf } from "../../engine/refusal.ts";
import { deedAt, groupAt, holdingAt, playerAt, seatsAfter } from "../../engine/view.ts";
import { offerOutcome } from "../../present/choices.ts";
import { describeRefusal } from "../../present/deed-choices.ts";
import { describeBundle } from "../../present/narration.ts";
import { useGame } from "./context.ts";
import { Page } from "./dialog.tsx";
import { CashField, DeedToggle, PartnerPicker } from "./trade.tsx";

const NOTHING: Bundle = { cash: 0, deeds: [], cards: 0 };

/** Composes a gift, which is a sum or one deed. To pick either drops the other. */
export function GiftPage({ seat }: { seat: number }): JSX.Element {
  const { words, say, view, act, open } = useGame();
  const partners = seatsAfter(view, seat).filter((other) => other !== seat);
  const [to, setTo] = useState(partners[0] ?? seat);
  const [{ typed, square }, pick] = useState<{ typed: string; square?: number }>({ typed: "" });
  const { cash } = playerAt(view, seat);
  const { moneyStep, gifts } = view.settings;
  const amount = parseWhole(typed) ?? 0;
  const gift: Gift | undefined =
    square !== undefined
      ? { type: "give-deed", to, square }
      : amount > 0
        ? { type: "give-cash", to, amount }
        : undefined;
  const refusal = gift && refusalOf(view, seat, gift);
  const isReady = gift && !refusal;
  const give = { ...NOTHING, cash: amount, deeds: square === undefined ? [] : [square] };
  const isBadSum = typed.trim() !== "" && amount <= 0;
  const send = async (): Promise<void> => {
    if (isReady && (await act(gift))) open(undefined);
  };
  const footer = (
    <>
      <p role="status">
        {isReady &&
          offerOutcome(words, view, { from: seat, to, give, take: NOTHING }).map((sentence) => (
            <b key={sentence}>{sentence} </b>
          ))}
        {isReady && say("giftSummary", { gift: describeBundle(words, view, give), name: words.name(to) })}
        {refusal && describeRefusal(words, view, refusal)}
        {!gift && say(isBadSum ? "badSum" : "pickGift")}
      </p>
      <button
        type="button"
        class="primary"
        data-answer
        data-confirm
        aria-disabled={!isReady}
        onClick={() => void send()}
      >
        {words.say("label.give")}
      </button>
    </>
  );
  const sums = new Set([...[4, 2].map((part) => Math.floor(cash / part / moneyStep) * moneyStep), cash]);
  return (
    <Page title={words.say("label.give")} footer={footer}>
      <p class="muted">{say("giftsLeft", { count: Math.max(0, gifts - view.state.gifts) })}</p>
      <PartnerPicker label={say("giveTo")} partners={partners} partner={to} onPick={setTo} />
      <div class="trade-sides">
        <fieldset class="trade-side">
          <legend>{words.nouns.Cash}</legend>
          <CashField seat={seat} typed={typed} isInvalid={isBadSum} onType={(next) => pick({ typed: next })} />
          {[...sums].filter(Boolean).map((sum) => (
            <button key={sum} type="button" aria-pressed={sum === amount} onClick={() => pick({ typed: String(sum) })}>
              {words.money(sum)}
            </button>
          ))}
          <small>{say("has", { name: words.name(to), funds: words.money(playerAt(view, to).cash) })}</small>
        </fieldset>
        <fieldset class="trade-side">
          <legend>{words.nouns.Properties}</legend>
          {deedsOf(view, seat).length === 0 && <p class="muted">{say("nothingToGive")}</p>}
          {deedsOf(view, seat).map((deed) => {
            const { group } = deedAt(view, deed);
            const members = groupAt(view, group);
            const held = members.filter((member) => holdingAt(view, member).owner === to).length;
            return (
              <DeedToggle
                key={deed}
                square={deed}
                isPicked={deed === square}
                note={say("holds", {
                  name: words.name(to),
                  held,
                  total: members.length,
                  groupName: words.group(group),
                })}
                onToggle={() => pick(deed === square ? { typed: "" } : { typed: "", square: deed })}
              />
            );
          })}
        </fieldset>
      </div>
    </Page>
  );
}
