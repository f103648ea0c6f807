import { synonymsIn } from "../i18n/sheet-words.ts";
import type { Grid } from "./csv.ts";
import { Entry } from "./entry.ts";
import { LIMITS } from "./limits.ts";
import { error, type Problem } from "./problem.ts";
import { matching, meaningOf } from "./spelling.ts";
import { tidy, unguarded } from "./values.ts";
import type { YamlNode } from "./yaml-tree.ts";

/** What a sheet may say of the game besides its rule settings. */
const DESCRIPTIONS = synonymsIn("descriptions");
const VALUE_HEADINGS = ["Value", ...(synonymsIn("otherHeadings").Value ?? [])];

/** A sheet with a name and a value in each row, in the shape of edition.yaml. Further cells are remarks. */
export function settingsSheet(file: string, grid: Grid, problems: Problem[]): Entry | undefined {
  const rows = grid.flatMap((cells, index) => {
    const start = cells.findIndex((cell) => cell.trim() !== "");
    const [key = "", value = "", remark = ""] = cells.slice(start, start + 3).map((cell) => unguarded(tidy(cell)));
    return start < 0 ? [] : [{ line: index + 1, key, value, remark }];
  });
  if (rows.length > LIMITS.tabRows) {
    problems.push(error({ file }, { key: "too-many-rows", values: { max: LIMITS.tabRows } }));
    return undefined;
  }
  const header = rows.findIndex(({ value }) => matching(value, VALUE_HEADINGS));
  const first = header < 0 ? rows.findIndex(({ value }) => value !== "") : header + 1;
  const described: YamlNode[] = [];
  const settings: YamlNode[] = [];
  for (const { line, key, value, remark } of rows.slice(Math.max(0, first))) {
    // A number here is the rest of a sum, or another seat's.
    if (/^\d+$/.test(remark))
      problems.push(error({ file, row: line }, { key: "stray-cell", values: { text: remark } }));
    const description = meaningOf(key, DESCRIPTIONS);
    const node = (text: string): YamlNode => ({ kind: "text", text, cutByComment: false, line });
    (description ? described : settings).push(node(description ?? key), node(value));
  }
  const line = settings[0]?.line ?? 1;
  described.push({ kind: "text", text: "settings", cutByComment: false, line }, { kind: "map", items: settings, line });
  return new Entry(file, { kind: "map", items: described, line }, { file }, problems);
}
