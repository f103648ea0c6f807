import type { making as english } from "../en/making.ts";

export const making: Record<keyof typeof english, string> = {
  made: "{folder} er oprettet. Åbn board.csv og cards.csv i et regneark og edition.yaml i en teksteditor.",
  doubts: "Værd at se på i det, den er lavet ud fra:",
  unstated:
    "Sidst i cards.csv står der ? under Effect ved {count} kort. Skriv virkningen der for at få et kort med i spillet.",
  next: "Derefter:",
  taken: "“{folder}” findes allerede, og intet er ændret. Vælg et andet navn.",
  unwritable:
    "“{folder}” kan ikke skrives: {code, select, EACCES {du mangler tilladelse} EPERM {du mangler tilladelse} EROFS {disken er skrivebeskyttet} ENOSPC {disken er fuld} ENOTDIR {en del af stien er en fil} other {systemet melder {code}}}.",
  verdict:
    "Dom efter {games, plural, one {# simuleret spil} other {# simulerede spil}} med {players, plural, one {# computerspiller} other {# computerspillere}}, i op til {limit} runder:",
  "remark.top": "Felterne står i board.csv og kortene i cards.csv. Kør freehold check på mappen efter en ændring.",
  "remark.money": "Sådan skrives beløb. Tallet kommer, hvor # står.",
  "remark.settings":
    "Reglerne. Prøv round-limit: 20 for et spil, der kan nås på en lektion. docs/settings.md viser dem alle.",
  "remark.groups": "De grupper, som board.csv nævner. Tilføj eller omdøb en gruppe begge steder.",
  "remark.words": "Det kalder spillet tingene.",
  "remark.presets": "Navngivne ændringer af reglerne, som vælges med --rules. Den første er standard.",
};
