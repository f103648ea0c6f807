import { parseWhole } from "../../edition/model/typed-text.ts";
import { fillBoard, rounderFor } from "../../edition/read/fill-board.ts";
import { Row } from "../../edition/read/row.ts";

type Cells = Readonly<Record<string, string>>;

export const OPEN_SUM = /^(?:Price|House cost|Rent \d+)$/;
const [CHEAPEST, DEAREST] = [60, 400];

/** The board with a figure in each sum that was left open, by the rules that the reader has for missing columns. */
export function withSums(board: readonly Cells[]): Cells[] {
  const properties = board.filter(({ Type }) => Type === "Property");
  const prices = properties.map(({ Price = "" }) => parseWhole(Price));
  const between = prices.map((price, at) => price ?? priceBetween(prices, at));
  // The unit goes by the cheapest price, which may be one that is not typed.
  const cheapest = rowOf({ Price: String(Number(Math.min(...between).toPrecision(1))) }, ["Price"]);
  const round = rounderFor([cheapest, ...board.map((cells) => rowOf(cells, Object.keys(cells)))]);
  const rows = new Map(
    properties.map((cells, at) => {
      const Price = String(prices[at] ?? round(between[at] ?? 0));
      return [cells, rowOf({ ...cells, Price }, ["Type", "Group", "Price", "Rent by", "Rent 0"])];
    }),
  );
  fillBoard([...rows.values()], round);
  const priceOf = (cells: Cells): number => parseWhole(rows.get(cells)?.peek("Price") ?? "") || 1;
  return board.map((cells) => {
    const model = modelFor(cells, properties, priceOf);
    const filled = (heading: string): string => {
      if (!model || heading === "Price") return rows.get(cells)?.peek(heading) ?? "";
      const ratio = heading === "House cost" ? 1 : priceOf(cells) / priceOf(model);
      return String(round(ratio * (parseWhole(model[heading] ?? "") ?? 0)));
    };
    return Object.fromEntries(
      Object.entries(cells).map(([heading, cell]) => [
        heading,
        cell === "" && OPEN_SUM.test(heading) ? filled(heading) : cell,
      ]),
    );
  });
}

/** On a board whose rents are mostly typed or balanced, a property with none follows the one nearest in price. */
function modelFor(cells: Cells, properties: readonly Cells[], priceOf: (cells: Cells) => number): Cells | undefined {
  const sumsOf = (each: Cells): string[] => Object.keys(each).filter((key) => OPEN_SUM.test(key) && key !== "Price");
  const open = sumsOf(cells);
  if (open.length === 0 || open.some((heading) => cells[heading])) return undefined;
  const alike = properties.filter((each) => (each["Rent by"] ?? "") === (cells["Rent by"] ?? ""));
  const typed = alike.filter((each) => open.every((heading) => each[heading] && parseWhole(each[heading])));
  if (2 * typed.length <= alike.length) return undefined;
  const gap = (each: Cells): number => Math.abs(priceOf(each) - priceOf(cells));
  return typed.toSorted((a, b) => gap(a) - gap(b))[0];
}

function rowOf(cells: Cells, headings: readonly string[]): Row {
  const typed = headings.filter((heading) => cells[heading]);
  const column = (value: (heading: string) => string): Map<string, string> =>
    new Map(typed.map((heading) => [heading, value(heading)]));
  return new Row(
    {},
    column((heading) => cells[heading] ?? ""),
    column(String),
    [],
  );
}

/** Prices rise round the board. Once most are typed they follow those, so that one odd price does not change all. */
function priceBetween(prices: readonly (number | undefined)[], at: number): number {
  const usual = (place: number): number => CHEAPEST + ((DEAREST - CHEAPEST) * place) / Math.max(1, prices.length - 1);
  const before = prices.findLastIndex((price, place) => price && place < at);
  const after = prices.findIndex((price, place) => price && place > at);
  const [low, high] = 2 * prices.filter(Boolean).length > prices.length ? [prices[before], prices[after]] : [];
  if (low && high) return low + ((high - low) * (at - before)) / (after - before);
  if (low ?? high) return ((low ?? high ?? 0) * usual(at)) / usual(low ? before : after);
  return 10 * Math.round(usual(at) / 10);
}
