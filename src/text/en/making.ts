/** `freehold new`, the comments in the file that it writes, and the verdict of `freehold check`. */
export const making = {
  made: "Made {folder}. Open board.csv and cards.csv in a spreadsheet, and edition.yaml in a text editor.",
  doubts: "Worth a look in what it was made from:",
  unstated:
    "At the end of cards.csv, {count, plural, one {# card has} other {# cards have}} ? under Effect. Write the effect there to bring a card into play.",
  next: "Then:",
  taken: "“{folder}” already exists, and nothing in it was changed. Choose another name.",
  unwritable:
    "“{folder}” cannot be written: {code, select, EACCES {you lack permission} EPERM {you lack permission} EROFS {the disk is read-only} ENOSPC {the disk is full} ENOTDIR {part of the path is a file} other {the system reports {code}}}.",
  verdict:
    "Verdict from simulating {games, plural, one {# game} other {# games}} with {players, plural, one {# computer player} other {# computer players}}, for up to {limit} rounds:",
  "remark.top":
    "The squares are in board.csv and the cards in cards.csv. After a change, run freehold check on this folder.",
  "remark.money": "How sums are written. The number goes where the # is.",
  "remark.settings": "The rules. Try round-limit: 20 for a game that fits a lesson. docs/settings.md lists them all.",
  "remark.groups": "The groups that board.csv names. Add or rename a group in both places.",
  "remark.words": "What this game calls things.",
  "remark.presets": "Named changes to the rules, chosen with --rules. The first is the default.",
};
