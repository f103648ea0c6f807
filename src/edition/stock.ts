// What an edition gets where its files are silent. The texts are edition data, in the form that any edition has them.
import type { Effect, Square } from "../engine/board.ts";
import { DEFAULT_SETTINGS, type Settings } from "../engine/settings.ts";
import type { NamedCard, Text } from "./edition.ts";
import { LIMITS } from "./limits.ts";
import type { Filling } from "./problem.ts";
import type { Round } from "./rounding.ts";

export const SHIPPING_LINES = "Transport";
export const BREWERIES = "Businesses";

/** The length of board on which a lap pays the price of an average property. */
const USUAL_LAP = 40;

export function stockGroupName(key: string): Text {
  if (key === BREWERIES) return { en: key, da: "Virksomheder" };
  return /^\d{1,9}$/.test(key) ? { en: `Group ${key}`, da: `Gruppe ${key}` } : { en: key };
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
  const stock: [Effect, string, string][] = [
    [
      { kind: "receive", amount: share(1 / 4) },
      "An old coat turns out to have a full pocket.",
      "En gammel frakke viser sig at have en fuld lomme.",
    ],
    [
      { kind: "pay", amount: share(1 / 4) },
      "The roof has found a new way to leak.",
      "Taget har fundet en ny måde at dryppe på.",
    ],
    [{ kind: "receive", amount: share(1 / 8) }, "Your marrow wins first prize.", "Dit græskar vinder førstepræmien."],
    [
      { kind: "pay", amount: share(1 / 8) },
      "That library book was due last spring.",
      "Biblioteksbogen skulle have været afleveret sidste forår.",
    ],
    [
      { kind: "receive", amount: share(1 / 2) },
      "The picture in the loft is worth something after all.",
      "Billedet på loftet er alligevel noget værd.",
    ],
    [{ kind: "pay", amount: share(1 / 2) }, "The boiler retires without notice.", "Fyret går på pension uden varsel."],
    [
      { kind: "collect-from-each", amount: share(1 / 20) },
      "You fetched the ice creams.",
      "Det var dig, der hentede is.",
    ],
    [{ kind: "pay-each", amount: share(1 / 20) }, "You promised cake, and forgot.", "Du lovede kage og glemte det."],
    [{ kind: "move-by", steps: 3 }, "A neighbour gives you a lift.", "En nabo giver dig et lift."],
    [{ kind: "move-by", steps: -2 }, "You have dropped a glove.", "Du har tabt en vante."],
    [{ kind: "move-to", square: 0 }, "Every light is green.", "Der er grønt hele vejen."],
  ];
  if (squares.some(({ kind }) => kind === "jail")) {
    stock.push(
      [{ kind: "go-to-jail" }, "The fountain was not meant for swimming.", "Springvandet var ikke til at bade i."],
      [{ kind: "release" }, "The guard owes you a favour.", "Vagten skylder dig en tjeneste."],
    );
  }
  const each = stock.slice(0, Math.floor(LIMITS.cards / decks.length));
  filled.push({ key: "deck", values: { count: each.length } });
  return decks
    .toSorted((a, b) => a - b)
    .flatMap((deck) => each.map(([effect, en, da]) => ({ deck, effect, text: { en, da } })));
}
