import stringWidth from "string-width";
import { printable } from "../edition/model/printable.ts";
import { type Finding, findings } from "./findings.ts";
import {
  comparisonTable,
  groupTable,
  introduction,
  type Run,
  summaryTables,
  type TextTable,
  tieNote,
} from "./tables.ts";
import type { ReportWording } from "./wording.ts";

const MARKS: Readonly<Record<Finding["tone"], string>> = { problem: "!", good: "+", note: "-" };

export function runAsText(run: Run, words: ReportWording): string {
  const { plan, figures, variant } = run;
  return paragraphs([
    introduction(run, words),
    ...inColumns(summaryTables(figures.summary, words)),
    tieNote(figures.summary, words),
    ...(plan.detailed && !figures.summary.teamWins ? inColumns([groupTable(run, words)]) : []),
    findings(plan.edition, figures, words).map(({ tone, text }) => `${MARKS[tone]} ${text}`),
    ...(variant ? [...inColumns([comparisonTable(run, words)]), [words.say("paired")]] : []),
  ]);
}

export function paragraphs(blocks: readonly (readonly string[])[]): string {
  const filled = blocks.filter((lines) => lines.length > 0);
  return `${filled.map((lines) => lines.map(printable).join("\n")).join("\n\n")}\n`;
}

/** The lines of each table, lined up with one another: labels to the left, figures to the right. */
export function inColumns(tables: readonly TextTable[]): string[][] {
  const indented = tables.map((table) =>
    table.map(([label = "", ...figures], row) => [row === 0 ? label : `  ${label}`, ...figures]),
  );
  const lines = aligned(indented.flat(), (column) => column > 0, "   ");
  return tables.map((table) => lines.splice(0, table.length));
}

export function aligned(rows: TextTable, isRight: (column: number) => boolean, gap: string): string[] {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => stringWidth(row[column] ?? "")))) ?? [];
  const pad = (cell: string, column: number): string => {
    const space = " ".repeat((widths[column] ?? 0) - stringWidth(cell));
    return isRight(column) ? space + cell : cell + space;
  };
  return rows.map((row) => row.map(pad).join(gap).trimEnd());
}
