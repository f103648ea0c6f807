import type { serve as english } from "../en/serve.ts";

export const serve: Record<keyof typeof english, string> = {
  listening: "Freehold kører på {url}",
  howToStop: "Åbn adressen i en browser. Tryk Ctrl+C for at stoppe.",
  notBuilt: "Browserudgaven er ikke bygget. Kør: npm run build",
  cannotListen:
    "{code, select, EADDRINUSE {Port {port} er optaget. Vælg en anden med --port, eller en ledig med --port 0.} EACCES {Du har ikke lov til at bruge port {port}. Vælg en over 1023 med --port.} EADDRNOTAVAIL {{host} er ikke en af denne computers adresser. Brug --host 0.0.0.0 for dem alle.} other {Kunne ikke lytte på {host}, port {port} ({code}). Kontrollér, at --host er denne computer.}}",
  badUrl: "{name} skal være en adresse, der begynder med {start}",
  noDatabase: "Databasen ({database}) kan ikke åbnes: {cause}",
  newerDatabase:
    "Databasen ({database}) er lavet af en nyere Freehold. Den er urørt; opdater Freehold for at bruge den.",
};
