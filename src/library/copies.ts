// The engine's things in the library's terms. Nothing here shares an object with the game.
import { type Edition, inLanguage } from "../edition/model/edition.ts";
import type { Action as EngineAction } from "../engine/actions.ts";
import { buildCost } from "../engine/building.ts";
import { type Decision as EngineDecision, sumAtStake } from "../engine/decisions.ts";
import { legalActions } from "../engine/legal.ts";
import { crisisAt, meterRise } from "../engine/meter.ts";
import { stepsThrown } from "../engine/movement.ts";
import { BANK } from "../engine/state.ts";
import { type View as EngineView, holdingAt } from "../engine/view.ts";
import { netWorth } from "../engine/worth.ts";
import type { Action, Decision, Offer, Player, Square, View } from "./types.ts";

export function copyView(edition: Edition, view: EngineView): View {
  return { ...copyViewButSquares(edition, view), squares: copySquares(edition, view) };
}

export function copyViewButSquares(edition: Edition, view: EngineView): Omit<View, "squares"> {
  const { round, turns, pot, meter } = view.state;
  const players: Player[] = [];
  for (const { cash, position: square, jailed: inJail, cards, out } of view.state.players)
    players.push({ cash, netWorth: netWorth(view, players.length), square, inJail, releaseCards: cards.length, out });
  if (!meter) return { round, pot, players };
  const crisis = meter.coming && {
    group: groupName(edition, crisisAt(view, meter.coming.crisis).effect.group),
    turns: meter.coming.due - turns + 1,
  };
  const { meterLimit: limit } = view.settings;
  return { round, pot, meter: { level: meter.level, limit, rise: meterRise(view), crisis }, players };
}

export function copySquares(edition: Edition, view: EngineView): Square[] {
  const squares: Square[] = [];
  for (const { name, kind } of edition.squares) {
    const deed = view.board.deeds[squares.length];
    const { owner, level, mortgaged } = holdingAt(view, squares.length);
    squares.push({
      name: inLanguage(name, "en"),
      kind,
      group: deed ? groupName(edition, deed.group) : null,
      price: deed?.price ?? 0,
      rents: deed?.rents.slice() ?? [],
      buildCosts: deed?.buildCosts.slice() ?? [],
      owner: owner === BANK ? null : owner,
      buildings: level,
      mortgaged,
    });
  }
  return squares;
}

function groupName({ groups }: Edition, group: number): string {
  return inLanguage(groups[group]?.name ?? {}, "en");
}

export function copyDecision(edition: Edition, view: EngineView, decision: EngineDecision): Decision {
  const { seat } = decision;
  const cost = sumAtStake(view, decision);
  switch (decision.type) {
    case "build":
      return { type: "build", seat, cost: buildCost(view, decision.square), square: decision.square };
    case "tax":
      return { type: "tax", seat, cost, square: decision.bill.square, alternative: decision.alternative };
    case "offer":
      return { type: "offer", seat, cost: decision.offer.take.cash, offer: copyOffer(decision.offer) };
    case "move":
      return { type: "move", seat, cost, steps: stepsThrown(view) };
    case "quiz": {
      const { text = {}, choices = [] } = edition.quiz?.[decision.question] ?? {};
      const shown = decision.order.map((choice) => inLanguage(choices[choice] ?? {}, "en"));
      return { type: "quiz", seat, cost, text: inLanguage(text, "en"), choices: shown };
    }
    case "bid":
      return { type: "bid", seat, cost, square: decision.auction.square };
    case "rent":
      return { type: "rent", seat, cost, square: decision.bill.square };
    default:
      return "square" in decision
        ? { type: decision.type, seat, cost, square: decision.square }
        : { type: decision.type, seat, cost };
  }
}

export function copyActions(view: EngineView): Action[] {
  const copies: Action[] = [];
  for (const action of legalActions(view)) {
    const copy = copyAction(action);
    if (copy) copies.push(copy);
  }
  const { decision } = view.state;
  if (decision?.type !== "quiz") return copies;
  return [...copies, ...decision.order.map((_, choice): Action => ({ type: "answer", choice })), { type: "decline" }];
}

/** Undefined for what interrupts play, which is not a bot's to do. */
export function copyAction(action: EngineAction): Action | undefined {
  switch (action.type) {
    case "resign":
    case "quit":
    case "timeout":
    case "time-up":
    case "finish-now":
    case "finish-after-round":
      return undefined;
    case "roll":
      return action.dice === undefined ? { type: "roll" } : { type: "roll", dice: [...action.dice] };
    case "build":
    case "sell":
    case "mortgage":
    case "unmortgage":
      return { type: action.type, square: action.square };
    case "bid":
    case "raise":
      return { type: action.type, amount: action.amount };
    case "move":
      return { type: "move", steps: action.steps };
    case "answer": {
      const { choice, text } = action;
      return { type: "answer", ...(choice !== undefined && { choice }), ...(text !== undefined && { text }) };
    }
    case "give-cash":
      return { type: action.type, to: action.to, amount: action.amount };
    case "give-deed":
      return { type: action.type, to: action.to, square: action.square };
    case "offer":
      return { type: "offer", offer: copyOffer(action.offer) };
    default:
      return { type: action.type };
  }
}

/** A user's answer may be anything at all. It is copied, so that what is checked is what is played. */
export function readAction(answer: Action): Action | undefined {
  try {
    return copyAction(answer);
  } catch {
    return undefined;
  }
}

export function copyOffer({ from, to, give, take }: Offer): Offer {
  const side = ({ cash, deeds, cards }: Offer["give"]): Offer["give"] => ({ cash, deeds: [...deeds], cards });
  return { from, to, give: side(give), take: side(take) };
}
