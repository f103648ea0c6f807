import type { problems as english, fillings as englishFillings, summary as englishSummary } from "../en/problems.ts";

export const problems: Record<keyof typeof english, string> = {
  "no-such-edition":
    "Der findes ingen udgave, mappe eller fil med navnet “{text}”. Angiv en sti eller en af disse: {valid}.",
  "not-a-folder":
    "Dette er ikke en udgave. Angiv en mappe, der indeholder board.csv, eller selve arket eller projektmappen.",
  "missing-file": "Filen mangler i udgavens mappe.",
  "unreadable-file":
    "Kan ikke læses: {code, select, EACCES {du mangler tilladelse} EPERM {du mangler tilladelse} EBUSY {et andet program har filen åben} NOTFILE {det er ikke en almindelig fil} ENOENT {filen findes ikke} other {systemet melder {code}}}.",
  "file-too-large": "Filen er større end grænsen på {max, number} kB.",
  "not-text": "Dette er ikke en tekstfil. Gem et ark som CSV eller .xlsx og edition.yaml som ren tekst.",
  "mixed-encoding": "Filen blander UTF-8 med en anden tegnkodning. Se æ, ø og å efter, og gem den igen som UTF-8.",
  "misread-encoding":
    "Arket har været åbnet med den forkerte tegnkodning, som ødelægger æ, ø og å. Åbn originalen igen som UTF-8, eller fjern ï»¿ fra den første overskrift, og se bogstaverne efter.",
  "no-header": "Ingen række navngiver kolonnerne. Sæt en række med overskrifter øverst, valgt blandt: {valid}.",
  "bad-quotes":
    "Et anførselstegn åbner en celle her uden at lukke den. Afslut cellen med et, og skriv dem dobbelt inde i cellen.",
  "too-many-columns": "Et ark må højst have {max} kolonner.",
  "missing-column":
    "Arket skal have en kolonne med overskriften “{column}”. Tilføj den, eller omdøb den, der har indholdet.",
  "unknown-column":
    "“{text}” er ikke en kendt kolonne. Brug overskriften “Notes” til dine egne bemærkninger. Kolonnerne er: {valid}.",
  "repeated-column": "To kolonner har overskriften “{column}”. Fjern den ene.",
  "stray-cell":
    "“{text}” står ikke under nogen overskrift. Fjern det, eller sæt anførselstegn om cellen, hvis et komma har delt den.",
  "short-row":
    "Rækken har færre celler end de andre, så den slutter før denne kolonne. Tilføj den manglende celle; det kan være en af de tidligere.",
  "split-sum":
    "“{text}” ligner ét beløb, som kommaet har delt i to celler. Skriv {sum}. Hvis det er to værdier, så sæt et mellemrum efter kommaet.",
  "swallowed-row":
    "Et anførselstegn åbner en celle her, og et andet lukker den i en senere række, så flere rækker læses som én. Fjern de løse anførselstegn.",
  "unknown-headings":
    "Overskrifterne kendes ikke: “{text}”. Kald én kolonne “{label}” og én “{kind}”. Kolonnerne er: {valid}.",
  "long-row":
    "Denne række har flere celler end de andre. Hvis et komma har delt en celle, så sæt anførselstegn om den.",
  "empty-cell": "Cellen skal udfyldes.",
  "unused-cell":
    "“{text}” har ingen virkning i en række af typen “{kind}”. Flyt det til den rette kolonne, eller tøm cellen.",
  "bad-number": "“{text}” er ikke et helt tal fra {min, number} til {max, number}.",
  "bad-choice": "“{text}” er ikke blandt mulighederne: {valid}.",
  "text-too-long": "Teksten er på {length, number} tegn. Forkort den til {max}.",
  "control-character": "“{text}” indeholder et styretegn. Skriv teksten forfra.",
  "bad-yaml":
    "Linjen kan ikke læses. Skriv “nøgle: værdi”, ryk ind med mellemrum og ikke tabulator, og sæt anførselstegn om en værdi, der indeholder kolon eller begynder med et symbol.",
  "yaml-alias": "Aliasser (*navn) er ikke tilladt. Skriv værdien helt ud, i anførselstegn hvis den begynder med *.",
  "bad-format": "“{text}” er ikke et format. Skriv “format: {format}”.",
  "newer-format":
    "Udgaven er i format {text}, og denne version af Freehold læser format {format}. Opdater Freehold for at spille den.",
  "unknown-key": "“{text}” hører ikke til her. Nøglerne her er: {valid}.",
  "repeated-key": "“{text}” er angivet to gange. Fjern den ene.",
  "expected-entries": "“{name}” skal indeholde linjer af formen “nøgle: værdi”.",
  "expected-text": "“{name}” skal have én værdi efter kolonet.",
  "cut-by-comment":
    "Et # indleder en kommentar, så værdien af “{name}” bliver skåret af. Sæt anførselstegn om værdien.",
  "bad-money": '“{text}” skal have ét # på tallets plads og stå i anførselstegn: "£#" eller "# kr.".',
  "bad-colour": '“{text}” er ikke en farve. Skriv en kode som "#3b82d6" eller en af disse: {valid}.',
  "bad-preset-id":
    "“{text}” kan ikke være nøgle for et regelsæt. Brug højst {max} tegn: bogstaver fra a til z, cifre og bindestreger.",
  "too-many-presets": "En udgave må højst have {max} regelsæt.",
  "unused-group":
    "Intet felt hører til gruppen “{text}”, så den udelades. Hvis den nu hedder noget andet på pladen, så omdøb den også her.",
  "unknown-setting": "Der findes ingen indstilling med navnet “{text}”. Indstillingerne er: {valid}.",
  "bad-setting-choice": "{name} kan ikke være “{text}”. Vælg en af disse: {valid}.",
  "bad-setting-number": "{name} kan ikke være “{text}”. Angiv et helt tal fra {min, number} til {max, number}.",
  "bad-setting-limit":
    "{name} kan ikke være “{text}”. Angiv et helt tal fra {min, number} til {max, number} eller none.",
  "bad-setting-amounts":
    "{name} kan ikke være “{text}”. Angiv et helt tal fra {min, number} til {max, number} eller ét for hver af op til {seats} pladser, fx 1000,2000,3000.",
  "ambiguous-amounts": "{name} “{text}” kan være ét beløb eller to. Skriv {sum} for ét eller {list} for to pladser.",
  "bad-override": "“{text}” har ikke formen NØGLE=VÆRDI, fx start-bonus=400.",
  "unknown-preset": "Udgaven har intet regelsæt med navnet “{text}”. Vælg et af disse: {valid}.",
  "no-presets": "Udgaven har kun ét regelsæt, så “{text}” kan ikke vælges.",
  "square-count": "En spilleplade skal have fra {min} til {max} felter, og denne har {count, number}.",
  "repeated-position": "Række {row} har også position {position}. Giv hvert felt sin egen.",
  "start-not-first": "Det første felt skal være af typen Start.",
  "second-start": "Kun det første felt må være af typen Start.",
  "second-jail": "Spillerne sendes kun til det første fængsel, så dette er blot et hvilefelt.",
  "no-jail": "Dette sender en spiller i fængsel, men pladen har intet. Tilføj et felt af typen Jail.",
  "no-properties": "Der er intet at købe på pladen. Tilføj et felt af typen Property.",
  "unknown-group": "Der findes ingen gruppe med navnet “{text}”. Grupperne er: {valid}.",
  "mixed-rent-rules": "Alle felter i en gruppe skal have samme “Rent by”, og dette afviger fra gruppens første.",
  "rent-for-none":
    "Denne leje afhænger af, hvor mange af gruppen man ejer. Lad “Rent 0” stå tom, og begynd ved “Rent 1”.",
  "rents-and-buildings":
    "Byggeri kræver leje efter Buildings og en leje for hver bygning fra “Rent 1” og frem. Angiv dem, eller tøm cellen.",
  "too-few-rents": "Gruppen har {count} felter, så udfyld al leje fra “Rent 1” til “Rent {count}”.",
  "rent-above-price":
    "Lejen på {rent, number} er højere end prisen på {price, number}. Se efter, om kolonnerne er byttet om, eller om et komma har delt et beløb.",
  "percent-tax":
    "En skat skal være et fast beløb, ikke “{text}”. Skriv et her, og giv feltet typen “Indkomstskat”, hvis spillerne må betale 10 % af formuen i stedet.",
  "new-group":
    "Gruppen “{text}” står ikke i edition.yaml, så den får en ledig farve og ingen titel. Tilføj den under “groups” dér, eller omdøb en af disse: {valid}.",
  "similar-group": "“{text}” bliver en gruppe med kun denne ejendom. Mente du “{likely}”?",
  "falling-rent": "“Rent {step}” er lavere end lejen før den.",
  "repeated-name": "En anden ejendom hedder også “{text}”, så spillerne kan ikke kende forskel på dem.",
  "bad-numbering": "Der henvises til en gruppe eller bunke, som er tom.",
  "too-many-cards": "En udgave må højst have {max} kort, kopier medregnet.",
  "unknown-deck": "Intet kort ligger i en bunke med navnet “{text}”. Bunkerne er: {valid}.",
  "empty-deck": "Feltet har intet at trække. Giv dets bunke et kort i cards.csv, som ikke er et Release-kort.",
  "unused-deck": "Intet Chance-felt trækker fra dette korts bunke.",
  "unknown-target": "Feltet “{text}” findes ikke. Angiv et felts navn eller dets position fra {min} til {max}.",
  "ambiguous-target":
    "“{text}” kan være ethvert af felterne på position {valid}. Angiv positionen, eller omdøb et felt.",
  "endless-cards":
    "Herfra kan kortene flytte en spiller mellem Chance-felter i det uendelige. Læg et kort, der ikke flytter spilleren, i feltets bunke.",
  "min-above-max": "min-players er større end max-players.",
  "cash-for-absent-seats": "starting-cash har flere beløb, end max-players giver pladser til.",
  "too-few-deeds": "Pladen har for få ejendomme til, at hver spiller kan få antallet i dealt-deeds.",
  "nothing-to-raise-with": "debt=raise kræver en måde at skaffe penge på. Slå mortgages eller sell-buildings til.",
  "pot-without-rest": "parking-pot kræver et Rest-felt, hvor puljen kan vindes.",
  "nothing-to-develop": "end-when-developed kræver en ejendom, der kan bygges på.",
  "supply-too-small": "end-when-developed kan aldrig nås med så få bygninger. Sæt houses eller hotels op.",
  "rival-files":
    "“{text}” indeholder samme del af udgaven, så det er uklart, hvilken der skal læses. Fjern eller omdøb den ene.",
  "cards-alone":
    "Dette er et ark med kort, og et spil skal også have en plade: freehold new mit-spil --from PLADE --cards KORT",
  "bad-workbook":
    "Projektmappen er beskadiget, låst med adgangskode eller af en anden slags, fx .xls eller .ods. Gem den igen som .xlsx.",
  "workbook-too-large":
    "Projektmappen fylder mere end grænsen på {max} MB, når den pakkes ud. Kopiér spillets ark over i en ny.",
  "too-many-tabs": "En projektmappe må højst have {max} ark.",
  "too-many-rows": "Arket fortsætter efter række {max, number}, som er grænsen.",
  uncalculated: "En formel her er aldrig blevet beregnet. Åbn projektmappen i et regneark, og gem den.",
  "unread-file":
    "Filen læses ikke: en mappes spil står i board.csv, cards.csv og edition.yaml. Hører den med til spillet, så gem den i stedet for en af dem, et ark som CSV. Ellers kan du flytte den ud af mappen.",
  "garbled-letters":
    "Bogstaverne i “{text}” ser forvanskede ud, som når en fil er gemt eller åbnet med tegnkodning til Mac, DOS eller lignende. Gem originalen som “CSV UTF-8” eller .xlsx, eller skriv æ, ø og å igen her og længere nede, og gem som UTF-8.",
  "unread-sheet":
    "Arket læses ikke. Det gør kun dem, der hedder Plade, Kort og Indstillinger eller har deres overskrifter.",
  "ignored-cell": "“{text}” ignoreres, da et felt af typen {kind} ikke kan bruge det. Tøm cellen, eller skift typen.",
  "ignored-column": "Kolonnen læses ikke. Kald den “Noter”, hvis den er din egen, og ellers en af disse: {valid}.",
  "spare-cell": "Rækken har en celle for meget. Det sidste 0 ignoreres; fjern det.",
  "assumed-header": "Ingen række navngiver kolonnerne, så de læses som: {valid}. Sæt de overskrifter øverst.",
  "tax-under-income": "Skatten på {text} står i den forkerte kolonne. Den opkræves alligevel; flyt den til {column}.",
  "zero-tax": "Skatten er 0, så ingen betaler noget. Skriv beløbet her.",
  "zero-rent": "Ejendommen har ingen leje, så den får {rent, number}. Skriv lejen her.",
  "steep-dice-rent":
    "Lejen på {rent, number} ganges med øjnene, så et typisk besøg koster {usual, number}, mere end prisen. Sæt den ned.",
  "stray-property":
    "Ejendommen ligger adskilt fra resten af sin gruppe eller serie, “{text}”. Skulle den være i “{likely}”?",
  "lone-property": "Ejendommen er alene i sin gruppe eller serie, “{text}”. Skulle den være i “{likely}”?",
  "jail-as-go-to-jail":
    "Fængslet står i række {row}, så dette felt tolkes som det, der sender spillerne derhen. Skriv “Gå i fængsel” for at bekræfte det.",
  "prison-without-visit":
    "Feltet sender spillerne i fængsel, men der er intet fængsel at gå til. Giv et felt typen Visit, fx det modsatte i række {row}, eller skriv “Jail” her.",
  "unclear-effect":
    "“{text}” siger ikke, hvad kortet gør, så det udelades: “{card}” Skriv virkningen her, fx Ryk til FELT, Ryk tilbage 3, Ryk til nærmeste GRUPPE, Gå i fængsel, Benådning, Modtag, Betal eller Betal pr. bygning.",
  "unclear-number":
    "“{text}” kan være et antal skridt eller feltet {square}, så kortet udelades: “{card}” Skriv virkningen her, fx Ryk frem {text}, Ryk til FELT eller Gå i fængsel.",
  "unclear-amount":
    "Beløbene passer ikke til “{text}”, så kortet udelades: “{card}” Skriv en gevinst under Income eller et tab under Cost og 0 i den anden. Ved et beløb pr. hus skal du skrive Betal pr. bygning her og tilføje kolonnen “Hotelbeløb”.",
  "text-says-opposite": "Kortet spilles som {effect}, men teksten siger det modsatte: “{card}” Få dem til at stemme.",
  "text-says-other-move": "Kortets tekst nævner et andet træk end kolonnerne: “{card}” Få dem til at stemme.",
  "contrary-sign": "“{text}” strider mod virkningen {effect}. Fjern minusset, eller ret virkningen til {opposite}.",
  "text-says-more":
    "Kortet spilles som {effect} {amount, number}, men teksten siger mere: “{card}” Hvis teksten har ret, så skriv virkningen her, fx Ryk til FELT, Modtag fra hver, Betal pr. bygning eller Legat med kolonnen “Formuegrænse”. Ellers skal teksten skrives om.",
  "text-says-other-sum":
    "Kortet spilles med {amount, number}, men teksten nævner et andet beløb: “{card}” Få dem til at stemme.",
  suggestion: "Mente du “{suggestion}”?",
  inPreset: "regelsæt {preset}",
  atRow: "række {row}",
  atLine: "linje {row}",
  atColumn: "kolonne {column}",
};

export const summary: Record<keyof typeof englishSummary, string> = {
  contents:
    "{squares, plural, one {# felt} other {# felter}}, {groups, plural, one {# gruppe} other {# grupper}}, {cards, plural, one {# kort} other {# kort}}.",
  presets: "Regelsæt: {presets}.",
  square: "Felt",
  kind: "Type eller gruppe",
  price: "Pris",
  rents: "Leje",
  level: "{rents}",
  count: "{rents} efter antal ejet",
  dice: "{rents} gange øjnene",
  errors: "{count, plural, one {# fejl} other {# fejl}} skal rettes, før udgaven kan spilles:",
  warnings: "{count, plural, one {# advarsel} other {# advarsler}}:",
  clean: "Ingen problemer fundet.",
};

export const fillings: Record<keyof typeof englishFillings, string> = {
  heading: "Står ikke i filerne og er derfor udfyldt, så det passer til pladen:",
  groups: "Grupper: naboejendomme, op til tre i hver.",
  rents: "Leje: en andel af hver pris.",
  ladders: "Lejetrin: fire huse og et hotel, ud fra hver pris.",
  countRents: "Leje ved flere rederier eller lignende: fordobles for hvert, op til fire.",
  diceRents: "Leje for bryggerier eller lignende: gange øjnene og det antal, man ejer.",
  buildCosts: "Byggepriser: ud fra hver gruppes priser.",
  deck: "En bunke med {count} lykkekort.",
  startingCash: "Startkapital: {sum, number}.",
  startBonus: "For at passere Start: {sum, number}.",
  jailFine: "Fængselsbøde: {sum, number}.",
  warnings: "Udgaven har {count, plural, one {# advarsel} other {# advarsler}}, som freehold check viser.",
};
