// `#sheet-words` in a browser. It comes with the code that reads editions, which a first visit does not load.

const FILES = import.meta.glob<object>("../../locales/*/sheets.json", { eager: true, import: "default" });

export const SHEET_TAGS: readonly string[] = Object.keys(FILES).map((path) => path.split("/").at(-2) ?? "");

export function readSheetWords(tag: string): object | undefined {
  return FILES[`../../locales/${tag}/sheets.json`];
}
