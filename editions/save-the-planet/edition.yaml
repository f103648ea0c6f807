# The squares are in board.csv and the cards in cards.csv. docs/editions.md explains all three files.
format: 1
name: { en: Save The Planet, da: Red Planeten, de: Rettet den Planeten, es: Salva el Planeta, fr: Sauvons la planète }
about:
  en: Fund green projects, take charge of whole fields and develop them until the planet is saved.
  da: Støt grønne projekter, saml hele indsatser, og udbyg dem, til planeten er reddet.
  de: Fördere grüne Projekte, übernimm ganze Sparten und baue sie aus, bis der Planet gerettet ist.
  es: Financia proyectos verdes, controla sectores enteros y mejóralos hasta salvar el planeta.
  fr: Financez des projets verts, réunissez des domaines entiers et aménagez-les jusqu’à sauver la planète.
dialogue: eco
money: { en: "£#", de: "# €", es: "£#", fr: "# £" } # The number goes where the # is.

# What this game calls things.
words:
  property: { en: area, da: område, de: Projekt, es: proyecto, fr: site }
  properties: { en: areas, da: områder, de: Projekte, es: proyectos, fr: sites }
  group: { en: field, da: indsats, de: Sparte, es: sector, fr: domaine }
  groups: { en: fields, da: indsatser, de: Sparten, es: sectores, fr: domaines }
  rent: { en: rates, da: afgift, de: Gebühr, es: cuota, fr: redevance }
  cash: { en: funds, da: midler, de: Budget, es: fondos, fr: fonds }
  a-house:
    en: a minor development
    da: en lille udbygning
    de: eine kleine Maßnahme
    es: una mejora menor
    fr: un petit aménagement
  houses:
    en: minor developments
    da: små udbygninger
    de: kleine Maßnahmen
    es: mejoras menores
    fr: petits aménagements
  a-hotel:
    en: a major development
    da: en stor udbygning
    de: eine große Maßnahme
    es: una gran mejora
    fr: un grand aménagement
  hotels:
    en: major developments
    da: store udbygninger
    de: große Maßnahmen
    es: grandes mejoras
    fr: grands aménagements
  goal:
    en: The planet is saved!
    da: Planeten er reddet!
    de: Der Planet ist gerettet!
    es: ¡El planeta está a salvo!
    fr: La planète est sauvée !
  meter: { en: warming, da: opvarmningen, de: Erwärmung, es: calentamiento, fr: le réchauffement }
  loss:
    en: The planet has overheated.
    da: Planeten er blevet for varm.
    de: Der Planet ist überhitzt.
    es: El planeta se ha sobrecalentado.
    fr: La planète a surchauffé.

# The groups that board.csv names. Whoever owns a whole group carries its title.
# A power counts only in a game with a meter.
groups:
  Conserve:
    name: { en: Conserve, da: Bevar, de: Schützen, es: Conservar, fr: Préserver }
    title: { en: Wild Warden, da: Naturvogter, de: Naturtalent, es: Guardabosques, fr: Ange des bois }
    colour: "#3fa45b"
    power: lower-meter 90
  Reduce:
    name: { en: Reduce, da: Reducer, de: Sparen, es: Reducir, fr: Réduire }
    title: { en: Carbon Cutter, da: Sparemester, de: Sparfuchs, es: As del Ahorro, fr: As du carbone }
    colour: "#3b82d6"
    power: slow-meter 1
  Reuse:
    name: { en: Reuse, da: Genbrug, de: Erhalten, es: Reutilizar, fr: Réutiliser }
    title: { en: Master Mender, da: Genbrugsgeni, de: Flickgenie, es: Arreglatodo, fr: Génie de la récup }
    colour: "#e8833a"
    power: cut-costs 3
  Create:
    name: { en: Create, da: Skab, de: Erzeugen, es: Crear, fr: Créer }
    title: { en: Power Pioneer, da: Energipioner, de: Energiebündel, es: Líder en Energía, fr: Pile d’énergie }
    colour: "#9b5fc9"
    power: raise-bonus 15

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
  # The meter, which only the goals other than the usual one bring into play.
  meter-limit: 2000
  meter-rise: 40
  crisis-every: 300

# The first is the default.
presets:
  original:
    name:
      en: Save The Planet
      da: Red Planeten
      de: Rettet den Planeten
      es: Salva el Planeta
      fr: Sauvons la planète
    about:
      en: The original rules. Rivals race to be the richest.
      da: De oprindelige regler. Rivaler kappes om at blive rigest.
      de: Die Originalregeln. Alle wetteifern um das größte Vermögen.
      es: Las reglas originales. Cada cual compite por tener más.
      fr: Les règles d’origine. Des rivaux font la course à la fortune.
    minutes: 40
  together:
    name:
      en: Save The Planet together
      da: Red Planeten sammen
      de: Planetenrettung im Team
      es: Salva el Planeta en equipo
      fr: Sauvons la planète ensemble
    about:
      en: One team against the warming. All win or all lose.
      da: Ét hold mod opvarmningen. Alle vinder, eller alle taber.
      de: Ein Team gegen die Erwärmung. Alle gewinnen oder keiner.
      es: Un equipo contra el calentamiento. Todos ganan o todos pierden.
      fr: Une équipe contre le réchauffement. Tous gagnent ou tous perdent.
    minutes: 25
    featured: on
    variants:
      together-easy: { en: Easy, da: Let, de: Leicht, es: Fácil, fr: Facile }
      together: { en: Normal, da: Normal, de: Normal, es: Normal, fr: Normal }
      together-hard: { en: Hard, da: Svær, de: Schwer, es: Difícil, fr: Difficile }
    settings:
      goal: together
      meter-start: [660, 670, 690, 700]
      starting-cash: 500
      move-choice: on
      gifts: 1
      trades: none
      debt: forgive
      turn-timer: none
  together-easy:
    name:
      en: "Save The Planet together, easy"
      da: "Red Planeten sammen, let"
      de: "Planetenrettung im Team, leicht"
      es: "Salva el Planeta en equipo, fácil"
      fr: "Sauvons la planète ensemble, facile"
    about:
      en: One team, with time to spare. Good for a first game.
      da: Ét hold med god tid. Godt til det første spil.
      de: Ein Team mit viel Zeit. Gut für das erste Spiel.
      es: Un equipo con tiempo de sobra. Ideal para la primera partida.
      fr: Une équipe, et du temps devant elle. Idéal pour une première partie.
    minutes: 30
    settings:
      goal: together
      meter-start: [450, 480, 490, 530]
      starting-cash: 500
      move-choice: on
      gifts: 1
      trades: none
      debt: forgive
      turn-timer: none
  together-hard:
    name:
      en: "Save The Planet together, hard"
      da: "Red Planeten sammen, svær"
      de: "Planetenrettung im Team, schwer"
      es: "Salva el Planeta en equipo, difícil"
      fr: "Sauvons la planète ensemble, difficile"
    about:
      en: One team, with no time to lose. Most teams fail.
      da: Ét hold uden tid at spilde. De fleste hold taber.
      de: Ein Team unter Zeitdruck. Die meisten Teams scheitern.
      es: Un equipo sin tiempo que perder. La mayoría no lo logra.
      fr: Une équipe, et pas de temps à perdre. La plupart échouent.
    minutes: 25
    settings:
      goal: together
      meter-start: [750, 770, 790, 820]
      starting-cash: 500
      move-choice: on
      gifts: 1
      trades: none
      debt: forgive
      turn-timer: none
