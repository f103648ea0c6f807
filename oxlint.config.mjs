import { readdirSync } from "node:fs";
import { join, posix, relative } from "node:path";

/** Each folder of `src/`, and the folders that it may import. A sub-folder with no row belongs to its parent. */
const LAYERS = {
  engine: "",
  i18n: "",
  edition: "engine i18n",
  bots: "engine",
  simulation: "engine edition bots",
  text: "engine i18n edition",
  table: "engine i18n edition bots text",
  saves: "engine i18n edition text table",
  online: "engine edition bots table",
  print: "engine i18n edition bots simulation text",
  report: "engine i18n edition bots simulation text",
  node: "engine i18n edition bots simulation text table saves print report",
  library: "engine i18n edition bots simulation text table saves node",
  server: "engine edition bots table saves online node",
  terminal: "engine i18n edition bots text table saves online node",
  web: "engine i18n edition bots simulation text table saves online print report",
  cli: "engine i18n edition bots simulation text table saves online print report node library server terminal",
  ".": "engine i18n edition bots simulation text table saves report node library",
};

const inBrowser = new Set(["web", ...LAYERS.web.split(" ")]);
const NODE_FILES_IN_SAVES = ["store", "disk", "owner", "whole-file"];
const NO_NODE = {
  regex: `^node:|^(\\.|.*/saves)/(${NODE_FILES_IN_SAVES.join("|")})\\.ts$`,
  message: "This code runs in the browser.",
};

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
function importRules(folder, files = "*", mayUseNode = !inBrowser.has(layerOf(folder))) {
  const layer = layerOf(folder);
  const allowed = [layer, ...LAYERS[layer].split(" ")];
  const paths = [...folders]
    .filter((other) => !allowed.includes(layerOf(other)))
    .map((other) => posix.relative(`/${folder}`, `/${other}`).replaceAll(".", "\\."));
  const layers = {
    regex: `^(\\./)?(${paths.join("|")})/[^/]+$`,
    message: `See the row for "${layer}" in oxlint.config.mjs.`,
  };
  return {
    files: [posix.join("src", folder, files)],
    rules: { "no-restricted-imports": ["error", { patterns: mayUseNode ? [layers] : [layers, NO_NODE] }] },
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
    importRules("saves", `{${NODE_FILES_IN_SAVES.join(",")}}.ts`, true),
  ],
};
