import { randomSuffix } from "./save-names.ts";
import type { Save } from "./save-schema.ts";
import { isRecord } from "./upgrade.ts";

/** A journal is JSON Lines: a whole save, then one `[patch, ...new moves]` for each later save of that game. */
export const JOURNAL_START = '{"format":"freehold-save","version":2,"journal":"';

export function makeJournal({ name, savedAt, game }: Save): string {
  return `${JOURNAL_START}${randomSuffix()}",${JSON.stringify({ name, savedAt, game }).slice(1)}\n`;
}

/** The line that turns one save into the next, unless their histories differ. */
export function journalLine(before: Save, after: Save): string | undefined {
  const { moves } = before.game;
  if (after.game.moves[moves.length - 1] !== moves.at(-1)) return undefined;
  const patch = makePatch(before, { ...after, game: { ...after.game, moves } }) ?? {};
  return `${JSON.stringify([patch, ...after.game.moves.slice(moves.length)])}\n`;
}

/** The stored value, still to be checked, or the number of the line that is damaged. */
export function parseJournal(text: string): { value: unknown } | { line: number } {
  const [first = "", ...lines] = text.split("\n");
  let line = 1;
  let value: { game: { moves: unknown[] } } | undefined;
  try {
    value = JSON.parse(first);
    for (const entry of lines) {
      line++;
      const [patch, ...moves] = JSON.parse(entry);
      applyPatch(value, patch);
      value?.game.moves.push(...moves);
    }
  } catch (error) {
    // Only the last write can have been torn: cut short, or left with zeros by a power cut.
    if (!(value && line > lines.length && error instanceof SyntaxError)) return { line };
  }
  return { value };
}

/** An object holds the patches of the fields or items that changed. A whole new object or list is wrapped in a list. */
function makePatch(before: unknown, after: unknown): unknown {
  if (before === after) return undefined;
  if (typeof after !== "object" || after === null) return after;
  if (shapeOf(before) !== shapeOf(after)) return [after];
  const patches = Object.entries(after).map(([key, value]) => [key, makePatch(Object(before)[key], value)]);
  const changed = patches.filter(([, patch]) => patch !== undefined);
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

function shapeOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.length;
  return isRecord(value) && String(Object.keys(value).filter((key) => value[key] !== undefined));
}

function applyPatch(value: unknown, patch: unknown): unknown {
  if (!isRecord(patch)) return Array.isArray(patch) ? patch[0] : patch;
  const fields: Record<string, unknown> = Object(value);
  for (const [key, part] of Object.entries(patch)) {
    // This also keeps a file away from prototypes and from a list's length.
    if (!Object.prototype.propertyIsEnumerable.call(fields, key)) throw new RangeError(`There is no ${key}`);
    fields[key] = applyPatch(fields[key], part);
  }
  return value;
}
