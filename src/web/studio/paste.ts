// Rows copied from a spreadsheet.
import Papa from "papaparse";
import { LIMITS } from "../../edition/model/limits.ts";
import { fold } from "../../edition/model/typed-text.ts";
import { isRead } from "../../edition/read/match/mapping.ts";
import { matchSheet } from "../../edition/read/match/match-sheet.ts";
import { type Cells, COLUMNS, type Draft, HEADINGS, type Sheet } from "./draft.ts";
import { CHOICES, KIND_HEADINGS, withCell, withRow } from "./edits.ts";

type Term = (ours: string) => string;

export const MOST_ROWS = { board: LIMITS.maxSquares, cards: LIMITS.cards, quiz: LIMITS.questions };

/** The rows by our headings: under those that they bring, if any, and otherwise under `headings`. */
export function pastedRows(text: string, sheet: Sheet, headings: readonly string[], term: Term): Cells[] {
  const { data } = Papa.parse<string[]>(text, {
    delimiter: "\t",
    skipEmptyLines: "greedy",
    preview: MOST_ROWS[sheet] + 2,
  });
  const among = (known: readonly string[], word: string): string | undefined =>
    known.find((ours) => ours && [ours, term(ours)].map(fold).includes(fold(word)));
  const mapping = sheet === "quiz" ? undefined : matchSheet(data, COLUMNS[sheet], {});
  const named = (data[0] ?? []).map((cell, at) => {
    const match = mapping?.headingRows[0] === 0 ? mapping.columns[at] : undefined;
    const ours = match?.heading && isRead(match) ? match.ours : undefined;
    return among([...HEADINGS[sheet], "Picture"], cell) ?? (ours === "Income" ? "Rent 0" : ours);
  });
  const isHeaded = data.length > 1 && 2 * named.filter(Boolean).length > named.length;
  return data.slice(Number(isHeaded)).map((cells) =>
    Object.fromEntries(
      (isHeaded ? named : headings).slice(0, cells.length).flatMap((heading, at) => {
        const cell = (cells[at] ?? "").replace(/\s+/g, " ").trim();
        return heading ? [[heading, among(CHOICES[heading] ?? [], cell) ?? cell]] : [];
      }),
    ),
  );
}

/** Lays these over the rows from `at` on, and adds rows as needed. */
export function withPasted(draft: Draft, sheet: Sheet, at: number, rows: readonly Cells[]): Draft {
  let next = draft;
  for (const [down, row] of rows.entries()) {
    if (at + down >= next[sheet].length) next = withRow(next, sheet, at + down, "");
    // The kind goes first, since changing it clears other cells. An empty one stays as it is.
    const kinds = Object.entries(row).filter(([heading, cell]) => KIND_HEADINGS.includes(heading) && cell);
    const others = Object.entries(row).filter(([heading]) => !KIND_HEADINGS.includes(heading));
    for (const [heading, cell] of [...kinds, ...others])
      if (cell || heading !== "Group" || next[sheet][at + down]?.Type !== "Property")
        next = withCell(next, sheet, at + down, heading, cell);
  }
  return next;
}
