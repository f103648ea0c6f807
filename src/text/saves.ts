import { printable } from "../edition/printable.ts";
import type { Language } from "../i18n/locales.ts";
import { sayIn } from "../i18n/say.ts";

/** Why the system would not read, write or remove a file. */
export interface DiskFault {
  readonly reason: "disk-full" | "read-only" | "no-permission" | "not-a-folder" | "too-large" | "other";
  /** The system's own name for it, such as ENOSPC. */
  readonly code: string;
}

/** Why a file cannot be opened as a save. */
export type SaveFault =
  /** `place` is a path into the JSON, such as game.snapshot.state.pot, or line:column. */
  | { readonly kind: "damaged"; readonly place?: string }
  | { readonly kind: "empty" | "foreign" | "newer" | "not-a-file" }
  | { readonly kind: "oversized"; readonly megabytes: number }
  | { readonly kind: "other-edition"; readonly edition: string }
  | ({ readonly kind: "inaccessible" } & DiskFault);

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
