// Signs that a card's text and its columns disagree. They raise a doubt, and never decide an effect.
import { amountsIn, EFFECT_SPECS, type Effect } from "../engine/board.ts";
import type { NamedCard } from "./edition.ts";
import type { Targets } from "./kind-cells.ts";
import type { Row } from "./row.ts";
import { CURRENCIES, parseWhole } from "./values.ts";

export const OTHER_PLAYERS = /\b(?:hver|alle|each|every|other|andre) \S*(?:spille|player)/i;

/** The words as an order or said of the player, so that "the neighbours pay you" is not a payment. */
function told(words: string): RegExp {
  return new RegExp(String.raw`(?:^|[.!:] |\b(?:you|du|de) (?:must |skal )?)(?:${words})\b`, "i");
}

const PAYS = told("pay|lose|betal|betale|betaler");
const RECEIVES = told("receive|collect|get|win|modtag|modtager|får|vinder|hæv|indkass[eé]r");
const MOVES =
  /\bryk\b|\badvance to\b|(?:^|[.!:] )(?:move|advance|flyt|go (?:back \d|to (?:start|jail))|gå i fængsel)\b/i;
const PER_BUILDING = /\b(?:per|pr\.?|each|every|hvert) (?:house|hus|hotel)\b/i;
const MEANS_TEST = /\b(?:formue|assets|net worth)\b/i;
const NUMBER = String.raw`\d(?:[\d.,]*\d)?(?: \d{3}\b)*`;
const BEFORE_SUM = String.raw`\p{Sc}|\bkr\.?|\b(?:pay|receive|collect|betal|modtag|(?:fine|fee|prize) of|bøde på)`;
const SUMS = new RegExp(String.raw`(?<=(?:${BEFORE_SUM}) ?)${NUMBER}|${NUMBER}(?= ?(?:${CURRENCIES})(?!\p{L}))`, "giu");
const COUNTS = ["one|et|ét", "two|to", "three|tre", "four|fire", "five|fem", "six|seks"];
const STEPS = new RegExp(String.raw`(?:^| )(\d+|${COUNTS.join("|")}) (?:felt|felter|squares?|spaces?)\b`, "i");
const DESTINATION = /\b(?:advance to|move to|ryk frem til|ryk til) ["“]?(.+)/i;

/** Warns, once for each card, where its text says something other than what is played. */
export function compareWithText(row: Row, { effect, text }: NamedCard, squares: Targets["squares"]): void {
  for (const card of Object.values(text)) {
    const [amount = 0] = amountsIn(EFFECT_SPECS, effect);
    const values = { card, amount, effect: row.peek("Effect") };
    if (saysMore(card, effect)) row.warn("Effect", { key: "text-says-more", values });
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
    const [back, forward] = [
      /\b(?:back|backwards?|tilbage)\b/i.test(card),
      /\b(?:forwards?|advance|frem)\b/i.test(card),
    ];
    return STEPS.test(card) && back !== forward && back !== effect.steps < 0;
  }
  if (!("amount" in effect) || !/\d/.test(card)) return false;
  const [pays, receives] = [PAYS.test(card), RECEIVES.test(card)];
  // One may get a fine, or collect a parcel.
  if (effect.kind.startsWith("pay"))
    return receives && !/pay|betal|fine|bøde|bill|regning|cost|kost|ticket/i.test(card);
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
    return (
      (parseWhole(count) ?? COUNTS.findIndex((words) => words.split("|").includes(count)) + 1) !==
      Math.abs(effect.steps)
    );
  }
  const rest = DESTINATION.exec(card)?.[1]?.toLowerCase();
  if (effect.kind !== "move-to" || rest === undefined) return false;
  const isNamed = (square: Targets["squares"][number] | undefined): boolean =>
    Object.values(square?.name ?? {}).some((name) => rest.startsWith(name.toLowerCase()));
  return !isNamed(squares[effect.square]) && squares.some(isNamed);
}
