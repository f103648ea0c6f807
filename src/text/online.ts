import type { Language } from "../i18n/locales.ts";
import { type MessageKey, sayIn } from "../i18n/say.ts";

type Key = MessageKey<"online.faults">;
type AfterName<Some> = Some extends `name.${infer Reason}` ? Reason : never;

/** The faults that have words. The protocol's `Fault` must fit it, so one that lacks them does not compile. */
type Fault =
  | { readonly error: "name"; readonly fault: AfterName<Key> }
  | { readonly error: Exclude<Key, `${string}.${string}`>; readonly limit?: "log" };

/** `longestName` is `LONGEST_NAME`. A guest does not yet know a table's rules, so advice on names holds under any. */
export function describeFault(fault: Fault, language: Language, longestName: number): string {
  const say = sayIn("online.faults", language, { max: longestName });
  if (fault.error === "name") return say(`name.${fault.fault}`);
  return say(fault.limit === "log" ? "too-many.log" : fault.error);
}
