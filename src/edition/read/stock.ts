// What an edition gets where its files are silent. It gets each text in every language that has it.
import type { Effect, Square } from "../../engine/board.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../engine/settings.ts";
import { inEachLanguage } from "../../i18n/sheet-words.ts";
import type { NamedCard, Text } from "../model/edition.ts";
import { LIMITS } from "../model/limits.ts";
import type { Filling } from "../model/problem.ts";
import type { Round } from "./fill-board.ts";

export const SHIPPING_LINES = "Transport";
export const BREWERIES = "Businesses";

/** The length of board on which a lap pays the price of an average property. */
const USUAL_LAP = 40;

export function stockGroupName(key: string): Text {
  if (key === BREWERIES) return inEachLanguage("stock", "businesses");
  if (!/^\d{1,9}$/.test(key)) return { en: key };
  const names = Object.entries(inEachLanguage("stock", "group"));
  return Object.fromEntries(names.map(([language, name]) => [language, name.replace("#", key)]));
}

function pricesOf(squares: readonly Square[]): { total: number; mean: number } {
  const prices = squares.flatMap((square) => (square.kind === "property" ? [square.price] : []));
  const total = prices.reduce((sum, price) => sum + price, 0);
  return { total, mean: total / Math.max(1, prices.length) };
}

/** The stated settings, with sums to suit the board where there are none. */
export function scaledSettings(
  squares: readonly Square[],
  stated: Partial<Settings>,
  round: Round,
  filled: Filling[],
): Settings {
  const { total, mean } = pricesOf(squares);
  const scaled = (key: Filling["key"], sum: number): number => {
    filled.push({ key, values: { sum: round(sum) } });
    return round(sum);
  };
  const hasJail = squares.some(({ kind }) => kind === "jail");
  return {
    ...DEFAULT_SETTINGS,
    ...stated,
    startingCash: stated.startingCash ?? [scaled("startingCash", Math.max(total / 4, 4 * mean))],
    startBonus: stated.startBonus ?? scaled("startBonus", (mean * squares.length) / USUAL_LAP),
    jailFine: stated.jailFine ?? (hasJail ? scaled("jailFine", mean / 4) : DEFAULT_SETTINGS.jailFine),
  };
}

/** Cards for each deck that the board draws from. */
export function stockDeck(squares: readonly Square[], round: Round, filled: Filling[]): NamedCard[] {
  const decks = [...new Set(squares.flatMap((square) => (square.kind === "chance" ? [square.deck] : [])))];
  if (decks.length === 0) return [];
  const { mean } = pricesOf(squares);
  const share = (part: number): number => round(mean * part);
  const stock: [Effect, Parameters<typeof inEachLanguage<"stock">>[1]][] = [
    [{ kind: "receive", amount: share(1 / 4) }, "coat"],
    [{ kind: "pay", amount: share(1 / 4) }, "roof"],
    [{ kind: "receive", amount: share(1 / 8) }, "marrow"],
    [{ kind: "pay", amount: share(1 / 8) }, "libraryBook"],
    [{ kind: "receive", amount: share(1 / 2) }, "loft"],
    [{ kind: "pay", amount: share(1 / 2) }, "boiler"],
    [{ kind: "collect-from-each", amount: share(1 / 20) }, "iceCreams"],
    [{ kind: "pay-each", amount: share(1 / 20) }, "cake"],
    [{ kind: "move-by", steps: 3 }, "lift"],
    [{ kind: "move-by", steps: -2 }, "glove"],
    [{ kind: "move-to", square: 0 }, "greenLights"],
  ];
  if (squares.some(({ kind }) => kind === "jail")) {
    stock.push([{ kind: "go-to-jail" }, "fountain"], [{ kind: "release" }, "guard"]);
  }
  const each = stock.slice(0, Math.floor(LIMITS.cards / decks.length));
  filled.push({ key: "deck", values: { count: each.length } });
  return decks
    .toSorted((a, b) => a - b)
    .flatMap((deck) => each.map(([effect, story]) => ({ deck, effect, text: inEachLanguage("stock", story) })));
}
