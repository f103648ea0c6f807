import { LIMITS } from "../limits.ts";
import type { Complaint } from "../problem.ts";
import type { Tab } from "../sources.ts";
import { cellsOf, looksOf, sharedStrings } from "./cells.ts";
import { unpack } from "./unpack.ts";
import { type Attributes, walk } from "./xml.ts";

/** The visible sheets of an .xlsx file. Formulas give the values that were last calculated. */
export function readWorkbook(bytes: Uint8Array): readonly Tab[] | Complaint {
  try {
    const files = unpack(bytes);
    return files ? tabsIn(files) : { key: "workbook-too-large", values: { max: LIMITS.unpackedBytes / 1_000_000 } };
  } catch {
    return { key: "bad-workbook" };
  }
}

function tabsIn(files: Map<string, string>): Tab[] | Complaint {
  // Each part is read once, so that many tabs cannot share one large sheet.
  const take = (target: string | undefined): string => {
    const path = (target?.startsWith("/") ? target.slice(1) : `xl/${target}`).toLowerCase();
    const xml = files.get(path);
    if (xml === undefined) throw new RangeError("A part is missing");
    files.delete(path);
    return xml;
  };
  const links = elements(take("_rels/workbook.xml.rels"), "Relationship", (attribute) => ({
    id: attribute("Id"),
    type: attribute("Type")?.split("/").at(-1),
    target: attribute("Target"),
  }));
  const sheets = elements(take("workbook.xml"), "sheet", (attribute) => ({
    id: attribute("id"),
    name: attribute("name") ?? "",
    isVisible: (attribute("state") ?? "visible") === "visible",
  }));
  if (sheets.length > LIMITS.tabs) return { key: "too-many-tabs", values: { max: LIMITS.tabs } };
  const part = (wanted: string): string => {
    const link = links.find(({ type }) => type === wanted);
    return link ? take(link.target) : "<none/>";
  };
  const shared = { strings: sharedStrings(part("sharedStrings")), looks: looksOf(part("styles")) };
  return sheets.flatMap(({ id, name, isVisible }) => {
    const link = links.find((candidate) => candidate.id === id);
    return isVisible && link?.type === "worksheet" ? [{ name, ...cellsOf(take(link.target), shared) }] : [];
  });
}

function elements<Item>(xml: string, wanted: string, read: (attribute: Attributes) => Item): Item[] {
  const items: Item[] = [];
  walk(xml, { open: (name, attribute) => name === wanted && items.push(read(attribute)) });
  return items;
}
