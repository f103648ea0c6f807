// Builds the browser app. Alone, `node scripts/web.mjs FOLDER [--serve]` builds it into a folder of your choice.
import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmdirSync, symlinkSync, unlinkSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "vite";
import { importSource } from "./bundle.mjs";
import { ICON_PACKAGES, packedIcons } from "./icons.mjs";
import { licencesOf } from "./licences.mjs";
import { DIST, ROOT } from "./manifest.mjs";
import { playerJson } from "./player.mjs";
import { publish } from "./publish.mjs";

const SOURCE = join(ROOT, "src", "web");
const EDITIONS = "virtual:editions";
/**
 * All that a first throw needs and a worker may load goes in one file, which compresses better than many.
 * @param {string} id
 * @param {{ getModuleInfo(id: string): { importers: readonly string[] } | null }} graph
 * @returns {string | null}
 */
function firstChunk(id, graph) {
  const importers = new Set([id]);
  for (const each of importers) for (const next of graph.getModuleInfo(each)?.importers ?? []) importers.add(next);
  if (![...importers].some((each) => /(?:index\.html|thinking\/worker\.ts)$/.test(each))) return null;
  return /preact|src\/web\/(?!locale-files)/.test(id) ? null : "core";
}

/** @type {import("vite").Plugin} Vite would bundle a worker apart, and a visitor would fetch the engine twice. */
const WORKERS_AS_CHUNKS = {
  name: "workers-as-chunks",
  enforce: "pre",
  transform(code, id) {
    const [call, path] = /new Worker\(new URL\("(.+?)", import\.meta\.url\)/.exec(code) ?? [];
    if (!call || !path) return undefined;
    const chunk = this.emitFile({ type: "chunk", id: path, importer: id });
    return code.replace(call, `new Worker(import.meta.ROLLUP_FILE_URL_${chunk}`);
  },
};

/** @type {import("vite").Plugin} No message has an ICU skeleton, such as `::percent`, so a visitor is spared their parser. */
const NO_SKELETONS = {
  name: "no-skeletons",
  enforce: "pre",
  resolveId: (id) => (id === "@formatjs/icu-skeleton-parser" ? "\0no-skeletons" : undefined),
  load(id) {
    if (id !== "\0no-skeletons") return undefined;
    return `const refuse = () => { throw new Error("Messages may not use ICU skeletons"); };
      export { refuse as parseDateTimeSkeleton, refuse as parseNumberSkeleton, refuse as parseNumberSkeletonFromString };`;
  },
};

/**
 * @param {string} module
 * @param {string} name
 * @param {string | Uint8Array} source
 * @returns {import("vite").Plugin} Adds a file to the app, and a module that gives its address.
 */
function madeFile(module, name, source) {
  return {
    name: module,
    resolveId: (id) => (id === module ? `\0${id}` : undefined),
    load(id) {
      if (id !== `\0${module}`) return undefined;
      return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name, source })};`;
    },
  };
}

/**
 * @param {string} folder
 * @returns {Promise<string[]>} The names of the files written.
 */
export async function buildWeb(folder) {
  // Under any other value that the user has set, Vite makes a larger build for debugging.
  process.env.NODE_ENV = "production";
  /** @type {Set<string>} */
  const modules = new Set();
  /** @type {import("vite").Plugin} */
  const listModules = { name: "list-modules", moduleParsed: ({ id }) => void modules.add(id) };
  const built = await throughLink(async (root) =>
    build({
      configFile: false,
      root: join(root, "src", "web"),
      resolve: { preserveSymlinks: true },
      base: "./",
      publicDir: false,
      logLevel: "warn",
      oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
      plugins: [
        await bundledEditions(),
        await pagePolicy(),
        await languages(),
        WORKERS_AS_CHUNKS,
        NO_SKELETONS,
        madeFile("virtual:icons", "icons.bin", packedIcons()),
        madeFile("virtual:player", "player.json", await playerJson()),
        listModules,
      ],
      build: {
        // The hashes in file names depend on paths from here, and must not vary with the name of the link.
        rolldownOptions: {
          cwd: root,
          output: { codeSplitting: { groups: [{ name: firstChunk, debugName: "core" }] } },
        },
        write: false,
        assetsInlineLimit: 0,
        modulePreload: {
          polyfill: false,
          // A worker has no document to put the links in.
          resolveDependencies: (_file, files, { hostId }) => (hostId.includes("worker") ? [] : files),
        },
        reportCompressedSize: false,
        chunkSizeWarningLimit: 2000,
      },
    }),
  );
  if (!("output" in built)) throw new Error("Vite gave no output.");

  /** @type {Map<string, string | Uint8Array>} */
  const files = new Map(built.output.map((file) => [file.fileName, file.type === "chunk" ? file.code : file.source]));
  // pdfkit reads its colour profile only for PDF/A. A host that refused the type would fail the whole offline copy.
  for (const name of files.keys()) if (name.endsWith(".icc")) files.delete(name);
  for (const name of readdirSync(join(SOURCE, "public"))) files.set(name, readFileSync(join(SOURCE, "public", name)));
  const libraries = [...modules].flatMap((id) => /node_modules\/.*/.exec(id) ?? []);
  files.set("THIRD-PARTY-LICENCES.txt", licencesOf([...libraries, ...ICON_PACKAGES]));
  files.set("service-worker.js", serviceWorker(files));
  publishAssetsFirst(folder, files);
  return [...files.keys()];
}

/**
 * Vite reads a path as a URL, and cuts it at "#" or "?". So it is given the project under a name without either.
 * @template Result
 * @param {(root: string) => Promise<Result>} use
 * @returns {Promise<Result>}
 */
async function throughLink(use) {
  const folder = mkdtempSync(join(tmpdir(), "freehold-web-"));
  const link = join(folder, "project");
  // On Windows, only a junction can be made without special rights.
  symlinkSync(ROOT, link, "junction");
  try {
    return await use(link);
  } finally {
    unlinkSync(link);
    rmdirSync(folder);
  }
}

/** @returns {Promise<import("vite").Plugin>} Editions as the real loader reads them. Each quiz is a file apart, and so is each language of their other texts. */
async function bundledEditions() {
  /** @type {typeof import("../src/node/edition-files.ts")} */
  const { openEdition } = await importSource("src/node/edition-files.ts");
  /** @type {typeof import("../src/node/bundled-editions.ts")} */
  const { editionsByRelease } = await importSource("src/node/bundled-editions.ts");
  /** @type {typeof import("../src/edition/model/texts.ts")} */
  const { mapTexts, textsOf } = await importSource("src/edition/model/texts.ts");
  /** @type {typeof import("../src/i18n/locales.ts")} */
  const { LANGUAGES } = await importSource("src/i18n/locales.ts");
  const editions = editionsByRelease().flatMap((names) => names.flatMap((name) => openEdition(name).edition ?? []));
  /** @type {Map<string, string>} */
  const modules = new Map();
  /** @type {(kind: string, key: string, value: unknown) => string} */
  const lazy = (kind, key, value) => {
    const id = `${EDITIONS}/${key}-${kind}`;
    modules.set(`\0${id}`, `export default ${JSON.stringify(value)};`);
    return `"${key}": () => import("${id}")`;
  };
  const all = editions.flatMap(textsOf);
  const texts = LANGUAGES.map((tag) =>
    lazy(
      "texts",
      tag,
      all.map((text) => (text[tag] ? { [tag]: text[tag] } : { en: text.en })),
    ),
  );
  const quizzes = editions.flatMap(({ id, quiz }) => (quiz ? lazy("quiz", id, quiz) : []));
  const blank = editions.map((edition) => ({
    ...mapTexts(edition, () => ({})),
    quiz: edition.quiz && [{ text: {}, choices: [] }],
  }));
  modules.set(
    `\0${EDITIONS}`,
    `export const editions = ${JSON.stringify(blank)}, texts = {${texts.join()}}, quizzes = {${quizzes.join()}};`,
  );
  return {
    name: "bundled-editions",
    resolveId: (id) => (modules.has(`\0${id}`) ? `\0${id}` : undefined),
    load: (id) => modules.get(id),
  };
}

/** @returns {Promise<import("vite").Plugin>} Fills each file's gaps with English, so that a visitor fetches one language. */
async function languages() {
  /** @type {typeof import("../src/i18n/locales.ts")} */
  const { LANGUAGES, localeFile } = await importSource("src/i18n/locales.ts");
  return {
    name: "languages",
    enforce: "pre",
    // For when no file of messages can be loaded.
    transformIndexHtml: (html) =>
      html.replace(/IN_EACH_LANGUAGE (\w+)/g, (_, /** @type {"needsScript" | "notLoaded" | "reload"} */ key) => {
        const texts = LANGUAGES.map((tag) =>
          localeFile(tag, "web").page[key].replace(/[&<]/g, (c) => `&#${c.charCodeAt(0)};`),
        );
        const spans = texts.flatMap((text, at) =>
          texts.indexOf(text) < at ? [] : `<span lang="${LANGUAGES[at]}">${text}</span>`,
        );
        return spans.join(key === "reload" ? " · " : "<br />");
      }),
    load(id) {
      const [, tag, name] = /\/locales\/([\w-]+)\/(?!sheets)(\w+)\.json$/.exec(id) ?? [];
      return tag && name && JSON.stringify(localeFile(tag, name));
    },
  };
}

/** @returns {Promise<import("vite").Plugin>} */
async function pagePolicy() {
  /** @type {typeof import("../src/server/security-headers.ts")} */
  const { PAGE_POLICY } = await importSource("src/server/security-headers.ts");
  return { name: "page-policy", transformIndexHtml: (html) => html.replace("PAGE_POLICY", PAGE_POLICY) };
}

/**
 * @param {Map<string, string | Uint8Array>} files
 * @returns {string} The worker, told which files make up this version.
 */
function serviceWorker(files) {
  const hash = createHash("sha256");
  for (const contents of files.values()) hash.update(contents);
  const names = [...files.keys()];
  // The Studio and what only it uses are several times the size of all the rest, and few visitors need them.
  const onDemand = names.filter((name) =>
    /^assets\/(?:(?:studio|decode|pdf|player|lab|terminal)-|icons-.*\.bin$|FiraSans)/.test(name),
  );
  const version = hash.digest("hex").slice(0, 16);
  const release = { version, files: names.filter((name) => !onDemand.includes(name)), onDemand };
  return `const RELEASE = ${JSON.stringify(release)};\n${readFileSync(join(SOURCE, "offline", "service-worker.js"), "utf8")}`;
}

/**
 * So that the page appears only after what it names.
 * @param {string} folder
 * @param {Map<string, string | Uint8Array>} files
 * @returns {void}
 */
function publishAssetsFirst(folder, files) {
  const isAsset = (/** @type {string} */ name) => Number(name.startsWith("assets/"));
  for (const [name, contents] of [...files].toSorted(([a], [b]) => isAsset(b) - isAsset(a))) {
    publish(join(folder, name), contents);
  }
}

/**
 * @param {string} folder
 * @returns {Promise<void>}
 */
async function preview(folder) {
  /** @type {typeof import("../src/server/static.ts")} */
  const { staticHandler } = await importSource("src/server/static.ts");
  const server = createServer(staticHandler(folder)).listen(0, "127.0.0.1", () => {
    const address = server.address();
    if (address && typeof address === "object") console.log(`http://127.0.0.1:${address.port}/`);
  });
}

if (process.argv[1] === import.meta.filename) {
  const folder = resolve(process.argv.slice(2).find((arg) => !arg.startsWith("--")) ?? join(DIST, "web"));
  await buildWeb(folder);
  if (process.argv.includes("--serve")) await preview(folder);
}
