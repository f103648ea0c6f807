# A small game for one lesson. Start your own from it: freehold new my-town --from town
format: 1
name: { en: Our Town, da: Vores by, de: Unsere Stadt, es: Nuestro pueblo, fr: Notre ville }
about:
  en: Buy the shops and sights of a small town, and answer questions on the way round.
  da: Køb butikker og seværdigheder i en lille by, og svar på spørgsmål undervejs.
  de: Kaufe Läden und Ausflugsziele einer kleinen Stadt und beantworte unterwegs Fragen.
  es: Compra las tiendas y los rincones de un pueblo, y responde preguntas por el camino.
  fr: Achetez les boutiques et les curiosités d’une petite ville, et répondez à des questions en chemin.
money: { en: "£#", da: "# kr.", de: "# €", es: "$#", fr: "# €" }
centre-picture: houses # A file beside this one, an emoji or the name of an icon.

groups:
  Shops: { name: { en: Shops, da: Butikker, de: Läden, es: Tiendas, fr: Boutiques }, colour: orange }
  Outdoors: { name: { en: Outdoors, da: Ude i det fri, de: Draußen, es: Aire libre, fr: Plein air }, colour: green }
  Learning: { name: { en: Learning, da: Viden, de: Lernen, es: Saber, fr: Savoir }, colour: blue }
  Outings: { name: { en: Outings, da: Udflugter, de: Ausflüge, es: Paseos, fr: Sorties }, colour: purple }

settings:
  max-players: 4
  turn-order: random
  starting-cash: 40/45/50/55 # Later seats get more, to make up for moving last.
  start-bonus: 10
  debt: forgive # Nobody is out.
  round-limit: 12
