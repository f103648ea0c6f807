import { hasFiller, isBlank, isPrintable, visiblePart } from "../edition/model/printable.ts";
import type { Settings } from "../engine/settings.ts";
import type { Seat } from "./record.ts";

export const LONGEST_NAME = 30;

export type NameFault = "too-short" | "too-long" | "illegal" | "taken";

export function shortestName(settings: Settings): number {
  return settings.names === "word" ? 2 : 1;
}

/** A name as it is stored: the same however its accents and spaces were typed. */
export function tidyName(typed: string): string {
  return typed.normalize("NFC").trim().replace(/ +/g, " ");
}

export function nameFault(name: string, taken: readonly string[], settings: Settings): NameFault | undefined {
  // Accents and vowel signs belong to the letter before them, up to a point.
  const length = Array.from(name.replace(/(?<=\P{M})\p{M}{1,3}/gu, "")).length;
  const isWord = /^(?:[\p{L}\p{Nd}]\p{M}*)*$/u.test(name);
  const isVisible = name === "" || !isBlank(name);
  if (length > LONGEST_NAME) return "too-long";
  if (!isVisible || hasFiller(name) || !(settings.names === "word" ? isWord : isPrintable(name))) return "illegal";
  if (length < shortestName(settings)) return "too-short";
  return taken.some((other) => folded(other) === folded(name)) ? "taken" : undefined;
}

function folded(name: string): string {
  return visiblePart(name).normalize("NFKC").toUpperCase().toLowerCase();
}

/** Digits, and Cyrillic and Greek letters, with the Latin letter that each passes for. Capital I passes for l. */
const LOOKALIKES = new Map(
  ["aаα", "bвβ", "cс", "eеε", "hнη", "jј", "kкκ", "li1іι|", "mмμ", "o0оο", "pрρ", "sѕ", "tтτ", "xхχ", "yу"].flatMap(
    ([latin = "", ...others]) => others.map((other) => [other, latin] as const),
  ),
);

/** Whether two names differ only in spaces, punctuation, accents or letters that look alike. */
export function resembles(name: string, other: string): boolean {
  const outline = (text: string): string =>
    Array.from(folded(text).normalize("NFD"), (letter) => LOOKALIKES.get(letter) ?? letter)
      .join("")
      .replace(/[\u0300-\u036f\p{P}\p{Z}]/gu, "");
  return outline(name) === outline(other);
}

const BOT_NAMES = ["RoboFox", "RoboOwl", "RoboBee", "RoboElk", "RoboCod", "RoboHen"];

/** The seats with a computer player added for each level, under names that nobody has. */
export function withBots(seats: readonly Seat[], levels: readonly string[]): Seat[] {
  const free = BOT_NAMES.filter((name) => !seats.some((seat) => folded(seat.name) === folded(name)));
  return [...seats, ...levels.map((bot, index) => ({ name: free[index] ?? "Robo", bot }))];
}
