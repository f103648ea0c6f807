import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Icon } from "../shell/icon.tsx";
import { Cell, type Editing, RowButtons } from "./cell.tsx";
import { HEADINGS, headingsOf, type Sheet } from "./draft.ts";
import { isIdle, withRow } from "./edits.ts";
import { MOST_ROWS, pastedRows, withPasted } from "./paste.ts";
import { withQuizAsked } from "./rule-edits.ts";
import { useWords } from "./words.ts";

export function Grid({ editing, sheet }: { editing: Editing; sheet: Sheet }): JSX.Element {
  const { say, term } = useWords();
  const { work } = editing;
  const rows = work.draft[sheet];
  const body = useRef<HTMLTableSectionElement>(null);
  const [showsAll, setShowsAll] = useState(false);
  const [isTooLong, setTooLong] = useState(false);
  // A column stays while its last cell is emptied.
  const seen = useRef(new Set<string>());
  for (const heading of headingsOf(sheet, rows)) seen.current.add(heading);
  const headings = [...new Set([...seen.current, ...(showsAll ? [...HEADINGS[sheet], "Picture"] : [])])];
  const focus = (at: number, selector: string): void =>
    void requestAnimationFrame(() => body.current?.rows[at]?.querySelector<HTMLElement>(selector)?.focus());
  const lay = (text: string, at: number, across: number): void => {
    const pasted = pastedRows(text, sheet, headings.slice(across), term);
    const fits = at + pasted.length <= MOST_ROWS[sheet];
    setTooLong(!fits);
    if (!fits || pasted.length === 0) return;
    work.edit(withQuizAsked(work.draft, withPasted(work.draft, sheet, at, pasted)));
    if (at === rows.length) focus(at, "input");
  };
  const placeOf = ({ target }: Event): [at: number, across: number] | undefined => {
    const cell = target instanceof Element ? target.closest("td") : null;
    const row = cell?.closest("tr");
    return cell && row ? [row.sectionRowIndex, cell.cellIndex - 1] : undefined;
  };
  const paste = (event: ClipboardEvent): void => {
    const [place, text] = [placeOf(event), event.clipboardData?.getData("text/plain") ?? ""];
    if (!place || !/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    lay(text, ...place);
  };
  const walk = (event: KeyboardEvent): void => {
    const [place, steps] = [placeOf(event), { ArrowUp: -1, ArrowDown: 1, Enter: 1 }[event.key]];
    const { target, key, isComposing } = event;
    if (!place || !steps || isComposing || !(target instanceof HTMLInputElement) || (target.list && key !== "Enter"))
      return;
    event.preventDefault();
    focus(place[0] + steps, `td:nth-of-type(${place[1] + 1}) input`);
  };
  const add = (): void => {
    const words = say(`new.${sheet}`, { number: rows.length + 1 });
    work.edit(withQuizAsked(work.draft, withRow(work.draft, sheet, rows.length, words)));
    editing.focusCell(rows.length, headings[0] ?? "");
  };
  return (
    <>
      <p class="muted">{say(rows.length > 0 ? "gridHelp" : sheet === "quiz" ? "noQuestions" : "noCards")}</p>
      <div class="studio-grid">
        <table>
          <thead>
            <tr>
              <th scope="col">#</th>
              {headings.map((heading) => (
                <th key={heading} scope="col">
                  {term(heading)}
                </th>
              ))}
              <td class="studio-row-buttons" />
            </tr>
          </thead>
          <tbody ref={body} onPaste={paste} onKeyDown={walk}>
            {rows.map((_, at) => (
              <Row key={at} {...{ editing, sheet, at, headings, focus }} />
            ))}
          </tbody>
        </table>
      </div>
      <div class="app-actions">
        <button type="button" onClick={add}>
          <Icon name="plus" />
          {say(`add.${sheet}`)}
        </button>
        <textarea
          class="studio-paste"
          rows={1}
          aria-label={say("pasteRows")}
          placeholder={say("pasteRows")}
          onInput={({ currentTarget, inputType }) => {
            if (inputType !== "insertFromPaste" && !currentTarget.value.includes("\n")) return;
            lay(currentTarget.value, rows.length, 0);
            currentTarget.value = "";
          }}
        />
        <button type="button" aria-pressed={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {say("allColumns")}
        </button>
      </div>
      {isTooLong && (
        <p class="problem" role="alert">
          {say("tooManyRows", { max: MOST_ROWS[sheet] })}
        </p>
      )}
    </>
  );
}

interface RowProps {
  readonly editing: Editing;
  readonly sheet: Sheet;
  readonly at: number;
  readonly headings: readonly string[];
  readonly focus: (at: number, selector: string) => void;
}

/** Drawn again only when it has changed, so that typing in a long sheet does not lag. */
function Row({ editing, sheet, at, headings, focus }: RowProps): JSX.Element {
  const { say, term, language } = useWords();
  const rows = editing.work.draft[sheet];
  const row = rows[at] ?? {};
  const shown = JSON.stringify([
    row,
    headings,
    sheet === "board" && editing.sums[at],
    headings.map((heading) => editing.problemAt(sheet, at, heading)),
    at === rows.length - 1,
    // The squares that it may lead to.
    row["On landing"] === "Move to" && editing.work.draft.board.map(({ Name }) => Name),
  ]);
  return useMemo(
    () => (
      <tr>
        <th scope="row">{at + 1}</th>
        {headings.map((heading) => (
          <td key={heading} data-idle={isIdle(sheet, row, heading)}>
            <Cell
              {...{ editing, sheet, at, heading }}
              label={say("cell", { heading: term(heading), number: at + 1 })}
            />
          </td>
        ))}
        <td class="studio-row-buttons">
          <RowButtons
            {...{ editing, sheet, at }}
            onMoved={(to) => to !== at && focus(to, `[data-does=${to < at ? "earlier" : "later"}]`)}
          />
        </td>
      </tr>
    ),
    [shown, language],
  );
}
