/** What can be wrong with an edition or a setting. */
export const problems = {
  "no-such-edition": "There is no edition, folder or file called “{text}”. Give a path, or one of: {valid}.",
  "not-a-folder": "This is not an edition. Give a folder that holds board.csv, or the sheet or workbook itself.",
  "missing-file": "The edition’s folder lacks this file.",
  "unreadable-file":
    "This cannot be read: {code, select, EACCES {you lack permission} EPERM {you lack permission} EBUSY {another program has it open} NOTFILE {it is not an ordinary file} ENOENT {there is no such file} other {the system reports {code}}}.",
  "file-too-large": "The file is larger than the limit of {max, number} kB.",
  "not-text": "This is not a text file. Save a sheet as CSV or .xlsx, and edition.yaml as plain text.",
  "mixed-encoding":
    "The file mixes UTF-8 with another encoding. Check its accented letters and save it again as UTF-8.",
  "misread-encoding":
    "This sheet was once opened in the wrong encoding, which garbles accented letters. Open the original again as UTF-8, or remove ï»¿ from the first heading and check the letters.",
  "no-header": "No row names the columns. Put a row of headings above the rest, chosen from: {valid}.",
  "bad-quotes":
    "A quotation mark opens a cell here but does not close it. End the cell with one, and double any inside it.",
  "too-many-columns": "A sheet may have at most {max} columns.",
  "missing-column": "The sheet needs a column headed “{column}”. Add it, or rename the one that holds it.",
  "unknown-column": "“{text}” is not a known column. Head your own remarks “Notes”. The columns are: {valid}.",
  "repeated-column": "Two columns are headed “{column}”. Remove one.",
  "stray-cell":
    "“{text}” stands under no heading. Remove it or, if a comma has split a cell, put that cell in quotation marks.",
  "short-row":
    "This row has fewer cells than the others, so it ends before this column. Add the missing cell; it may be an earlier one.",
  "split-sum":
    "“{text}” looks like one sum that its comma has split into two cells. Write {sum}. If they are two values, put a space after the comma.",
  "swallowed-row":
    "A quotation mark opens a cell here and another closes it in a later row, so several rows are read as one. Remove the stray marks.",
  "unknown-headings":
    "These headings are not known: “{text}”. Head one column “{label}” and one “{kind}”. The columns are: {valid}.",
  "long-row": "This row has more cells than the others. If a comma has split a cell, put that cell in quotation marks.",
  "empty-cell": "This cell needs a value.",
  "unused-cell":
    "“{text}” would have no effect in a row of the kind “{kind}”. Move it to the right column or empty the cell.",
  "bad-number": "“{text}” is not a whole number from {min, number} to {max, number}.",
  "bad-choice": "“{text}” is not one of: {valid}.",
  "text-too-long": "The text has {length, number} characters. Shorten it to {max}.",
  "control-character": "“{text}” holds a control character. Type the text afresh.",
  "bad-yaml":
    "This line cannot be read. Write “key: value”, indent with spaces and not tabs, and put quotation marks round a value that holds a colon or starts with a symbol.",
  "yaml-alias": "Aliases (*name) are not allowed. Write the value out, in quotation marks if it starts with *.",
  "bad-format": "“{text}” is not a format. Write “format: {format}”.",
  "newer-format":
    "This edition is in format {text}, and this version of Freehold reads format {format}. Update Freehold to play it.",
  "unknown-key": "“{text}” does not belong here. The keys here are: {valid}.",
  "repeated-key": "“{text}” is given twice. Remove one.",
  "expected-entries": "“{name}” should hold lines of the form “key: value”.",
  "expected-text": "“{name}” needs one value after its colon.",
  "cut-by-comment": "A # starts a comment, which cuts the value of “{name}” short. Put the value in quotation marks.",
  "bad-money": '“{text}” needs one # where the number goes, and quotation marks round it: "£#" or "# kr.".',
  "bad-colour": '“{text}” is not a colour. Write a code such as "#3b82d6", or one of: {valid}.',
  "bad-preset-id": "“{text}” cannot be a preset’s key. Use up to {max} letters from a to z, digits and hyphens.",
  "too-many-presets": "An edition may have at most {max} presets.",
  "unused-group":
    "No square belongs to the group “{text}”, so it is left out. If the board now calls it something else, rename it here too.",
  "unknown-setting": "There is no setting called “{text}”. The settings are: {valid}.",
  "bad-setting-choice": "{name} cannot be “{text}”. Choose one of: {valid}.",
  "bad-setting-number": "{name} cannot be “{text}”. Give a whole number from {min, number} to {max, number}.",
  "bad-setting-limit": "{name} cannot be “{text}”. Give a whole number from {min, number} to {max, number}, or none.",
  "bad-setting-amounts":
    "{name} cannot be “{text}”. Give a whole number from {min, number} to {max, number}, or one for each of up to {seats} seats, as in 1000,2000,3000.",
  "ambiguous-amounts": "{name} “{text}” could be one sum or two. Write {sum} for one, or {list} for two seats.",
  "bad-override": "“{text}” is not of the form KEY=VALUE, as in start-bonus=400.",
  "unknown-preset": "This edition has no rules called “{text}”. Choose one of: {valid}.",
  "no-presets": "This edition has only one set of rules, so “{text}” cannot be chosen.",
  "square-count": "A board needs {min} to {max} squares, and this one has {count, number}.",
  "repeated-position": "Row {row} has position {position} too. Give each square its own.",
  "start-not-first": "The first square must be of the type Start.",
  "second-start": "Only the first square may be of the type Start.",
  "second-jail": "Players are sent to the first jail only, so this one is just a place to rest.",
  "no-jail": "This sends a player to jail, but the board has none. Add a square of the type Jail.",
  "no-properties": "The board has nothing to buy. Add a square of the type Property.",
  "unknown-group": "There is no group called “{text}”. The groups are: {valid}.",
  "mixed-rent-rules": "Every square of a group needs the same “Rent by”, and this differs from the group’s first.",
  "rent-for-none": "This rent goes by how many of the group are owned. Leave “Rent 0” empty and start at “Rent 1”.",
  "rents-and-buildings":
    "Building needs rent by Buildings, with a rent for each building from “Rent 1” on. Give those, or empty this cell.",
  "too-few-rents": "The group has {count} squares, so fill in every rent from “Rent 1” to “Rent {count}”.",
  "rent-above-price":
    "The rent of {rent, number} is more than the price of {price, number}. Check whether the columns are swapped or a comma has split a sum.",
  "percent-tax":
    "A tax needs a fixed sum, not “{text}”. Write one here, and give the square the type “Income tax” to let players pay 10% of their assets instead.",
  "new-group":
    "The group “{text}” is not in edition.yaml, so it has a spare colour and no title. Under “groups” there, add it or rename one of: {valid}.",
  "similar-group": "“{text}” makes a group of this property alone. Did you mean “{likely}”?",
  "falling-rent": "“Rent {step}” is lower than the rent before it.",
  "repeated-name": "Another property is also called “{text}”, so players cannot tell them apart.",
  "bad-numbering": "A group or deck that is referred to has nothing in it.",
  "too-many-cards": "An edition may have at most {max} cards, copies included.",
  "unknown-deck": "No card is in a deck called “{text}”. The decks are: {valid}.",
  "empty-deck": "This square has nothing to draw. Give its deck a card in cards.csv, other than a Release card.",
  "unused-deck": "No Chance square draws from this card’s deck.",
  "unknown-target": "There is no square “{text}”. Give a square’s name, or its position from {min} to {max}.",
  "ambiguous-target":
    "“{text}” could be any of the squares at positions {valid}. Give the position, or rename a square.",
  "endless-cards":
    "From here, cards could move a player between Chance squares for ever. Add a card that does not move the player to this square’s deck.",
  "min-above-max": "min-players is above max-players.",
  "cash-for-absent-seats": "starting-cash lists more sums than max-players has seats.",
  "too-few-deeds": "The board has too few properties to give every player the number in dealt-deeds.",
  "nothing-to-raise-with": "debt=raise needs a way to raise money. Turn on mortgages or sell-buildings.",
  "pot-without-rest": "parking-pot needs a Rest square on which to win the pot.",
  "nothing-to-develop": "end-when-developed needs a property that can be built on.",
  "supply-too-small": "end-when-developed can never be reached with so few buildings. Raise houses or hotels.",
  "rival-files": "“{text}” holds the same part of the edition, so it is not clear which to read. Remove or rename one.",
  "cards-alone":
    "This is a sheet of cards, and a game needs a board too: freehold new my-game --from BOARD --cards CARDS",
  "bad-workbook":
    "This workbook is damaged, locked with a password or of another kind, such as .xls or .ods. Save it again as .xlsx.",
  "workbook-too-large":
    "This workbook unpacks to more than the limit of {max} MB. Copy the game’s sheets into a new one.",
  "too-many-tabs": "A workbook may have at most {max} sheets.",
  "too-many-rows": "This sheet goes on past row {max, number}, which is the limit.",
  uncalculated: "A formula here has never been calculated. Open the workbook in a spreadsheet and save it.",
  "unread-file":
    "This file is not read: a folder’s game is in board.csv, cards.csv and edition.yaml. If this one belongs in the game, save it in place of one of those, a sheet as CSV. If not, move it out of the folder.",
  "garbled-letters":
    "The letters in “{text}” look garbled, as when a file is saved or opened in a Mac, DOS or other old encoding. Save the original as “CSV UTF-8” or .xlsx, or retype the accented letters here and below and save as UTF-8.",
  "unread-sheet":
    "This sheet is not read. Only those named Board, Cards and Settings are, or those with their headings.",
  "ignored-cell":
    "“{text}” is ignored, since a square of the type {kind} has no use for it. Empty the cell or change the type.",
  "ignored-column": "This column is not read. Head it “Notes” if it is your own, or else one of: {valid}.",
  "spare-cell": "This row has a cell too many. Its last 0 is ignored; remove it.",
  "assumed-header": "No row names the columns, so they are read as: {valid}. Put those headings above the rest.",
  "tax-under-income": "The tax of {text} stands in the wrong column. It is charged all the same; move it to {column}.",
  "zero-tax": "This tax is 0, so nobody pays anything. Write the sum here.",
  "zero-rent": "This property has no rent, so it is given {rent, number}. Write the rent here.",
  "steep-dice-rent":
    "This rent of {rent, number} is multiplied by the throw, so a usual visit costs {usual, number}, more than the price. Lower it.",
  "stray-property":
    "This property lies apart from the rest of its group or series, “{text}”. Should it be in “{likely}”?",
  "lone-property": "This property is alone in its group or series, “{text}”. Should it be in “{likely}”?",
  "jail-as-go-to-jail":
    "The jail is in row {row}, so this square is taken to send players there. Write “Go to jail” to say so.",
  "prison-without-visit":
    "This square sends players to jail, but there is no jail to go to. Give a square the type Visit, such as the opposite one in row {row}, or write “Jail” here.",
  "unclear-effect":
    "“{text}” does not say what this card does, so it is left out: “{card}” Write its effect here, such as Move to SQUARE, Move back 3, Move to nearest GROUP, Go to jail, Release, Receive, Pay or Pay per building.",
  "unclear-number":
    "“{text}” could be a number of steps or the square {square}, so this card is left out: “{card}” Write its effect here, such as Move forward {text}, Move to SQUARE or Go to jail.",
  "unclear-amount":
    "The sums do not fit “{text}”, so this card is left out: “{card}” Put a gain under Income or a loss under Cost, and 0 in the other. For a sum per house, write Pay per building here and add a column “Hotel amount”.",
  "text-says-opposite": "This card is played as {effect}, but its text says the opposite: “{card}” Make them agree.",
  "text-says-other-move": "This card’s text names another move than its columns: “{card}” Make them agree.",
  "contrary-sign": "“{text}” goes against the effect {effect}. Remove the minus, or change the effect to {opposite}.",
  "text-says-more":
    "This card is played as {effect} {amount, number}, but its text says more: “{card}” If the text is right, write its effect here, such as Move to SQUARE, Collect from each, Pay per building, or Grant with a column “Asset limit”. If not, reword the text.",
  "text-says-other-sum":
    "This card is played with {amount, number}, but its text names another sum: “{card}” Make them agree.",
  suggestion: "Did you mean “{suggestion}”?",
  inPreset: "preset {preset}",
  atRow: "row {row}",
  atLine: "line {row}",
  atColumn: "column {column}",
};

/** The summary that `freehold check` prints. */
export const summary = {
  contents:
    "{squares, plural, one {# square} other {# squares}}, {groups, plural, one {# group} other {# groups}}, {cards, plural, one {# card} other {# cards}}.",
  presets: "Rules: {presets}.",
  square: "Square",
  kind: "Type or group",
  price: "Price",
  rents: "Rents",
  level: "{rents}",
  count: "{rents} by number owned",
  dice: "{rents} times the throw",
  errors: "{count, plural, one {# error} other {# errors}} to mend before the edition can be played:",
  warnings: "{count, plural, one {# warning} other {# warnings}}:",
  clean: "No problems found.",
};

/** What an edition's files left out, and what it got instead. */
export const fillings = {
  heading: "Not in the files, so filled in to suit the board:",
  groups: "Groups: neighbouring properties, up to three in each.",
  rents: "Rents: a share of each price.",
  ladders: "Rent ladders: four houses and a hotel, from each price.",
  countRents: "Rents for owning several shipping lines or the like: doubled for each, up to four.",
  diceRents: "Rents for breweries or the like: times the throw and the number owned.",
  buildCosts: "Building costs: from each group’s prices.",
  deck: "A deck of {count} Chance cards.",
  startingCash: "Starting cash: {sum, number}.",
  startBonus: "For passing Start: {sum, number}.",
  jailFine: "Jail fine: {sum, number}.",
  warnings: "This edition has {count, plural, one {# warning} other {# warnings}}, which freehold check lists.",
};
