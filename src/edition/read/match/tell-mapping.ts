// A mapping's guesses and questions as messages. Each cause is told once, with the options that settle it.
import { LIMITS } from "../../model/limits.ts";
import { type Complaint, error, type Guess, type Problem, warning } from "../../model/problem.ts";
import { gist, notAmong } from "../../model/typed-text.ts";
import { type Columns, NOTES } from "../header.ts";
import { columnNamed } from "./match-sheet.ts";
import { isRead, type Mapping, type Match, type Overrides } from "./mapping.ts";

/** Their word is matched by its letters and digits alone, so whatever a shell would act on can be left out. */
function optionFor(flag: "column" | "type", { theirs, ours = NOTES }: Match, { shown }: Columns): string {
  return `--${flag} '${theirs.replace(/['‘’‚‛]/g, "")}=${shown?.[ours] ?? ours}'`;
}

export function guessesIn(file: string, { headingRows, columns, types }: Mapping, { shown }: Columns): Guess[] {
  const guessed = (key: "columns" | "types", matches: readonly Match[]): Guess[] => {
    const pairs = matches
      .filter(({ basis, theirs, ours = "" }) => basis === "guess" && theirs && gist(theirs) !== gist(ours))
      .map(({ theirs, ours = "" }) => ({ theirs: theirs.slice(0, LIMITS.name), ours: shown?.[ours] ?? ours }));
    return pairs.length > 0 ? [{ file, key, pairs }] : [];
  };
  return [
    ...(headingRows.length > 1 ? [{ file, key: "twoRows" } as const] : []),
    ...guessed("columns", columns),
    ...(types.some(({ basis, theirs }) => basis === "guess" && !theirs) ? [{ file, key: "priced" } as const] : []),
    ...guessed("types", types),
  ];
}

/** The questions about columns. If there are any, the rows cannot be read. */
export function columnQuestions(file: string, mapping: Mapping, columns: Columns): Problem[] {
  const top = mapping.headingRows[0];
  const place = { file, ...(top !== undefined && { row: top + 1 }) };
  const asked = mapping.columns.filter(({ basis }) => basis === "question");
  const optionsFor = (matches: readonly Match[]): string[] =>
    matches.map((match) => optionFor("column", match, columns));
  const problems = asked.flatMap((match) => {
    const { doubt, heading, ours } = match;
    const complaint: Complaint =
      doubt === "repeated"
        ? { key: "repeated-column", values: { column: heading } }
        : { ...notAmong("unknown-column", heading, columns.names), suggestion: doubt === "slip" ? ours : undefined };
    return doubt ? error(place, { ...complaint, options: optionsFor([match]) }) : [];
  });
  const proposed = asked.filter(({ doubt }) => !doubt);
  const [column] = mapping.lacking.filter((name) => !asked.some(({ ours }) => ours === name));
  if (column === undefined) {
    if (proposed.length === 0) return problems;
    const options = [
      ...optionsFor(proposed),
      ...typeQuestions(mapping).map((match) => optionFor("type", match, columns)),
    ];
    const values = { valid: proposed.map(({ theirs }) => theirs).join(", ") };
    return [...problems, error(place, { key: "unmatched-columns", values, options })];
  }
  const valid = columns.names.join(", ");
  if (top === undefined) return [error(place, { key: "no-header", values: { valid } })];
  if (mapping.columns.some(({ basis }) => basis === "known" || basis === "override"))
    return [...problems, error(place, { key: "missing-column", values: { column } })];
  const text = mapping.columns.flatMap(({ heading }) => heading || []).join(", ");
  return [error(place, { key: "unknown-headings", values: { text, column, valid } })];
}

function typeQuestions({ types }: Mapping): Mapping["types"] {
  return types.filter(({ basis, theirs }) => basis === "question" && theirs);
}

/** The question about one type word or name. */
export function typeComplaint(match: Match, columns: Columns, isWord: boolean): Complaint {
  const names = columns.guesser?.typeNames ?? [];
  const { theirs: text, ours = "" } = match;
  const complaint = notAmong(isWord ? "bad-choice" : "unknown-square", text, names);
  const suggestion = isWord ? notAmong("bad-choice", text, [ours]).suggestion : undefined;
  return { ...complaint, suggestion, ...(text && { options: [optionFor("type", match, columns)] }) };
}

/** A warning for each of these columns, which hold something and are not read. */
export function unreadWarnings(
  file: string,
  mapping: Mapping,
  columns: Columns,
  unheaded: ReadonlySet<number>,
): Problem[] {
  const top = mapping.headingRows[0];
  return mapping.columns.flatMap((match, at) => {
    const { heading, theirs, ours, basis } = match;
    const isPassedOver = !isRead(match) && (heading !== "" || unheaded.has(at));
    if (!isPassedOver || basis === "question") return [];
    const place = { file, ...(top !== undefined && { row: top + 1 }), column: heading.slice(0, LIMITS.name) || theirs };
    const options = ours && ours !== NOTES ? [optionFor("column", match, columns)] : undefined;
    return warning(place, {
      key: "ignored-column",
      values: { valid: columns.names.join(", ") },
      ...(options && { options }),
    });
  });
}

/** An override that no sheet has used is a slip, and would otherwise pass unseen. */
export function unusedOverrides(
  overrides: Overrides,
  sheets: readonly { readonly mapping: Mapping; readonly columns: Columns }[],
): Problem[] {
  return (["columns", "types"] as const).flatMap((part) =>
    (overrides[part] ?? []).flatMap(({ theirs, ours }) => {
      const isKnown = ({ columns }: (typeof sheets)[number]): boolean =>
        Boolean(part === "columns" ? columnNamed(ours, columns) : columns.guesser?.typeNamed(ours));
      const fitting = sheets.filter(isKnown);
      if (fitting.length === 0) {
        const names = sheets.flatMap(({ columns }) =>
          part === "columns" ? columns.names : (columns.guesser?.typeNames ?? []),
        );
        return error({}, notAmong("bad-choice", ours, [...new Set(names)]));
      }
      const matches = fitting.flatMap(({ mapping }): readonly Match[] => mapping[part]);
      const own = matches.filter((match) => gist(match.theirs) === gist(theirs));
      if (own.some(({ basis }) => basis === "override")) return [];
      if (own.length > 0) return error({}, { key: "repeated-override", values: { text: ours } });
      const valid = [...new Set(matches.flatMap((match) => match.theirs || []))];
      return error({}, notAmong("unused-override", theirs, valid));
    }),
  );
}
