# The squares are in board.csv and the cards in cards.csv. docs/editions.md explains all three files.
format: 1
name: { en: Classic, da: Klassisk }
about:
  en: The forty squares that everyone knows, in a seaside town. Collect streets, build, and outlast the rest.
  da: De fyrre felter, som alle kender, i en by ved havet. Saml gader, byg, og hold længst.
dialogue: classic
money: "$#" # The number goes where the # is.

# The groups that board.csv names.
groups:
  Brown: { name: { en: Brown, da: Brun }, colour: "#a06a3c" }
  Light blue: { name: { en: Light blue, da: Lyseblå }, colour: "#6dbde6" }
  Pink: { name: { en: Pink, da: Lyserød }, colour: "#d95fa6" }
  Orange: { name: { en: Orange, da: Orange }, colour: "#e8833a" }
  Red: { name: { en: Red, da: Rød }, colour: "#d9453d" }
  Yellow: { name: { en: Yellow, da: Gul }, colour: "#d4b016" }
  Green: { name: { en: Green, da: Grøn }, colour: "#3fa45b" }
  Dark blue: { name: { en: Dark blue, da: Mørkeblå }, colour: "#3f63d0" }
  Ferries: { name: { en: Ferries, da: Færger }, colour: "#737b86" }
  Utilities: { name: { en: Utilities, da: Værker }, colour: "#1fa3a3" }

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
    name: { en: Classic, da: Klassisk }
    about:
      en: Auctions, trades and mortgages, until one player is left.
      da: Auktioner, handler og pant, til der er én spiller tilbage.
    minutes: 60
  quick:
    name: { en: Short Classic, da: Kort klassiker }
    about:
      en: Deeds are dealt, the end comes soon, and nobody sits out.
      da: Skøderne deles ud, spillet er kort, og ingen sidder over.
    minutes: 30
    featured: on
    settings:
      starting-cash: 1000
      dealt-deeds: 3
      turn-limit: 90
      end-at-bankruptcy: on
