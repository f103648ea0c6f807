import type { Group } from "./edition.ts";
import { LIMITS } from "./limits.ts";
import { type Place, type Problem, warning } from "./problem.ts";
import type { Row } from "./row.ts";
import { fold, notAmong } from "./spelling.ts";
import { stockGroupName } from "./stock.ts";
import { textComplaint } from "./values.ts";

/** Colours that an edition may give by name. Groups without a colour take them in turn. */
export const PALETTE: ReadonlyMap<string, string> = new Map([
  ["blue", "#3b82d6"],
  ["orange", "#e8833a"],
  ["green", "#3fa45b"],
  ["red", "#d9453d"],
  ["purple", "#9b5fc9"],
  ["yellow", "#d4b016"],
  ["teal", "#1fa3a3"],
  ["pink", "#df6fa8"],
  ["brown", "#a06a3c"],
  ["grey", "#7d8590"],
]);

/** A group as edition.yaml describes it. `key` is what the sheets call it. */
export interface DeclaredGroup extends Omit<Group, "colour"> {
  readonly key: string;
  readonly colour?: string;
  readonly place: Place;
}

/** Numbers the groups in the order in which the board first uses them. */
export class Groups {
  readonly #declared: readonly DeclaredGroup[];
  readonly #used: DeclaredGroup[] = [];

  /** With none declared, the board may name any group. */
  constructor(declared: readonly DeclaredGroup[]) {
    this.#declared = declared;
  }

  /** The number of the group that this row's square joins. */
  join(row: Row, column: string): number {
    const text = row.required(column);
    const key = text.slice(0, LIMITS.name);
    let group = named(this.#declared, text);
    if (!group) {
      const keys = this.#declared.map((declared) => declared.key);
      const complaint = keys.length > 0 ? notAmong("unknown-group", text, keys) : textComplaint(text, LIMITS.name);
      if (text && complaint) row.refuse(column, complaint);
      group = named(this.#used, key) ?? {
        key,
        name: stockGroupName(key),
        colour: PALETTE.get(fold(key)),
        place: row.place,
      };
    }
    if (!this.#used.includes(group)) this.#used.push(group);
    return this.#used.indexOf(group);
  }

  /** The number of the group on the board that this row's card refers to. */
  find(row: Row, column: string): number {
    const text = row.required(column);
    const group = named(this.#used, text);
    if (group) return this.#used.indexOf(group);
    const keys = this.#used.map(({ key }) => key);
    if (text) row.refuse(column, notAmong("unknown-group", text, keys));
    return 0;
  }

  list(): Group[] {
    const colours = [...PALETTE.values()];
    const spare = colours.filter((colour) => !this.#used.some((group) => group.colour === colour));
    return this.#used.map(({ name, title, colour }, index) => ({
      name,
      ...(title && { title }),
      colour: colour ?? spare.shift() ?? colours[index % colours.length] ?? "",
    }));
  }

  unused(): Problem[] {
    return this.#declared
      .filter((group) => !this.#used.includes(group))
      .map(({ key, place }) => warning(place, { key: "unused-group", values: { text: key } }));
  }
}

function named(groups: readonly DeclaredGroup[], text: string): DeclaredGroup | undefined {
  const wanted = fold(text);
  return (
    groups.find(({ key }) => fold(key) === wanted) ??
    groups.find(({ name }) => Object.values(name).some((word) => fold(word) === wanted))
  );
}
