import type { online as english } from "../en/online.ts";

export const online: Record<keyof typeof english, string> = {
  "name.too-short": "Navnet er for kort. To tegn eller flere er nok.",
  "name.too-long": "Navnet er for langt. Brug højst {max} tegn.",
  "name.illegal": "Navnet har et tegn, som dette spil ikke tillader. Bogstaver og tal uden mellemrum virker altid.",
  "name.taken": "Der er allerede en ved bordet, som hedder det.",
  refused: "Det tillader reglerne ikke lige nu.",
  malformed: "Serveren forstod ikke beskeden. Måske var den for stor.",
  version: "Serveren kører en anden version af Freehold. Genindlæs siden, eller opdatér kommandoen.",
  "too-fast": "Det var for meget på én gang. Vent et øjeblik, og prøv igen.",
  "too-many": "Serveren har nået sin grænse for borde eller forbindelser. Luk dem, du ikke bruger, eller prøv senere.",
  "too-many.log":
    "Bordet har gemt alle de træk og beskeder, der er plads til. Et spil, der er i gang, kan spilles færdigt og hentes, men chat og nye spil kræver et nyt bord.",
  unavailable: "Serveren kan ikke nå sin database. Spillet fortsætter, når databasen er tilbage.",
  "no-such-table": "Intet bord har den kode. Spørg værten: Et bord, der længe står ubrugt, bliver slettet.",
  "no-pass": "Du har ikke længere en plads ved dette bord.",
  "table-full": "Der er ikke plads til flere ved dette bord.",
  "host-only": "Det kan kun værten.",
  "not-now": "Det kan ikke lade sig gøre lige nu.",
  stale: "Spillet var gået videre, så svaret blev ikke brugt.",
  "bad-edition": "Serveren kan ikke spille denne udgave. Kør freehold check på den for at se hvorfor.",
  "bad-settings": "Disse regler kan ikke bruges sammen.",
  "player-count": "Reglerne passer ikke til det antal spillere.",
  undelivered: "Det nåede ikke frem, og intet er ændret. Prøv igen.",
  offline: "Serveren svarer ikke. Tjek forbindelsen, og at freehold serve kører.",
};
