import type { workshop as english } from "../en/workshop.ts";

export const workshop: Record<keyof typeof english, string> = {
  help: "Slip et ark med brættet (CSV), en Excel-projektmappe eller en udgaves mappe på denne side. Det kontrolleres her og sendes ingen steder hen.",
  columns: "Et ark har en række for hvert felt under overskrifter som Navn, Type, Gruppe, Pris og Leje.",
  chooseFiles: "Vælg filer",
  chooseFolder: "Vælg en mappe",
  tooManyFiles: "Det er {count} filer. En udgave har højst {max}: Vælg kun bræt, kort og indstillinger.",
  noSheets: "Mappen indeholder hverken ark, projektmappe eller edition.yaml.",
  addMore: "Flere filer føjes til disse. En nyere erstatter den gamle.",
  remove: "Fjern {file}",
  cardsAlone: "{file} er et ark med kort, og et spil skal også have en plade. Slip pladen her, eller vælg den.",
  unread: "{count, plural, one {# fil} other {# filer}} blev ikke læst",
  unreadHelp: "{names}. Hører et ark blandt dem med til spillet, så gem det som CSV eller .xlsx.",
  ready: "{game} er klar til at blive spillet",
  notReady: "Ret dette, og vælg filerne igen",
  errors: "{count} fejl",
  warnings: "{count, plural, one {# advarsel} other {# advarsler}}",
  filled: "Udfyldt for dig",
};
