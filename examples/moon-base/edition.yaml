# An edition made of data alone. Start your own from it: freehold new my-game --from moon-base
format: 1
name: { en: Moon Base, da: Månebasen, de: Mondbasis, es: Base lunar, fr: Base lunaire }
about:
  en: Claim the farms, mines and laboratories of the first town on the Moon.
  da: Sæt dig på gartnerier, miner og laboratorier i den første by på Månen.
  de: Sichere dir die Farmen, Minen und Labore der ersten Stadt auf dem Mond.
  es: Hazte con las granjas, las minas y los laboratorios del primer pueblo de la Luna.
  fr: Emparez-vous des fermes, des mines et des laboratoires de la première ville sur la Lune.
money: "# cr"

settings:
  max-players: 4
  turn-order: random
  starting-cash: 450/490/540/580 # Later seats get more, to make up for moving last.
  start-bonus: 100
  jail-fine: 40
  money-step: 10

groups:
  Farms:
    name: { en: Farms, da: Gartnerier, de: Farmen, es: Granjas, fr: Fermes }
    title: { en: Head Gardener, da: Overgartner, de: Grüner Daumen, es: As del Huerto, fr: Main verte }
    colour: green
  Rovers:
    name: { en: Rovers, da: Rovere, de: Rover, es: Róveres, fr: Rovers }
    colour: grey
  Mines:
    name: { en: Mines, da: Miner, de: Minen, es: Minas, fr: Mines }
    title: { en: Chief Digger, da: Gravemester, de: Buddelprofi, es: As del Pico, fr: As de la pioche }
    colour: brown
  Power:
    name: { en: Power, da: Energi, de: Energie, es: Energía, fr: Énergie }
    title: { en: Keeper of the Lights, da: Lysmester, de: Lichtgestalt, es: Guardaluces, fr: Ange des lumières }
    colour: yellow
  Science:
    name: { en: Science, da: Forskning, de: Forschung, es: Ciencia, fr: Science }
    title: { en: Professor, da: Professor, de: Superhirn, es: Eminencia, fr: Grosse tête }
    colour: purple

words:
  property: { en: site, da: anlæg, de: Anlage, es: instalación, fr: site }
  properties: { en: sites, da: anlæg, de: Anlagen, es: instalaciones, fr: sites }
  rent: { en: docking fee, da: dokafgift, de: Andockgebühr, es: tasa de atraque, fr: taxe d’amarrage }
  cash: { en: credits, da: kreditter, de: Guthaben, es: crédito, fr: crédits }
  a-house: { en: a module, da: et modul, de: ein Modul, es: un módulo, fr: un module }
  houses: { en: modules, da: moduler, de: Module, es: módulos, fr: modules }
  a-hotel: { en: a tower, da: et tårn, de: ein Hochhaus, es: una torre, fr: une tour }
  hotels: { en: towers, da: tårne, de: Hochhäuser, es: torres, fr: tours }
