import { landingOdds } from "../bots/odds.ts";
import { type Edition, inLanguage } from "../edition/edition.ts";
import { layoutOf } from "../engine/board.ts";
import type { Settings } from "../engine/settings.ts";
import type { Language } from "../i18n/locales.ts";
import { inColumns, paragraphs } from "./text.ts";
import { ReportWording } from "./wording.ts";

const LONGEST_BAR = 24;

/** The long-run share of throws that end on each square. */
export function oddsAsJson(
  edition: Edition,
  settings: Settings,
  language: Language,
): { squares: { name: string; probability: number }[]; inJail: number } {
  const { squares: shares, inJail } = landingOdds(layoutOf(edition), settings);
  const squares = edition.squares.map(({ name }, index) => ({
    name: inLanguage(name, language),
    probability: shares[index] ?? 0,
  }));
  return { squares, inJail };
}

export function oddsAsText(edition: Edition, settings: Settings, language: Language): string {
  const { squares, inJail } = oddsAsJson(edition, settings, language);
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
