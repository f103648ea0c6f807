import { Unzip, UnzipInflate } from "fflate";
import { LIMITS } from "../../model/limits.ts";
import type { Complaint } from "../../model/problem.ts";
import { PICTURE_TAB, parsePictureTab } from "./picture-tab.ts";
import type { Tab } from "../sources.ts";
import { cellsOf, looksOf, sharedStrings } from "./cells.ts";
import { type Attributes, walk } from "./xml.ts";

// The commands load all that reads archives as one bundle.
export { readZip } from "./read-zip.ts";

type IsWanted = (name: string, isVisible: boolean) => boolean;

/** The visible sheets of an .xlsx file. Formulas give the values that were last calculated. */
export function readWorkbook(bytes: Uint8Array): readonly Tab[] | Complaint {
  return readTabs(bytes, (name, isVisible) => isVisible && name !== PICTURE_TAB);
}

/** The pictures that the Studio put in a workbook, by their paths. */
export function picturesInWorkbook(bytes: Uint8Array): Map<string, Uint8Array> {
  const tabs = readTabs(bytes, (name) => name === PICTURE_TAB);
  return parsePictureTab("key" in tabs ? [] : (tabs[0]?.grid ?? []));
}

function readTabs(bytes: Uint8Array, isWanted: IsWanted): readonly Tab[] | Complaint {
  try {
    const files = unpack(bytes);
    return files
      ? tabsIn(files, isWanted)
      : { key: "workbook-too-large", values: { max: LIMITS.unpackedBytes / 1_000_000 } };
  } catch {
    return { key: "bad-workbook" };
  }
}

function tabsIn(files: Map<string, string>, isWanted: IsWanted): Tab[] | Complaint {
  // Each part is read once, so that many tabs cannot share one large sheet.
  const take = (target: string | undefined, from = ""): string => {
    const path = decodeURIComponent(new URL(target ?? "", `zip:/${from}`).pathname)
      .slice(1)
      .toLowerCase();
    const xml = files.get(path);
    if (xml === undefined) throw new RangeError("A part is missing");
    files.delete(path);
    return xml;
  };
  const root = linksIn(files.get("_rels/.rels") ?? "<none/>").find(({ type }) => type === "officeDocument");
  const book = root?.target?.replace(/^\//, "") ?? "xl/workbook.xml";
  const links = linksIn(take(`_rels/${book.split("/").at(-1)}.rels`, book));
  const sheets = elements(take(book), "sheet", (attribute) => ({
    id: attribute("id"),
    name: attribute("name") ?? "",
    isVisible: (attribute("state") ?? "visible") === "visible",
  }));
  if (sheets.length > LIMITS.tabs) return { key: "too-many-tabs", values: { max: LIMITS.tabs } };
  const part = (wanted: string): string => {
    const link = links.find(({ type }) => type === wanted);
    return link ? take(link.target, book) : "<none/>";
  };
  const shared = { strings: sharedStrings(part("sharedStrings")), looks: looksOf(part("styles")) };
  return sheets.flatMap(({ id, name, isVisible }) => {
    const link = links.find((candidate) => candidate.id === id);
    return isWanted(name, isVisible) && link?.type === "worksheet"
      ? [{ name, ...cellsOf(take(link.target, book), shared) }]
      : [];
  });
}

function linksIn(xml: string): Record<"id" | "type" | "target", string | undefined>[] {
  return elements(xml, "Relationship", (attribute) => ({
    id: attribute("Id"),
    type: attribute("Type")?.split("/").at(-1),
    target: attribute("Target"),
  }));
}

function elements<Item>(xml: string, wanted: string, read: (attribute: Attributes) => Item): Item[] {
  const items: Item[] = [];
  walk(xml, { open: (name, attribute) => name === wanted && items.push(read(attribute)) });
  return items;
}

/** Deflate grows data at most about a thousandfold, so one step cannot go far past the limit. */
const STEP = 2048;

/** The archive's XML files by path; undefined if they inflate past the limit, whatever sizes the archive claims. */
export function unpack(bytes: Uint8Array): Map<string, string> | undefined {
  const files = new Map<string, string>();
  let total = 0;
  const archive = new Unzip((file) => {
    if (!/\.(?:xml|rels)$/i.test(file.name)) return;
    const decoder = new TextDecoder();
    let text = "";
    file.ondata = (fault, data, isLast) => {
      if (fault) throw fault;
      total += data.length;
      if (total <= LIMITS.unpackedBytes) text += decoder.decode(data, { stream: !isLast });
      if (isLast) files.set(file.name.replaceAll("\\", "/").toLowerCase(), text);
    };
    // Each file counts for something, so that a great many empty ones are refused too.
    total += STEP;
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) {
    archive.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    if (total > LIMITS.unpackedBytes) return undefined;
  }
  return files;
}
