import { chooseSettings } from "../../src/edition/read/setting-text.ts";
import { openEdition } from "../../src/node/edition-files.ts";
import { packageFile } from "../../src/node/package-files.ts";

/** Data that uses a meter, as it was first stored. The files never change. */
export const frozenV3 = (...path: string[]) => packageFile("test", "fixtures", "v3", ...path);

export function togetherRules() {
  const edition = openEdition(frozenV3("island")).edition!;
  return { edition, settings: chooseSettings(edition, { preset: "together", overrides: [] })["settings"] };
}
