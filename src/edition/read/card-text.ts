// Signs that a card's text and its columns disagree. They raise a doubt, and never decide an effect.
import { amountsIn, EFFECT_SPECS, type Effect } from "../../engine/board.ts";
import { patternFor } from "../../i18n/sheet-words.ts";
import type { NamedCard } from "../model/edition.ts";
import { CURRENCIES, parseWhole } from "../model/typed-text.ts";
import { TIMES_THROW } from "./card-words.ts";
import type { Targets } from "./kind-cells.ts";
import type { Row } from "./row.ts";

/** Each `${…}` names a phrase in sheets.json. */
function regex(parts: TemplateStringsArray, ...phrases: Parameters<typeof patternFor>[0][]): RegExp {
  return new RegExp(String.raw(parts, ...phrases.map(patternFor)), "i");
}

export const OTHER_PLAYERS = regex`\b${"each"} \S*${"player"}`;
// As an order or said of the player, so that "the neighbours pay you" is not a payment.
const PAYS = regex`(?:^|[.!:] |\b${"you"} (?:${"must"} )?)${"pay"}\b`;
const RECEIVES = regex`(?:^|[.!:] |\b${"you"} (?:${"must"} )?)${"receive"}\b`;
const EXPENSE = regex`${"expense"}`;
const MOVES = regex`\b${"move"}\b|(?:^|[.!:] )${"moveOrder"}\b`;
const [BACK, FORWARD] = [regex`\b${"back"}\b`, regex`\b${"forward"}\b`];
const PER_BUILDING = regex`\b${"per"} ${"building"}\b`;
const MEANS_TEST = regex`\b${"assets"}\b`;
const NUMBER = String.raw`\d(?:[\d.,]*\d)?(?: \d{3}\b)*`;
const BEFORE_SUM = String.raw`\p{Sc}|\b${patternFor("beforeSum")}`;
const SUMS = new RegExp(String.raw`(?<=(?:${BEFORE_SUM}) ?)${NUMBER}|${NUMBER}(?= ?(?:${CURRENCIES})(?!\p{L}))`, "giu");
const COUNTS = (["one", "two", "three", "four", "five", "six"] as const).map((count) => regex`^${count}$`);
const STEPS = regex`(?:^| )(\d+|${"one"}|${"two"}|${"three"}|${"four"}|${"five"}|${"six"}) ${"squares"}\b`;
const DESTINATION = regex`\b${"moveTo"} ["“]?(.+)`;

/** Warns, once for each card, where its text says something other than what is played. */
export function compareWithText(row: Row, { effect, text }: NamedCard, squares: Targets["squares"]): void {
  for (const card of Object.values(text)) {
    const [amount = 0] = amountsIn(EFFECT_SPECS, effect);
    const values = { card, amount, effect: row.peek("Effect") };
    if ((effect.kind === "pay" || effect.kind === "move-to-nearest") && TIMES_THROW.test(card)) {
      const [wanted, factor] =
        effect.kind === "pay" ? ["Pay times throw", 0] : ["Move to nearest times throw", effect.rentFactor];
      row.warn(factor > 1 ? "Rent factor" : "Effect", {
        key: "text-says-times-throw",
        values: { ...values, wanted, factor },
      });
    } else if (saysMore(card, effect)) row.warn("Effect", { key: "text-says-more", values });
    else if (saysOpposite(card, effect)) row.warn("Effect", { key: "text-says-opposite", values });
    else if (namesOtherSum(card, effect)) row.warn("Amount", { key: "text-says-other-sum", values });
    else if (namesOtherMove(card, effect, squares))
      row.warn(effect.kind === "move-by" ? "Steps" : "Target", { key: "text-says-other-move", values });
    else continue;
    return;
  }
}

function saysMore(card: string, { kind }: Effect): boolean {
  if (kind !== "receive" && kind !== "pay") return false;
  return (
    MOVES.test(card) ||
    OTHER_PLAYERS.test(card) ||
    (/\d/.test(card) && (PER_BUILDING.test(card) || MEANS_TEST.test(card)))
  );
}

function saysOpposite(card: string, effect: Effect): boolean {
  if (effect.kind === "move-by") {
    const [back, forward] = [BACK.test(card), FORWARD.test(card)];
    return STEPS.test(card) && back !== forward && back !== effect.steps < 0;
  }
  if (!("amount" in effect) || !/\d/.test(card)) return false;
  const [pays, receives] = [PAYS.test(card), RECEIVES.test(card)];
  // One may get a fine, or collect a parcel.
  if (effect.kind.startsWith("pay")) return receives && !EXPENSE.test(card);
  return pays && !receives;
}

function namesOtherSum(card: string, effect: Effect): boolean {
  const played = amountsIn(EFFECT_SPECS, effect).slice(0, 1);
  const named = (card.match(SUMS) ?? []).map(parseWhole);
  return named.length > 0 && played.some((sum) => !named.includes(sum));
}

function namesOtherMove(card: string, effect: Effect, squares: Targets["squares"]): boolean {
  if (effect.kind === "move-by") {
    const count = STEPS.exec(card)?.[1]?.toLowerCase();
    if (count === undefined) return false;
    return (parseWhole(count) ?? COUNTS.findIndex((word) => word.test(count)) + 1) !== Math.abs(effect.steps);
  }
  const rest = DESTINATION.exec(card)?.[1]?.toLowerCase();
  if (effect.kind !== "move-to" || rest === undefined) return false;
  const isNamed = (square: Targets["squares"][number] | undefined): boolean =>
    Object.values(square?.name ?? {}).some((name) => rest.startsWith(name.toLowerCase()));
  return !isNamed(squares[effect.square]) && squares.some(isNamed);
}
