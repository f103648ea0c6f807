// What Danish sheets and programming courses call a board's columns and types.
import type { Grid } from "./csv.ts";
import { LIMITS } from "./limits.ts";
import { fold, meaningOf, type Synonyms } from "./spelling.ts";

export const RENTS = Array.from({ length: LIMITS.rentSteps + 1 }, (_, step) => `Rent ${step}`);

/** The ways in which a deed heads the rent with these buildings. */
function deedHeadings(buildings: string): string {
  const openings = [
    "",
    "With ",
    "Rent ",
    "Rent with ",
    "Rent w/ ",
    "Med ",
    "M. ",
    "Leje ",
    "Leje med ",
    "Leje m. ",
    "Leje m/ ",
    "Leje ved ",
  ];
  return buildings
    .split(", ")
    .flatMap((words) => [...openings.map((opening) => opening + words), `${words} rent`])
    .join(", ");
}

function housesHeadings(count: number): string {
  return deedHeadings(`${count} house, ${count} houses, ${count} hus, ${count} huse`);
}

const HOTEL_HEADINGS = new Set(deedHeadings("hotel, a hotel, 1 hotel, et hotel").split(", ").map(fold));
const USUAL_HOUSES = 4;

export const BOARD_HEADINGS: Synonyms = {
  Name: "Label, Title, Square, Field name, Navn, Felt, Feltnavn",
  About: "Description, Om, Beskrivelse",
  Position: "ID, Field ID, Index, Number, No, #, Pos, Nr, Nummer, Placering",
  Type: "Field type, Square type, Class name, Class, Kind, Felttype, Slags",
  Group:
    "Series ID, Series, Group ID, CID, Colour, Color, Colour group, Color group, Colour set, Color set, Farvegruppe, Set, Gruppe, Serie, Serie ID, Farve",
  Price: "Cost, Purchase price, Buy price, Pris, Købspris, Omkostning",
  // One sum that a square brings in: a property's bare rent, or the bonus for passing Start.
  Income: `Rent, Base rent, Leje, Husleje, Grundleje, Indtægt, Indkomst, Site rent, Rent site only, ${deedHeadings("no houses, without houses, uden hus, uden huse")}`,
  "Rent by": "Leje efter",
  "House cost": "House price, Building cost, Cost per house, Price per house, Huspris, Pris pr. hus",
  "Hotel cost": "Hotel price, Hotelpris",
  Amount: "Tax amount, Beløb",
  Deck: "Bunke",
  ...Object.fromEntries(RENTS.map((column, step) => [column, `Leje ${step}, ${housesHeadings(step)}`])),
};

export const LOOSE_BOARD_HEADINGS: Synonyms = {
  Name: "Space, Space name, Square name, Property, Property name, Field, Tile, Street, Place, Sted, Gade",
  Type: "Category, Space type, Tile type, Kategori, Art",
};

/** The hotel's rent follows the last house's. Without rents for houses, "Hotel" could as well be its cost. */
export function hotelColumn(heading: string, others: readonly (string | undefined)[]): string | undefined {
  const houses = RENTS.findLastIndex((column) => others.includes(column));
  return houses > 0 && houses <= USUAL_HOUSES && HOTEL_HEADINGS.has(fold(heading)) ? RENTS[houses + 1] : undefined;
}

/** Whether an unknown heading speaks of rents that the sheet would otherwise be given. */
export function isMissedRent(heading: string, others: readonly (string | undefined)[]): boolean {
  const lacks = (columns: readonly string[]): boolean => !columns.some((column) => others.includes(column));
  if (!/\brent|leje/i.test(heading)) return false;
  return lacks(/\d|hotel|\bh(?:ouse|us)/i.test(heading) ? RENTS.slice(1) : ["Income", ...RENTS]);
}

/** Besides the edition's own types, there are four that board-dialects.ts turns into them. */
export const TYPE_WORDS: Synonyms = {
  Start: "Go, Startfelt",
  Property: "Plot, Land, Street, Area, Ejendom, Grund, Gade, Område",
  Ferry: "Shipping line, Shipping, Ship, Station, Railway, Railroad, Rederi, Færge",
  Brewery: "Utility, Bryggeri",
  Chance: "Event, Card, Community chest, Chest, Prøv lykken, Lykke, Lykkefelt",
  Tax: "Luxury tax, Super tax, Skat, Ekstraskat, Statsskat, Ekstraordinær statsskat",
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
