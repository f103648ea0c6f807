// These libraries are large and slow to start, so this module is loaded only when a user's file is read.
import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { LIMITS } from "../model/limits.ts";

/** Given a free choice, the detector misreads short sheets. */
const ENCODINGS = ["utf-8", "utf-16", "utf-16le", "utf-16be", "windows-1252"];

/** The text of a file, without its byte-order mark; undefined if it is not text. */
export function decode(bytes: Uint8Array): string | undefined {
  // The first letter is withheld, or the title "BMX Town" would be taken for the signature of a bitmap.
  const sample = /[a-z]/i.test(String.fromCharCode(bytes[0] ?? 0)) ? bytes.with(0, 0x20) : bytes;
  const { encoding } = chardet.detect(sample, { includeEncodings: ENCODINGS, maxBytes: LIMITS.sheetBytes });
  // UTF-16's byte order is left to iconv-lite: jschardet gets it wrong in a sheet that is mostly digits.
  return encoding ? iconv.decode(bytes, encoding.replace(/-[lb]e$/, "")) : undefined;
}
