import type { serve as english } from "../en/serve.ts";

export const serve: Record<keyof typeof english, string> = {
  listening: "Freehold kører på {url}",
  howToStop: "Åbn adressen i en browser. Tryk Ctrl+C for at stoppe.",
  notBuilt: "Browserudgaven er ikke bygget. Kør: npm run build",
  cannotListen:
    "{code, select, EADDRINUSE {Port {port} er optaget. Vælg en anden med --port, eller en ledig med --port 0.} EACCES {Du har ikke lov til at bruge port {port}. Vælg en over 1023 med --port.} EADDRNOTAVAIL {{host} er ikke en af denne computers adresser. Brug --host 0.0.0.0 for dem alle.} other {Kunne ikke lytte på {host}, port {port} ({code}). Kontrollér, at --host er denne computer.}}",
  badUrl: "{name} skal være en adresse, der begynder med {start}",
  noDatabase: "Databasen ({database}) kan ikke åbnes: {cause}",
  badCertificate:
    "Certifikatet fra databasen ({database}) er ikke godkendt: {cause}. Vil du stole på det, så giv adressen sslmode=verify-full&sslrootcert=FIL, hvor FIL rummer certifikatet eller udstederens, og brug det værtsnavn, der står i certifikatet. Vil du kryptere uden at kontrollere, hvem der svarer, så giv den sslmode=no-verify.",
  noSchema:
    "Databasen ({database}) har intet skema til Freeholds tabeller. Opret det, som search_path nævner, og giv brugeren adgang til det.",
  noSqlite:
    "Onlinespil er slået fra, fordi dets database, SQLite (libsql), ikke kan indlæses på denne computer ({system}). Spil på én skærm virker som sædvanlig. Vil I spille online, så sæt DATABASE_URL til en PostgreSQL-database, eller kør serveren på en anden computer.",
  newerDatabase:
    "Databasen ({database}) er lavet af en nyere Freehold. Den er urørt; opdater Freehold for at bruge den.",
};
