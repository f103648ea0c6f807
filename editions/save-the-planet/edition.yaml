# The squares are in board.csv and the cards in cards.csv. docs/editions.md explains all three files.
format: 1
name: { en: Save The Planet, da: Red Planeten }
about:
  en: Fund green projects, take charge of whole fields and develop them until the planet is saved.
  da: Støt grønne projekter, saml hele indsatser, og udbyg dem, til planeten er reddet.
dialogue: eco
money: "£#" # The number goes where the # is.

# What this game calls things.
words:
  property: { en: area, da: område }
  properties: { en: areas, da: områder }
  group: { en: field, da: indsats }
  groups: { en: fields, da: indsatser }
  rent: { en: rates, da: afgift }
  cash: { en: funds, da: midler }
  a-house: { en: a minor development, da: en lille udbygning }
  houses: { en: minor developments, da: små udbygninger }
  a-hotel: { en: a major development, da: en stor udbygning }
  hotels: { en: major developments, da: store udbygninger }
  goal: { en: The planet is saved!, da: Planeten er reddet! }

# The groups that board.csv names. Whoever owns a whole group carries its title.
groups:
  Conserve:
    name: { en: Conserve, da: Bevar }
    title: { en: Wild Warden, da: Naturvogter }
    colour: "#3fa45b"
  Reduce:
    name: { en: Reduce, da: Reducer }
    title: { en: Carbon Cutter, da: Sparemester }
    colour: "#3b82d6"
  Reuse:
    name: { en: Reuse, da: Genbrug }
    title: { en: Master Mender, da: Genbrugsgeni }
    colour: "#e8833a"
  Create:
    name: { en: Create, da: Skab }
    title: { en: Power Pioneer, da: Energipioner }
    colour: "#9b5fc9"

# docs/settings.md lists every setting.
settings:
  min-players: 1
  max-players: 4
  names: word
  turn-order: entered
  starting-cash: 300
  start-bonus: 300
  card-draw: random
  show-unaffordable: on
  declined: nothing
  ask-rent: off
  double-group-rent: off
  building: turn
  trades: swap
  debt: liquidate
  estate: bank
  end-when-developed: on
  turn-timer: 30
  money-step: 10
