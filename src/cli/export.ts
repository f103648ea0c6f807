import { readFileSync, statSync } from "node:fs";
import { voiceFor } from "../edition/model/languages.ts";
import { LIMITS } from "../edition/model/limits.ts";
import { printable } from "../edition/model/printable.ts";
import { EXPORT_FILE, parseExport } from "../formats/export.ts";
import { makeExport, type Player } from "../formats/make-export.ts";
import type { Language } from "../i18n/locales.ts";
import { sayIn } from "../i18n/say.ts";
import { FAILED, Failure, WRONG_USAGE } from "../node/failure.ts";
import { editionOrFail } from "../node/load-edition.ts";
import { builtFile } from "../node/package-files.ts";
import { attempt } from "../node/whole-file.ts";
import { requireLanguage, wishOf } from "./language.ts";
import { writeOutput } from "./write-output.ts";

export interface ExportFlags {
  readonly out?: string;
  readonly lang?: Language;
}

/** An earlier export is replaced, but not a page of the user's own, nor a game that this release cannot read. */
function mayReplace(path: string): boolean {
  const stats = attempt(() => statSync(path));
  if (!stats?.isFile() || stats.size === 0) return true;
  const read = stats.size <= LIMITS.exportBytes && attempt(() => parseExport(readFileSync(path)));
  return !!read && (!("key" in read) || read.key === "damaged-export");
}

/** Writes an edition as one page that plays it. */
export function exportGame(name: string, flags: ExportFlags, language: Language): void {
  const edition = editionOrFail(name, language);
  requireLanguage(edition, language);
  const say = sayIn("lab.export", language);
  const path = flags.out ?? `${edition.id}.html`;
  // This also keeps a slip from overwriting one of the edition's own files.
  if (!EXPORT_FILE.test(path)) throw new Failure([say("notHtml", { path, id: edition.id })], WRONG_USAGE);
  if (!mayReplace(path)) throw new Failure([say("taken", { path })], FAILED);

  const player: Player = JSON.parse(readFileSync(builtFile("player.json"), "utf8"));
  const bytes = Buffer.from(makeExport(player, edition, voiceFor(edition, wishOf(flags, language)).language));
  writeOutput(path, bytes, language);
  process.stdout.write(`${printable(say("written", { path, size: Math.ceil(bytes.length / 1000) }))}\n`);
}
