import type { Language } from "../edition/edition.ts";
import type { Fault } from "../online/protocol.ts";
import { online as da } from "./da/online.ts";
import { online as en } from "./en/online.ts";
import { makeSay } from "./say.ts";

/** `longestName` is `LONGEST_NAME`. A guest does not yet know a table's rules, so advice on names holds under any. */
export function describeFault(fault: Fault, language: Language, longestName: number): string {
  const say = makeSay({ en, da }[language], language, { max: longestName });
  return say(fault.error === "name" ? `name.${fault.fault}` : fault.error);
}
