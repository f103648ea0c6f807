import type { rules as english } from "../en/rules.ts";

export const rules: Record<keyof typeof english, string> = {
  rulesTitle: "Regler",
  "rule.startingCash": "Alle begynder på {start} med {amounts}. Slå med to terninger, og ryk.",
  "rule.startBonus": "Du får {amount}, hver gang du passerer eller lander på {start} forlæns.",
  "rule.doubleOnStart": "Lander du lige på {start}, får du det dobbelte.",
  "rule.dealtDeeds":
    "{value, plural, =0 {} one {Hver spiller får ét skøde gratis fra begyndelsen.} other {Hver spiller får # skøder gratis fra begyndelsen.}}",
  "rule.doubles":
    "To ens giver et ekstra slag. Tredje gang i træk {hasJail, select, true {ryger du i fængsel uden at rykke} other {gør det ikke}}.",
  "rule.declined":
    "Du må købe de ledige {properties}, du lander på. {value, select, auction {Ellers kommer feltet på auktion, hvor du også må byde.} offer {Ellers må de andre efter tur købe feltet til listeprisen.} other {Ellers er feltet stadig til salg.}}",
  "rule.rent": "På de andres {properties} betaler du {rent} til ejeren.",
  "rule.askRent":
    "{refusalEnds, select, true {Nægter du at betale, slutter spillet, og du bliver sidst.} other {Nægter du at betale, er du ude af spillet.}}",
  "rule.doubleGroupRent": "Ejer du alle {properties} af samme farve, giver de ubebyggede det dobbelte.",
  "rule.titles": "Ejer du alle {properties} af samme farve, får du en titel.",
  "rule.building":
    "Med alle {properties} af samme farve må du give hvert felt {buildings} og derefter {aHotel}, så du får mere i {rent}. {value, select, landing {Du bygger ét trin ad gangen, når du lander på feltet.} other {Gør det i din tur, før du slår, uanset hvor du står.}}",
  "rule.evenBuilding": "Byg og sælg jævnt inden for farven.",
  "rule.houses": "Banken har kun {value} {houses}.",
  "rule.hotels": "Banken har kun {value} {hotels}.",
  "rule.sellBuildings": "Banken køber det byggede tilbage til halv pris.",
  "rule.mortgages":
    "Pantsæt et skøde for halvdelen af prisen, hvis farven er ubebygget. Det giver intet, før du betaler lånet plus 10 %, rundet op til {step}. En ny ejer indfrier straks pantet eller betaler de 10 % for at beholde det.",
  "rule.trades":
    "{value, select, swap {Før du slår, må du tilbyde at bytte ét af dine skøder for ét af en medspillers. Den, der har det billigste, betaler forskellen i værdi: prisen plus det, der er brugt på feltet.} free {Før du slår, må du tilbyde en handel med penge, løsladelseskort og skøder fra ubebyggede farver. Medspilleren siger ja, siger nej eller giver et modbud.} other {}}",
  "rule.cards":
    "På {square} trækker du et kort og gør, som der står. Flytter kortet dig, gælder det felt, du lander på.",
  "rule.tax":
    "På et skattefelt betaler du det viste beløb{choice, select, every { eller 10 % af din formue, hvis du hellere vil det} income {; ved indkomstskat må du i stedet betale 10 % af din formue} other {}}.",
  "rule.parkingPot": "Skat, bøder og tab fra kort går i en pulje. Land på et hvilefelt for at tage den.",
  "rule.jailFine":
    "Kom ud af fængslet ved at betale {amount}, bruge et løsladelseskort eller slå to ens. Efter tre forgæves slag betaler du og rykker. Du får {rentInJail, select, true {stadig} other {ingen}} {rent} imens.",
  "rule.debt":
    "{value, select, liquidate {Kan du ikke betale, sælges dine {properties} til banken for deres værdi, de billigste først, indtil du kan. Rækker det ikke, er du ude.} lose {Kan du ikke betale, er du straks ude.} other {Kan du ikke betale, må du skaffe pengene eller give op.}}",
  "rule.estate":
    "{value, select, creditor {Kreditoren får alt, hvad du havde.} other {Kreditoren får dine penge, og dine skøder går ubebyggede tilbage til banken.}}",
  "rule.turnTimer": "Du har {value} sekunder til at vælge i din tur, ellers går den videre.",
  "rule.end":
    "Den sidste spiller tilbage vinder. Slutter spillet før, vinder den største formue: penge plus værdien af det, du ejer.",
  "rule.endWhenDeveloped": "Spillet slutter også, når alle {properties} har {aHotel}. {goal}",
  "rule.roundLimit": "Spillet slutter efter runde {value}.",
  "rule.timeLimit": "Efter {value, plural, one {ét minut} other {# minutter}} er den igangværende runde den sidste.",
};
