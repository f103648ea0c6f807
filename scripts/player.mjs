// Builds the app that plays an exported game: one script and one style sheet, which fetch nothing.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { ICON_PACKAGES } from "./icons.mjs";
import { licencesOf } from "./licences.mjs";
import { ROOT } from "./manifest.mjs";

const WEB = join(ROOT, "src", "web");

/** Each module of the browser app that needs a host, and the one in exported/ that takes its place. */
const REPLACED = new Map(
  Object.entries({
    "#locale-files": "locale-files.ts",
    "#sheet-words": "locale-files.ts",
    "virtual:editions": "editions.ts",
    [join(WEB, "locale-files.ts")]: "locale-files.ts",
    [join(WEB, "shell", "screens.tsx")]: "screens.tsx",
    [join(WEB, "storage", "local.ts")]: "local.ts",
    [join(WEB, "thinking", "client.ts")]: "thinking.ts",
    [join(WEB, "thinking", "review-client.ts")]: "thinking.ts",
  }),
);

/** @type {import("esbuild").Plugin} */
const withoutHost = {
  name: "without-host",
  setup(hooks) {
    hooks.onResolve({ filter: /^(?:#|virtual:)|\.tsx?$/ }, ({ path, resolveDir }) => {
      const replacement = REPLACED.get(path) ?? REPLACED.get(resolve(resolveDir, path));
      return replacement ? { path: join(WEB, "exported", replacement) } : undefined;
    });
  },
};

/** @type {Promise<string> | undefined} */
let built;

/** @returns {Promise<string>} A `Player` as JSON. The command and the Studio get the same one. */
export function playerJson() {
  return (built ??= buildPlayer().then((player) => JSON.stringify(player)));
}

/** @returns {Promise<import("../src/formats/make-export.ts").Player>} */
async function buildPlayer() {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ["src/web/exported/main.tsx"],
    outdir: "player",
    bundle: true,
    format: "iife",
    jsx: "automatic",
    jsxImportSource: "preact",
    target: ["chrome111", "firefox114", "safari16.4"],
    minify: true,
    legalComments: "none",
    logLevel: "warning",
    logOverride: { "empty-import-meta": "error" },
    plugins: [withoutHost],
    metafile: true,
    write: false,
  });
  const textOf = (/** @type {string} */ ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
  // esbuild escapes neither the letters in a regular expression nor what opens a comment in HTML.
  const script = textOf(".js").replace(
    /<(?=!--)|[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const style = textOf(".css");
  return {
    policy: `default-src 'none'; script-src ${sourceOf(script)}; style-src ${sourceOf(style)}; img-src data:; form-action 'none'`,
    icon: `data:image/svg+xml;base64,${readFileSync(join(WEB, "public", "icon.svg"), "base64")}`,
    style,
    script,
    licences: `${readFileSync(join(ROOT, "LICENSE"), "utf8")}\n${licencesOf([...Object.keys(metafile.inputs), ...ICON_PACKAGES])}`,
  };
}

/**
 * @param {string} text
 * @returns {string} What lets this text, and no other, run under a content security policy.
 */
function sourceOf(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}
