// Files that make no edition yet, as a draft in which to mend them. So a download opens even if it was half done.
import { LIMITS } from "../../edition/model/limits.ts";
import { isError, type Problem } from "../../edition/model/problem.ts";
import { unguarded } from "../../edition/model/typed-text.ts";
import type { Grid } from "../../edition/read/csv.ts";
import { isRead } from "../../edition/read/match/mapping.ts";
import type { Role, Source } from "../../edition/read/sources.ts";
import { type Cells, type Draft, entriesIn, USUAL_HEADINGS } from "./draft.ts";
import type { Matched } from "./import-files.ts";

/** Past these, a part of what came would be left out. */
const UNREADABLE: readonly Problem["key"][] = ["newer-format", "rival-files", "expected-entries", "expected-text"];

/** `base` with the parts that came in place of its own, if each can be put in cells. */
export function draftAsTyped(
  base: Draft,
  sources: Partial<Record<Role, Source>>,
  matched: readonly Matched[],
  problems: readonly Problem[],
): Draft | undefined {
  const { settings, quiz } = sources;
  const errors = problems.filter(isError);
  // Of a loose sheet, a fault that no row has is more likely a sign of the wrong file.
  const isMendable = ({ key, row }: Problem): boolean => !UNREADABLE.includes(key) && (!!settings || row !== undefined);
  const isOpened = (source: Source | undefined): boolean => !source?.problems.some(isError);
  const isClear = ({ mapping: { rows, columns, lacking } }: Matched): boolean =>
    rows.length <= LIMITS.cards && lacking.length === 0 && columns.every(({ basis }) => basis !== "question");
  if (!errors.every(isMendable) || !Object.values(sources).every(isOpened) || !matched.every(isClear)) return undefined;
  const manifest = settings ? entriesOf(settings) : base.manifest;
  const questions = quiz ? questionsIn(quiz.grid) : base.quiz;
  const sheets = Object.fromEntries(matched.map((each) => [each.sheet, cellsOf(each)]));
  const draft = manifest && questions && { ...base, ...sheets, manifest, quiz: questions };
  return draft?.board.length ? draft : undefined;
}

function entriesOf({ text }: Source): Draft["manifest"] | undefined {
  try {
    return text === undefined ? undefined : entriesIn(text);
  } catch {
    return undefined;
  }
}

function cellsOf({ sheet, grid, mapping }: Matched): Cells[] {
  const headings = mapping.columns.map((match) => (isRead(match) ? match.ours : undefined));
  return mapping.rows.map((row) => {
    const type = sheet === "board" && mapping.types.find((match) => isRead(match) && match.rows.includes(row))?.ours;
    return { ...under(headings, grid[row]), ...(type && { Type: type }) };
  });
}

/** Only under the headings that the Studio writes. */
function questionsIn([headings = [], ...rows]: Grid = []): Cells[] | undefined {
  if (!USUAL_HEADINGS.quiz.every((heading) => headings.includes(heading))) return undefined;
  const questions = rows.map((cells) => under(headings, cells)).filter((cells) => Object.keys(cells).length > 0);
  return questions.length <= LIMITS.questions ? questions : undefined;
}

function under(headings: readonly (string | undefined)[], cells: readonly string[] = []): Cells {
  const typed = Array.from(headings, (heading, at) => [heading, unguarded(cells[at]?.trim() ?? "")]);
  return Object.fromEntries(typed.filter(([heading, cell]) => heading && cell));
}
