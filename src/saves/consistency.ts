import type { Layout } from "../engine/board.ts";
import { supply } from "../engine/building.ts";
import { isPossibleDecision } from "../engine/decisions.ts";
import type { Snapshot } from "../engine/game.ts";
import { JAIL_THROWS } from "../engine/jail.ts";
import type { Settings } from "../engine/settings.ts";
import { BANK, type Holding, type Player } from "../engine/state.ts";
import { viewOf } from "../engine/tally.ts";
import { holdingAt, playerAt, type View } from "../engine/view.ts";
import { isUnique } from "./terms.ts";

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
  return state.decision && isPossibleDecision(view, state.decision) ? undefined : "state.decision";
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
  if (!deed || playerAt(view, owner).out) return false;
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
