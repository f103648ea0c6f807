# A small game for one lesson. Start your own from it: freehold new my-town --from town
format: 1
name: { en: Our Town, da: Vores by }
about:
  en: Buy the shops and sights of a small town, and answer questions on the way round.
  da: Køb butikker og seværdigheder i en lille by, og svar på spørgsmål undervejs.
money: { en: "£#", da: "# kr." }
centre-picture: houses # A file beside this one, an emoji or the name of an icon.

groups:
  Shops: { name: { en: Shops, da: Butikker }, colour: orange }
  Outdoors: { name: { en: Outdoors, da: Ude i det fri }, colour: green }
  Learning: { name: { en: Learning, da: Viden }, colour: blue }
  Outings: { name: { en: Outings, da: Udflugter }, colour: purple }

settings:
  max-players: 4
  turn-order: random
  starting-cash: 40/45/50/55 # Later seats get more, to make up for moving last.
  start-bonus: 10
  debt: forgive # Nobody is out.
  round-limit: 12
