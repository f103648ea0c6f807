import type { commands as english } from "../en/commands.ts";

export const commands: Record<keyof typeof english, string> = {
  about: "Brætspil om køb og salg af ejendomme. Uden kommando vælger du et spil i en menu.",
  version: "vis versionen",
  help: "vis denne hjælp",
  seeHelp: "Tilføj --help for at se, hvordan det bruges.",
  unknownCommand:
    "Der er ingen kommando, der hedder “{name}”. Skriv sådan for at spille en udgave: freehold play {name}",
  crashed: "Freehold stødte på en intern fejl og er stoppet: {cause}. Et igangværende spil er gemt automatisk.",
  badCount: "Brug et helt tal fra {min} til {max}.",
  badSeed: "Brug et helt tal på højst 40 cifre.",
  edition: "save-the-planet, matador eller stien til din egen",
  lang: "det sprog, der bruges",
  json: "skriv JSON",
  play: "spil i denne terminal",
  plain: "almindelige tekstlinjer til skærmlæsere og scripts",
  noTimers: "ingen tidsgrænse for ture, ingen lukning ved stilhed og ingen ventetid",
  seed: "samme tal giver samme terninger og kort",
  dice: "manual: slå med rigtige terninger, og tast dem ind",
  rules: "et navngivet regelsæt, fx full",
  set: "lav én regel om, fx starting-cash=500 (kan gentages)",
  rounds: "stop efter så mange runder; den største formue vinder",
  check: "vis en udgave og dens problemer",
  bots: "computerspillere: et antal eller niveauer, fx casual,expert",
  badBots: "Brug et tal fra 0 til {max} eller en liste med: {levels}.",
  tooManyBots: "{game} har {max} pladser, så der er ikke plads til {count} computerspillere.",
};
