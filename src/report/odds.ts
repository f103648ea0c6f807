import { landingOdds } from "../bots/odds.ts";
import { type Edition, inLanguage } from "../edition/model/edition.ts";
import { layoutOf } from "../engine/board.ts";
import type { Settings } from "../engine/settings.ts";
import type { Language } from "../i18n/locales.ts";
import { inColumns, paragraphs } from "./text.ts";
import { ReportWording } from "./wording.ts";

const LONGEST_BAR = 24;

/** The long-run share of throws that end on each square. */
export interface Odds {
  readonly squares: readonly { readonly name: string; readonly probability: number }[];
  readonly inJail: number;
}

export function oddsOf(edition: Edition, settings: Settings, language: Language): Odds {
  const { squares, inJail } = landingOdds(layoutOf(edition), settings);
  const names = edition.squares.map(({ name }) => inLanguage(name, language));
  return { squares: names.map((name, index) => ({ name, probability: squares[index] ?? 0 })), inJail };
}

export function oddsAsText(edition: Edition, { squares, inJail }: Odds, language: Language): string {
  const words = new ReportWording(language);
  const { say } = words;
  const percent = words.digits(3, { style: "percent" });
  const most = Math.max(...squares.map(({ probability }) => probability), inJail);
  const row = (number: string, label: string, share: number): string[] => [
    `${number.padStart(String(squares.length).length)}  ${label}`,
    percent(share),
    "█".repeat(Math.round((LONGEST_BAR * share) / most)).padEnd(LONGEST_BAR),
  ];
  const table = [
    [say("square"), say("throws"), ""],
    ...squares.map((square, index) => row(String(index + 1), square.name, square.probability)),
    ...(inJail > 0 ? [row("", say("inJail"), inJail)] : []),
  ];
  return paragraphs([[inLanguage(edition.name, language), say("odds")], ...inColumns([table])]);
}
