// Changes to a draft. Each gives a new one, so that the old can be gone back to.
import type { Edition } from "../../edition/model/edition.ts";
import { fold } from "../../edition/model/typed-text.ts";
import { RENTS } from "../../edition/read/board-words.ts";
import { kindColumns, kindNames } from "../../edition/read/kind-cells.ts";
import { EFFECT_SPECS, SETBACK_SPECS, SQUARE_SPECS } from "../../engine/board.ts";
import { type Cells, type Draft, draftOf, entryAt, groupKey, LOCK, readDraft, type Sheet } from "./draft.ts";
import { OPEN_SUM, withSums } from "./open-sums.ts";

const SPECS = [SQUARE_SPECS, EFFECT_SPECS, SETBACK_SPECS].flatMap((specs) =>
  Object.entries(specs).map(([kind, fields]) => ({ [kind]: fields })),
);
const KIND_COLUMNS = SPECS.flatMap((spec) => kindColumns(spec));
const COLUMNS_BY_KIND = new Map(SPECS.flatMap((spec) => kindNames(spec).map((name) => [name, kindColumns(spec)])));
const OF_A_PROPERTY = ["Group", "Price", "Rent by", "House cost", "Hotel cost", ...RENTS];

export const KIND_HEADINGS = ["Type", "Effect", "On landing"];

export const CHOICES: Readonly<Record<string, readonly string[]>> = {
  Type: ["Property", ...kindNames(SQUARE_SPECS)],
  Effect: [...kindNames(EFFECT_SPECS), ...kindNames(SETBACK_SPECS)],
  "On landing": ["", ...kindNames(EFFECT_SPECS)],
  "Rent by": ["", "Number owned", "Dice"],
};

/** Whether a cell is empty, and of no use to its row's kind. */
export function isIdle(sheet: Sheet, row: Cells, heading: string): boolean {
  if (sheet === "quiz" || row[heading] || heading === "Deck") return false;
  if (OF_A_PROPERTY.includes(heading)) return row.Type !== "Property";
  return KIND_COLUMNS.includes(heading) && !KIND_HEADINGS.some((kind) => columnsFor(row[kind]).includes(heading));
}

/** The columns that a type of square or an effect uses. */
export function columnsFor(kind: string | undefined): string[] {
  return COLUMNS_BY_KIND.get(kind ?? "") ?? [];
}

function without(cells: Cells, headings: readonly string[]): Cells {
  return Object.fromEntries(Object.entries(cells).filter(([heading]) => !headings.includes(heading)));
}

function bears(square: Cells, name: string): boolean {
  return Object.entries(square).some(([heading, cell]) => heading.startsWith("Name") && fold(cell) === fold(name));
}

/** How a card leads to a square: by its name, or by its number if the name would not tell. */
export function targetOf(board: readonly Cells[], at: number): string {
  const name = board[at]?.Name ?? "";
  const isClear = /\p{L}{2}/u.test(name) && board.filter((square) => bears(square, name)).length === 1;
  return isClear ? name : String(at + 1);
}

/** Puts these squares on the board. `from` has the place that each had, so that what led to it still does. */
function withBoard(draft: Draft, board: readonly Cells[], from: readonly number[] = [...board.keys()]): Draft {
  const follow = (row: Cells): Cells => {
    const { Target } = row;
    if (!Target || (row.Effect ?? row["On landing"]) !== "Move to") return row;
    const old = /^\d+$/.test(Target) ? Number(Target) - 1 : draft.board.findIndex((square) => bears(square, Target));
    if (!draft.board[old]) return row;
    const now = from.indexOf(old);
    if (now >= 0) return { ...row, Target: targetOf(board, now) };
    // The error then names the square that has gone. A number would lead to another.
    const gone = targetOf(draft.board, old);
    return { ...row, Target: /^\d+$/.test(gone) ? "" : gone };
  };
  return { ...draft, board: board.map(follow), cards: draft.cards.map(follow) };
}

export function withCell(draft: Draft, sheet: Sheet, at: number, heading: string, text: string): Draft {
  const old = draft[sheet][at] ?? {};
  const isStray = text === "" && !(OPEN_SUM.test(heading) && heading in old);
  let row = isStray ? without(old, [heading]) : { ...old, [heading]: text };
  if (KIND_HEADINGS.includes(heading) && text !== old[heading]) row = refitted(draft, row, at);
  if (heading === "Rent by") row = withSteps(row, text ? 4 : 5);
  const rows = draft[sheet].with(at, row);
  return sheet === "board" && heading.startsWith("Name") ? withBoard(draft, rows) : { ...draft, [sheet]: rows };
}

/** A row of a new kind drops the cells that it has no use for, and starts with sound values in the others. */
function refitted(draft: Draft, row: Cells, at: number): Cells {
  const wanted = [row.Type, row.Effect, row["On landing"]].flatMap(columnsFor);
  const spare = KIND_COLUMNS.filter((column) => !wanted.includes(column) && !(column === "Deck" && row.Effect));
  const kept = without(row, row.Type === "Property" ? spare : [...spare, ...OF_A_PROPERTY]);
  if (row.Type === "Property") return { ...(!("Price" in row) && newProperty(draft, at)), ...kept };
  const Deck = draft.cards[0]?.Deck;
  return {
    ...(wanted.includes("Amount") && { Amount: smallSum(draft) }),
    ...(wanted.includes("Steps") && { Steps: "3" }),
    ...(wanted.includes("Deck") && Deck && { Deck }),
    ...kept,
  };
}

function smallSum({ board }: Draft): string {
  return withSums(board).find(({ Price }) => Price)?.Price ?? "50";
}

/** Gives a property so many rents above the bare one. New ones fill themselves in. */
export function withSteps(row: Cells, steps: number): Cells {
  const isBuilt = !row["Rent by"];
  const wanted = [...RENTS.slice(isBuilt ? 0 : 1, steps + 1), ...(isBuilt && steps > 0 ? ["House cost"] : [])];
  const spare = [...RENTS, "House cost", ...(wanted.includes("House cost") ? [] : ["Hotel cost"])];
  return { ...without(row, spare), ...Object.fromEntries(wanted.map((heading) => [heading, row[heading] ?? ""])) };
}

export function stepsOf(row: Cells): number {
  return RENTS.findLastIndex((heading) => heading in row);
}

/** Like the nearest street before it. */
function newProperty({ board }: Draft, at: number): Cells {
  const isStreet = (row: Cells): boolean => row.Type === "Property" && !row["Rent by"];
  const model = board.slice(0, at).findLast(isStreet) ?? board.find(isStreet);
  return withSteps({ Type: "Property", Group: model?.Group ?? "1", Price: "" }, model ? stepsOf(model) : 5);
}

export function withRow(draft: Draft, sheet: Sheet, at: number, words: string): Draft {
  if (sheet === "quiz") return { ...draft, quiz: draft.quiz.toSpliced(at, 0, { Question: words }) };
  if (sheet === "cards") {
    const Deck = draft.cards[at - 1]?.Deck;
    const card = { Text: words, Effect: "Receive", Amount: smallSum(draft), ...(Deck && { Deck }) };
    return { ...draft, cards: draft.cards.toSpliced(at, 0, card) };
  }
  const square = { Name: words, ...newProperty(draft, at) };
  return withBoard(draft, draft.board.toSpliced(at, 0, square), [...draft.board.keys()].toSpliced(at, 0, -1));
}

/** `change` removes or reorders the rows' places. */
export function rearranged(draft: Draft, sheet: Sheet, change: (places: number[]) => number[]): Draft {
  const from = change([...draft[sheet].keys()]);
  const rows = from.map((place) => draft[sheet][place] ?? {});
  return sheet === "board" ? withBoard(draft, rows, from) : { ...draft, [sheet]: rows };
}

export function moved(draft: Draft, sheet: Sheet, from: number, to: number): Draft {
  return rearranged(draft, sheet, (all) => all.toSpliced(from, 1).toSpliced(to, 0, from));
}

/** Renames a group wherever it stands. Given another's name, it joins that group. */
export function withGroupName(draft: Draft, old: string, name: string): Draft {
  const renamed =
    (heading: string) =>
    (row: Cells): Cells =>
      fold(row[heading] ?? "") === fold(old) &&
      row.Effect !== "Move to" &&
      (heading === "Group" || row["On landing"] !== "Move to")
        ? { ...row, [heading]: name }
        : row;
  const entry = entryAt(draft.manifest, ["groups", groupKey(draft, old)]);
  const isTaken = fold(old) !== fold(name) && draft.board.some(({ Group = "" }) => fold(Group) === fold(name));
  const others = Object.entries(entryAt(draft.manifest, ["groups"]) ?? {}).filter(
    ([key]) => ![old, name].map(fold).includes(fold(key)),
  );
  return {
    ...draft,
    board: draft.board.map(renamed("Group")).map(renamed("Target")),
    cards: draft.cards.map(renamed("Target")),
    ...(typeof entry === "object" &&
      !isTaken && {
        manifest: {
          ...draft.manifest,
          groups: { ...Object.fromEntries(others), [name]: { ...entry, name: "", title: "" } },
        },
      }),
  };
}

/** The draft as `edition`, which was made from `before`. Locks stay, and so do cards that are out of play. */
export function withEdition(draft: Draft, before: Edition, edition: Edition): Draft {
  const next = draftOf(edition, readDraft(edition.id, draft));
  const deck = ({ cards, crises }: Edition): string => JSON.stringify([cards, crises]);
  return {
    ...draft,
    manifest: next.manifest,
    board: next.board.map((row, at) => (draft.board[at]?.[LOCK] ? { ...row, [LOCK]: "yes" } : row)),
    cards: deck(before) === deck(edition) ? draft.cards : next.cards,
  };
}
