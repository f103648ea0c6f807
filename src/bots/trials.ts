import type { Offer } from "../engine/actions.ts";
import { raiseTo } from "../engine/raising.ts";
import { cloneState } from "../engine/state.ts";
import { ledgerOf, setOwner } from "../engine/tally.ts";
import { type Ledger, playerAt, type View } from "../engine/view.ts";
import type { Estimator } from "./chances.ts";
import { priceOf } from "./deals.ts";
import { spendableOn } from "./manners.ts";

/** Tries changes on copies of one position, and says what each does to the chances. */
export class Trials {
  readonly view: View;
  readonly #estimator: Estimator;
  #now: readonly number[] | undefined;
  #forTrades: Ledger | undefined;

  constructor(view: View, estimator: Estimator) {
    this.view = view;
    this.#estimator = estimator;
  }

  get now(): readonly number[] {
    return (this.#now ??= this.#estimator.chances(this.view));
  }

  copy(): Ledger {
    return ledgerOf(this.view.board, this.view.settings, cloneState(this.view.state));
  }

  chanceIn(position: View, seat: number): number {
    return this.#estimator.chances(position)[seat] ?? 0;
  }

  /** The chance of `seat` once `buyer` has the deed, and has raised and paid `price`. */
  afterSale(seat: number, buyer: number, square: number, price: number): number {
    const copy = this.copy();
    if (playerAt(copy, buyer).cash < price) raiseTo(copy, buyer, price);
    playerAt(copy, buyer).cash -= price;
    setOwner(copy, square, buyer);
    return this.chanceIn(copy, seat);
  }

  /** What a trade adds to each party's chance. A search tries hundreds, so one copy is changed and changed back. */
  gainsFrom(offer: Offer): { proposer: number; answerer: number } {
    const { view, now } = this;
    const { from, to, give, take } = offer;
    const copy = (this.#forTrades ??= this.copy());
    for (const square of give.deeds) setOwner(copy, square, to);
    for (const square of take.deeds) setOwner(copy, square, from);
    // A release card is worth about half the fine that it saves.
    const price = priceOf(offer) + ((give.cards - take.cards) * view.settings.jailFine) / 2;
    playerAt(copy, from).cash = Math.max(0, spendableOn(view, from, take.deeds) - price);
    playerAt(copy, to).cash = Math.max(0, spendableOn(view, to, give.deeds) + price);
    const after = this.#estimator.chances(copy);
    for (const square of give.deeds) setOwner(copy, square, from);
    for (const square of take.deeds) setOwner(copy, square, to);
    for (const seat of [from, to]) playerAt(copy, seat).cash = playerAt(view, seat).cash;
    return { proposer: (after[from] ?? 0) - (now[from] ?? 0), answerer: (after[to] ?? 0) - (now[to] ?? 0) };
  }
}
