import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { isError, type Problem } from "../../edition/model/problem.ts";
import { problemMessage } from "../../present/problems.ts";
import type { Cells, Sheet } from "./draft.ts";
import { CHOICES, moved, rearranged, targetOf, withCell } from "./edits.ts";
import type { Pictures } from "./use-pictures.ts";
import { Icon, type IconName } from "../shell/icon.tsx";
import { withQuizAsked } from "./rule-edits.ts";
import type { Work } from "./shelf.ts";
import { useWords } from "./words.ts";

export interface Editing {
  readonly work: Work;
  /** The board with its open sums filled in. */
  readonly sums: readonly Cells[];
  readonly pictures: Pictures;
  readonly problems: readonly Problem[];
  readonly problemAt: (sheet: Sheet, at: number, heading: string) => Problem | undefined;
  /** Puts the cursor in a cell of the open form, once that is drawn, with its text selected. */
  readonly focusCell: (at: number, heading: string) => void;
}

const NUMBER = /^(?:Price|Rent \d+|Amount|Steps|Count|.* (?:cost|amount|limit|factor))$/;

interface Props {
  readonly editing: Editing;
  readonly sheet: Sheet;
  readonly at: number;
  readonly heading: string;
  readonly label: string;
  /** Values and their labels, where the cell is to be chosen rather than typed. */
  readonly options?: Options;
}

type Options = readonly (readonly [value: string, label: string])[];

const SQUARE_OPTIONS = new WeakMap<readonly Cells[], Options>();

/** Worked out once for all the cards. */
function squareOptions(board: readonly Cells[]): Options {
  const options =
    SQUARE_OPTIONS.get(board) ??
    board.map(({ Name = "" }, at): Options[number] => {
      const target = targetOf(board, at);
      return [target, target === Name ? Name : `${Name} (${target})`];
    });
  SQUARE_OPTIONS.set(board, options);
  return options;
}

/** The control for one cell, and what is wrong with it. */
export function Cell({ editing: { work, sums, problemAt }, sheet, at, heading, label, options }: Props): JSX.Element {
  const { say, term, language } = useWords();
  const id = useId();
  const row = work.draft[sheet][at] ?? {};
  const value = row[heading] ?? "";
  const problem = problemAt(sheet, at, heading);
  const set = (text: string): void =>
    work.edit(withCell(work.draft, sheet, at, heading, text), `${sheet} ${at} ${heading}`);
  const common = {
    value,
    "aria-label": label,
    "aria-invalid": problem && isError(problem),
    "aria-describedby": problem && id,
    "data-heading": heading,
    "data-row": at,
  };
  const isSquare = heading === "Target" && (row.Effect ?? row["On landing"]) === "Move to";
  const kinds: Options | undefined = CHOICES[heading]?.map((choice) => [
    choice,
    choice ? term(choice) : heading === "Rent by" ? term("Buildings") : say("nothing"),
  ]);
  const choices = options ?? (isSquare ? squareOptions(work.draft.board) : kinds);
  return (
    <>
      {choices ? (
        <select {...common} onChange={({ currentTarget }) => set(currentTarget.value)}>
          {choices.map(([choice, text]) => (
            <option key={choice} value={choice}>
              {text}
            </option>
          ))}
          {!choices.some(([choice]) => choice === value) && <option value={value}>{term(value)}</option>}
        </select>
      ) : (
        <input
          {...common}
          autocomplete="off"
          inputMode={NUMBER.test(heading) ? "numeric" : "text"}
          list={heading === "Group" || heading === "Target" ? "studio-groups" : undefined}
          placeholder={sheet === "board" ? sums[at]?.[heading] : undefined}
          onInput={({ currentTarget }) => set(currentTarget.value)}
        />
      )}
      {problem && (
        <small id={id} class={isError(problem) ? "problem" : "muted"}>
          {problemMessage(problem, language)}
        </small>
      )}
    </>
  );
}

export function groupsOn(board: readonly Cells[]): string[] {
  return [...new Set(board.flatMap(({ Group }) => Group || []))];
}

/** The groups that cells offer. */
export function Suggestions({ board }: { board: readonly Cells[] }): JSX.Element {
  return (
    <datalist id="studio-groups">
      {groupsOn(board).map((name) => (
        <option key={name} value={name} />
      ))}
    </datalist>
  );
}

/** Moves a row one place or removes it, and tells where it then is. */
export function RowButtons(props: {
  editing: Editing;
  sheet: Sheet;
  at: number;
  onMoved: (at: number) => void;
}): JSX.Element {
  const {
    editing: { work },
    sheet,
    at,
    onMoved,
  } = props;
  const { say } = useWords();
  const button = (key: "earlier" | "later" | "removeRow", icon: IconName, to: number): JSX.Element => {
    const first = sheet === "board" && work.draft.board[0]?.Type === "Start" ? 1 : 0;
    const isPossible = Math.min(at, to) >= first && to < work.draft[sheet].length;
    const change = (): void => {
      if (!isPossible) return;
      const { draft } = work;
      const next = to === at ? rearranged(draft, sheet, (all) => all.toSpliced(at, 1)) : moved(draft, sheet, at, to);
      work.edit(withQuizAsked(draft, next));
      onMoved(to);
    };
    const label = say(key, { number: at + 1 });
    return (
      <button
        type="button"
        class="quiet icon-only"
        data-does={key}
        title={label}
        aria-label={label}
        aria-disabled={!isPossible}
        onClick={change}
      >
        <Icon name={icon} />
      </button>
    );
  };
  return (
    <>
      {button("earlier", "up", at - 1)}
      {button("later", "down", at + 1)}
      {button("removeRow", "bin", at)}
    </>
  );
}
