// What Danish sheets and programming courses call a board's columns and types.
import type { Grid } from "./csv.ts";
import { LIMITS } from "./limits.ts";
import { meaningOf, type Synonyms } from "./spelling.ts";

export const RENTS = Array.from({ length: LIMITS.rentSteps + 1 }, (_, step) => `Rent ${step}`);

export const BOARD_HEADINGS: Synonyms = {
  Name: "Label, Title, Square, Field name, Navn, Felt, Feltnavn",
  About: "Description, Om, Beskrivelse",
  Position: "ID, Field ID, Index, Number, No, #, Pos, Nr, Nummer, Placering",
  Type: "Field type, Square type, Class name, Class, Kind, Felttype, Slags",
  Group: "Series ID, Series, Group ID, CID, Colour, Color, Set, Gruppe, Serie, Serie ID, Farve",
  Price: "Cost, Pris, Købspris, Omkostning",
  // One sum that a square brings in: a property's bare rent, or the bonus for passing Start.
  Income: "Rent, Base rent, Leje, Husleje, Grundleje, Indtægt, Indkomst",
  "Rent by": "Leje efter",
  "House cost": "House price, Building cost, Huspris",
  "Hotel cost": "Hotel price, Hotelpris",
  Amount: "Tax amount, Beløb",
  Deck: "Bunke",
  ...Object.fromEntries(RENTS.map((column, step) => [column, `Leje ${step}`])),
};

/** Besides the edition's own types, there are four that board-dialects.ts turns into them. */
export const TYPE_WORDS: Synonyms = {
  Start: "Go, Startfelt",
  Property: "Plot, Land, Street, Area, Ejendom, Grund, Gade, Område",
  Ferry: "Shipping line, Shipping, Ship, Station, Railway, Railroad, Rederi, Færge",
  Brewery: "Utility, Bryggeri",
  Chance: "Event, Card, Prøv lykken, Lykke, Lykkefelt",
  Tax: "Skat",
  "Income tax": "Indkomstskat",
  Jail: "Gaol",
  Visit: "Visiting, Just visiting, Visit jail, Besøg, På besøg",
  Prison: "Fængsel",
  "Go to jail": "Go to prison, To jail, Gå i fængsel, De fængsles",
  Rest: "Parking, Free parking, Refuge, Refugee, Bonus, Parkering, Gratis parkering, Helle, Fristed, Hvilefelt",
};

export const RENT_WORDS: Synonyms = { Buildings: "Bygninger", "Number owned": "Antal ejet", Dice: "Terninger" };

const COURSE_HEADER = ["ID", "FieldType", "Label", "Cost", "Income", "SeriesID"];

/** The courses' headings, for a sheet whose rows nearly all hold a number, a type, a name and two sums. */
export function impliedBoardHeader(grid: Grid): readonly string[] | undefined {
  const rows = grid.filter((cells) => cells.some((cell) => cell.trim() !== "")).slice(0, LIMITS.maxSquares);
  const isNumber = (cell = ""): boolean => /^\s*\d/.test(cell);
  const fitting = rows.filter(
    ([id, type = "", , cost, income]) =>
      isNumber(id) && isNumber(cost) && isNumber(income) && meaningOf(type, TYPE_WORDS),
  );
  return rows.length > 0 && fitting.length >= 0.75 * rows.length ? COURSE_HEADER : undefined;
}
