import type { Refusal } from "../engine/actions.ts";
import type { Layout } from "../engine/board.ts";
import { supply } from "../engine/building.ts";
import type { Snapshot } from "../engine/game.ts";
import { JAIL_THROWS } from "../engine/jail.ts";
import type { Settings } from "../engine/settings.ts";
import { type Auction, BANK, type Decision, type Holding, type Payment, type Player } from "../engine/state.ts";
import { viewOf } from "../engine/tally.ts";
import { offerRefusal } from "../engine/trade.ts";
import { holdingAt, playerAt, type View } from "../engine/view.ts";
import { isUnique } from "./terms.ts";

/** An offer with one of these faults cannot be carried out. Other rules may change between versions. */
const IMPOSSIBLE_OFFER: readonly Refusal["reason"][] = ["malformed", "not-owner", "group-built", "no-card"];

/**
 * The place where a snapshot, whose values are each in range, contradicts itself. Each check relies
 * on those before it.
 */
export function contradictionIn(
  board: Layout,
  settings: Settings,
  seats: number,
  { state, decks }: Snapshot,
): string | undefined {
  if (state.players.length !== seats) return "state.players";
  if (state.holdings.length !== board.squares.length) return "state.holdings";
  const view = viewOf(board, settings, state);
  const seat = state.players.findIndex((player, index) => !playerFits(view, player, index));
  if (seat >= 0) return `state.players.${seat}`;
  const square = state.holdings.findIndex((holding, index) => !holdingFits(view, holding, index));
  if (square >= 0) return `state.holdings.${square}`;
  if (Object.values(supply(view)).some((left) => left < 0)) return "state.holdings";
  if (!holdsEachCardOnce(view, decks)) return "decks";
  if (!agendaFits(view)) return "state.agenda";
  if (state.result) return state.decision ? "state.result" : undefined;
  if (seats - state.exits.length < Math.min(2, seats)) return "state.exits";
  return state.decision && decisionFits(view, state.decision) ? undefined : "state.decision";
}

function playerFits({ board, state }: View, player: Readonly<Player>, seat: number): boolean {
  if (state.exits.filter((exit) => exit.seat === seat).length !== Number(player.out)) return false;
  if (player.out) return player.cash === 0 && player.cards.length === 0 && !player.jailed;
  if (!player.jailed) return true;
  const leaving = seat === state.current && (state.result !== null || state.agenda[0]?.type === "leave-jail");
  return player.position === board.jail && (player.jailThrows < JAIL_THROWS || leaving);
}

function holdingFits(view: View, { owner, level, mortgaged }: Readonly<Holding>, square: number): boolean {
  if (owner === BANK) return level === 0 && !mortgaged;
  const deed = view.board.deeds[square];
  if (!deed || !isIn(view, owner)) return false;
  return mortgaged ? level === 0 && view.settings.mortgages : level <= deed.buildCosts.length;
}

function holdsEachCardOnce({ board, state }: View, decks: Snapshot["decks"]): boolean {
  const cards = [...decks.flat(), ...state.players.flatMap((player) => player.cards)];
  return (
    cards.length === board.cards.length &&
    isUnique(cards) &&
    decks.length === Math.max(0, ...board.cards.map(({ deck }) => deck + 1)) &&
    decks.every((pile, deck) => pile.every((card) => board.cards[card]?.deck === deck))
  );
}

function agendaFits(view: View): boolean {
  const { agenda, decision } = view.state;
  const forSale = agenda.flatMap((task) => (task.type === "auction" ? [task.square] : []));
  if (decision?.type === "buy") forSale.push(decision.square);
  if (decision?.type === "bid") forSale.push(decision.auction.square);
  return (
    isUnique(forSale) &&
    forSale.every((square) => holdingAt(view, square).owner === BANK) &&
    agenda.findLastIndex((task) => task.type === "leave-jail") <= 0
  );
}

function decisionFits(view: View, decision: Decision): boolean {
  const { state, board } = view;
  const { seat } = decision;
  if (!isIn(view, seat)) return false;
  const owes = (bill: Payment): boolean => bill.from === seat && (bill.to < 0 || isIn(view, bill.to));
  switch (decision.type) {
    case "turn":
      return seat === state.current && state.mayThrow && state.agenda.length === 0;
    case "buy":
      return true;
    case "build": {
      const { owner, level, mortgaged } = holdingAt(view, decision.square);
      return owner === seat && !mortgaged && level < (board.deeds[decision.square]?.buildCosts.length ?? 0);
    }
    case "rent": {
      const { bill } = decision;
      return owes(bill) && bill.reason === "rent" && holdingAt(view, bill.square).owner === bill.to;
    }
    case "tax": {
      const { bill } = decision;
      return owes(bill) && bill.reason === "tax" && board.squares[bill.square]?.kind === "tax";
    }
    case "debt":
      return owes(decision.bill) && playerAt(view, seat).cash < decision.bill.amount;
    case "bid":
      return auctionFits(view, seat, decision.auction);
    case "offer": {
      const { offer } = decision;
      const refusal = offerRefusal(view, offer.from, offer);
      return offer.to === seat && isIn(view, offer.from) && !(refusal && IMPOSSIBLE_OFFER.includes(refusal.reason));
    }
    case "inherit": {
      const { owner, mortgaged } = holdingAt(view, decision.square);
      return owner === seat && mortgaged;
    }
  }
}

function auctionFits(view: View, seat: number, { highBid, leader, bidders }: Auction): boolean {
  if (bidders[0] !== seat || leader === seat || !bidders.every((bidder) => isIn(view, bidder))) return false;
  if (leader === BANK) return highBid === 0;
  return bidders.includes(leader) && highBid > 0 && playerAt(view, leader).cash >= highBid;
}

function isIn(view: View, seat: number): boolean {
  return !playerAt(view, seat).out;
}
