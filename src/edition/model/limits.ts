/** What an edition may hold. docs/editions.md states these for authors. */
export const LIMITS = {
  sheetBytes: 1_000_000,
  manifestBytes: 50_000,
  exportBytes: 20_000_000,
  workbookBytes: 5_000_000,
  /** A workbook's contents once unpacked, pictures apart. */
  unpackedBytes: 10_000_000,
  /** A zipped folder, both as it is and unpacked. */
  zipBytes: 100_000_000,
  tabs: 30,
  tabRows: 2000,
  columns: 100,
  minSquares: 8,
  maxSquares: 200,
  cards: 500,
  questions: 500,
  /** The answers to one question, right and wrong. */
  choices: 6,
  /** The highest numbered rent column. */
  rentSteps: 10,
  rentFactor: 10,
  presets: 20,
  /** The longest game that an edition may state. */
  minutes: 10_000,
  /** Characters in a name, a title or a word. */
  name: 40,
  /** Characters in a card's text or a description. */
  sentence: 300,
  /** Characters in a phrase, and in its key. */
  phrase: 1000,
  phraseKey: 80,
  phraseRows: 2000,
  phraseLanguages: 10,
  /** All of an edition's phrases as stored. */
  phraseBytes: 300_000,
  /** Characters in a Picture cell. */
  pictureName: 200,
  pictures: 300,
  pictureBytes: 25_000_000,
  svgBytes: 2_000_000,
  picturePixels: 65_000_000,
  /** Characters in all of an edition's pictures as stored. */
  storedPictures: 850_000,
  /** Pictures yield to long texts, so that the whole edition fits one message to a server. */
  withPictures: 980_000,
} as const;

/** An edition's or a preset's id. It is safe as a folder name and as an argument. */
export const ID = /^[a-z0-9][a-z0-9-]{0,59}$/;
export const COLOUR = /^#[0-9a-f]{6}$/;

/** A way of writing sums has one # where the number goes. */
export function isMoneyPattern(pattern: string): boolean {
  return pattern.split("#").length === 2;
}
