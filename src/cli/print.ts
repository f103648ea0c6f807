import { printable } from "../edition/model/printable.ts";
import type { Language } from "../i18n/locales.ts";
import { FAILED, Failure, WRONG_USAGE } from "../node/failure.ts";
import { editionOrFail } from "../node/load-edition.ts";
import { writeWhole } from "../node/whole-file.ts";
import { FIRA_SANS } from "../print/fira-sans.ts";
import { gameToPrint } from "../print/game.ts";
import type { PrintOptions } from "../print/options.ts";
import { PAPERS, paperFor } from "../print/paper.ts";
import { printGame } from "../print/print-game.ts";
import { type RuleFlags, rulesOrFail } from "./rules.ts";

const MOST_LISTED = 20;

export interface PrintFlags extends RuleFlags, Partial<Omit<PrintOptions, "language">> {
  readonly out?: string;
}

/** Writes an edition as a PDF to print and cut out. */
export async function print(name: string, flags: PrintFlags, language: Language): Promise<void> {
  const { edition, settings } = rulesOrFail(editionOrFail(name, language), flags, language);
  const paper = flags.paper ?? paperFor(paperLocale());
  const { only, backs = false, oneSheet, scoreSheet, classroom } = flags;
  const game = gameToPrint(edition, settings, { language, paper, only, backs, oneSheet, scoreSheet, classroom });
  const { say } = game;
  const path = flags.out ?? `${edition.id}.pdf`;
  // This also keeps a slip from overwriting one of the edition's own files.
  if (!/\.pdf$/i.test(path)) throw new Failure([say("notPdf", { path, id: edition.id })], WRONG_USAGE);

  const { bytes, pages, lacking } = await printGame(game, FIRA_SANS);
  if (pages === 0) throw new Failure([say("noSuchParts", { parts: only?.join(", ") ?? "" })], FAILED);
  const code = writeWhole(path, bytes);
  if (code) throw new Failure([say("cannotWrite", { path, code })], FAILED);
  if (lacking.length > 0) {
    const letters = lacking.slice(0, MOST_LISTED).map(withCode).join(", ");
    const more = Math.max(0, lacking.length - MOST_LISTED);
    process.stderr.write(`${printable(say("lacking", { letters, more }))}\n`);
  }
  process.stdout.write(`${printable(say("written", { path, pages, backs, paper: PAPERS[paper].name }))}\n`);
}

function paperLocale(): string {
  const { LC_ALL, LC_PAPER, LANG } = process.env;
  // Windows keeps its locale out of the environment.
  return (
    LC_ALL || LC_PAPER || LANG || (process.platform === "win32" ? Intl.DateTimeFormat().resolvedOptions().locale : "")
  );
}

function withCode(character: string): string {
  return `${character} (U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")})`;
}
