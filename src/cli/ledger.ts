import { realpathSync } from "node:fs";
import { printable } from "../edition/model/printable.ts";
import type { Language } from "../i18n/locales.ts";
import { sayIn } from "../i18n/say.ts";
import { FAILED, Failure } from "../node/failure.ts";
import type { StoredSave } from "../node/save-store.ts";
import { attempt } from "../node/whole-file.ts";
import { ledgerCsv } from "../present/ledger.ts";
import { writeOutput } from "./write-output.ts";

export function writeLedger({ game, file }: StoredSave, path: string, language: Language): void {
  const say = sayIn("terminal.commands", language, { path: printable(path) });
  if (attempt(() => realpathSync(path) === realpathSync(file))) throw new Failure([say("ledgerIsSave")], FAILED);
  writeOutput(path, Buffer.from(ledgerCsv(game, language)), language);
  process.stdout.write(`${say("ledgerWritten")}\n`);
}
