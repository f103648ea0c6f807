import type { print as english } from "../en/print.ts";

export const print: Record<keyof typeof english, string> = {
  written: "Skrev {path}: {pages} sider i {paper}. Udskriv enkeltsidet i faktisk størrelse.",
  notPdf: "“{path}” er ikke navnet på en PDF. Lad det ende på .pdf, som i --out {id}.pdf",
  cannotWrite:
    "Kan ikke skrive “{path}”: {code, select, ENOENT {mappen findes ikke} ENOTDIR {en del af stien er ikke en mappe} EISDIR {det er en mappe} special {det er ikke en almindelig fil} EACCES {adgang nægtet} EPERM {adgang nægtet, eller et andet program har filen åben} EBUSY {et andet program har filen åben} EROFS {disken er skrivebeskyttet} ENOSPC {disken er fuld} EFBIG {filen ville blive for stor} ENAMETOOLONG {navnet er for langt} other {{code}}}.",
  lacking:
    "Advarsel: Skrifttypen mangler {letters}{more, plural, =0 {} other { og # mere}}. De udskrives som “?”. Latinske, græske og kyrilliske bogstaver kan bruges.",

  cover: "Print og spil",
  folio: "{title} · side {number} af {count}",
  players: "For {min} til {max} spillere",
  playersExactly: "For {max, plural, one {én spiller} other {# spillere}}",
  contents: "På disse sider",
  making: "Sådan laver I spillet",
  stepPrint: "Udskriv enkeltsidet på {paper} i faktisk størrelse. Tykt papir er bedst, og sort-hvid er fint.",
  stepCut: "Klip de andre dele ud. De korte streger i margenen viser, hvor linealen skal ligge.",
  stepPlay: "Find to terninger, og læs reglerne på side 2.",

  board: "Spilleplade",
  boardSize: "Spillepladen: {across} × {down} cm",
  boardSheet: "Spilleplade{count, plural, one {} other {, ark {number} af #}}",
  boardHint:
    "{count, plural, one {Klip spillepladen ud.} other {Klip spillepladens ark ud. Læg dem kant mod kant, så ruderne mødes, og sæt tape på bagsiden.}}",
  join: "mod ark {number}",
  deeds: "Skøder",
  price: "Pris",
  cards: "Kort",
  deck: "Bunke {number}",
  money: "Penge",
  pieces: "Brikker og bygninger",
  cutHint: "Klip langs de tynde grå streger.",
  piecesHint:
    "Klip langs de tynde grå streger. Fold hver brik ved de stiplede linjer, og lim enderne over hinanden, så den kan stå.",

  settingUp: "Gør klar",
  setUp:
    "Tag en brik hver, og vælg én til at passe bankens penge og skøder. {order, select, random {Træk lod om rækkefølgen.} other {Bliv enige om rækkefølgen.}}",
  unevenCash: "Bliv enige om, hvem der får hvert af startbeløbene nedenfor; er I flere, får resten det sidste.",
  hand: "Tæl {amount} op som {notes}.",
  shuffle: "Bland hver bunke kort, og læg den med bagsiden opad.",
  playing: "Sådan spiller I",
  atTheTable: "Ved bordet",
  usedCard:
    "{draw, select, random {Bland et brugt kort ind i bunken igen.} other {Læg et brugt kort nederst i bunken.}}",
  faceDown: "Vend et pantsat skøde med bagsiden opad.",
  rounding: "Den mindste seddel er {amount}, så rund ned, hvis et beløb ikke kan betales med sedlerne.",
  bankShort: "Banken løber aldrig tør: Skriv flere sedler på et stykke papir, hvis det bliver nødvendigt.",
};
