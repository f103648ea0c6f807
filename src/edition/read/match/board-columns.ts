// What a board's columns are, by the words in their headings and by what stands under them.
import { synonymsIn } from "../../../i18n/sheet-words.ts";
import { LIMITS } from "../../model/limits.ts";
import { byGist, gist, parseWhole } from "../../model/typed-text.ts";
import { RENTS, rentsListedIn, USUAL_HOUSES } from "../board-words.ts";
import { colourNamed } from "../colour-names.ts";
import { NOTES } from "../header.ts";
import { typeOfName, typeOfWord } from "./board-types.ts";
import { type Draft, shareOf } from "./mapping.ts";

const PARTS = byGist(synonymsIn("headingParts"), false);
const LONGEST_PART = Math.max(...[...PARTS.keys()].map((word) => word.length));

/** What each word of a heading means, however they are run together; undefined if any is unknown. */
function partsOf(heading: string): string[] | undefined {
  const text = heading.length > LIMITS.name ? "" : gist(heading);
  const upTo: (string[] | undefined)[] = [[]];
  for (let end = 1; end <= text.length; end++) {
    for (let start = Math.max(0, end - LONGEST_PART); start < end && !upTo[end]; start++) {
      const [before, word] = [upTo[start], text.slice(start, end)];
      const part = before && (/^\d+$/.test(word) ? word : PARTS.get(word));
      if (before && part) upTo[end] = [...before, part];
    }
  }
  return upTo[text.length];
}

export function boardColumnsFor(heading: string, taken: readonly (string | undefined)[]): string[] {
  const parts = partsOf(heading) ?? [];
  const has = (part: string): boolean => parts.includes(part);
  const count = parts.find((part) => /^\d/.test(part));
  if (has("unused") || (has("rent") && has("group"))) return [NOTES];
  if (has("hotel") && !has("house")) {
    if (has("price") && !has("rent")) return ["Hotel cost"];
    const houses = RENTS.findLastIndex((column) => taken.includes(column));
    return houses > 0 && houses <= USUAL_HOUSES ? RENTS.slice(houses + 1, houses + 2) : [];
  }
  if (count && (has("rent") || has("house"))) return RENTS.slice(Number(count), Number(count) + 1);
  if (has("bare") && (has("rent") || has("house") || parts.length === 1)) return ["Income"];
  if (has("house")) return has("price") && !has("rent") ? ["House cost"] : [];
  if (has("rent")) return ["Income"];
  if (has("price")) return ["Price"];
  if (has("amount")) return ["Amount", "Price"];
  if (has("group")) return ["Group"];
  if (has("type")) return ["Type", "Group"];
  if (has("name")) return ["Name"];
  if (has("position")) return ["Position"];
  return has("square") ? ["Name", "Position", "Type"] : [];
}

const isSum = (cell: string): boolean => parseWhole(cell.replace(/^-/, "")) !== undefined;
const isColour = (cell: string): boolean => Boolean(colourNamed(cell) ?? (!isSum(cell) && colourNamed(`#${cell}`)));
const distinctIn = (cells: readonly string[]): number => new Set(cells.filter(Boolean)).size;

export function rulesOutOnBoard(column: string, cells: readonly string[], isKnown: boolean): boolean {
  if (column === "Position") return shareOf(cells, isSum) < 0.75 || distinctIn(cells) < 0.75 * cells.length;
  if (isKnown || column === NOTES) return false;
  if (column === "Name")
    return shareOf(cells, isSum) > 0.5 || shareOf(cells, typeOfWord) > 0.8 || distinctIn(cells) < cells.length / 2;
  if (column === "Type") return shareOf(cells, colourNamed) > 0.5;
  if (["Group", "About", "Picture", "Deck", "Rent by"].includes(column)) return distinctIn(cells) === 0;
  return shareOf(cells, (cell) => isSum(cell) || rentsListedIn(cell)) < 0.5;
}

/** Words show what they are. Sums could be any of several things, so those are proposed and not guessed. */
export function readBoardContents(drafts: readonly Draft[]): void {
  const find = (column: string): Draft | undefined =>
    drafts.find((draft) => draft.ours?.replace(/ \(.*/, "") === column);
  const open = (): Draft[] => drafts.filter(({ basis, cells }) => basis === "unread" && cells.some(Boolean));
  const guess = (column: string, fits: (cells: readonly string[]) => boolean): void => {
    const draft = find(column) ? undefined : open().find(({ cells }) => fits(cells));
    if (draft) Object.assign(draft, { ours: column, basis: "guess" });
  };
  // Among the colours, the other squares may have their types.
  const isColours = (cells: readonly string[]): boolean =>
    distinctIn(cells) > 1 &&
    shareOf(cells, isColour) >= 0.3 &&
    shareOf(cells, (cell) => isColour(cell) || typeOfWord(cell)) >= 0.6;
  const group = find("Group");
  // Numbers under "Colour set" are as likely the rent for owning it.
  if (
    group &&
    group.basis !== "override" &&
    shareOf(group.cells, isSum) > 0.5 &&
    open().some(({ cells }) => isColours(cells))
  )
    Object.assign(group, { ours: undefined, basis: "unread" });
  guess("Group", isColours);
  guess(
    "Type",
    (cells) => distinctIn(cells) > 1 && [cells, [...new Set(cells)]].some((words) => shareOf(words, typeOfWord) >= 0.6),
  );
  guess("Position", (cells) => {
    const numbers = cells.map((cell) => parseWhole(cell) ?? -1).toSorted((a, b) => a - b);
    return [0, 1].some((first) => numbers.every((number, at) => number === first + at));
  });
  if (!find("Name")) {
    const score = ({ cells }: Draft): number =>
      shareOf(cells, typeOfName) + shareOf(cells, (cell) => cell.includes(" "));
    const [name, rival] = open()
      .filter(({ cells }) => cells.every(Boolean) && !rulesOutOnBoard("Name", cells, false))
      .toSorted((a, b) => score(b) - score(a));
    if (name) Object.assign(name, { ours: "Name", basis: rival ? "question" : "guess" });
  }
  settleRents(drafts, find);
  proposeSums(
    drafts,
    open().filter(({ cells }) => shareOf(cells, isSum) >= 0.8 && distinctIn(cells) > 1),
    find,
  );
}

type Find = (column: string) => Draft | undefined;

function sumAt(draft: Draft | undefined, row: number): number {
  return parseWhole(draft?.cells[row] ?? "") ?? 0;
}

function settleRents(drafts: readonly Draft[], find: Find): void {
  const move = (draft: Draft | undefined, ours: string | undefined): void => {
    if (draft && draft.basis !== "override") Object.assign(draft, { ours, basis: "guess" });
  };
  const last = RENTS.findLastIndex((column) => find(column));
  // Six rents that are counted from 1 begin with the bare one.
  if (
    last === USUAL_HOUSES + 2 &&
    !find("Rent 0") &&
    !find("Income") &&
    !drafts.some(({ basis, ours }) => basis === "override" && RENTS.includes(ours ?? ""))
  )
    for (let step = 1; step <= last; step++) move(find(`Rent ${step}`), `Rent ${step - 1}`);
  // No hotel costs more than a visit to four houses, so this "Hotel price" is its rent.
  const hotel = find("Hotel cost");
  const isRent = hotel?.cells.every(
    (_, row) => !sumAt(hotel, row) || sumAt(hotel, row) > sumAt(find(`Rent ${last}`), row),
  );
  if (last === USUAL_HOUSES && isRent) move(hotel, `Rent ${last + 1}`);
}

/** Asks about the open columns of sums, if the price or the rents seem to be among them. */
function proposeSums(drafts: readonly Draft[], open: readonly Draft[], find: Find): void {
  const counts = (drafts[0]?.cells ?? []).map((_, row) => drafts.filter((draft) => sumAt(draft, row) > 0).length);
  // The rows with the most sums are streets.
  const most = Math.max(...counts);
  const streets = [...counts.keys()].filter((row) => counts[row] === most);
  const total = (draft: Draft | undefined): number => streets.reduce((sum, row) => sum + sumAt(draft, row), 0);
  const left = (): Draft[] => open.filter(({ basis }) => basis === "unread").toSorted((a, b) => total(b) - total(a));
  const propose = (draft: Draft | undefined, ours: string | undefined): void => {
    if (draft && ours) Object.assign(draft, { ours, basis: "question" });
  };
  const hasBare = Boolean(find("Income") ?? find("Rent 0"));
  if (!RENTS.slice(1).some(find)) {
    const rises = (draft: Draft, before: Draft | undefined): boolean =>
      drafts[drafts.indexOf(draft) - 1] === before &&
      streets.filter((row) => sumAt(draft, row) > sumAt(before, row)).length >= 0.8 * streets.length;
    const runs: Draft[][] = [];
    for (const draft of open) {
      if (rises(draft, runs.at(-1)?.at(-1))) runs.at(-1)?.push(draft);
      else runs.push([draft]);
    }
    const [ladder = []] = runs.filter((run) => run.length >= 3).toSorted((a, b) => b.length - a.length);
    for (const [step, draft] of ladder.entries()) propose(draft, RENTS[step + Number(hasBare)]);
  }
  if (!find("Price")) propose(left()[0], "Price");
  const between = (least: number, greatest: number): Draft[] =>
    left().filter(
      (draft) => total(draft) >= least * total(find("Price")) && total(draft) <= greatest * total(find("Price")),
    );
  if (!hasBare && !RENTS.some(find)) propose(between(1 / 30, 1 / 4)[0], "Income");
  // Half the price is what a mortgage brings.
  const isMortgage = (draft: Draft): boolean => 2 * total(draft) === total(find("Price"));
  if (!find("House cost") && open.some(({ basis }) => basis === "question"))
    propose(
      between(1 / 4, 1).find((draft) => !isMortgage(draft)),
      "House cost",
    );
}
