/** Checking an edition of one's own in the browser. */
export const workshop = {
  help: "Drop a board sheet (CSV), an Excel workbook or an edition’s folder anywhere on this page. It is checked here and sent nowhere.",
  columns: "A sheet has a row for each square, under headings such as Name, Type, Group, Price and Rent.",
  chooseFiles: "Choose files",
  chooseFolder: "Choose a folder",
  tooManyFiles: "That is {count} files. An edition has at most {max}: choose only its board, cards and settings.",
  noSheets: "That folder holds no sheet, workbook or edition.yaml.",
  addMore: "More files join these. A newer one replaces the old.",
  remove: "Remove {file}",
  cardsAlone: "{file} is a sheet of cards, and a game needs a board too. Drop the board here, or choose it.",
  unread: "{count, plural, one {# file was} other {# files were}} not read",
  unreadHelp: "{names}. If a sheet among them belongs in the game, save it as CSV or .xlsx.",
  ready: "{game} is ready to play",
  notReady: "Mend these and choose the files again",
  errors: "{count, plural, one {# error} other {# errors}}",
  warnings: "{count, plural, one {# warning} other {# warnings}}",
  filled: "Filled in for you",
};
