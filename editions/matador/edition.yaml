# The squares are in board.csv and the cards in cards.csv. docs/editions.md explains all three files.
format: 1
name: { en: Matador, da: Matador, de: Matador, es: Matador, fr: Matador }
about:
  en: Buy up Copenhagen street by street, build houses and hotels, and be the last one with money.
  da: Køb København gade for gade, byg huse og hoteller, og vær den sidste med penge på lommen.
  de: Kaufe Kopenhagen Straße für Straße, baue Häuser und Hotels und bleib bis zuletzt bei Kasse.
  es: Compra Copenhague calle a calle, construye casas y hoteles, y que solo a ti te quede dinero.
  fr: Achetez Copenhague rue par rue, construisez maisons et hôtels, et ruinez tous vos rivaux.
dialogue: classic
money: { en: "# kr", da: "# kr.", de: "# kr", es: "# kr", fr: "# kr" } # The number goes where the # is.

# The groups that board.csv names.
groups:
  Blue: { name: { en: Blue, da: Blå, de: Blau, es: Azul, fr: Bleu }, colour: "#3b82d6" }
  Orange: { name: { en: Orange, da: Orange, de: Orange, es: Naranja, fr: Orange }, colour: "#e8833a" }
  Green: { name: { en: Green, da: Grøn, de: Grün, es: Verde, fr: Vert }, colour: "#3fa45b" }
  Grey: { name: { en: Grey, da: Grå, de: Grau, es: Gris, fr: Gris }, colour: "#737b86" }
  Red: { name: { en: Red, da: Rød, de: Rot, es: Rojo, fr: Rouge }, colour: "#d9453d" }
  White: { name: { en: White, da: Hvid, de: Weiß, es: Blanco, fr: Blanc }, colour: "#cfc8b8" }
  Yellow: { name: { en: Yellow, da: Gul, de: Gelb, es: Amarillo, fr: Jaune }, colour: "#d4b016" }
  Purple: { name: { en: Purple, da: Lilla, de: Lila, es: Morado, fr: Violet }, colour: "#9b5fc9" }
  Shipping lines:
    name: { en: Shipping lines, da: Rederier, de: Reedereien, es: Navieras, fr: Ferries }
    colour: "#1fa3a3"
  Breweries:
    name: { en: Breweries, da: Bryggerier, de: Brauereien, es: Cervecerías, fr: Brasseries }
    colour: "#a06a3c"

# docs/settings.md lists every setting.
settings:
  min-players: 2
  max-players: 6
  names: free
  turn-order: random
  starting-cash: 30000
  start-bonus: 4000
  card-draw: deck
  jail-fine: 1000
  money-step: 100
  double-group-rent: on
  ask-continue: on
  ask-rent: on
  tax-choice: every
  building: landing
  debt: lose
  estate: bank
  trades: none
  rent-in-jail: on

# Named changes to the settings, chosen with --rules. The first is the default.
presets:
  simple:
    name: { en: Matador, da: Matador, de: Matador, es: Matador, fr: Matador }
    about:
      en: The original, simple rules. Agree on when to stop.
      da: De oprindelige, enkle regler. Aftal, hvornår I stopper.
      de: Die einfachen Originalregeln. Macht aus, wann Schluss ist.
      es: Las reglas originales y simples. Hay que acordar cuándo parar.
      fr: Les règles simples d’origine. Convenez du moment où vous arrêterez.
    minutes: none
  full:
    name:
      en: Matador with full rules
      da: Matador med alle regler
      de: Matador mit allen Regeln
      es: Matador con todas las reglas
      fr: "Matador, règles complètes"
    about:
      en: Auctions, trades and mortgages, until one player is left.
      da: Auktioner, handler og pant, til der er én spiller tilbage.
      de: Auktionen, Handel und Hypotheken, bis nur einer übrig ist.
      es: Subastas, tratos e hipotecas, hasta que quede un jugador.
      fr: Enchères, échanges et hypothèques, jusqu’au dernier joueur.
    minutes: 60
    settings:
      ask-continue: off
      ask-rent: off
      tax-choice: income
      building: turn
      even-building: on
      houses: 32
      hotels: 12
      sell-buildings: on
      mortgages: on
      trades: free
      debt: raise
      estate: creditor
      declined: auction
      doubles: on
      rent-in-jail: off
  quick:
    name: { en: Quick Matador, da: Hurtig Matador, de: Schnelles Matador, es: Matador rápido, fr: Matador rapide }
    about:
      en: Deeds are dealt, the end comes soon, and nobody sits out.
      da: Skøderne deles ud, spillet er kort, og ingen sidder over.
      de: Urkunden werden verteilt, das Spiel ist kurz, niemand schaut zu.
      es: Se reparten escrituras, termina pronto y nadie se queda mirando.
      fr: Des titres distribués, une fin rapide, et personne sur la touche.
    minutes: 30
    featured: on
    settings:
      ask-continue: off
      ask-rent: off
      tax-choice: income
      building: turn
      even-building: on
      houses: 32
      hotels: 12
      sell-buildings: on
      mortgages: on
      trades: free
      debt: raise
      estate: creditor
      declined: auction
      doubles: on
      rent-in-jail: off
      starting-cash: 20000
      dealt-deeds: 3
      turn-limit: 90
      end-at-bankruptcy: on
