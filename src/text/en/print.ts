/** The printed game, and what the print command reports. */
export const print = {
  written: "Wrote {path}: {pages} pages of {paper}. Print on one side, at actual size.",
  notPdf: "“{path}” is not the name of a PDF. End it in .pdf, as in --out {id}.pdf",
  cannotWrite:
    "Cannot write “{path}”: {code, select, ENOENT {its folder does not exist} ENOTDIR {part of its path is not a folder} EISDIR {it is a folder} special {it is not an ordinary file} EACCES {permission is denied} EPERM {permission is denied, or another program has it open} EBUSY {another program has it open} EROFS {the disk is read-only} ENOSPC {the disk is full} EFBIG {the file would be too large} ENAMETOOLONG {the name is too long} other {{code}}}.",
  lacking:
    "Warning: the font lacks {letters}{more, plural, =0 {} other { and # more}}. Each is printed as “?”. Latin, Greek and Cyrillic letters are available.",

  cover: "Print and play",
  folio: "{title} · page {number} of {count}",
  players: "For {min} to {max} players",
  playersExactly: "For {max, plural, one {one player} other {# players}}",
  contents: "On these pages",
  making: "Making the game",
  stepPrint: "Print on {paper}, on one side, at actual size. Thick paper is best, and black and white will do.",
  stepCut: "Cut out the other pieces. The short marks in the margins show where to lay a ruler.",
  stepPlay: "Find two dice, and read the rules on page 2.",

  board: "Board",
  boardSize: "The board: {across} × {down} cm",
  boardSheet: "Board{count, plural, one {} other {, sheet {number} of #}}",
  boardHint:
    "{count, plural, one {Cut round the board.} other {Cut round each sheet of the board. Lay them edge to edge so that the diamonds meet, and tape the back.}}",
  join: "joins sheet {number}",
  deeds: "Deeds",
  price: "Price",
  cards: "Cards",
  deck: "Deck {number}",
  money: "Money",
  pieces: "Tokens and buildings",
  cutHint: "Cut along the thin grey lines.",
  piecesHint:
    "Cut along the thin grey lines. Fold each token on its dashes, and glue one end over the other to make it stand.",

  settingUp: "Setting up",
  setUp:
    "Take a token each, and choose someone to look after the bank’s money and deeds. {order, select, random {Draw lots for the order of play.} other {Agree on the order of play.}}",
  unevenCash: "Agree who gets each of the starting sums below; any further player gets the last.",
  hand: "Count out {amount} as {notes}.",
  shuffle: "Shuffle each deck of cards, and lay it face down.",
  playing: "Playing",
  atTheTable: "At the table",
  usedCard:
    "{draw, select, random {Shuffle a used card back into its deck.} other {Put a used card at the bottom of its deck.}}",
  faceDown: "Turn a mortgaged deed face down.",
  rounding: "The smallest note is {amount}, so round down any sum that the notes cannot make.",
  bankShort: "The bank never runs out of money: write more notes on scrap paper if need be.",
};
