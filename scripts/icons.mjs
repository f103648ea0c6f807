// Packs the icon packages into the one file that src/edition/pictures/icons.ts reads.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "./manifest.mjs";

const EMOJI = "node_modules/@iconify-json/fluent-emoji-flat";
const FLAGS = "node_modules/@iconify-json/circle-flags";
export const ICON_PACKAGES = [EMOJI, FLAGS];

/**
 * @typedef {{ width?: number, height?: number }} Size
 * @typedef {Size & { icons: Record<string, Size & { body: string }>, aliases: Record<string, { parent: string, hFlip?: boolean }> }} IconSet
 */

/** @type {Uint8Array | undefined} */
let packed;

/** @returns {Uint8Array} */
export function packedIcons() {
  if (packed) return packed;
  /** @type {Record<string, string>} */
  const codes = JSON.parse(readFileSync(join(ROOT, EMOJI, "chars.json"), "utf8"));
  const flags = drawingsIn(FLAGS).filter(([code]) => /^(?:[a-z]{2}|gb-(?:eng|sct|wls))$/.test(code));
  /** @type {import("../src/edition/pictures/icons.ts").IconFile} */
  const file = {
    drawings: [...drawingsIn(EMOJI), ...flags.map(([code, svg]) => pair(`flag-${code}`, svg))],
    emoji: [
      ...Object.entries(codes).map(([hex, name]) =>
        pair(String.fromCodePoint(...hex.split("-").map((code) => Number.parseInt(code, 16))), name),
      ),
      // The package's list leaves this one out, since it is a mirror image.
      pair("👉", "backhand-index-pointing-right"),
      ...flags.map(([code]) => pair(flagOf(code), `flag-${code}`)),
    ],
  };
  packed = gzipSync(JSON.stringify(file));
  return packed;
}

/** @type {(key: string, value: string) => [string, string]} */
const pair = (key, value) => [key, value];

/**
 * @param {string} folder
 * @returns {[string, string][]} Each name with its SVG.
 */
function drawingsIn(folder) {
  /** @type {IconSet} */
  const set = JSON.parse(readFileSync(join(ROOT, folder, "icons.json"), "utf8"));
  return [...Object.keys(set.icons), ...Object.keys(set.aliases)].flatMap((name) => {
    const alias = set.aliases[name];
    const { body, width, height } = { width: set.width, height: set.height, ...set.icons[alias?.parent ?? name] };
    const drawn = alias?.hFlip ? `<g transform="matrix(-1 0 0 1 ${width} 0)">${body}</g>` : body;
    return body ? [pair(name, `<svg viewBox="0 0 ${width} ${height}">${drawn}</svg>`)] : [];
  });
}

/**
 * @param {string} code A country's two letters, or a part of one such as gb-sct.
 * @returns {string} Its emoji.
 */
function flagOf(code) {
  const from = (/** @type {number} */ a) =>
    code.replace("-", "").replace(/./g, (letter) => String.fromCodePoint(a + letter.charCodeAt(0) - 97));
  return code.length === 2 ? from(0x1f1e6) : `\u{1f3f4}${from(0xe0061)}\u{e007f}`;
}
