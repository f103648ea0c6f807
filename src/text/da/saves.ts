import type { saves as english } from "../en/saves.ts";

export const saves: Record<keyof typeof english, string> = {
  damaged: "{file} er beskadiget og er derfor ikke blevet rørt.",
  damagedAt: "{file} er beskadiget ved {place} og er derfor ikke blevet rørt.",
  empty: "{file} er tom og er derfor ikke blevet rørt.",
  foreign: "{file} er ikke et gemt Freehold-spil og er derfor ikke blevet rørt.",
  newer: "{file} er gemt med en nyere version af Freehold og bliver liggende, til du har opdateret.",
  oversized: "{file} fylder mere end de {megabytes} MB, et gemt spil må fylde, og er derfor ikke blevet rørt.",
  "other-edition": "{file} er et gemt spil fra en anden udgave ({edition}) og er derfor ikke blevet rørt.",
  "not-a-file": "{file} er ikke en almindelig fil og er derfor ikke blevet rørt.",
  inaccessible: "Kunne ikke læse {file}: {reason}.",

  write: "Kunne ikke gemme i {file}: {reason}.",
  remove: "Kunne ikke slette {file}: {reason}.",

  "disk-full": "disken er fuld",
  "read-only": "mappen er skrivebeskyttet",
  "no-permission": "du har ikke tilladelse",
  "not-a-folder": "en del af stien er ikke en mappe",
  "too-large": "spillet er blevet for stort til én fil",
  other: "systemet meldte en fejl ({code})",
};
