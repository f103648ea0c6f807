import * as v from "valibot";
import { type Layout, NOWHERE } from "../engine/board.ts";
import { supply } from "../engine/building.ts";
import { DECISION_SPECS, type Decision, type DecisionFields, isPossibleDecision } from "../engine/decisions.ts";
import type { Snapshot } from "../engine/game.ts";
import { isTeamGame } from "../engine/goal.ts";
import { JAIL_THROWS } from "../engine/jail.ts";
import { hasMeter, hasQuiz, type Settings } from "../engine/settings.ts";
import { BANK, type Holding, OCCASIONS, type Player, type Task } from "../engine/state.ts";
import { viewOf } from "../engine/tally.ts";
import { holdingAt, playerAt, type View } from "../engine/view.ts";
import { variantOf } from "./edition-schema.ts";
import { between, covering, isUnique, type Schema, type Terms, where } from "./value-schemas.ts";

export function snapshotSchema(terms: Terms): Schema<Snapshot> {
  const { count, seat, owner, square, card, releaseCard, crisis, question, dice, offer, result } = terms;
  const flag = v.boolean();
  const round = between(1);
  const player = v.object({
    cash: count,
    position: square,
    jailed: flag,
    jailThrows: between(0, JAIL_THROWS),
    cards: v.array(releaseCard),
    out: flag,
  });
  const state = v.object({
    players: v.array(player),
    holdings: v.array(v.object({ owner, level: count, mortgaged: flag })),
    pot: count,
    current: seat,
    round,
    turns: count,
    dice: v.union([dice, v.strictTuple([v.literal(0), v.literal(0)])]),
    doubles: count,
    offers: count,
    gifts: count,
    meter: v.nullable(
      v.object({
        level: count,
        marks: count,
        coming: v.nullable(v.object({ crisis, due: count })),
        drawn: where(v.array(crisis), isUnique),
      }),
    ),
    quiz: v.nullable(
      v.object({
        seen: where(v.array(question), isUnique),
        missed: v.array(v.object({ seat, question, round })),
        isThrowEarned: flag,
      }),
    ),
    turnsToMiss: v.nullable(v.array(seat)),
    mayThrow: flag,
    lastRound: flag,
    exits: v.array(v.object({ seat, round })),
    refusedOffers: v.array(v.intersect([offer, v.object({ round: count, countered: v.boolean() })])),
    revision: count,
    agenda: v.array(taskSchema(terms)),
    decision: v.nullable(decisionSchema(terms)),
    result: v.nullable(result),
  });
  const word = between(-(2 ** 31), 2 ** 31 - 1);
  const quick = v.object({
    algorithm: v.literal("xoroshiro128plus"),
    // From all zeros the generator gives zeros for ever.
    words: where(v.array(word), (words) => words.length === 4 && words.some((bits) => bits !== 0)),
  });
  const secret = v.object({ algorithm: v.literal("sha256"), seed: v.pipe(v.string(), v.maxLength(200)), drawn: count });
  return v.object({ state, decks: v.array(v.array(card)), chance: v.variant("algorithm", [quick, secret]) });
}

function decisionSchema({ count, seat, owner, square, deed, question, bill, offer }: Terms): Schema<Decision> {
  const auction = v.object({ square: deed, highBid: count, leader: owner, bidders: where(v.array(seat), isUnique) });
  const [place, order] = [v.union([square, v.literal(NOWHERE)]), where(v.array(count), isUnique)];
  const kinds = { count, deed, bill, offer, auction, place, question, order, occasion: v.picklist(OCCASIONS) };
  const members = Object.fromEntries(Object.entries(DECISION_SPECS).map(([type, { fields }]) => [type, fields]));
  return variantOf<Decision, keyof DecisionFields>("type", members, (field) => kinds[field], { seat });
}

function taskSchema({ deed, bill }: Terms): Schema<Task> {
  return covering<Task>()(
    v.variant("type", [
      v.object({ type: v.literal("charge"), bill }),
      v.object({ type: v.literal("leave-jail") }),
      v.object({ type: v.literal("effect") }),
      v.object({ type: v.picklist(["auction", "inherit"]), square: deed }),
    ]),
  );
}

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
  if (hasMeter(settings) !== (state.meter !== null) || (state.meter?.level ?? 0) > settings.meterLimit)
    return "state.meter";
  if (hasQuiz(board, settings) !== (state.quiz !== null) || state.quiz?.seen.length === board.quiz.length)
    return "state.quiz";
  if (!agendaFits(view)) return "state.agenda";
  if (state.result) return state.decision ? "state.result" : undefined;
  if (seats - state.exits.length < Math.min(isTeamGame(settings) ? 1 : 2, seats)) return "state.exits";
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
