import { landingOdds } from "../bots/odds.ts";
import { inLanguage } from "../edition/edition.ts";
import { layoutOf } from "../engine/board.ts";
import type { Language } from "../i18n/locales.ts";
import { inColumns, paragraphs } from "../report/text.ts";
import { Words } from "../report/wording.ts";
import { editionOrFail, type RuleFlags, settingsOrFail } from "./rules.ts";

const LONGEST_BAR = 24;

export interface OddsFlags extends RuleFlags {
  readonly json?: boolean;
}

/** Prints the long-run share of throws that end on each square. */
export function odds(name: string, flags: OddsFlags, language: Language): void {
  const edition = editionOrFail(name, language);
  const { squares: shares, inJail } = landingOdds(layoutOf(edition), settingsOrFail(edition, flags, language));
  const squares = edition.squares.map((square, index) => ({
    name: inLanguage(square.name, language),
    probability: shares[index] ?? 0,
  }));
  if (flags.json) {
    process.stdout.write(`${JSON.stringify({ squares, inJail }, null, 2)}\n`);
    return;
  }
  const words = new Words(language);
  const { say } = words;
  const percent = words.digits(3, { style: "percent" });
  const most = Math.max(...shares, inJail);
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
  process.stdout.write(paragraphs([[inLanguage(edition.name, language), say("odds")], ...inColumns([table])]));
}
