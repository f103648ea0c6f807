/** The labels of the full-screen table. Room is short. */
export const drawn = {
  round: "Round {round}",
  roundOf: "Round {round} of {last}",
  rolling: "Dice Rolling…",
  worth: "Worth",
  out: "out",
  goal: "Goal",
  done: "Done",
  tileRent: "{rent} {amount}",
  tileMortgaged: "mort",
  logTitle: "What has happened",
  worthChart: "Net worth",
  diceChart: "Dice: █ thrown, ─ expected",
  outInRound: "out in round {round}",
  finalSums: "{cash} {funds}, net worth {worth}",
  "keys.lobby": "Arrows and Enter, or a number · ? help · Ctrl-P plain text for screen readers",
  "keys.menu": "Tab deeds · L log · H hint · ? help",
  "keys.list": "Space marks several · Esc back",
  "keys.text": "Tab deeds · PgUp log · ? help",
  "keys.skip": "Any key skips",
  "keys.browse": "← → other squares · Esc back",
  "keys.page": "↑ ↓ scroll · any other key goes back",
  "help.keys":
    "Keys: arrows and Enter, a number, or the underlined letter. Tab shows each square’s deed, L the log, and H a hint. Ctrl-P changes to plain text. Ctrl-C stops, and keeps the game.",
  "help.board":
    "The board: a square’s top line has its group’s letter, its buildings (⌂, and ★ when fully built; × or “mort” if mortgaged) and its owner’s number. ●2 is player 2’s token.",
  tooSmall: "The window is smaller than 80 by 24, so the game is in plain text. Enlarge it to see the board.",
  nowLines:
    "Plain text. Ctrl-P brings the board back. To start this way always, run: freehold --plain --no-timers --remember",
};
