import type { View } from "../../engine/view.ts";
import type { Say } from "../../i18n/say.ts";
import { widthOf, wrapped } from "../cells.ts";
import type { Page, Question } from "../screen.ts";
import type { Canvas } from "./canvas.ts";
import { type LogLine, type StyledLine, styled } from "./scene.ts";
import { ACCENT, FAINT, PANEL, RULE, STRONG, TEXT } from "./theme.ts";

const WIDEST = 96;
const WIDEST_TERM = 22;

/** A page to read, laid over whatever else is showing. */
export interface Reading {
  readonly title: string;
  readonly lines: readonly LogLine[];
  /** Whether a blank line parts each from the next. */
  readonly isSpaced: boolean;
  readonly footer: string;
  /** The first row in sight. Drawing brings it back into range. */
  scroll: number;
}

type Row = StyledLine & { readonly term?: string | undefined; readonly indent?: number };

function rowsOf(line: LogLine, width: number, indent: number): Row[] {
  if (line.term === undefined) return styled(line, width);
  const [terms, texts] = [wrapped(line.term, indent - 2), wrapped(line.text, width - indent)];
  return Array.from({ length: Math.max(terms.length, texts.length) }, (_, row) => ({
    term: terms[row],
    text: texts[row] ?? "",
    style: TEXT,
    indent,
  }));
}

export function drawPage(canvas: Canvas, reading: Reading): void {
  const width = Math.min(WIDEST, canvas.width);
  const isLongTitle = widthOf(reading.title) > width - 6;
  const paragraphs = isLongTitle
    ? [{ text: reading.title, tone: "heading" } as const, ...reading.lines]
    : reading.lines;
  const hang = 2 + Math.min(WIDEST_TERM, Math.max(2, ...paragraphs.map(({ term = "" }) => widthOf(term))));
  const gap: Row[] = reading.isSpaced ? [{ text: "", style: TEXT }] : [];
  const rows = [...gap, ...paragraphs.flatMap((line) => [...rowsOf(line, width - 4, hang), ...gap])];
  const room = Math.min(rows.length, canvas.height - 2);
  const box = {
    x: Math.floor((canvas.width - width) / 2),
    y: Math.floor((canvas.height - room - 2) / 2),
    width,
    height: room + 2,
  };
  reading.scroll = Math.max(0, Math.min(reading.scroll, rows.length - room));

  canvas.cursor = undefined;
  canvas.frame(box, { ...RULE, paper: PANEL });
  if (reading.title && !isLongTitle) canvas.put(box.x + 2, box.y, ` ${reading.title} `, ACCENT);
  rows.slice(reading.scroll, reading.scroll + room).forEach(({ term = "", indent = 0, text, style }, row) => {
    canvas.put(box.x + 2, box.y + 1 + row, term, STRONG);
    canvas.put(box.x + 2 + indent, box.y + 1 + row, text, style);
  });
  if (reading.footer) canvas.putRight(box.x + width - 2, box.y + room + 1, ` ${reading.footer} `, FAINT);
  if (reading.scroll > 0) canvas.put(box.x + width - 1, box.y + 1, "↑", ACCENT);
  if (reading.scroll + room < rows.length) canvas.put(box.x + width - 1, box.y + room, "↓", ACCENT);
}

type Entry =
  "choose" | "mark" | "look" | "lookWhileTyping" | "plain" | "stop" | "band" | "marks" | "token" | "meter" | "move";

const BLANK: LogLine = { text: "", tone: "plain" };

/** A page as it is drawn: with the keys and the board's marks in place of what could be typed. */
export function pageLines(
  say: Say<"terminal.drawn">,
  page: Page,
  asked: Question | undefined,
  board: View | undefined,
): LogLine[] {
  const lines = page.lines.map((text): LogLine => ({ text, tone: "plain" }));
  if (page.kind !== "help") return page.typing ? [...lines, { text: say("howToPlay"), tone: "plain" }] : lines;

  const section = (title: string, entries: readonly Entry[]): LogLine[] => [
    { text: title, tone: "title" },
    ...entries.map((entry): LogLine => {
      const [term = "", text = ""] = say(`legend.${entry}`).split("|");
      return { term, text, tone: "plain" };
    }),
  ];
  const choosing: Entry[] = asked?.kind === "text" ? [] : asked?.kind === "list" ? ["mark"] : ["choose"];
  const meter: Entry[] = board?.state.meter ? ["meter"] : [];
  const move: Entry[] = board?.settings.moveChoice ? ["move"] : [];
  const looking: Entry[] = board ? [asked?.kind === "text" ? "lookWhileTyping" : "look"] : [];
  const parts = [
    lines,
    (page.terms ?? []).map((term): LogLine => ({ ...term, tone: "plain" })),
    section(say("legendKeys"), [...choosing, ...looking, "plain", "stop"]),
    board ? section(say("legendBoard"), ["band", "marks", "token", ...meter, ...move]) : [],
  ];
  return parts.flatMap((part) => (part.length > 0 ? [BLANK, ...part] : [])).slice(1);
}
