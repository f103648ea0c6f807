import { voiceFor } from "../edition/model/languages.ts";
import { printable } from "../edition/model/printable.ts";
import type { Language } from "../i18n/locales.ts";
import { sayIn } from "../i18n/say.ts";
import { FAILED, Failure, WRONG_USAGE } from "../node/failure.ts";
import { editionOrFail } from "../node/load-edition.ts";
import { FIRA_SANS } from "../print/fira-sans.ts";
import { gameToPrint } from "../print/game.ts";
import { listedLetters } from "../print/letters.ts";
import type { PrintOptions } from "../print/options.ts";
import { PAPERS, paperFor } from "../print/paper.ts";
import { printGame } from "../print/print-game.ts";
import { wishOf } from "./language.ts";
import { type RuleFlags, rulesOrFail } from "./rules.ts";
import { writeOutput } from "./write-output.ts";

export interface PrintFlags extends RuleFlags, Partial<Omit<PrintOptions, "language">> {
  readonly out?: string;
  readonly lang?: Language;
}

/** Writes an edition as a PDF to print and cut out. */
export async function print(name: string, flags: PrintFlags, language: Language): Promise<void> {
  const { edition, settings } = rulesOrFail(editionOrFail(name, language), flags, language);
  const paper = flags.paper ?? paperFor(paperLocale());
  const { only, backs = false, oneSheet, scoreSheet, classroom } = flags;
  const game = gameToPrint(edition, settings, {
    language: voiceFor(edition, wishOf(flags, language)).language,
    paper,
    only,
    backs,
    oneSheet,
    scoreSheet,
    classroom,
  });
  const say = sayIn("lab.print", language);
  const path = flags.out ?? `${edition.id}.pdf`;
  // This also keeps a slip from overwriting one of the edition's own files.
  if (!/\.pdf$/i.test(path)) throw new Failure([say("notPdf", { path, id: edition.id })], WRONG_USAGE);

  const { bytes, pages, lacking } = await printGame(game, FIRA_SANS);
  if (pages === 0) throw new Failure([say("noSuchParts", { parts: only?.join(", ") ?? "" })], FAILED);
  writeOutput(path, bytes, language);
  if (lacking.length > 0) process.stderr.write(`${printable(say("lacking", listedLetters(lacking)))}\n`);
  process.stdout.write(`${printable(say("written", { path, pages, backs, paper: PAPERS[paper].name }))}\n`);
}

function paperLocale(): string {
  const { LC_ALL, LC_PAPER, LANG } = process.env;
  // Windows keeps its locale out of the environment.
  return (
    LC_ALL || LC_PAPER || LANG || (process.platform === "win32" ? Intl.DateTimeFormat().resolvedOptions().locale : "")
  );
}
