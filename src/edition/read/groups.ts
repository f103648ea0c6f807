import type { Power } from "../../engine/board.ts";
import type { Group } from "../model/edition.ts";
import { LIMITS } from "../model/limits.ts";
import { type Place, type Problem, warning } from "../model/problem.ts";
import { closest, fold, notAmong, textComplaint } from "../model/typed-text.ts";
import { colourNamed, PALETTE } from "./colour-names.ts";
import type { Row } from "./row.ts";
import { stockGroupName } from "./stock.ts";

/** A group as edition.yaml describes it. `key` is what the sheets call it. */
export interface DeclaredGroup extends Omit<Group, "colour"> {
  readonly key: string;
  readonly colour?: string;
  readonly power?: Omit<Power, "group">;
  readonly place: Place;
}

/** Numbers the groups in the order in which the board first uses them. */
export class Groups {
  readonly #declared: readonly DeclaredGroup[];
  readonly #used: DeclaredGroup[] = [];
  /** The rows that name each group that is not declared. */
  readonly #undeclared = new Map<DeclaredGroup, Row[]>();

  constructor(declared: readonly DeclaredGroup[]) {
    this.#declared = declared;
  }

  /** The number of the group that this row's square joins. */
  join(row: Row, column: string): number {
    const text = row.required(column);
    const key = text.slice(0, LIMITS.name);
    let group = named(this.#declared, text);
    if (!group) {
      const complaint = textComplaint(text, LIMITS.name);
      if (text && complaint) row.refuse(column, complaint);
      group = named(this.#used, key) ?? {
        key,
        name: stockGroupName(key),
        colour: colourNamed(key),
        place: row.place,
      };
      if (text && !complaint) this.#undeclared.set(group, [...(this.#undeclared.get(group) ?? []), row]);
    }
    if (!this.#used.includes(group)) this.#used.push(group);
    return this.#used.indexOf(group);
  }

  /** The number of the group on the board that this row's card refers to. */
  find(row: Row, column: string): number {
    const text = row.required(column);
    const group = named(this.#used, text);
    if (group) return this.#used.indexOf(group);
    if (text) row.refuse(column, notAmong("unknown-group", text, this.keys()));
    return 0;
  }

  /** Once every square has joined, points out the names that look like slips or that edition.yaml lacks. */
  reportNames(column: string): void {
    const declared = this.#declared.map(({ key }) => key);
    for (const [group, rows] of this.#undeclared) {
      const text = group.key;
      const isEstablished = (other: DeclaredGroup): boolean =>
        this.#undeclared.get(other)?.length !== 1 || this.#used.indexOf(other) < this.#used.indexOf(group);
      const rivals = this.#used.filter((other) => stem(other.key) !== stem(text) && isEstablished(other));
      const likely = closest(
        text,
        rivals.map(({ key }) => key),
      );
      const [row] = rows;
      if (likely && declared.includes(likely)) {
        for (const each of rows) each.refuse(column, notAmong("unknown-group", text, declared));
      } else if (likely && rows.length === 1) row?.warn(column, { key: "similar-group", values: { text, likely } });
      else if (declared.length > 0) row?.warn(column, notAmong("new-group", text, declared));
    }
  }

  keys(): string[] {
    return this.#used.map(({ key }) => key);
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

  powers(): Power[] {
    return this.#used.flatMap(({ power }, group) => (power ? [{ kind: power.kind, group, amount: power.amount }] : []));
  }

  unused(): Problem[] {
    return this.#declared
      .filter((group) => !this.#used.includes(group))
      .map(({ key, place }) => warning(place, { key: "unused-group", values: { text: key } }));
  }
}

/** A name without the number or letter that tells "Zone 1" from "Zone 2". */
function stem(name: string): string {
  return fold(name.replace(/\d+|(?:^| )(?:\p{L}|[IVX]+)$/gu, ""));
}

function named(groups: readonly DeclaredGroup[], text: string): DeclaredGroup | undefined {
  const wanted = fold(text);
  return (
    groups.find(({ key }) => fold(key) === wanted) ??
    groups.find(({ name }) => Object.values(name).some((word) => fold(word) === wanted))
  );
}
