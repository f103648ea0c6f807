import { readEdition } from "../../src/edition/read-edition.ts";

export const YAML = `format: 1
name: Harbour Town
money: "£#"
groups:
  Quay: { colour: blue, title: Harbourmaster }
  Ferries:
settings:
  starting-cash: 1000
`;

export const BOARD = `Name,Name (da),Type,Group,Price,Rent by,House cost,Rent 0,Rent 1,Rent 2,Amount,Deck
Start,,Start,,,,,,,,,
Net Loft,Bødeloft,Property,Quay,1200,,50,10,20,30,,
Luck,,Chance,,,,,,,,,
Café – Quay,,Property,Quay,140,,50,15,25,35,,
Lock-up,,Jail,,,,,,,,,
Toll,,Tax,,,,,,,,75,
Ferry,,Property,Ferries,200,Number owned,,,25,,,
Fate,,Chance,,,,,,,,,
Caught,,Go to jail,,,,,,,,,
`;

export const CARDS = `Deck,Count,Effect,Amount,Steps,Target,Text,Text (da)
,2,Receive,50,,,"Fish, at last.",Endelig fisk.
,1,Move to,,,Net Loft,Your net is torn.,
,1,Move back,,2,,Ebb tide.,
`;

export function read({ yaml = YAML, board = BOARD, cards = CARDS, id = "harbour" } = {}) {
  const files = Object.entries({ "edition.yaml": yaml, "board.csv": board, "cards.csv": cards })
    .filter(([, content]) => content !== null)
    .map(([name, content]) => ({ name, bytes: Buffer.from(content) }));
  return readEdition({ id, files });
}

/** The sample with one piece of one file replaced. */
export function readWith(file, from, to) {
  const text = { yaml: YAML, board: BOARD, cards: CARDS }[file];
  const changed = text.replace(from, to);
  if (changed === text) throw new Error(`${from} is not in the sample`);
  return read({ [file]: changed });
}

export function brief({ problems }) {
  return problems.map(({ file, row, column, key, suggestion }) =>
    [file, row, column, key, suggestion].filter(Boolean).join(" "),
  );
}
