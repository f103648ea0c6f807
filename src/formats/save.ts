import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { JOURNAL_START, parseJournal } from "./journal.ts";
import { FORMAT, makeSave } from "./make-save.ts";
import { checkSave, type Save } from "./save-schema.ts";
import { isRecord } from "./upgrade.ts";

export { makeSave, type Save };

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

/** 1 is a save, 2 a journal, and 3 a save with rules or actions that a reader of 1 does not know. */
const VERSIONS: readonly unknown[] = [1, 2, 3];
const NEWEST_VERSION = 3;
const MAX_MEGABYTES = 32;
export const MAX_SAVE_BYTES = MAX_MEGABYTES * 1024 * 1024;
export const OVERSIZED: SaveFault = { kind: "oversized", megabytes: MAX_MEGABYTES };

/** Reads a save or a journal. Whatever this accepts can be played on and replayed. It never throws. */
export function parseSave(text: string): { save: Save } | { fault: SaveFault } {
  if (isOversized(text)) return { fault: OVERSIZED };
  // A byte-order mark counts as white space here.
  const json = text.trim();
  if (json === "") return { fault: { kind: "empty" } };
  let read: ReturnType<typeof parseJournal>;
  try {
    read = json.startsWith(JOURNAL_START) ? parseJournal(json) : { value: JSON.parse(json) };
  } catch (error) {
    return { fault: faultInBrokenJson(text, error) };
  }
  if ("line" in read) return { fault: { kind: "damaged", place: `${read.line}:1` } };
  const { value } = read;
  if (!isRecord(value) || value.format !== FORMAT) return { fault: { kind: "foreign" } };
  if (typeof value.version === "number" && value.version > NEWEST_VERSION) return { fault: { kind: "newer" } };
  const checked = VERSIONS.includes(value.version) ? checkSave(value) : { place: "version" };
  return "place" in checked ? { fault: { kind: "damaged", place: checked.place } } : checked;
}

/** Some editors rewrite a save as UTF-16. Saves are read at start-up, which cannot wait for edition/decode.ts. */
export function decodeSave(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? undefined).decode(bytes);
}

function isOversized(text: string): boolean {
  // A UTF-16 code unit takes one to three bytes of UTF-8.
  if (text.length * 3 <= MAX_SAVE_BYTES) return false;
  return text.length > MAX_SAVE_BYTES || new TextEncoder().encode(text).length > MAX_SAVE_BYTES;
}

/** Goes by how the text begins, since the rest cannot be read. */
function faultInBrokenJson(text: string, error: unknown): SaveFault {
  const beginning = text.trimStart().slice(0, 200).replace(/\s/g, "");
  // A power cut can leave a file filled with zeros.
  if (/^\0+$/.test(beginning)) return { kind: "damaged" };
  if (!beginning.includes(`"${FORMAT}"`) && !`{"format":"${FORMAT}"`.startsWith(beginning)) return { kind: "foreign" };
  if (Number(/"version":(\d+)/.exec(beginning)?.[1]) > NEWEST_VERSION) return { kind: "newer" };

  const position = /at position (\d+)/.exec(String(error))?.[1];
  if (position === undefined) return { kind: "damaged" };
  const lines = text.slice(0, text.length - text.trimStart().length + Number(position)).split("\n");
  return { kind: "damaged", place: `${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}` };
}
