import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { freehold, scratch } from "../cli/command.ts";
import { boardWith, sidewaysPhoto } from "../edition/pictures.ts";

export const AWKWARD_NAME = "</title></script><!--<b>Ø&amp; $& 🏰";
export const AWKWARD_CARD = "<!--<script> </script><img src=x> id=freehold-game";

/** A folder with a photograph, an icon that has a mask, a phrase, and texts that look like HTML. */
export async function awkwardEdition() {
  const folder = scratch();
  writeFileSync(join(folder, "board.csv"), boardWith(["hall.jpg", "🇧🇷"]));
  writeFileSync(join(folder, "cards.csv"), `Text,Effect,Amount\n${AWKWARD_CARD},Receive,5`);
  writeFileSync(join(folder, "phrases.csv"), "Key,Phrase (en)\ngame.play.finish,Call it a day");
  writeFileSync(join(folder, "edition.yaml"), `name: ${JSON.stringify(AWKWARD_NAME)}`);
  writeFileSync(join(folder, "hall.jpg"), await sidewaysPhoto());
  return folder;
}

/** The path of the file that `freehold export` writes. */
export function exported(edition: string, ...flags: string[]) {
  const file = join(scratch(), "my game.html");
  const { status, stderr } = freehold(["export", edition, "--out", file, ...flags]);
  expect(status, stderr).toBe(0);
  return file;
}
