// An exported game: one HTML file, whose edition is JSON in a script element. Later releases must find it there.
import type { Edition } from "../edition/model/edition.ts";
import { LIMITS } from "../edition/model/limits.ts";
import type { Complaint } from "../edition/model/problem.ts";
import type { Language } from "../i18n/locales.ts";
import { parseStoredEdition } from "./edition-schema.ts";
import { isRecord } from "./upgrade.ts";

export const EXPORT_FILE = /\.html?$/i;
export const EXPORT_VERSION = 1;
export const EXPORT_ELEMENT = "freehold-game";

export interface ExportedGame {
  readonly version: number;
  /** Its games are kept under this, since some browsers give all files on a disk one storage. */
  readonly key: string;
  /** The maker's, for a browser that asks for none of those in `messages`. */
  readonly language: Language;
  readonly edition: Edition;
  /** `CarriedMessages` as JSON, deflated, in base 64. */
  readonly messages: string;
}

/** The files of locales/, by language and name. */
export type CarriedMessages = Readonly<Record<Language, Readonly<Record<string, object | undefined>>>>;

/** A browser's "Save page" and a platform's filter may reorder the attributes, or change their quotes. */
const HOLDER = new RegExp(`<script\\s(?=[^<>]*>)[^>]*?\\bid=["']?${EXPORT_ELEMENT}\\b[^>]*>([^<]*)`, "i");

/** The edition in an exported file. Nothing else of the file is read, and none of it is run. */
export function parseExport(bytes: Uint8Array): { edition: Edition } | Complaint {
  if (bytes.length > LIMITS.exportBytes) return { key: "file-too-large", values: { max: LIMITS.exportBytes / 1000 } };
  const [, json] = HOLDER.exec(new TextDecoder().decode(bytes)) ?? [];
  if (json === undefined) return { key: "not-an-export" };
  const stored = recordIn(json);
  if (Number(stored.version) > EXPORT_VERSION) return { key: "newer-export" };
  const edition = parseStoredEdition(stored.edition);
  return edition ? { edition } : { key: "damaged-export" };
}

function recordIn(json: string): Readonly<Record<string, unknown>> {
  try {
    const value: unknown = JSON.parse(json);
    return isRecord(value) ? value : {};
  } catch {
    return {};
  }
}
