import { readdirSync } from "node:fs";
import { join, posix, relative } from "node:path";

/** Each folder of `src/`, and the folders that it may import, with all that those may. A sub-folder with no row belongs to its parent. */
const LAYERS = {
  engine: "",
  i18n: "",
  "edition/model": "engine i18n",
  bots: "engine",
  "edition/check": "edition/model",
  "edition/read": "edition/check",
  "edition/pictures": "edition/read",
  "edition/write": "edition/pictures",
  match: "edition/model bots",
  simulation: "edition/model bots",
  formats: "match edition/check",
  protocol: "match",
  present: "formats edition/read",
  print: "present",
  report: "present simulation",
  node: "print report edition/pictures",
  library: "node",
  server: "node protocol",
  terminal: "node protocol",
  web: "print report protocol edition/write",
  cli: "library server terminal edition/write",
  ".": "library",
};

function reachedFrom(layer) {
  return [layer, ...LAYERS[layer].split(" ").filter(Boolean).flatMap(reachedFrom)];
}

const inBrowser = new Set(reachedFrom("web"));
const NO_NODE = { regex: "^node:", message: "This code runs in the browser." };

const src = join(import.meta.dirname, "src");
const folders = new Set(
  readdirSync(src, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((file) => relative(src, file.parentPath).replaceAll("\\", "/") || "."),
);

function layerOf(folder) {
  if (folder in LAYERS) return folder;
  if (!folder.includes("/")) throw new Error(`src/${folder} needs a row in LAYERS.`);
  return layerOf(posix.dirname(folder));
}

/** The linter sees an import as it is written, so each folder gets its own relative paths to refuse. */
function importRules(folder) {
  const layer = layerOf(folder);
  const allowed = reachedFrom(layer);
  const paths = [...folders]
    .filter((other) => !allowed.includes(layerOf(other)))
    .map((other) => posix.relative(`/${folder}`, `/${other}`).replaceAll(".", "\\."));
  const layers = {
    regex: `^(\\./)?(${paths.join("|")})/[^/]+$`,
    message: `See the row for "${layer}" in oxlint.config.mjs.`,
  };
  return {
    files: [posix.join("src", folder, "*")],
    rules: { "no-restricted-imports": ["error", { patterns: inBrowser.has(layer) ? [layers, NO_NODE] : [layers] }] },
  };
}

export default {
  plugins: ["typescript", "unicorn", "oxc", "import"],
  categories: { correctness: "error", suspicious: "error" },
  options: { typeAware: true },
  ignorePatterns: ["dist", "node_modules"],
  rules: {
    "import/namespace": ["error", { allowComputed: true }],
    "import/no-cycle": "error",
    "import/no-named-as-default-member": "off",
    "import/no-unassigned-import": ["error", { allow: ["**/*.css"] }],
    "typescript/consistent-return": "off",
    "typescript/no-explicit-any": "error",
    "typescript/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    "unicorn/consistent-function-scoping": "off",
    "unicorn/prefer-node-protocol": "error",
  },
  overrides: [
    {
      files: ["src/**"],
      rules: {
        "typescript/explicit-function-return-type": ["error", { allowExpressions: true }],
        "typescript/no-non-null-assertion": "error",
      },
    },
    {
      files: ["test/**"],
      rules: { "typescript/no-unnecessary-type-assertion": "off", "typescript/no-unsafe-type-assertion": "off" },
    },
    ...[...folders].map((folder) => importRules(folder)),
  ],
};
