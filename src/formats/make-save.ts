// Apart from reading, so that a page can keep a game without loading the schemas.
import { firstReleaseGame, isFirstReleaseGame } from "./first-release.ts";
import type { Save } from "./save-schema.ts";

export const FORMAT = "freehold-save";

export function makeSave({ name, savedAt, game }: Save): string {
  const version = isFirstReleaseGame(game) ? 1 : 3;
  const { edition, moves, ...rest } = version === 1 ? firstReleaseGame(game) : game;
  const head = JSON.stringify({ format: FORMAT, version, name, savedAt, game: rest });
  const unclosed = head.slice(0, -"}}".length);
  const lines = moves.map((move) => JSON.stringify(move)).join(",\n");
  return `${unclosed},\n"edition":${JSON.stringify(edition)},\n"moves":[\n${lines}\n]}}\n`;
}
