# The squares are in board.csv and the cards in cards.csv. docs/editions.md explains all three files.
format: 1
name: { en: Classic, da: Klassisk, de: Klassiker, es: Clásico, fr: Classique }
about:
  en: The forty squares that everyone knows, in a seaside town. Collect streets, build, and outlast the rest.
  da: De fyrre felter, som alle kender, i en by ved havet. Saml gader, byg, og hold længst.
  de: Die vierzig Felder, die alle kennen, in einer Stadt am Meer. Sammle Straßen, baue und halte am längsten durch.
  es: Las cuarenta casillas de siempre, en un pueblo junto al mar. Reúne calles, construye y aguanta más que nadie.
  fr: Les quarante cases que tout le monde connaît, au bord de la mer. Réunissez des rues, construisez, et tenez le plus longtemps.
dialogue: classic
money: { en: "$#", de: "# $", es: "$#", fr: "# $" } # The number goes where the # is.

# The groups that board.csv names.
groups:
  Brown: { name: { en: Brown, da: Brun, de: Braun, es: Marrón, fr: Marron }, colour: "#a06a3c" }
  Light blue: { name: { en: Light blue, da: Lyseblå, de: Hellblau, es: Celeste, fr: Bleu clair }, colour: "#6dbde6" }
  Pink: { name: { en: Pink, da: Lyserød, de: Rosa, es: Rosa, fr: Rose }, colour: "#d95fa6" }
  Orange: { name: { en: Orange, da: Orange, de: Orange, es: Naranja, fr: Orange }, colour: "#e8833a" }
  Red: { name: { en: Red, da: Rød, de: Rot, es: Rojo, fr: Rouge }, colour: "#d9453d" }
  Yellow: { name: { en: Yellow, da: Gul, de: Gelb, es: Amarillo, fr: Jaune }, colour: "#d4b016" }
  Green: { name: { en: Green, da: Grøn, de: Grün, es: Verde, fr: Vert }, colour: "#3fa45b" }
  Dark blue:
    name: { en: Dark blue, da: Mørkeblå, de: Dunkelblau, es: Azul oscuro, fr: Bleu foncé }
    colour: "#3f63d0"
  Ferries: { name: { en: Ferries, da: Færger, de: Fähren, es: Ferris, fr: Bacs }, colour: "#737b86" }
  Utilities: { name: { en: Utilities, da: Værker, de: Werke, es: Servicios, fr: Services }, colour: "#1fa3a3" }

# docs/settings.md lists every setting.
settings:
  min-players: 2
  max-players: 6
  names: free
  turn-order: random
  starting-cash: 1500
  start-bonus: 200
  card-draw: deck
  jail-fine: 50
  money-step: 1
  doubles: on
  declined: auction
  double-group-rent: on
  rent-in-jail: on
  tax-choice: none
  building: turn
  even-building: on
  houses: 32
  hotels: 12
  sell-buildings: on
  mortgages: on
  trades: free
  debt: raise
  estate: creditor

# Named changes to the settings, chosen with --rules. The first is the default.
presets:
  full:
    name: { en: Classic, da: Klassisk, de: Klassiker, es: Clásico, fr: Classique }
    about:
      en: Auctions, trades and mortgages, until one player is left.
      da: Auktioner, handler og pant, til der er én spiller tilbage.
      de: Auktionen, Handel und Hypotheken, bis nur einer übrig ist.
      es: Subastas, tratos e hipotecas, hasta que quede un jugador.
      fr: Enchères, échanges et hypothèques, jusqu’au dernier joueur.
    minutes: 60
  quick:
    name: { en: Short Classic, da: Kort klassiker, de: Kurzer Klassiker, es: Clásico corto, fr: Classique court }
    about:
      en: Deeds are dealt, the end comes soon, and nobody sits out.
      da: Skøderne deles ud, spillet er kort, og ingen sidder over.
      de: Urkunden werden verteilt, das Spiel ist kurz, niemand schaut zu.
      es: Se reparten escrituras, termina pronto y nadie se queda mirando.
      fr: Des titres distribués, une fin rapide, et personne sur la touche.
    minutes: 30
    featured: on
    settings:
      starting-cash: 1000
      dealt-deeds: 3
      turn-limit: 90
      end-at-bankruptcy: on
