import { type Board, type Effect, NOWHERE } from "./board.ts";
import { buildingCount } from "./building.ts";
import type { Chance } from "./chance.ts";
import { charge } from "./debt.ts";
import { sendToJail } from "./jail.ts";
import { pay, treasury } from "./money.ts";
import { BANK, type Payment, type ReadonlyState } from "./state.ts";
import { missing, playerAt, seatsAfter, type World } from "./view.ts";
import { assets } from "./worth.ts";

/** Every deck, without the cards that players hold. */
export function shuffleDecks({ cards }: Board, { players }: ReadonlyState, chance: Chance): number[][] {
  const decks: number[][] = [];
  const isAnyHeld = players.some((player) => player.cards.length > 0);
  cards.forEach(({ deck }, card) => {
    while (decks.length <= deck) decks.push([]);
    if (!isAnyHeld || !players.some((player) => player.cards.includes(card))) decks[deck]?.push(card);
  });
  return decks.map((deck) => chance.shuffled(deck));
}

/** Draws a card and carries out all of it but a walk, which is left to the caller. */
export function drawCard(world: World, seat: number, deckNumber: number): Effect {
  const deck = world.decks[deckNumber] ?? missing("deck", deckNumber);
  const drawn =
    world.settings.cardDraw === "random" ? deck.splice(world.chance.below(deck.length), 1)[0] : deck.shift();
  const card = drawn ?? missing("card left in deck", deckNumber);
  const { effect } = world.board.cards[card] ?? missing("card", card);
  world.events.push({ type: "card-drawn", seat, card });
  if (effect.kind === "release") {
    playerAt(world, seat).cards = [...playerAt(world, seat).cards, card];
    world.events.push({ type: "card-moved", card, from: BANK, to: seat });
  } else {
    deck.push(card);
    carryOut(world, seat, effect, NOWHERE);
  }
  return effect;
}

/** Does all of an effect but a walk. `square` is the one that carries it, or NOWHERE for a card's. */
export function carryOut(world: World, seat: number, effect: Effect, square: number): void {
  const { state } = world;
  switch (effect.kind) {
    case "receive":
      return pay(world, BANK, seat, effect.amount, "card", square);
    case "pay":
      return charge(world, cardBill(seat, treasury(world), effect.amount, square));
    case "pay-times-throw":
      return charge(world, cardBill(seat, treasury(world), effect.amount * (state.dice[0] + state.dice[1]), square));
    case "collect-from-each":
    case "pay-each":
      for (const other of seatsAfter(world, seat).slice(0, -1).toReversed()) {
        const [from, to] = effect.kind === "pay-each" ? [seat, other] : [other, seat];
        state.agenda.push({ type: "charge", bill: cardBill(from, to, effect.amount, square) });
      }
      return;
    case "pay-per-building": {
      const { houses, hotels } = buildingCount(world, seat);
      return charge(world, cardBill(seat, treasury(world), houses * effect.house + hotels * effect.hotel, square));
    }
    case "grant":
      if (assets(world, seat) <= effect.assetLimit) pay(world, BANK, seat, effect.amount, "card", square);
      else world.events.push({ type: "grant-missed", seat });
      return;
    case "go-to-jail":
      return sendToJail(world, seat);
    case "miss-a-turn":
      state.turnsToMiss = [...(state.turnsToMiss ?? []), seat];
      return;
    case "throw-again":
      state.mayThrow = true;
      // Only doubles in a row lead to jail.
      if (state.dice[0] !== state.dice[1]) state.doubles = 0;
      return;
    case "release":
    case "move-to-nearest-times-throw":
    case "move-by":
    case "move-to":
    case "move-to-nearest":
      return;
    default:
      effect satisfies never;
  }
}

function cardBill(from: number, to: number, amount: number, square: number): Payment {
  return { from, to, amount, reason: "card", square };
}
