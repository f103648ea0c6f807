import type { Language } from "../i18n/locales.ts";
import { sayIn } from "../i18n/say.ts";
import { FAILED, Failure } from "../node/failure.ts";
import { writeWhole } from "../node/whole-file.ts";

/** Writes the file that a command was asked for, or fails with the cause. */
export function writeOutput(path: string, bytes: Uint8Array, language: Language): void {
  const code = writeWhole(path, bytes);
  if (code) throw new Failure([sayIn("lab.print", language)("cannotWrite", { path, code })], FAILED);
}
