import { decode } from "../../src/edition/read/decode.ts";
import { readEdition } from "../../src/edition/read/read-edition.ts";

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
  return readEdition({ id, files }, { decode });
}

/** The sample with one piece of one file replaced. */
export function readWith(file, from, to) {
  const text = { yaml: YAML, board: BOARD, cards: CARDS }[file];
  const changed = text.replace(from, to);
  if (changed === text) throw new Error(`${from} is not in the sample`);
  return read({ [file]: changed });
}

/** Files of any name, as they might be dropped on a page. */
export function readFiles(files, readWorkbook?) {
  const list = Object.entries(files).map(([name, content]) => ({ name, bytes: Buffer.from(content) }));
  return readEdition({ id: "harbour", files: list }, { decode, readWorkbook });
}

export function brief({ problems }) {
  return problems.map(({ file, row, column, key, suggestion }) =>
    [file, row, column, key, suggestion].filter(Boolean).join(" "),
  );
}

export const COURSE_BOARD = `ID, FieldType, Label, Cost, Income, SeriesID
1, Start, Start, 0, 2000, N/A
2, Plot, Elm Row, 1.000, 40, 1
3, Plot, Oak Row, 1200, 60, 1
4, ShippingLine, East Ferry, 2000, 250, 7
5, Visit, Visiting, 0, 0, 0
6, Plot, Ash Lane, 2000, 100, 2
7, Plot, Yew Lane, 2000, 100, 2
8, Chance, Luck, 0, 0, 0
9, Brewery, Cider Press, 1500, 50, 8
10, Plot, Fir Hill, 3000, 200, 3
11, Plot, Bay Hill, 3000, 200, 3
12, Prison, Caught, 0, 0, 0
13, Plot, Box Hill, 3200, 220, 3
14, ShippingLine, West Ferry, 2000, 250, 7
15, Tax, Toll, 900, 0, 0
16, Parkering, Bench, 0, 0, 0
`;

export const COURSE_CARDS = `Message; Income; Cost; Event
You find 300 kr.; 300; 0; reward
A fine, of 200 kr.; 0; -200; payment
Everyone chips in.; 50; 0; recieveFromPlayers
Go to Fir Hill.; 0; 0; 10
Two steps back.; 0; 0; -2
The guard looks away.; 0; 0; Out of jail
`;
