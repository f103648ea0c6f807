import { printable } from "../edition/model/printable.ts";
import type { DiskFault, SaveFault } from "../formats/save.ts";
import type { Language } from "../i18n/locales.ts";
import { type MessageKey, sayIn } from "../i18n/say.ts";

export interface Unreadable {
  readonly file: string;
  readonly fault: SaveFault;
}

export interface StoreFailure extends DiskFault {
  readonly file: string;
  readonly step: "write" | "remove";
}

export function describeUnreadable({ file, fault }: Unreadable, language: Language): string {
  const say = sayIn("game.saves", language, { ...fault, file: printable(file) });
  if (fault.kind === "inaccessible") return say(fault.kind, { reason: say(fault.reason) });
  return say(fault.kind === "damaged" && fault.place ? "damagedAt" : fault.kind);
}

export function describeStoreError({ file, step, reason, code }: StoreFailure, language: Language): string {
  const say = sayIn("game.saves", language, { file: printable(file), code });
  return say(step, { reason: say(reason) });
}

type Key = MessageKey<"online.faults">;
type AfterName<Some> = Some extends `name.${infer Reason}` ? Reason : never;

/** The faults that have words. The protocol's `Fault` must fit it, so one that lacks them does not compile. */
type Fault =
  | { readonly error: "name"; readonly fault: AfterName<Key> }
  | { readonly error: Exclude<Key, `${string}.${string}`>; readonly limit?: "log"; readonly isLocked?: true };

/** `longestName` is `LONGEST_NAME`. A guest does not yet know a table's rules, so advice on names holds under any. */
export function describeFault(fault: Fault, language: Language, longestName: number): string {
  const say = sayIn("online.faults", language, { max: longestName });
  if (fault.error === "name") return say(`name.${fault.fault}`);
  if (fault.isLocked) return say("table-full.locked");
  return say(fault.limit === "log" ? "too-many.log" : fault.error);
}
