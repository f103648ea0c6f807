// An edition with sums that a child can add up.
import { EFFECT_SPECS, type Effect, fieldsOf, layoutOf, type Property } from "../../engine/board.ts";
import { USUAL_THROW } from "../../engine/rent.ts";
import type { Settings } from "../../engine/settings.ts";
import type { Edition, NamedCard, NamedSquare } from "./edition.ts";

const MEAN_PRICE = 10;
const LARGEST_SUM = 100;
/** A short game sees few buildings, so the bare rent has to be worth buying for. */
const LEAST_RENT_SHARE = 1 / 4;

type Shrink = (sum: number) => number;

/** Whole up to 10, in fives up to 50, and then in tens. */
function rounded(sum: number): number {
  const step = sum <= 10 ? 1 : sum <= 50 ? 5 : 10;
  return Math.min(LARGEST_SUM, Math.max(1, Math.round(sum / step) * step));
}

/** Leaves out what only a meter brings into play. Everyone starts with the same. */
export function withSmallSums(edition: Edition, settings: Settings): Edition {
  const prices = layoutOf(edition).deeds.flatMap((deed) => deed?.price ?? []);
  const unit = Math.max(1, meanOf(prices) / MEAN_PRICE);
  const shrink: Shrink = (sum) => sum && rounded(sum / unit);
  const { powers: _powers, crises: _crises, quiz, ...rest } = edition;
  return {
    ...rest,
    squares: edition.squares.map((square) => smallSquare(square, shrink)),
    cards: edition.cards.map((card) => smallCard(card, shrink)),
    ...(quiz && { quiz: quiz.map((asked) => (asked.amount ? { ...asked, amount: shrink(asked.amount) } : asked)) }),
    settings: {
      ...settings,
      startingCash: [shrink(meanOf(settings.startingCash))],
      startBonus: shrink(settings.startBonus),
      jailFine: shrink(settings.jailFine),
      moneyStep: 1,
    },
  };
}

function meanOf(sums: readonly number[]): number {
  return sums.reduce((total, sum) => total + sum, 0) / sums.length;
}

function smallSquare(square: NamedSquare, shrink: Shrink): NamedSquare {
  const carried = square.effect && { effect: smallEffect(square.effect, shrink) };
  if (square.kind === "property") return { ...square, ...smallDeed(square, shrink), ...carried };
  return { ...square, ...(square.kind === "tax" && { amount: shrink(square.amount) }), ...carried };
}

/** A rent by the dice becomes a fixed one. Each rent is above the one before, up to the largest sum. */
function smallDeed(deed: Property, shrink: Shrink): Omit<Property, "kind" | "group"> {
  const price = shrink(deed.price);
  const isByDice = deed.rentBy === "dice";
  let least = rounded(price * LEAST_RENT_SHARE);
  const rents = deed.rents.map((rent) => {
    const small = Math.max(least, shrink(rent * (isByDice ? USUAL_THROW : 1)));
    least = rounded(small + (small < 10 ? 1 : small < 50 ? 5 : 10));
    return small;
  });
  return { price, rents, rentBy: isByDice ? "count" : deed.rentBy, buildCosts: deed.buildCosts.map(shrink) };
}

function sumsIn(effect: Effect): { name: string; value: number }[] {
  return fieldsOf(EFFECT_SPECS, effect).filter(({ type }) => type === "amount" || type === "threshold");
}

function smallEffect(effect: Effect, shrink: Shrink): Effect {
  return { ...effect, ...Object.fromEntries(sumsIn(effect).map(({ name, value }) => [name, shrink(value)])) };
}

/** A story that names the card's sum gets the new one. */
function smallCard(card: NamedCard, shrink: Shrink): NamedCard {
  const sums = sumsIn(card.effect).map(({ value }) => value);
  const retold = (story: string): string =>
    story.replace(/\d+(?:[., ]\d{3}(?!\d))*/g, (written) => {
      const sum = Number(written.replace(/\D/g, ""));
      return sums.includes(sum) ? String(shrink(sum)) : written;
    });
  const text = Object.fromEntries(Object.entries(card.text).map(([language, story]) => [language, retold(story)]));
  return { ...card, text, effect: smallEffect(card.effect, shrink) };
}
