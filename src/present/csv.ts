import Papa from "papaparse";
import { guarded } from "../edition/model/typed-text.ts";
import { formatsOf, type Language } from "../i18n/locales.ts";

export type CsvRow = readonly (string | number)[];

/** A file that a spreadsheet in this language opens in columns, with numbers as numbers and all text as text. */
export function csvOf(rows: readonly CsvRow[], language: Language): string {
  const delimiter = (0.5).toLocaleString(formatsOf(language)).includes(",") ? ";" : ",";
  const cells = rows.map((row) => row.map((cell) => (typeof cell === "string" ? guarded(cell) : cell)));
  return `\ufeff${Papa.unparse(cells, { delimiter, quotes: (cell: unknown) => /[,;]/.test(String(cell)) })}\r\n`;
}
