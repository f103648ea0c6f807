import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { importSource } from "./bundle.mjs";

/** @type {typeof import("../src/node/whole-file.ts")} */
const { replaceFile } = await importSource("src/node/whole-file.ts");

/**
 * Writes a built file, so that a running game or server reads either the old one or the new one.
 * @param {string} file
 * @param {string | Uint8Array} contents
 * @param {number} [mode]
 * @returns {void}
 */
export function publish(file, contents, mode) {
  mkdirSync(dirname(file), { recursive: true });
  replaceFile(file, `${file}.${process.pid}.tmp`, contents, mode);
}
