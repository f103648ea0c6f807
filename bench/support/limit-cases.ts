// Editions that reach a limit exactly, or with `past` exceed it by one.
import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import sharp from "sharp";
import { LIMITS } from "../../src/edition/model/limits.ts";
import { messagesFor } from "../../src/edition/read/phrase-sheet.ts";
import { LONGEST_ANSWER } from "../../src/engine/question.ts";
import { makeExport } from "../../src/formats/make-export.ts";
import { editionOrFail } from "../../src/node/load-edition.ts";
import { builtFile } from "../../src/node/package-files.ts";

type Files = Record<string, string | Uint8Array>;

export interface LimitCase {
  readonly files: (past: 0 | 1) => Files | Promise<Files>;
  /** What the commands are given, if not the folder `town`. */
  readonly path?: string;
  /** What `check` says only when the limit is passed. */
  readonly cause: RegExp;
}

const many = <Item>(count: number, item: (at: number) => Item): Item[] =>
  Array.from({ length: count }, (_, at) => item(at));
const csv = (rows: readonly (readonly (string | number)[])[]): string => rows.map((row) => row.join()).join("\n");
const words = (at: number | string, length: number): string =>
  `${`No ${at} `.padEnd(length - 1, "wide mown meadow ")}x`;

function town(others: Files = {}, pictures: readonly string[] = [], yaml = ""): Files {
  const streets = many(Math.min(180, Math.max(12, pictures.length)), (at) => [
    `Street ${at}`,
    100 + at,
    pictures[at] ?? "",
  ]);
  const cards = pictures.slice(streets.length).map((picture, at) => [`Card ${at}`, "Receive 5", picture]);
  const files = {
    "board.csv": csv([["Name", "Price", "Picture"], ...streets]),
    ...(cards.length > 0 && { "cards.csv": csv([["Text", "Effect", "Picture"], ...cards]) }),
    "edition.yaml": `${yaml}\nsettings: { max-players: 4 }`,
    ...others,
  };
  return Object.fromEntries(Object.entries(files).map(([name, contents]) => [`town/${name}`, contents]));
}

function quiz(questions: number, choices: number, answerLength: number): Files {
  const headings = ["Question", "Answer", ...many(choices - 1, (at) => `Wrong ${at + 1}`), "Explanation"];
  const row = (at: number): string[] => [
    words(at, LIMITS.sentence),
    ...many(choices, (choice) => words(choice, answerLength)),
    words(at, LIMITS.sentence),
  ];
  return { "quiz.csv": csv([headings, ...many(questions, row)]) };
}

const PLAIN_KEYS = [...messagesFor("classic")].flatMap(([key, { english }]) => (english.includes("{") ? [] : key));
const TAGS = ["en", "sv", "nl", "it", "pl", "pt", "fi", "cs", "hu", "ro", "tr"];

function phrases(rows: number, languages: number, length: number, spareRows = 0): Files {
  const headings = ["Key", ...TAGS.slice(0, languages).map((tag) => `Phrase (${tag})`)];
  const filled = PLAIN_KEYS.slice(0, rows).map((key, at) => [key, ...many(languages, () => words(at, length))]);
  return { "phrases.csv": csv([headings, ...filled, ...many(spareRows, (at) => [`later.message.${at}`, ""])]) };
}

/** Noise, which no format can shrink. */
function noise(width: number, height: number): ReturnType<typeof sharp> {
  return sharp({
    create: { width, height, channels: 3, background: "#888", noise: { type: "gaussian", mean: 128, sigma: 40 } },
  });
}

const plain = (width: number, height: number): ReturnType<typeof sharp> =>
  sharp({ create: { width, height, channels: 4, background: "#3a58" }, limitInputPixels: false });
const padded = (bytes: Uint8Array, length: number): Uint8Array =>
  Buffer.concat([bytes, Buffer.alloc(length - bytes.length, " ")]);
const svg = (inside: string): string => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 999 999">${inside}</svg>`;
const withPicture = (name: string, contents: string | Uint8Array): Files =>
  town({ [name]: contents }, [name], `cover-picture: ${name}`);
const zipOf = (files: Files, level: 0 | 1): Uint8Array =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, held]) => [name, Buffer.from(held)])), { level });

async function photographs(count: number): Promise<Files> {
  const names = many(count, (at) => `${at}.jpg`);
  const photo = await noise(160, 120).resize(1600, 1200).jpeg().toBuffer();
  const smooth = await sharp(photo).blur(40).jpeg().toBuffer();
  // What follows its end makes each file another picture.
  return town(Object.fromEntries(names.map((name) => [name, Buffer.concat([smooth, strToU8(name)])])), names);
}

export const LIMIT_CASES: Readonly<Record<string, LimitCase>> = {
  questions: {
    files: (past) => town(quiz(LIMITS.questions + past, LIMITS.choices, LONGEST_ANSWER)),
    cause: /at most 500 questions/,
  },
  choices: { files: (past) => town(quiz(1, LIMITS.choices + past, 20)), cause: /at most 6 answers/ },
  answer: { files: (past) => town(quiz(1, 1, LONGEST_ANSWER + past)), cause: /Shorten it to 120/ },
  "phrase-length": { files: (past) => town(phrases(280, 1, LIMITS.phrase + past)), cause: /Shorten it to 1,?000/ },
  "phrase-rows": { files: (past) => town(phrases(99, 1, 20, LIMITS.phraseRows - 100 + past)), cause: /2,000 rows/ },
  "phrase-languages": { files: (past) => town(phrases(400, LIMITS.phraseLanguages + past, 40)), cause: /10 languages/ },
  "phrase-bytes": { files: (past) => town(phrases(291 + past, 1, LIMITS.phrase)), cause: /300 kB of phrases/ },
  minutes: { files: (past) => town({}, [], `minutes: ${LIMITS.minutes + past}`), cause: /to 10,000/ },
  "picture-name": {
    files: (past) => withPicture(".svg".padStart(LIMITS.pictureName + past, "a"), svg('<circle r="500"/>')),
    cause: /(?:at most|Shorten it to) 200/,
  },
  pictures: { files: (past) => photographs(LIMITS.pictures + past), cause: /at most 300 pictures/ },
  "picture-bytes": {
    files: async (past) =>
      withPicture("a.png", padded(await noise(2900, 2800).png().toBuffer(), LIMITS.pictureBytes + past)),
    cause: /limit of 25 MB/,
  },
  "png-pixels": {
    files: async (past) =>
      withPicture(
        "a.png",
        await plain(10_000, 6500 + past)
          .png({ progressive: true })
          .toBuffer(),
      ),
    cause: /66 megapixels/,
  },
  "jpeg-pixels": {
    files: async (past) =>
      withPicture(
        "a.jpg",
        await plain(10_000, 6500 + past)
          .jpeg({ progressive: true })
          .toBuffer(),
      ),
    cause: /66 megapixels/,
  },
  "webp-pixels": {
    files: async (past) =>
      withPicture(
        "a.webp",
        await plain(10_000, 6500 + past)
          .webp({ effort: 0 })
          .toBuffer(),
      ),
    cause: /66 megapixels/,
  },
  "svg-bytes": {
    files: (past) => {
      const outline = many(220_000, (at) => `${(at * 7) % 999} ${Math.floor(at / 221)}`).join("L");
      return withPicture("a.svg", padded(strToU8(svg(`<path d="M${outline}"/>`)), LIMITS.svgBytes + past));
    },
    cause: /limit of 2 MB/,
  },
  "svg-shapes": {
    files: (past) => withPicture("a.svg", svg('<circle r="99"/>'.repeat(99_999 + past))),
    cause: /too intricate/,
  },
  "svg-copies": {
    files: (past) => {
      const defs = `<defs><g id="a">${'<circle r="99"/>'.repeat(311)}</g></defs>`;
      return withPicture("a.svg", svg(defs + '<use href="#a"/>'.repeat(318 + past)));
    },
    cause: /too intricate/,
  },
  "stored-pictures": {
    files: (past) => {
      const names = many(30 + past, (at) => `${at}.svg`);
      const drawing = (at: number): string => svg(`<circle r="${at + 100}"/>`.repeat(1450));
      return town(Object.fromEntries(names.map((name, at) => [name, drawing(at)])), names);
    },
    cause: /share at most 850 kB/,
  },
  zip: {
    files: async (past) => {
      const photo = padded(await noise(2900, 2800).png().toBuffer(), 24_990_000);
      const names = many(4, (at) => `${at}.png`);
      const files = town(Object.fromEntries(names.map((name, at) => [name, photo.with(photo.length - 1, at)])), names);
      const spare = LIMITS.zipBytes - zipOf({ ...files, "town/spare": "" }, 0).length + past;
      return { "town.zip": zipOf({ ...files, "town/spare": " ".repeat(spare) }, 0) };
    },
    path: "town.zip",
    cause: /limit of 100 MB/,
  },
  unzipped: {
    files: (past) => {
      const spare = LIMITS.zipBytes - Object.values(town()).join("").length + past;
      return { "town.zip": zipOf(town({ spare: new Uint8Array(spare) }), 1) };
    },
    path: "town.zip",
    cause: /limit of 100 MB/,
  },
  export: {
    files: (past) => {
      const page = makeExport(
        JSON.parse(readFileSync(builtFile("player.json"), "utf8")),
        editionOrFail("town", "en"),
        "en",
      );
      return { "town.html": padded(strToU8(page), LIMITS.exportBytes + past) };
    },
    path: "town.html",
    cause: /limit of 20,000 kB/,
  },
};
