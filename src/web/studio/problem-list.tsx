import type { JSX } from "preact";
import { isError, type Problem } from "../../edition/model/problem.ts";
import { punctuation } from "../../i18n/locales.ts";
import { problemMessage } from "../../present/problems.ts";
import { type Draft, FIRST_ROW, type Sheet, SHEETS } from "./draft.ts";
import { useWords } from "./words.ts";

const MOST_LISTED = 20;

export function sheetOf({ file }: Problem): Sheet | undefined {
  return SHEETS.find((sheet) => file === `${sheet}.csv`);
}

interface Props {
  readonly draft: Draft;
  readonly problems: readonly Problem[];
  readonly show: (problem: Problem) => void;
}

/** The errors, or if there are none the warnings, each by its place in the Studio and leading there. */
export function ProblemList({ draft, problems, show }: Props): JSX.Element | null {
  const { say, term, language } = useWords();
  if (problems.length === 0) return null;
  const kind = problems.some(isError) ? "errors" : "warnings";
  const listed = kind === "errors" ? problems.filter(isError) : problems;
  const placeOf = (problem: Problem): string => {
    const sheet = sheetOf(problem);
    const at = (problem.row ?? 0) - FIRST_ROW;
    const row = sheet && draft[sheet][at];
    if (!row) return "";
    const name = row.Name || say(`new.${sheet}`, { number: at + 1 });
    return (problem.column ? `${name}, ${term(problem.column)}` : name) + punctuation(":", language);
  };
  return (
    <details class="card studio-list" data-kind={kind} open={kind === "errors"}>
      <summary>{say(kind, { count: listed.length })}</summary>
      {listed.slice(0, MOST_LISTED).map((problem, at) => (
        <button key={at} type="button" class="quiet" onClick={() => show(problem)}>
          <strong>{placeOf(problem)}</strong>
          {problemMessage(problem, language)}
        </button>
      ))}
    </details>
  );
}
