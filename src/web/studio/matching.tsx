import type { JSX } from "preact";
import { columnLetters, NOTES } from "../../edition/read/header.ts";
import {
  type ColumnMatch,
  isRead,
  type Match,
  type Override,
  type Overrides,
} from "../../edition/read/match/mapping.ts";
import { COLUMNS } from "./draft.ts";
import type { Matched } from "./import-files.ts";
import { useWords } from "./words.ts";

const ROWS_SHOWN = 3;

interface Answer extends Override {
  /** Taken from the importer, and not yet chosen by anyone. */
  readonly isProposal?: true;
}

export type Answers = { readonly [Part in keyof Overrides]: readonly Answer[] };

/** With the importer's proposal for each open question, if there are any new ones. The preview then shows what they give. */
export function withProposals(answers: Answers, matched: readonly Matched[]): Answers | undefined {
  const proposed = (part: keyof Overrides): Answer[] =>
    matched
      .flatMap(({ mapping }): readonly (Match & Pick<ColumnMatch, "doubt">)[] => mapping[part])
      .filter(({ basis, doubt }) => basis === "question" && doubt !== "repeated")
      .filter(({ theirs }) => theirs && !answers[part]?.some((answer) => answer.theirs === theirs))
      .flatMap(({ theirs, ours }) => (ours ? { theirs, ours, isProposal: true } : []));
  // What the types are depends on which column holds them.
  const part = (["columns", "types"] as const).find((each) => proposed(each).length > 0);
  return part && { ...answers, [part]: [...(answers[part] ?? []), ...proposed(part)] };
}

interface MatchingProps {
  readonly matched: Matched;
  readonly overrides: Answers;
  readonly onChange: (overrides: Answers) => void;
}

/** The top of a sheet, with what each column and each doubtful word is read as. */
export function Matching({ matched: { sheet, file, mapping, grid }, overrides, onChange }: MatchingProps): JSX.Element {
  const { say, term } = useWords();
  const { names, guesser, shown } = COLUMNS[sheet];
  const choice = (part: keyof Overrides, match: Match, among: readonly string[]): JSX.Element => {
    const value = (isRead(match) && match.ours) || (match.basis === "unread" ? NOTES : "");
    const isProposal = overrides[part]?.find(({ theirs }) => theirs === match.theirs)?.isProposal;
    const choose = (ours: string): void => {
      const others = (overrides[part] ?? []).filter(({ theirs }) => theirs !== match.theirs);
      onChange({ ...overrides, [part]: [...others, { theirs: match.theirs, ours }] });
    };
    return (
      <select
        aria-label={say("readAs", { theirs: match.theirs })}
        aria-invalid={match.basis === "question"}
        data-basis={isProposal ? "guess" : match.basis}
        value={value}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {[...new Set([value, ...among])].map((ours) => (
          <option key={ours} value={ours} disabled={!ours}>
            {ours ? term(shown?.[ours] ?? ours) : "?"}
          </option>
        ))}
      </select>
    );
  };
  return (
    <section class="card studio-matching">
      <h2>{say("matchTitle", { file })}</h2>
      <p class="muted">{say("matchHelp")}</p>
      <div class="studio-grid">
        <table>
          <thead>
            <tr>
              {mapping.columns.map((match, at) => (
                <th key={at} scope="col">
                  <div>{match.heading || columnLetters(at)}</div>
                  {choice("columns", match, [NOTES, ...names, ...(sheet === "board" ? ["Income"] : [])])}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {mapping.rows.slice(0, ROWS_SHOWN).map((row) => (
              <tr key={row}>
                {mapping.columns.map((_, at) => (
                  <td key={at}>{grid[row]?.[at]?.slice(0, 60)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="studio-fields">
        {mapping.types
          .filter(({ basis, theirs }) => theirs && basis !== "known")
          .map((match) => (
            <label key={match.theirs} class="studio-field">
              {match.theirs}
              {choice("types", match, guesser?.typeNames ?? [])}
            </label>
          ))}
      </div>
    </section>
  );
}
