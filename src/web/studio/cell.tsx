import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { isError, type Problem } from "../../edition/model/problem.ts";
import { kindNames } from "../../edition/read/kind-cells.ts";
import { EFFECT_SPECS, SETBACK_SPECS, SQUARE_SPECS } from "../../engine/board.ts";
import { problemMessage } from "../../present/problems.ts";
import type { Cells, Sheet } from "./draft.ts";
import { rearranged, withCell } from "./edits.ts";
import { Icon, type IconName } from "../shell/icon.tsx";
import type { Work } from "./shelf.ts";
import { useWords } from "./words.ts";

export interface Editing {
  readonly work: Work;
  /** The board with its open sums filled in. */
  readonly sums: readonly Cells[];
  readonly problems: readonly Problem[];
  readonly problemAt: (sheet: Sheet, at: number, heading: string) => Problem | undefined;
}

const CHOICES: Readonly<Record<string, readonly string[]>> = {
  Type: ["Property", ...kindNames(SQUARE_SPECS)],
  Effect: [...kindNames(EFFECT_SPECS), ...kindNames(SETBACK_SPECS)],
  "On landing": ["", ...kindNames(EFFECT_SPECS)],
  "Rent by": ["", "Number owned", "Dice"],
};
const NUMBER = /^(?:Price|Rent \d+|Amount|Steps|Count|.* (?:cost|amount|limit|factor))$/;

interface Props {
  readonly editing: Editing;
  readonly sheet: Sheet;
  readonly at: number;
  readonly heading: string;
  readonly label: string;
}

/** The control for one cell, and what is wrong with it. */
export function Cell({ editing: { work, sums, problemAt }, sheet, at, heading, label }: Props): JSX.Element {
  const { say, term, language } = useWords();
  const id = useId();
  const { board, [sheet]: rows } = work.draft;
  const row = rows[at] ?? {};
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
  };
  const isSquare = heading === "Target" && (row.Effect ?? row["On landing"]) === "Move to";
  const suggested = isSquare ? "Name" : heading === "Group" || heading === "Target" ? "Group" : undefined;
  const choices = CHOICES[heading];
  return (
    <>
      {choices ? (
        <select {...common} onChange={({ currentTarget }) => set(currentTarget.value)}>
          {[...new Set([...choices, value])].map((choice) => (
            <option key={choice} value={choice}>
              {choice ? term(choice) : heading === "Rent by" ? term("Buildings") : say("nothing")}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...common}
          autocomplete="off"
          inputMode={NUMBER.test(heading) ? "numeric" : "text"}
          list={suggested && `${id}-list`}
          placeholder={sheet === "board" ? sums[at]?.[heading] : undefined}
          onInput={({ currentTarget }) => set(currentTarget.value)}
        />
      )}
      {suggested && (
        <datalist id={`${id}-list`}>
          {[...new Set(board.flatMap((square) => square[suggested] ?? []))].map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      )}
      {problem && (
        <small id={id} class={isError(problem) ? "problem" : "muted"}>
          {problemMessage(problem, language)}
        </small>
      )}
    </>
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
    const isPossible = to >= 0 && to < work.draft[sheet].length;
    const change = (): void => {
      if (!isPossible) return;
      work.edit(
        rearranged(work.draft, sheet, (all) => (to === at ? all.toSpliced(at, 1) : all.with(at, to).with(to, at))),
      );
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
      {button("earlier", "back", at - 1)}
      {button("later", "next", at + 1)}
      {button("removeRow", "bin", at)}
    </>
  );
}
