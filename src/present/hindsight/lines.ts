// What counts as one decision, and what else could have been done.
import { ACCEPT, type Bot, BUY, DECLINE, PAY_FINE, ROLL, USE_CARD } from "../../bots/bot.ts";
import { type Action, isInterruption } from "../../engine/actions.ts";
import { usualBid } from "../../engine/auction.ts";
import { DECISION_SPECS, type Decision, sumAtStake } from "../../engine/decisions.ts";
import { Game, putsOut } from "../../engine/game.ts";
import { stepsThrown } from "../../engine/movement.ts";
import { deedsOf } from "../../engine/ownership.ts";
import { refusalOf } from "../../engine/refusal.ts";
import { deedAt, type View } from "../../engine/view.ts";
import type { Move } from "../../match/record.ts";

/** Actions in a row, each by whoever then has the decision. A throw can only come last, and names no dice. */
export type Line = readonly Action[];

const MOST_SITES = 3;
const LONGEST_PLAN = 40;

/**
 * The decision that begins with a move; undefined if it came to nothing. All that a player does before a throw is one
 * decision, since a mortgage can only be judged with what it paid for.
 */
export function lineTaken(moves: readonly Move[], index: number, decision: Decision): Line | undefined {
  const action = moves[index]?.action;
  // A quiz tests knowledge, not judgement.
  if (!action || isInterruption(action) || decision.type === "quiz") return undefined;
  // A wrong answer to it may undo a purchase.
  if (action.type === "buy" && !moves.slice(index, index + 2).some(movesDeed)) return undefined;
  if (action.type === "offer") return moves[index + 1]?.action.type === "accept" ? [action, ACCEPT] : undefined;
  if (decision.type === "turn") return untilThrow(moves, index);
  if (action.type === "raise" || action.type === "mortgage" || action.type === "sell") return undefined;
  if (action.type === "bid") {
    const replies = restOfAuction(moves, index).map((move) => move.action);
    const isOutbid = replies.some(({ type }, place) => place > 0 && type === "bid");
    return isOutbid ? undefined : [action, ...replies.filter(({ type }) => type === "decline")];
  }
  // One who passes in order to get it at auction is judged by the bid.
  if (decision.type === "buy" && moves[index]?.events.some(({ type }) => type === "auction-opened")) {
    const lastBid = restOfAuction(moves, index).findLast((move) => move.action.type === "bid");
    if (lastBid?.seat === decision.seat) return undefined;
  }
  return [action];
}

function movesDeed({ events }: Move): boolean {
  return events.some(({ type }) => type === "deed-moved");
}

function untilThrow(moves: readonly Move[], index: number): Line | undefined {
  const line: Action[] = [];
  for (let move = moves[index]; move && !move.standIn; move = moves[index + line.length]) {
    const { action, events } = move;
    if (action.type === "roll") return [...line, ROLL];
    if (action.type === "offer" || isInterruption(action) || move.seat !== moves[index]?.seat) break;
    line.push(action);
    if (events.some(({ type }) => type === "ended")) return line;
  }
  return undefined;
}

function restOfAuction(moves: readonly Move[], index: number): Move[] {
  const rest: Move[] = [];
  for (let move = moves[index]; move; move = moves[index + rest.length]) {
    rest.push(move);
    if (movesDeed(move) || move.events.some(({ type }) => type === "auction-unsold")) break;
  }
  return rest;
}

/** The other sensible answers. No offer is among them, since nobody can say that it would have been taken. */
export function otherLines(view: View, decision: Decision, taken: Line, steady: Bot): Line[] {
  const lines = new Map(candidates(view, decision, taken, steady).map((line) => [JSON.stringify(line), line]));
  lines.delete(JSON.stringify(taken));
  return [...lines.values()].filter(
    ([first]) => first && !refusalOf(view, decision.seat, first) && !putsOut(view, decision.seat, first),
  );
}

function candidates(view: View, decision: Decision, taken: Line, steady: Bot): Line[] {
  const [first] = taken;
  if (first?.type === "offer") return [[first, DECLINE]];
  const plain = DECISION_SPECS[decision.type].answers.map((type): Line => [{ type }]);
  const raise: Action = { type: "raise", amount: sumAtStake(view, decision) };
  switch (decision.type) {
    case "turn": {
      const steps = taken.length > 1 ? [] : [PAY_FINE, USE_CARD, ...sites(view, decision.seat)];
      return [[ROLL], planOf(view, decision.seat, steady), ...steps.map((step) => [step, ROLL])];
    }
    case "buy":
      return refusalOf(view, decision.seat, BUY) ? [[DECLINE], [raise, BUY]] : plain;
    case "bid":
      return first?.type === "bid" ? plain : [[{ type: "bid", amount: usualBid(view, decision.auction) }]];
    case "move": {
      const walked = first?.type === "move" ? first.steps : Math.max(...stepsThrown(view));
      return stepsThrown(view).flatMap((steps) => (steps === walked ? [] : [[{ type: "move", steps }]]));
    }
    case "build":
      return [...plain, [{ type: "build", square: decision.square }]];
    case "inherit":
      return [...plain, [{ type: "unmortgage", square: decision.square }]];
    case "debt":
      return [[raise]];
    case "quiz":
      return [];
    case "rent":
    case "tax":
    case "offer":
      return plain;
  }
}

/** One building in each of a few groups. */
function sites(view: View, seat: number): Action[] {
  const byGroup = new Map<number, Action>();
  for (const square of deedsOf(view, seat)) {
    const action: Action = { type: "build", square };
    if (!refusalOf(view, seat, action)) byGroup.set(deedAt(view, square).group, action);
  }
  return [...byGroup.values()].slice(-MOST_SITES);
}

/** What `steady` would do before its throw, short of trading. */
function planOf(view: View, seat: number, steady: Bot): Line {
  const game = Game.imagine(view, "");
  const plan: Action[] = [];
  while (game.decision?.type === "turn" && plan.length < LONGEST_PLAN) {
    const action = steady.decide(game.view, game.decision);
    if (action.type === "roll" || action.type === "offer" || !game.apply(seat, action).ok) break;
    plan.push(action);
  }
  return [...plan, ROLL];
}
