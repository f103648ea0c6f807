import { strToU8, zipSync } from "fflate";
import { makePictureTab, PICTURE_TAB } from "../../edition/read/workbook/picture-tab.ts";
import { columnLetters } from "../../edition/read/header.ts";
import { pictureFiles } from "../../edition/write/pictures.ts";
import { type Draft, usedPictures, filesOf, gridsOf, linesOf, MANIFEST, WHOLE_NUMBER } from "./draft.ts";

/** A name that every system takes for a file or a folder. */
export function fileNameOf(name: string): string {
  return name.replace(/[^\p{L}\p{M}\d]+/gu, "-").replace(/^-|-$/g, "") || "game";
}

export function zippedFolder(draft: Draft, folder: string): Uint8Array {
  const files = [
    ...filesOf(draft).map(({ name, bytes }) => [name, bytes] as const),
    ...pictureFiles({ pictures: usedPictures(draft) }),
  ];
  return zipSync(Object.fromEntries(files.map(([path, bytes]) => [`${folder}/${path}`, bytes])));
}

const WIDEST_COLUMN = 60;
const OFFICE = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${OFFICE}/spreadsheetml/2006/main"`;
const LINKS = `${OFFICE}/officeDocument/2006/relationships`;
const TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";

/** A tab for each sheet, one with the lines of edition.yaml, and a hidden one for any pictures. */
export function workbook(draft: Draft): Uint8Array {
  const tabs: [string, string[][]][] = [...gridsOf(draft), [MANIFEST, linesOf(draft).map(({ text }) => [text])]];
  const pictures = makePictureTab(pictureFiles({ pictures: usedPictures(draft) }));
  if (pictures.length > 0) tabs.push([PICTURE_TAB, pictures]);
  const each = (part: (number: number, name: string) => string): string =>
    tabs.map(([name], at) => part(at + 1, name)).join("");
  const links = (inner: string): string =>
    `<Relationships xmlns="${OFFICE}/package/2006/relationships">${inner}</Relationships>`;
  const parts = {
    "[Content_Types].xml": `<Types xmlns="${OFFICE}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/>${each((n) => `<Override PartName="/xl/sheet${n}.xml" ContentType="${TYPE}.worksheet+xml"/>`)}</Types>`,
    "_rels/.rels": links(`<Relationship Id="r" Type="${LINKS}/officeDocument" Target="xl/workbook.xml"/>`),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${LINKS}"><sheets>${each((n, name) => `<sheet name="${name}" sheetId="${n}" state="${name === PICTURE_TAB ? "hidden" : "visible"}" r:id="r${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": links(
      each((n) => `<Relationship Id="r${n}" Type="${LINKS}/worksheet" Target="sheet${n}.xml"/>`),
    ),
    ...Object.fromEntries(tabs.map(([, grid], at) => [`xl/sheet${at + 1}.xml`, worksheet(grid)])),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}

function worksheet(grid: readonly (readonly string[])[]): string {
  const cell = (text: string, place: string): string => {
    if (WHOLE_NUMBER.test(text)) return `<c r="${place}"><v>${text}</v></c>`;
    const safe = text.replace(/\p{Cc}/gu, " ").replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
    return text && `<c r="${place}" t="inlineStr"><is><t xml:space="preserve">${safe}</t></is></c>`;
  };
  const rows = grid.map(
    (cells, row) =>
      `<row r="${row + 1}">${cells.map((text, at) => cell(text, `${columnLetters(at)}${row + 1}`)).join("")}</row>`,
  );
  const columns = Array.from({ length: Math.max(1, ...grid.map(({ length }) => length)) }, (_, at) => {
    const width = Math.min(WIDEST_COLUMN, 3 + Math.max(0, ...grid.map((cells) => cells[at]?.length ?? 0)));
    return `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`;
  });
  return `<worksheet ${MAIN}><cols>${columns.join("")}</cols><sheetData>${rows.join("")}</sheetData></worksheet>`;
}
