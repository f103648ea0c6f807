import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** The parts of an .xlsx file with a sheet for each CSV text. A cell that starts with a space is its own XML. */
export function workbookParts(tabs: Record<string, string>) {
  const strings: string[] = [];
  const cell = (text, reference) => {
    if (text.startsWith(" ")) return `<c r="${reference}"${text}</c>`;
    if (/^\d+$/.test(text)) return `<c r="${reference}"><v>${text}</v></c>`;
    return text && `<c r="${reference}" t="s"><v>${strings.push(text) - 1}</v></c>`;
  };
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((text, column) => cell(text, String.fromCharCode(65 + column) + (at + 1))).join("")}</row>`;
  const names = Object.keys(tabs);
  const link = (id, type) => `<Relationship Id="${id}" Type="relationships/${type}" Target="${id}.xml"/>`;
  const sheets = names.map((name, at) => [
    `xl/s${at}.xml`,
    `<worksheet><sheetData>${Papa.parse(tabs[name], { delimiter: "," }).data.map(row).join("")}</sheetData></worksheet>`,
  ]);
  return {
    "xl/workbook.xml": `<workbook><sheets>${names.map((name, at) => `<sheet name="${name}" r:id="s${at}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, at) => link(`s${at}`, "worksheet")).join("")}${link("strings", "sharedStrings")}${link("styles", "styles")}</Relationships>`,
    "xl/strings.xml": `<sst>${strings.map((text) => `<si><t>${escaped(text)}</t></si>`).join("")}</sst>`,
    "xl/styles.xml":
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="#,##0 &quot;DKK&quot;"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="9"/><xf numFmtId="164"/></cellXfs></styleSheet>',
    ...Object.fromEntries(sheets),
  };
}

export function zipped(parts: Record<string, string>) {
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), {
      level: 1,
      mtime: "2020-01-01",
    }),
  );
}
