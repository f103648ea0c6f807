// What a move would bring, in a few words.
import { squareAfter } from "../engine/board.ts";
import { buildRefusal } from "../engine/building.ts";
import { payable } from "../engine/debt.ts";
import { wouldAvert } from "../engine/meter.ts";
import { lapBonus } from "../engine/movement.ts";
import { rentOn, rentWaiver } from "../engine/rent.ts";
import { BANK } from "../engine/state.ts";
import { deedAt, groupAt, holdingAt, missing, playerAt, type View } from "../engine/view.ts";
import { describeEffect } from "./narration.ts";
import type { Wording } from "./wording.ts";

export function describeDestination(words: Wording, view: View, seat: number, steps: number): string {
  const { position, cash } = playerAt(view, seat);
  const square = squareAfter(view.board, position, steps);
  const bonus = position + steps >= view.board.squares.length ? lapBonus(view, square === 0) : 0;
  const effect = view.board.effects[square];
  const parts = [
    bonus > 0 && words.say("detail.bonus", { amount: words.money(bonus) }),
    describeLanding(words, view, seat, square, cash + bonus),
    effect && describeEffect(words, effect).replace(/\.$/, ""),
  ];
  return words.joined(";", parts) || words.say("detail.nothing");
}

function describeLanding(words: Wording, view: View, seat: number, index: number, cash: number): string {
  const square = view.board.squares[index] ?? missing("square", index);
  switch (square.kind) {
    case "property":
      return holdingAt(view, index).owner === BANK
        ? describeSale(words, view, seat, index, cash)
        : describeVisit(words, view, seat, index, cash);
    case "chance":
      return words.say("detail.card");
    case "quiz":
      return words.say("detail.quiz");
    case "tax":
      return words.say("detail.tax", { amount: words.money(payable(view, square.amount, cash)) });
    case "go-to-jail":
      return words.say("kindName.go-to-jail");
    case "rest":
      return view.state.pot > 0 ? words.say("detail.bonus", { amount: words.money(view.state.pot) }) : "";
    case "start":
    case "jail":
    case "effect":
      return "";
  }
}

/** The price, and who is collecting the group. */
function describeSale(words: Wording, view: View, seat: number, square: number, cash: number): string {
  const { group, price } = deedAt(view, square);
  const sum = words.money(price);
  const amount = price > cash ? words.say("detail.beyond-means", { amount: sum }) : sum;
  const owners = groupAt(view, group).map((member) => holdingAt(view, member).owner);
  const holders = [...new Set(owners)]
    .filter((owner) => owner !== BANK)
    .map((owner) =>
      words.say("detail.holds", {
        isOwn: owner === seat,
        name: words.name(owner),
        held: owners.filter((other) => other === owner).length,
        total: owners.length,
      }),
    );
  const averts = price <= cash && wouldAvert(view, square) ? [words.say("detail.averts")] : [];
  return words.joined(";", [
    words.say("detail.for-sale", { groupName: words.group(group), amount }),
    ...holders,
    ...averts,
  ]);
}

function describeVisit(words: Wording, view: View, seat: number, square: number, cash: number): string {
  const { owner } = holdingAt(view, square);
  if (owner === seat)
    return words.say("detail.own", {
      mayBuild: view.settings.building === "landing" && !buildRefusal(view, seat, square),
    });
  if (rentWaiver(view, square)) return words.say("detail.no-rent");
  const { amount } = rentOn(view, square, view.state.dice[0] + view.state.dice[1]);
  return words.say("detail.rent", { owner: words.name(owner), amount: words.money(payable(view, amount, cash)) });
}
