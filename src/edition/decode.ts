import type { Complaint } from "./problem.ts";

/** Bytes 0x80 to 0x9f in Windows-1252. The rest are as in Unicode. */
const WINDOWS_1252 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";
/** How UTF-8's mark, Western letters and punctuation look when read as Windows-1252. */
const MISREAD_UTF8 = /^ï»¿|[ÂÃ][\u00a0-\u00bf†˜…‰]|â€/;

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its mark and with \n for every line end. */
export function decode(bytes: Uint8Array): string | Complaint {
  const text = utf16(bytes) ?? utf8(bytes) ?? windows1252(bytes);
  if (typeof text !== "string") return text;
  if (text.includes("\0")) return { key: "not-text" };
  return text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}

function utf16(bytes: Uint8Array): string | Complaint | undefined {
  const [first, second] = bytes;
  // Without a mark, the empty half of the first character gives the byte order away.
  const littleEndian = (first === 0xff && second === 0xfe) || second === 0;
  const bigEndian = (first === 0xfe && second === 0xff) || first === 0;
  if (!littleEndian && !bigEndian) return undefined;
  if (bytes.length % 2 !== 0) return { key: "not-text" };
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const unitAt = (index: number): string => String.fromCharCode(view.getUint16(2 * index, littleEndian));
  return Array.from({ length: bytes.length / 2 }, (_, index) => unitAt(index)).join("");
}

function utf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function windows1252(bytes: Uint8Array): string | Complaint {
  const text = Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join("");
  return MISREAD_UTF8.test(text) && !text.includes("\0") ? { key: "mixed-encoding" } : text;
}
