import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./manifest.mjs";

/**
 * @param {string[]} inputs The bundled files, relative to the project and with forward slashes.
 * @returns {string} The licence of each library among them.
 */
export function licencesOf(inputs) {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const notices = [...folders].toSorted().map((folder) => noticeFor(join(ROOT, folder)));
  return `${["Freehold includes these libraries.", ...notices].join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}

/**
 * @param {string} folder
 * @returns {string}
 */
function noticeFor(folder) {
  /** @type {{ name: string, version: string, license?: string }} */
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8").trim());
  // An icon set names its artist and its licence here.
  if (name.startsWith("@iconify-json/")) {
    const info = JSON.parse(readFileSync(join(folder, "info.json"), "utf8"));
    texts.push(`${info.name}, copyright ${info.author.name}. Licence: ${info.license.url}`);
  }
  // It is a build of PDF.js, whose licences are in a folder apart.
  if (name === "unpdf") {
    const inner = join(folder, "dist", "licenses");
    texts.push(...readdirSync(inner).map((file) => `${file}\n\n${readFileSync(join(inner, file), "utf8").trim()}`));
  }
  if (!license && texts.length === 0) throw new Error(`${name} states no licence, so it cannot be bundled`);
  return [`${name} ${version}${license ? ` (${license})` : ""}`, ...texts].join("\n\n");
}
