import { Unzip, UnzipInflate } from "fflate";
import { LIMITS } from "../limits.ts";

/** Deflate grows data at most about a thousandfold, so one step cannot go far past the limit. */
const STEP = 2048;

/** The archive's XML files by path; undefined if they inflate past the limit, whatever sizes the archive claims. */
export function unpack(bytes: Uint8Array): Map<string, string> | undefined {
  const files = new Map<string, string>();
  let total = 0;
  const archive = new Unzip((file) => {
    if (!/\.(?:xml|rels)$/i.test(file.name)) return;
    const decoder = new TextDecoder();
    let text = "";
    file.ondata = (fault, data, isLast) => {
      if (fault) throw fault;
      total += data.length;
      if (total <= LIMITS.unpackedBytes) text += decoder.decode(data, { stream: !isLast });
      if (isLast) files.set(file.name.replaceAll("\\", "/").toLowerCase(), text);
    };
    // Each file counts for something, so that a great many empty ones are refused too.
    total += STEP;
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) {
    archive.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    if (total > LIMITS.unpackedBytes) return undefined;
  }
  return files;
}
