import type { JSX } from "preact";
import { parseWhole } from "../../edition/values.ts";
import { usualBid } from "../../engine/auction.ts";
import { canReach } from "../../engine/raising.ts";
import { refusalOf } from "../../engine/refusal.ts";
import type { Auction } from "../../engine/state.ts";
import { deedAt } from "../../engine/view.ts";
import type { Choice } from "../../text/choices.ts";
import { describeRefusal } from "../../text/deed-choices.ts";
import { type TableContext, useTable } from "./context.ts";

/** The choice to bid, for the sum that was typed. A sum that can be raised is allowed: the plan comes first. */
export function bidOf({ words, say, view }: TableContext, seat: number, usual: Choice, typed: string): Choice {
  const amount = parseWhole(typed);
  if (amount === undefined) return { ...usual, detail: "", unavailable: say("badSum") };
  const action = { type: "bid", amount } as const;
  const refusal = refusalOf(view, seat, action);
  const isOpen = !refusal || (refusal.reason === "funds" && canReach(view, seat, amount));
  const unavailable = isOpen ? undefined : describeRefusal(words, view, refusal);
  return { ...usual, detail: words.money(amount), step: { kind: "act", action }, unavailable };
}

interface Props {
  readonly auction: Auction;
  readonly typed: string;
  readonly onType: (typed: string) => void;
  readonly onEnter: () => void;
}

export function BidField({ auction, typed, onType, onEnter }: Props): JSX.Element {
  const { say, view } = useTable();
  const least = usualBid(view, auction);
  const { price } = deedAt(view, auction.square);
  const { moneyStep } = view.settings;
  const stride = moneyStep * Math.ceil(price / 10 / moneyStep);
  const set = (amount: number): void => onType(String(Math.max(least, amount)));
  const amount = parseWhole(typed) ?? least;
  return (
    <div class="bid-field">
      <button type="button" aria-label={say("lower")} onClick={() => set(amount - stride)}>
        −
      </button>
      <input
        aria-label={say("yourBid")}
        inputMode="numeric"
        autocomplete="off"
        maxLength={15}
        value={typed}
        onInput={(event) => onType(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          // Or the same press would go on to click whatever gets the focus next.
          event.preventDefault();
          if (!event.repeat) onEnter();
        }}
      />
      <button type="button" aria-label={say("higher")} onClick={() => set(amount + stride)}>
        +
      </button>
      <button type="button" aria-disabled={price < least} onClick={() => set(price)}>
        {say("listPrice")}
      </button>
    </div>
  );
}
