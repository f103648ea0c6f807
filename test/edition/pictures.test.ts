import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/edition/model/limits.ts";
import { dataUrl, isInertSvg, pictureNamed } from "../../src/edition/model/picture.ts";
import { Icons } from "../../src/edition/pictures/icons.ts";
import { preparePictures } from "../../src/edition/pictures/prepare.ts";
import { withPictures } from "../../src/edition/pictures/store.ts";
import { cleanSvg } from "../../src/edition/pictures/svg.ts";
import { pictureFiles } from "../../src/edition/write/pictures.ts";
import { parseStoredEdition } from "../../src/formats/edition-schema.ts";
import { journalLine } from "../../src/formats/journal.ts";
import { makeSave, parseSave } from "../../src/formats/save.ts";
import { openEdition } from "../../src/node/edition-files.ts";
import { builtFile } from "../../src/node/package-files.ts";
import { MESSAGE_BYTES } from "../../src/protocol/messages.ts";
import { scratch } from "../cli/command.ts";
import { newSave, playOn } from "../saves/games.ts";
import { boardWith, halves, SQUARE, sidewaysPhoto } from "./pictures.ts";

function folderWith(files: Record<string, string | Uint8Array>) {
  const folder = join(scratch(), "town");
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

const svgOf = (inside: string) => `<svg viewBox="0 0 9 9">${inside}</svg>`;

test("files, emoji and icons are found, turned upright, scaled and stored once, and travel in a save", async () => {
  const photo = await sidewaysPhoto();
  const names = ["hall", "photos\\COPY.jpeg", "🏰", "Castle", "🇩🇰", "clear.webp", "square.svg", "👩🏾‍⚕️"];
  const folder = folderWith({
    "board.csv": boardWith(names),
    "cards.csv": "Text,Effect,Amount,Picture\nA party,Receive,5,🎉",
    "quiz.csv": "Question,Answer,Picture\nWhat is this?,A duck,duck",
    "edition.yaml": "centre-picture: wide.png\nsettings: { quiz: throw }",
    "Hall.JPG": photo,
    "photos/copy.jpg": photo,
    "clear.webp": await halves().ensureAlpha(0.5).webp().toBuffer(),
    "wide.png": await halves().png().toBuffer(),
    "square.svg": SQUARE,
    "unused.png": await halves().png().toBuffer(),
  });
  const save = newSave(folder);
  const { edition } = save.game;
  expect(edition.pictures!.map(({ names: all, type }) => `${all.join(" ")} ${type}`)).toEqual([
    "wide.png jpeg",
    "hall photos\\COPY.jpeg jpeg",
    "🏰 Castle svg",
    "🇩🇰 svg",
    "clear.webp png",
    "square.svg svg",
    "👩🏾‍⚕️ svg",
    "🎉 svg",
    "duck svg",
  ]);
  const stored = (name: string) => sharp(Buffer.from(pictureNamed(edition, name)!.data, "base64"));
  expect(await stored("wide.png").metadata()).toMatchObject({ width: 1400, height: 700 });
  const { width, height, exif } = await stored("hall").metadata();
  expect([width, height, exif]).toEqual([320, 640, undefined]);
  const [red, , blue] = await stored("hall").extract({ left: 310, top: 0, width: 1, height: 1 }).raw().toBuffer();
  expect([red > 200, blue < 50]).toEqual([true, true]);

  const [first, second] = playOn(save, 2, "1");
  expect(parseSave(makeSave(second))).toMatchObject({ save: { game: { edition } } });
  expect(journalLine(first, second)!.length).toBeLessThan(1000);
  expect([...pictureFiles(edition).keys()]).toEqual([
    "wide.jpg",
    "hall.jpg",
    "photos/COPY.jpeg",
    "clear.png",
    "square.svg",
  ]);
});

test("a picture that cannot be used is a warning at its cell, and the game plays", async () => {
  const png = await halves().png().toBuffer();
  const vast = Buffer.from(png);
  vast.writeUInt32BE(70_000, 16);
  const cells = {
    "gone.png": "missing-picture",
    casle: "unknown-picture",
    "../beside.png": "picture-outside",
    "link.png": "picture-outside",
    "up/beside.png": "picture-outside",
    "C:\\Photos\\hall.png": "picture-outside",
    "phone.heic": "not-a-picture",
    "cut.png": "bad-picture",
    "vast.png": "too-many-pixels",
    "long.svg": "picture-too-large",
  };
  const folder = folderWith({
    "board.csv": boardWith(Object.keys(cells)),
    "../beside.png": png,
    "phone.heic": "\0\0\0\x18ftypheic",
    "cut.png": png.subarray(0, 200),
    "vast.png": vast,
    "long.svg": SQUARE.padEnd(LIMITS.svgBytes + 1),
  });
  symlinkSync(join(folder, "../beside.png"), join(folder, "link.png"));
  symlinkSync(join(folder, ".."), join(folder, "up"));
  const { edition, problems } = openEdition(folder);
  expect(edition).toBeDefined();
  expect(edition).not.toHaveProperty("pictures");
  expect(Object.fromEntries(problems.map(({ values, key }) => [values!.text, key]))).toEqual(cells);
  expect(problems[1]).toMatchObject({ severity: "warning", row: 4, column: "Picture", suggestion: "castle" });
});

test("many missing pictures are one cause", () => {
  const wanted = Array.from({ length: 30 }, (_, row) => ({ name: `${row}.png`, place: { row } }));
  const outcomes = wanted.map(({ name }) => [name, { key: "missing-picture" }] as const);
  const { problems } = withPictures({ problems: [], wanted }, outcomes);
  expect(problems).toMatchObject([{ key: "missing-picture" }, { key: "more-pictures", values: { count: 29 } }]);
});

test("the most photographs allowed shrink until the edition fits one message", async () => {
  const { pictures: _, ...edition } = openEdition("matador").edition!;
  const png = await halves().png().toBuffer();
  const wanted = Array.from({ length: LIMITS.pictures + 1 }, (__, at) => ({ name: `${at}.png`, place: {} }));
  const reading = { edition, problems: [], wanted };
  const outcomes = await preparePictures(reading, {
    find: ([name]) => ({ size: png.length, read: async () => Buffer.concat([png, Buffer.from(name)]) }),
    icons: () => Promise.reject(new Error("No icon is named")),
    decode:
      async ({ bytes }) =>
      async (side) => ({
        type: "jpeg",
        data: Buffer.from(bytes.subarray(png.length))
          .toString("hex")
          .padEnd(side ** 2 / 4, "A"),
      }),
  });
  const read = withPictures(reading, outcomes);
  expect(read.problems.map(({ key }) => key)).toEqual(["too-many-pictures"]);
  expect(parseStoredEdition(read.edition)!.pictures).toHaveLength(LIMITS.pictures);
  expect(JSON.stringify(read.edition).length).toBeLessThan(MESSAGE_BYTES - 10_000);
});

describe("an SVG", () => {
  test.each([
    "<script>stray()</script>",
    '<g onload="stray()"/>',
    "<foreignObject><p>stray</p></foreignObject>",
    '<a href="stray.html"/>',
    '<image xlink:href="stray.png"/>',
    '<use href="stray.svg#a"/>',
    '<use href="&#115;tray.svg#a"/>',
    '<set attributeName="href" to="stray.png"/>',
    '<filter><feImage href="stray.png"/></filter>',
    '<g fill="URL( stray.svg#a)"/>',
    '<g style="fill:red;cursor:u\\72l(stray.png)"/>',
    '<style>@import "stray.css?a;b"; g { fill: red }</style>',
    "<style>g { fill: ur<![CDATA[l(stray.svg#a)]]> }</style>",
    "<style>g { fill: ur<g/>l(stray.svg#a) }</style>",
  ])("loses %s and keeps the rest, and is refused as it stands in a save", (part) => {
    const data = svgOf(`${part}<circle r="4"/>`);
    const { svg } = cleanSvg(data)!;
    expect(svg).not.toContain("tray");
    expect(svg).toContain('<circle r="4"/>');
    const { edition } = openEdition("moon-base");
    const holding = (text: string) => ({
      ...edition,
      pictures: [{ hash: "0".repeat(32), names: [], type: "svg", data: text }],
    });
    expect([svg, data].map((text) => Boolean(parseStoredEdition(holding(text))))).toEqual([true, false]);
  });

  test("is refused if copies multiply, or it is not whole", () => {
    const doubling = Array.from({ length: 30 }, (_, at) => `<g id="${at + 1}">${`<use href="#${at}"/>`.repeat(2)}</g>`);
    const sources = [
      doubling.join(""),
      '<g id="a"><use href="#a"/></g>',
      "<g>".repeat(500) + "</g>".repeat(500),
      "<g>",
    ];
    expect(sources.map((inside) => cleanSvg(svgOf(inside)))).toEqual(sources.map(() => undefined));
  });

  test("becomes pixels if it is short but its copies are many", () => {
    const copying = (count: number) =>
      svgOf(`<g id="a">${'<circle r="4"/>'.repeat(99)}</g>${'<use href="#a"/>'.repeat(count)}`);
    const files = { "board.csv": boardWith(["few.svg", "many.svg"]), "few.svg": copying(28), "many.svg": copying(29) };
    expect(openEdition(folderWith(files)).edition.pictures.map(({ type }) => type)).toEqual(["svg", "png"]);
  });

  test("loses the control characters in a link, and joins the pieces of a text", () => {
    expect(cleanSvg(svgOf("<text>A <![CDATA[ B]]></text>"))!.svg).toContain(">A B<");
    expect(cleanSvg(svgOf('<use href="#\0a"/>'))!.svg).toContain('href="#a"');
  });

  test("reads as drawing programs write it", () => {
    const source = `<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY ns "x">]>
      <svg xmlns="&ns;" width="1in" height='48pt' inkscape:version="1"><!-- A --><title>T</title>
      <switch><text style="font-family:&quot;A B&quot;">R&amp;D &#229;</text></switch></svg>`;
    expect(cleanSvg(source)!.svg).toBe(
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 64" width="96" height="64"><g><text style="font-family:'A B'">R&amp;D å</text></g></svg>`,
    );
  });
});

test("emoji are found however a keyboard spells them", () => {
  const icons = new Icons(readFileSync(builtFile("icons.bin")));
  const pairs = {
    "☀️": "sun",
    "☀": "Sun",
    "1️⃣": "keycap 1",
    "🇬🇧": "flag GB",
    "🚒": "Fire engine",
    "👉": "backhand index pointing right",
  };
  for (const [emoji, name] of Object.entries(pairs)) {
    expect(isInertSvg(cleanSvg(icons.find(emoji)!)!.svg)).toBe(true);
    expect(icons.find(emoji)).toBe(icons.find(name));
  }
});

test("each square of Save The Planet has its own clean picture, which changes with every development", () => {
  const edition = openEdition("save-the-planet").edition!;
  expect(edition.pictures).toHaveLength(edition.squares.length);
  for (const square of edition.squares) {
    const picture = pictureNamed(edition, square.picture)!;
    expect(cleanSvg(picture.data)!.svg).toBe(picture.data);
    const levels = square.kind === "property" ? square.buildCosts.length + 1 : 1;
    expect(new Set(Array.from({ length: levels }, (_, level) => dataUrl(picture, level))).size).toBe(levels);
  }
});
