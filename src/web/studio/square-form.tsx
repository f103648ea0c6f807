import type { JSX } from "preact";
import { RENTS } from "../../edition/read/board-words.ts";
import { Icon, type IconName } from "../shell/icon.tsx";
import { Cell, type Editing, groupsOn, RowButtons } from "./cell.tsx";
import { LOCK } from "./draft.ts";
import { columnsFor, stepsOf, withCell, withRow, withSteps } from "./edits.ts";
import { OPEN_SUM } from "./open-sums.ts";
import { PictureField } from "./picture-field.tsx";
import { useWords } from "./words.ts";

export function SquareForm({
  editing,
  at,
  choose,
}: {
  editing: Editing;
  at: number;
  choose: (at: number) => void;
}): JSX.Element {
  const { say, term } = useWords();
  const { work } = editing;
  const { draft } = work;
  const row = draft.board[at] ?? {};
  const isProperty = row.Type === "Property";
  const sums = ["Price", "Rent 0", "House cost", "Hotel cost", ...RENTS.slice(1)].filter((heading) => heading in row);
  const ofKind = [row.Type, row["On landing"]].flatMap(columnsFor).filter((heading) => heading !== "Deck" || row.Deck);
  const first = ["Name", "Type", ...(isProperty ? ["Group"] : []), ...(row.Type === "Effect" ? ["On landing"] : [])];
  const second = [...new Set([...(isProperty ? ["Price", ...sums] : []), ...ofKind])];
  const rare = [...new Set(["About", "On landing", ...(isProperty ? ["Rent by"] : []), ...Object.keys(row)])].filter(
    (heading) => ![...first, ...second, "Picture", LOCK].includes(heading),
  );
  const labelOf = (heading: string): string => {
    const count = RENTS.indexOf(heading);
    return count > 0 ? say(row["Rent by"] ? "rentOwning" : "rentBuilt", { count }) : term(heading);
  };
  const groups = groupsOn(draft.board);
  const freeName = (number: number): string => {
    const name = `${term("Group")} ${number}`;
    return groups.includes(name) ? freeName(number + 1) : name;
  };
  const groupOptions = [
    ...groups.map((name) => [name, name] as const),
    [freeName(groups.length + 1), say("newGroup")] as const,
  ];
  const fields = (headings: readonly string[]): JSX.Element[] =>
    headings.map((heading) => (
      <label key={heading} class="studio-field" data-heading={heading}>
        {labelOf(heading)}
        <Cell
          {...{ editing, at, heading }}
          sheet="board"
          label={labelOf(heading)}
          options={heading === "Group" ? groupOptions : undefined}
        />
      </label>
    ));
  const setRow = (changed: typeof row): void => work.edit({ ...draft, board: draft.board.with(at, changed) });
  const open = Object.fromEntries(
    sums.filter((heading) => OPEN_SUM.test(heading) && heading !== "Price").map((heading) => [heading, ""]),
  );
  const stepButton = (key: "previousSquare" | "nextSquare", icon: IconName, steps: number): JSX.Element => (
    <button
      type="button"
      class="quiet icon-only"
      title={say(key)}
      aria-label={say(key)}
      onClick={() => choose((at + steps + draft.board.length) % draft.board.length)}
    >
      <Icon name={icon} />
    </button>
  );
  const add = (): void => {
    work.edit(withRow(draft, "board", at + 1, say("new.board", { number: draft.board.length + 1 })));
    choose(at + 1);
    editing.focusCell(at + 1, "Name");
  };
  return (
    <>
      <div class="studio-row">
        {stepButton("previousSquare", "back", -1)}
        <h2>{say("squareOf", { number: at + 1, count: draft.board.length })}</h2>
        {stepButton("nextSquare", "next", 1)}
        <div class="studio-row-buttons">
          <RowButtons editing={editing} sheet="board" at={at} onMoved={choose} />
          <button type="button" onClick={add}>
            <Icon name="plus" />
            {say("add.board")}
          </button>
        </div>
      </div>
      <div class="studio-fields">{fields(first)}</div>
      {second.length > 0 && <div class="studio-fields studio-sums">{fields(second)}</div>}
      {sums.some((heading) => !row[heading]) && <small class="muted">{say("openSums")}</small>}
      <div class="app-actions">
        <PictureField
          key={at}
          editing={editing}
          label={term("Picture")}
          name={row.Picture}
          topic={row.Name ?? ""}
          place={(next, name) => withCell(next, "board", at, "Picture", name)}
        />
        {isProperty && (
          <>
            {Object.keys(open).some((heading) => row[heading]) && (
              <button type="button" onClick={() => setRow({ ...row, ...open })}>
                {say("fillSums")}
              </button>
            )}
            <button
              type="button"
              aria-pressed={LOCK in row}
              onClick={() => work.edit(withCell(draft, "board", at, LOCK, row[LOCK] ? "" : "yes"))}
            >
              <Icon name="lock" />
              {say("lock")}
            </button>
          </>
        )}
      </div>
      <details>
        <summary>{say("more")}</summary>
        <div class="studio-fields">
          {fields(rare)}
          {isProperty && !row["Rent by"] && (
            <label class="studio-field">
              {say("steps")}
              <select
                value={stepsOf(row)}
                onChange={({ currentTarget }) => setRow(withSteps(row, currentTarget.selectedIndex))}
              >
                {RENTS.map((heading, steps) => (
                  <option key={heading}>{steps}</option>
                ))}
              </select>
            </label>
          )}
        </div>
      </details>
    </>
  );
}
