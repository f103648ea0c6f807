import { expect, test } from "vitest";
import type { Action, Bundle } from "../../src/engine/actions.ts";
import type { Board, Effect } from "../../src/engine/board.ts";
import type { PLAIN_ACTIONS } from "../../src/engine/decisions.ts";
import { Game } from "../../src/engine/game.ts";
import type { Settings } from "../../src/engine/settings.ts";
import { cloneState, type Meter } from "../../src/engine/state.ts";

/** A game at the first seat's turn. Lists go by seat; records go by square. */
export interface Position {
  seats?: number;
  set?: Partial<Settings>;
  cash?: number[];
  at?: number[];
  /** Puts the first seat where `GO` takes it to this square. */
  facing?: number;
  own?: number[][];
  levels?: Record<number, number>;
  mortgaged?: number[];
  jailed?: number[];
  /** Failed throws so far, for those in jail. */
  jailThrows?: number;
  out?: number[];
  /** The whole deck, top first. */
  deck?: Effect[];
  /** A seat that holds one more card, a release card. */
  release?: number;
  meter?: Partial<Meter>;
}

export type Step = Action | (typeof PLAIN_ACTIONS)[number];
export type Case = [name: string, position: Position, steps: Step[], expected: Partial<ReturnType<typeof play>>];
type Base = { readonly edition: Board; readonly settings: Settings };

export const roll = (first: number, second: number): Action => ({ type: "roll", dice: [first, second] });
export const GO = roll(1, 2);
export const bid = (amount: number): Action => ({ type: "bid", amount });
export const raise = (amount: number): Action => ({ type: "raise", amount });
export const build = (square: number): Action => ({ type: "build", square });
export const sell = (square: number): Action => ({ type: "sell", square });
export const mortgage = (square: number): Action => ({ type: "mortgage", square });
export const lift = (square: number): Action => ({ type: "unmortgage", square });

export function offer(give: Partial<Bundle>, take: Partial<Bundle>, from = 0, to = 1): Action {
  const nothing = { cash: 0, deeds: [], cards: 0 };
  return { type: "offer", offer: { from, to, give: { ...nothing, ...give }, take: { ...nothing, ...take } } };
}

export function arrange(base: Base, position: Position): Game {
  const settings: Settings = { ...base.settings, dice: "manual", ...position.set };
  const effects = [...(position.deck ?? base.edition.cards.map(({ effect }) => effect))];
  const pile = [...effects.keys()];
  if (position.release !== undefined) effects.push({ kind: "release" });
  const { squares, powers, crises } = base.edition;
  const board = { squares, powers, crises, cards: effects.map((effect) => ({ deck: 0, effect })) };
  const snapshot = Game.start(board, settings, position.seats ?? 2, "position").game.snapshot();
  const state = cloneState(snapshot.state);
  state.players.forEach((player, seat) => {
    player.out = position.out?.includes(seat) ?? false;
    player.cash = player.out ? 0 : (position.cash?.[seat] ?? player.cash);
    player.position = position.at?.[seat] ?? 0;
    if (seat === 0 && position.facing !== undefined) {
      player.position = (position.facing - 3 + board.squares.length) % board.squares.length;
    }
    if (position.jailed?.includes(seat)) {
      player.jailed = true;
      player.jailThrows = position.jailThrows ?? 0;
      player.position = board.squares.findIndex(({ kind }) => kind === "jail");
    }
    if (position.release === seat) player.cards = [pile.length];
  });
  state.meter &&= { ...state.meter, ...position.meter };
  state.exits = (position.out ?? []).map((seat) => ({ seat, round: 1 }));
  state.holdings.forEach((holding, square) => {
    holding.owner = position.own?.findIndex((deeds) => deeds.includes(square)) ?? holding.owner;
    holding.level = position.levels?.[square] ?? 0;
    holding.mortgaged = position.mortgaged?.includes(square) ?? false;
  });
  return Game.restore(board, settings, { ...snapshot, state, decks: [pile] });
}

/** Takes the steps, each for the seat that has the decision, and sums up where they lead. */
export function play(game: Game, steps: Step[]) {
  const refused: string[] = [];
  const titles: string[] = [];
  const drawn: number[] = [];
  const crises: string[] = [];
  for (const step of steps) {
    const outcome = game.apply(game.decision?.seat ?? 0, typeof step === "string" ? { type: step } : step);
    if (!outcome.ok) refused.push(outcome.refusal.reason);
    for (const event of outcome.ok ? outcome.events : []) {
      if ("group" in event) titles.push(`${event.type} ${event.seat}`);
      if (event.type === "card-drawn") drawn.push(event.card);
      if ("crisis" in event) crises.push(event.type);
    }
  }
  const { players, holdings, decision, result, pot, round, meter } = game.view.state;
  const seats = [...players.keys()];
  const squares = [...holdings.keys()];
  return {
    refused,
    titles,
    drawn,
    crises,
    meter: meter?.level,
    pot,
    round,
    asks: decision ? `${decision.type} ${decision.seat}` : "nothing",
    cash: players.map(({ cash }) => cash),
    at: players.map(({ position }) => position),
    cards: players.map(({ cards }) => cards.length),
    jailed: seats.filter((seat) => players[seat].jailed),
    out: seats.filter((seat) => players[seat].out),
    own: seats.map((seat) => squares.filter((square) => holdings[square].owner === seat)),
    levels: Object.fromEntries(holdings.flatMap(({ level }, square) => (level > 0 ? [[square, level]] : []))),
    mortgaged: squares.filter((square) => holdings[square].mortgaged),
    ending: result?.ending,
    winners: result?.winners,
    ranking: result?.ranking,
  };
}

/** One test for each case. No step may be refused unless the case says so. */
export function testCases(base: Base, cases: Case[]): void {
  for (const [name, position, steps, expected] of cases) {
    test(name, () => {
      const wanted = { refused: [], ...expected };
      const found = play(arrange(base, position), steps);
      expect(Object.fromEntries(Object.keys(wanted).map((key) => [key, found[key]]))).toEqual(wanted);
    });
  }
}
