import Papa from "papaparse";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { LIMITS } from "../../edition/model/limits.ts";
import { fold } from "../../edition/model/typed-text.ts";
import { Icon } from "../shell/icon.tsx";
import { Cell, type Editing, RowButtons } from "./cell.tsx";
import { HEADINGS, headingsOf, type Sheet } from "./draft.ts";
import { withPasted, withRow } from "./edits.ts";
import { useWords } from "./words.ts";

export function Grid({ editing, sheet }: { editing: Editing; sheet: Sheet }): JSX.Element {
  const { say, term } = useWords();
  const { work } = editing;
  const rows = work.draft[sheet];
  const body = useRef<HTMLTableSectionElement>(null);
  const [showsAll, setShowsAll] = useState(false);
  // A column stays while its last cell is emptied.
  const seen = useRef(new Set<string>());
  for (const heading of headingsOf(sheet, rows)) seen.current.add(heading);
  const headings = [...new Set([...seen.current, ...(showsAll ? [...HEADINGS[sheet], "Picture"] : [])])];
  const focus = (at: number, selector: string): void =>
    void requestAnimationFrame(() => body.current?.rows[at]?.querySelector<HTMLElement>(selector)?.focus());
  const paste = (event: ClipboardEvent, at: number, across: number): void => {
    const text = event.clipboardData?.getData("text/plain").trimEnd() ?? "";
    if (!/[\t\n]/.test(text)) return;
    event.preventDefault();
    const { data } = Papa.parse<string[]>(text, { delimiter: "\t", skipEmptyLines: true, preview: LIMITS.cards + 1 });
    const known = [...headings, ...HEADINGS[sheet]];
    const named = (data[0] ?? []).flatMap(
      (cell) => known.find((ours) => [ours, term(ours)].map(fold).includes(fold(cell))) ?? [],
    );
    const isHeaded = data.length > 1 && named.length === data[0]?.length;
    work.edit(
      withPasted(work.draft, sheet, at, isHeaded ? named : headings.slice(across), data.slice(Number(isHeaded))),
    );
  };
  const walk = (event: KeyboardEvent, at: number, across: number): void => {
    const steps = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }[event.key];
    if (!steps || !(event.target instanceof HTMLInputElement) || event.target.list) return;
    event.preventDefault();
    focus(at + steps, `td:nth-of-type(${across + 1}) input`);
  };
  const add = (): void => {
    work.edit(withRow(work.draft, sheet, rows.length, ""));
    focus(rows.length, "input");
  };
  return (
    <>
      <p class="muted">{say(rows.length > 0 ? "gridHelp" : sheet === "quiz" ? "noQuestions" : "noCards")}</p>
      <div class="studio-grid" hidden={rows.length === 0}>
        <table>
          <thead>
            <tr>
              <th scope="col">#</th>
              {headings.map((heading) => (
                <th key={heading} scope="col">
                  {term(heading)}
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody ref={body}>
            {rows.map((_, at) => (
              <tr key={at}>
                <th scope="row">{at + 1}</th>
                {headings.map((heading, across) => (
                  <td
                    key={heading}
                    onPaste={(event) => paste(event, at, across)}
                    onKeyDown={(event) => walk(event, at, across)}
                  >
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
            ))}
          </tbody>
        </table>
      </div>
      <div class="app-actions">
        <button type="button" onClick={add}>
          <Icon name="plus" />
          {say(`add.${sheet}`)}
        </button>
        <button type="button" aria-pressed={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {say("allColumns")}
        </button>
      </div>
    </>
  );
}
