// `npm run locales [TAG…]` compares each language in locales/ with English, and lists what is wrong.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { importSource } from "./bundle.mjs";
import { ROOT } from "./manifest.mjs";

/** @typedef {Record<string, unknown>} Entries Each value of a file by its path: "play.bought". */

/** These sections are given the edition's nouns, which each language uses as its grammar needs. Bills also get `groupName`. */
const WITH_NOUNS = /^(?:game\.json (?:play|advice|turn)|web\.json table|lab\.json print)\./;
/** The tables of sheets.json in which a word can have only one meaning. */
const ONE_MEANING = /^(boardHeadings|types|rentBy|cardHeadings|effects|files|tabs|descriptions|settings)\.(.*)/;

/** @type {typeof import("../src/edition/model/typed-text.ts")} */
const { fold } = await importSource("src/edition/model/typed-text.ts");
/** @type {typeof import("../src/i18n/placeholders.ts")} */
const { placeholdersIn } = await importSource("src/i18n/placeholders.ts");
/** @type {typeof import("../src/engine/settings.ts")} */
const { SETTING_KEYS } = await importSource("src/engine/settings.ts");

/**
 * @param {string} folder Holds a folder for each language.
 * @param {string[]} tags
 * @returns {string[]}
 */
export function localeProblems(folder, tags = foldersIn(folder)) {
  /** @type {string[]} */
  const problems = [];
  /** @type {(tag: string, file: string) => Entries | undefined} */
  const read = (tag, file) => {
    const path = join(folder, tag, file);
    try {
      return existsSync(path) ? entriesOf(JSON.parse(new TextDecoder().decode(readFileSync(path)))) : undefined;
    } catch (error) {
      problems.push(`${tag}/${file}: ${String(error)}`);
      return undefined;
    }
  };
  const files = readdirSync(join(folder, "en"));
  const words = Object.keys(read("en", "game.json") ?? {}).flatMap((key) => /^play\.word\.(\w+)$/.exec(key)?.[1] ?? []);
  const nouns = words.flatMap((word) => [word, word.charAt(0).toUpperCase() + word.slice(1)]);
  for (const tag of tags) {
    if (!existsSync(join(folder, tag)) || !/^[a-z]{2,3}(?:-[A-Z]{2})?$/.test(tag)) {
      problems.push(`${tag}: expected a folder with a name such as de or pt-BR`);
      continue;
    }
    // A language may have words for sheets and nothing else.
    const isSpoken = readdirSync(join(folder, tag)).join() !== "sheets.json";
    for (const file of new Set([
      ...(isSpoken ? files : []),
      ...readdirSync(join(folder, tag)).filter((name) => name.endsWith(".json")),
    ])) {
      const isOptional = file === "sheets.json";
      if (!files.includes(file)) problems.push(`${tag}/${file}: unknown file`);
      if (!isOptional && !existsSync(join(folder, tag, file))) problems.push(`${tag}/${file}: missing file`);
      const [english, own] = [read("en", file), read(tag, file)];
      if (!english || !own) continue;
      if (isOptional) for (const key of SETTING_KEYS) english[`settings.${key}`] ??= "";
      for (const key of Object.keys({ ...english, ...own })) {
        const [model, text] = [english[key], own[key]];
        const faults =
          text === undefined
            ? isOptional
              ? []
              : ["missing key"]
            : typeof model !== "string"
              ? ["unknown key"]
              : typeof text !== "string"
                ? ["expected text in quotes"]
                : faultsIn(`${file} ${key}`, model, text, nouns);
        problems.push(...faults.map((fault) => `${tag}/${file} ${key}: ${fault}`));
      }
    }
  }
  /** @type {Map<string, string>} */
  const meanings = new Map();
  for (const tag of new Set(["en", ...foldersIn(folder)])) {
    for (const [key, text] of Object.entries(read(tag, "sheets.json") ?? {})) {
      const [, table, name] = ONE_MEANING.exec(key) ?? [];
      for (const word of name ? [name, ...String(text).split(/, */).filter(Boolean)] : []) {
        const meaning = meanings.get(`${table} ${fold(word)}`) ?? key;
        meanings.set(`${table} ${fold(word)}`, meaning);
        if (meaning !== key) problems.push(`${tag}/sheets.json ${key}: “${word}” already means ${meaning}`);
      }
    }
  }
  return [...new Set(problems)];
}

/** @type {(folder: string) => string[]} */
const foldersIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));

/** @type {(value: object, prefix?: string) => Entries} */
const entriesOf = (value, prefix = "") =>
  Object.assign(
    {},
    ...Object.entries(value).map(([key, inner]) =>
      inner instanceof Object && !prefix ? entriesOf(inner, `${key}.`) : { [prefix + key]: inner },
    ),
  );

/** @type {(place: string, english: string, text: string, nouns: string[]) => string[]} */
function faultsIn(place, english, text, nouns) {
  try {
    if (place === "language.json formats") Intl.getCanonicalLocales(text);
    if (place === "language.json listSeparator" && !/^[,;]$/.test(text)) return ["expected , or ;"];
    if (/^sheets\.json (?:patterns|squareNames)\./.test(place)) RegExp(text, "u");
    if (place.startsWith("sheets.json")) return [];
    const [wanted, used] = [placeholdersIn(english), placeholdersIn(text)];
    const free = [...(WITH_NOUNS.test(place) ? nouns : []), ...(place.includes(" play.bill.") ? ["groupName"] : [])];
    return [
      ...(/'\{/.test(text) ? ["' hides the placeholder after it; write ’"] : []),
      ...[...used.keys()]
        .filter((name) => !wanted.has(name) && !free.includes(name))
        .map((name) => `unknown placeholder {${name}}`),
      ...[...wanted]
        .filter(([name, isShown]) => isShown && !used.get(name) && !nouns.includes(name))
        .map(([name]) => `missing placeholder {${name}}`),
    ];
  } catch (error) {
    return [`bad syntax (${error instanceof Error ? error.message : String(error)})`];
  }
}

if (process.argv[1] === import.meta.filename) {
  const problems = localeProblems(join(ROOT, "locales"), process.argv.length > 2 ? process.argv.slice(2) : undefined);
  console.log(problems.join("\n") || "No problems found.");
  process.exitCode = problems.length > 0 ? 1 : 0;
}
