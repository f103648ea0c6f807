import type { drawn as english } from "../en/drawn.ts";

export const drawn: Record<keyof typeof english, string> = {
  round: "Runde {round}",
  roundOf: "Runde {round} af {last}",
  rolling: "Terningerne ruller …",
  worth: "Formue",
  out: "ude",
  goal: "Mål",
  done: "Færdig",
  tileRent: "{rent} {amount}",
  tileMortgaged: "pant",
  logTitle: "Det er sket",
  worthChart: "Formue",
  diceChart: "Slag: █ slået, ─ forventet",
  outInRound: "ude i runde {round}",
  finalSums: "{cash} {funds}, formue {worth}",
  "keys.lobby": "Pile og Enter eller et tal · ? hjælp · Ctrl-P ren tekst til skærmlæsere",
  "keys.menu": "Tab skøder · L log · H tip · ? hjælp",
  "keys.list": "Mellemrum markerer · Esc tilbage",
  "keys.text": "Tab skøder · PgUp log · ? hjælp",
  "keys.skip": "En tast springer over",
  "keys.browse": "← → andre felter · Esc tilbage",
  "keys.page": "↑ ↓ rul · andre taster går tilbage",
  "help.keys":
    "Taster: pile og Enter, et tal eller det understregede bogstav. Tab viser hvert felts skøde, L loggen og H et tip. Ctrl-P skifter til ren tekst. Ctrl-C stopper og gemmer spillet.",
  "help.board":
    "Brættet: Feltets øverste linje viser seriens bogstav, bygningerne (⌂, og ★ når alt er bygget; × eller “pant”, hvis det er pantsat) og ejerens nummer. ●2 er spiller 2’s brik.",
  tooSmall: "Vinduet er mindre end 80 gange 24, så spillet vises som ren tekst. Gør det større for at se brættet.",
  nowLines:
    "Ren tekst. Ctrl-P henter brættet tilbage. Start altid sådan ved at køre: freehold --plain --no-timers --remember",
};
