import type { Bundle, Offer } from "../engine/actions.ts";
import { liftCost } from "../engine/mortgage.ts";
import { BANK, type ReadonlyState } from "../engine/state.ts";
import { holdingAt, missing, playerAt, type View } from "../engine/view.ts";
import { loanOn, spentOn } from "../engine/worth.ts";
import { type Almanac, almanacFor, PROMISE, siteAt } from "./almanac.ts";

/** What one seat has, summed up. */
export interface Estate {
  /** Deeds held in each group. */
  readonly held: number[];
  /** What mortgaging the deeds outside its whole groups would bring. */
  loose: number;
  mortgages: number;
  /** How many groups it could build on. */
  buildable: number;
  /** The rent that one opponent's turn brings on average, and the highest that can be charged. */
  income: number;
  topRent: number;
}

/** The board as it stands, summed up for valuing. It is brought up to date only when a holding has changed. */
export class Survey {
  view: View;
  almanac: Almanac;
  /** Rises with each update, for those who keep conclusions of their own. */
  edition = 0;
  readonly #estates: Estate[];
  /** What stands on each group, at cost. */
  readonly #invested: number[];
  #state: ReadonlyState | undefined;
  #revision = -1;
  #opponents: number;

  constructor(view: View) {
    const { players, exits } = view.state;
    this.view = view;
    this.#opponents = players.length - exits.length - 1;
    this.almanac = almanacFor(view, this.#opponents);
    this.#invested = view.board.groups.map(() => 0);
    this.#estates = players.map(() => ({
      held: view.board.groups.map(() => 0),
      loose: 0,
      mortgages: 0,
      buildable: 0,
      income: 0,
      topRent: 0,
    }));
  }

  get opponents(): number {
    return this.#opponents;
  }

  update(view: View): void {
    const { state } = view;
    if (state === this.#state && state.revision === this.#revision) return;
    const opponents = state.players.length - state.exits.length - 1;
    if (opponents !== this.#opponents) this.almanac = almanacFor(view, opponents);
    this.view = view;
    this.edition++;
    this.#opponents = opponents;
    this.#state = state;
    this.#revision = state.revision;
    this.#count();
  }

  estate(seat: number): Estate {
    return this.#estates[seat] ?? missing("seat", seat);
  }

  /** Whether nobody has anything to build on. */
  get isStalled(): boolean {
    return this.#estates.every(({ buildable }) => buildable === 0);
  }

  /** The highest rent that `seat` could be charged. */
  threat(seat: number): number {
    let threat = 0;
    for (let other = 0; other < this.#estates.length; other++) {
      if (other !== seat) threat = Math.max(threat, this.estate(other).topRent);
    }
    return threat;
  }

  /** How much better off `seat` is for getting one bundle and giving another. */
  gain(seat: number, gets: Bundle, gives: Bundle): number {
    const { cash } = playerAt(this.view, seat);
    const { held } = this.estate(seat);
    const before = this.#prospects(seat, cash);
    const goods = this.#shift(held, gets, 1) + this.#shift(held, gives, -1);
    const after = this.#prospects(seat, cash + gets.cash - gives.cash);
    this.#shift(held, gets, -1);
    this.#shift(held, gives, 1);
    return goods + after - before;
  }

  gains({ from, to, give, take }: Offer): { proposer: number; answerer: number } {
    return { proposer: this.gain(from, take, give), answerer: this.gain(to, give, take) };
  }

  /** All that `seat` has and can hope for, as money. */
  standing(seat: number): number {
    let standing = this.#prospects(seat, playerAt(this.view, seat).cash);
    for (const square of this.view.board.properties) {
      if (holdingAt(this.view, square).owner === seat) standing += this.#deedWorth(square);
    }
    return standing;
  }

  /** Counts a bundle in or out of `held`, and returns the change in what its goods are worth by themselves. */
  #shift(held: number[], { deeds, cards }: Bundle, sign: 1 | -1): number {
    let worth = (cards * this.view.settings.jailFine) / 2;
    for (const square of deeds) {
      const { group } = siteAt(this.almanac, square).deed;
      held[group] = (held[group] ?? 0) + sign;
      worth += this.#deedWorth(square);
    }
    return sign * worth;
  }

  #deedWorth(square: number): number {
    const { level, mortgaged } = holdingAt(this.view, square);
    return (siteAt(this.almanac, square).worth[level] ?? 0) - (mortgaged ? liftCost(this.view, square) : 0);
  }

  /** Cash, group bonuses, and the profit of building as far as the money will soon reach. */
  #prospects(seat: number, cash: number): number {
    const { held, loose } = this.estate(seat);
    let budget = cash + loose / 2 + this.view.settings.startBonus * 0.75;
    let prospects = cash;
    for (const { group, sites, bonus, buildCost, profit } of this.almanac.groups) {
      const count = held[group] ?? 0;
      prospects += bonus[count] ?? 0;
      if (count < sites.length) continue;
      const outlay = Math.max(0, Math.min(budget, buildCost - (this.#invested[group] ?? 0)));
      prospects += outlay * profit * (1 - PROMISE);
      budget -= outlay;
    }
    return prospects;
  }

  #count(): void {
    const { view } = this;
    for (const estate of this.#estates) {
      estate.held.fill(0);
      estate.loose = estate.mortgages = estate.buildable = estate.income = estate.topRent = 0;
    }
    for (const { group, sites, buildCost } of this.almanac.groups) {
      for (const { square } of sites) {
        const { owner } = holdingAt(view, square);
        if (owner !== BANK) this.estate(owner).held[group] = (this.estate(owner).held[group] ?? 0) + 1;
      }
      let invested = 0;
      for (const { square, deed, visits } of sites) {
        const { owner, level, mortgaged } = holdingAt(view, square);
        if (owner === BANK) continue;
        const estate = this.estate(owner);
        const held = estate.held[group] ?? 0;
        const isSite = held === sites.length && buildCost > 0;
        if (isSite && square === sites[0]?.square) estate.buildable++;
        if (mortgaged) {
          estate.mortgages++;
          continue;
        }
        if (!isSite && level === 0 && view.settings.mortgages) estate.loose += loanOn(view, square);
        const rent =
          deed.rentBy === "level"
            ? (deed.rents[level] ?? 0)
            : (deed.rents[held - 1] ?? 0) * (deed.rentBy === "dice" ? 7 : 1);
        estate.income += visits * rent;
        estate.topRent = Math.max(estate.topRent, rent);
        invested += spentOn(deed, level);
      }
      this.#invested[group] = invested;
    }
  }
}
