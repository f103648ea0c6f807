// Lets a visitor fetch one language. In the app the larger catalogues start empty, and `virtual:words/LANGUAGE`
// fills them, so the code that reads them is the same as in the terminal. None may be read as its importer loads.
import { readFileSync } from "node:fs";
import { join } from "node:path";

const TOPICS = ["advice", "app", "game", "saves", "web-table"];
const CATALOGUE = new RegExp(`/(en|da)/(${TOPICS.join("|")})\\.ts$`);

/**
 * @param {string} root
 * @param {string} language
 * @param {string} topic
 * @returns {{ file: string, names: string[] }}
 */
function catalogue(root, language, topic) {
  const file = join(root, "src", "text", language, `${topic}.ts`);
  return { file, names: readFileSync(file, "utf8").match(/(?<=^export const )\w+/gm) ?? [] };
}

/**
 * @param {string} root
 * @param {string} language
 * @returns {string}
 */
function filler(root, language) {
  const lines = TOPICS.flatMap((topic, index) => {
    const { file, names } = catalogue(root, language, topic);
    return [
      `import * as full${index} from ${JSON.stringify(file)};`,
      `import * as empty${index} from "virtual:empty/${language}/${topic}";`,
      ...names.map((name) => `Object.assign(empty${index}.${name}, full${index}.${name});`),
    ];
  });
  return lines.join("\n");
}

/**
 * @param {string} root The project's folder.
 * @returns {import("vite").Plugin}
 */
export function languagesApart(root) {
  return {
    name: "languages-apart",
    enforce: "pre",
    resolveId(source, importer) {
      if (/^virtual:(words|empty)\//.test(source)) return `\0${source}`;
      const [, language, topic] = CATALOGUE.exec(source) ?? [];
      return topic && !importer?.startsWith("\0") ? `\0virtual:empty/${language}/${topic}` : undefined;
    },
    load(id) {
      const [kind, language = "", topic = ""] = id.split("/");
      if (kind === "\0virtual:words") return filler(root, language);
      if (kind !== "\0virtual:empty") return undefined;
      return catalogue(root, language, topic)
        .names.map((name) => `export const ${name} = {};`)
        .join("\n");
    },
  };
}
