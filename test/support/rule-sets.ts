import type { Edition } from "../../src/edition/model/edition.ts";
import type { Settings } from "../../src/engine/settings.ts";
import { openEdition } from "../../src/node/edition-files.ts";
import { packageFile } from "../../src/node/package-files.ts";

export interface Rules {
  readonly edition: Edition;
  readonly settings: Settings;
}

function open(name: string, preset?: string): Rules {
  const { edition } = openEdition(name);
  if (!edition) throw new Error(`${name} does not open`);
  return { edition, settings: { ...edition.settings, ...edition.presets.find(({ id }) => id === preset)?.settings } };
}

export const RULE_SETS = {
  "save-the-planet": open("save-the-planet"),
  "matador-simple": open("matador", "simple"),
  "matador-full": open("matador", "full"),
};

/** A copy of a bundled edition as it was released, for tests whose figures must outlast a retuning. */
export const frozenEdition = (name: string) => packageFile("test", "fixtures", "editions", name);

export const frozenRuleSets = () => ({
  "save-the-planet": open(frozenEdition("save-the-planet")),
  "matador-simple": open(frozenEdition("matador"), "simple"),
  "matador-full": open(frozenEdition("matador"), "full"),
});

export const SEATS = ["Ada", "Bo", "Cy", "Dee", "Eli", "Fay"].map((name) => ({ name, bot: null }));
