// phrases.csv: an edition's own wording of the game's messages. A phrase that cannot be used is a warning, never an error.
import { type Language, localeFile } from "../../i18n/locales.ts";
import { placeholdersIn } from "../../i18n/placeholders.ts";
import { synonymsIn } from "../../i18n/sheet-words.ts";
import { type Edition, WORDS } from "../model/edition.ts";
import { LIMITS } from "../model/limits.ts";
import { type Complaint, error, type Problem, warning } from "../model/problem.ts";
import { closest, fold, meaningOf, textComplaint, tidy, unguarded } from "../model/typed-text.ts";
import type { Grid } from "./csv.ts";
import { splitHeading } from "./language-tags.ts";

/** The messages that players meet, most needed first. Some are given the edition's nouns. */
const CATALOGUES = [
  { file: "game", section: "play", use: "all", hasNouns: true },
  { file: "game", section: "turn", use: "all", hasNouns: true },
  { file: "lab", section: "print", use: "print", hasNouns: true },
  { file: "web", section: "table", use: "browser", hasNouns: true },
  { file: "web", section: "app", use: "browser", hasNouns: false },
  { file: "web", section: "review", use: "browser", hasNouns: false },
  { file: "online", section: "web", use: "online", hasNouns: false },
  { file: "terminal", section: "dialogue", use: "terminal", hasNouns: false },
  { file: "terminal", section: "drawn", use: "terminal", hasNouns: false },
  { file: "terminal", section: "pace", use: "terminal", hasNouns: false },
  { file: "terminal", section: "join", use: "terminal", hasNouns: false },
  { file: "game", section: "advice", use: "advice", hasNouns: true },
  { file: "review", section: "decisions", use: "advice", hasNouns: false },
  { file: "review", section: "did", use: "advice", hasNouns: false },
  { file: "review", section: "other", use: "advice", hasNouns: false },
] as const;
/** What `print` says to whoever runs it. */
const NOT_FOR_PLAYERS = /^lab\.print\.(?:written|notPdf|cannotWrite|lacking|noSuchParts)$/;
/** What the printed game takes from the screen's messages. */
const ALSO_IN_PRINT =
  /^game\.play\.(?:(?:word|rule|kids|effect|kind|power|value)\.|rung|cost|houseCount|noBuildings|rulesTitle|timesThrow|nothing$)/;
const MOST_TITLE_ROWS = 20;
const MOST_WARNINGS = 30;

export interface Message {
  readonly english: string;
  readonly use: (typeof CATALOGUES)[number]["use"] | "both";
  readonly hasNouns: boolean;
}

/** Each message that a phrase may replace, by its key, as an edition with this dialogue says it. */
export function messagesFor(dialogue: Edition["dialogue"]): Map<string, Message> {
  const messages = new Map<string, Message>();
  for (const { file, section, use, hasNouns } of CATALOGUES) {
    const texts: Readonly<Record<string, string>> = Reflect.get(localeFile("en", file), section);
    for (const [name, text] of Object.entries(texts)) {
      const key = `${file}.${section}.${name}`;
      if (!name.includes("@") && !NOT_FOR_PLAYERS.test(key))
        messages.set(key, {
          english: texts[`${name}@${dialogue}`] ?? text,
          use: ALSO_IN_PRINT.test(key) ? "both" : use,
          hasNouns,
        });
    }
  }
  // Whoever only prints can stop after the first rows.
  const rank = ([, { use }]: [string, Message]): number => (use === "both" ? 0 : use === "print" ? 1 : 2);
  return new Map([...messages].toSorted((a, b) => rank(a) - rank(b)));
}

interface Layout {
  readonly top: number;
  readonly keyAt: number;
  readonly columns: readonly { readonly at: number; readonly language: Language; readonly heading: string }[];
}

/** Where the keys and the phrases stand, if the sheet has headings for both. Other columns are the author's. */
export function phraseLayout(grid: Grid): Layout | undefined {
  const words = synonymsIn("phraseHeadings");
  for (const [top, cells] of grid.slice(0, MOST_TITLE_ROWS).entries()) {
    const named = cells.slice(0, LIMITS.columns).map((cell, at) => {
      const heading = tidy(cell.slice(0, LIMITS.sentence));
      const { column, language } = splitHeading(heading);
      return { at, language, heading, kind: meaningOf(column, words) };
    });
    const [key, columns] = [named.find(({ kind }) => kind === "Key"), named.filter(({ kind }) => kind === "Phrase")];
    if (key && columns.length > 0) return { top, keyAt: key.at, columns };
  }
  return undefined;
}

export function readPhrases(
  file: string,
  grid: Grid,
  dialogue: Edition["dialogue"],
  problems: Problem[],
): Edition["phrases"] {
  const layout = phraseLayout(grid);
  if (!layout) return void problems.push(warning({ file }, { key: "not-phrases" }));
  const { top, keyAt, columns } = layout;
  const rows = grid.findLastIndex((cells) => cells.some(Boolean)) + 1;
  if (rows > LIMITS.phraseRows || columns.length > LIMITS.phraseLanguages) return void problems.push(tooMany(file));
  const messages = messagesFor(dialogue);
  const keys = new Map([...messages.keys()].map((key) => [fold(key), key]));
  const phrases: Record<Language, Record<string, string>> = {};
  let warnings = 0;
  for (const { at, language, heading } of columns) {
    const own = (phrases[language] ??= {});
    for (const [index, cells] of grid.slice(0, rows).entries()) {
      // In a message, ' would hide the brace after it.
      const phrase = unguarded(tidy(cells[at] ?? "")).replaceAll("'", "’");
      if (index <= top || !phrase) continue;
      const warn = (complain: () => Complaint): void => {
        if (++warnings <= MOST_WARNINGS) problems.push(warning({ file, row: index + 1, column: heading }, complain()));
      };
      const typed = tidy(cells[keyAt] ?? "").slice(0, LIMITS.phraseKey);
      const key = messages.has(typed) ? typed : (keys.get(fold(typed)) ?? "");
      const message = messages.get(key);
      if (!message) {
        warn(() => ({
          key: "unknown-phrase",
          values: { text: typed },
          suggestion: closest(typed, [...keys.values()]),
        }));
        continue;
      }
      const complaint =
        key in own ? ({ key: "repeated-phrase", values: { text: key } } as const) : faultOf(key, phrase, message);
      if (complaint) warn(() => complaint);
      if (!complaint || complaint.key === "unused-placeholder") own[key] = phrase;
    }
  }
  if (warnings > MOST_WARNINGS)
    problems.push(
      warning({ file, row: grid.length }, { key: "more-phrases", values: { count: warnings - MOST_WARNINGS } }),
    );
  if (new TextEncoder().encode(JSON.stringify(phrases)).length > LIMITS.phraseBytes)
    return void problems.push(tooMany(file));
  return phrases;
}

function tooMany(file: string): Problem {
  const values = { rows: LIMITS.phraseRows, languages: LIMITS.phraseLanguages, max: LIMITS.phraseBytes / 1000 };
  return error({ file }, { key: "too-many-phrases", values });
}

const NOUNS = WORDS.flatMap((word) => [word, word.charAt(0).toUpperCase() + word.slice(1)]);

function faultOf(key: string, phrase: string, { english, hasNouns }: Message): Complaint | undefined {
  const unfit = textComplaint(phrase, LIMITS.phrase);
  if (unfit) return unfit;
  if (/^#[¡¿]?\p{Lu}[\p{Lu}/0]{1,12}[!?]?$/u.test(phrase)) return { key: "failed-formula", values: { text: phrase } };
  if (!/[{}]/.test(phrase + english)) return undefined;
  const [wanted, used] = [placeholdersIn(english), soundPlaceholders(phrase)];
  if (!used) return { key: "broken-phrase", values: { text: english } };
  // The nouns are themselves made from the `word.` phrases.
  const nouns = hasNouns && !key.startsWith("game.play.word.") ? NOUNS : [];
  const known = [...wanted.keys(), ...nouns, ...(key.startsWith("game.play.bill.") ? ["groupName"] : [])];
  const unknown = [...used.keys()].find((name) => !known.includes(name));
  if (unknown !== undefined) {
    const valid = [...wanted.keys()].map(braced).join(" ");
    const nearest = closest(unknown, known);
    const values = { text: braced(unknown), valid, count: wanted.size };
    return { key: "unknown-placeholder", values, suggestion: nearest && braced(nearest) };
  }
  const [lost] = [...wanted].find(([name, isShown]) => isShown && !used.get(name) && !NOUNS.includes(name)) ?? [];
  return lost ? { key: "unused-placeholder", values: { text: braced(lost) } } : undefined;
}

function soundPlaceholders(phrase: string): Map<string, boolean> | undefined {
  // The parser takes a stray } for text.
  if (phrase.split("{").length !== phrase.split("}").length) return undefined;
  try {
    return placeholdersIn(phrase);
  } catch {
    return undefined;
  }
}

function braced(name: string): string {
  return `{${name}}`;
}
