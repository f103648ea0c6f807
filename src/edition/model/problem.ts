import type { Conflict } from "../../engine/settings.ts";

type FileKey =
  | "no-such-edition"
  | "not-a-folder"
  | "missing-file"
  | "unreadable-file"
  | "file-too-large"
  | "not-an-export"
  | "damaged-export"
  | "newer-export"
  | "sheets-with-export"
  | "not-text"
  | "rival-files"
  | "cards-alone"
  | "bad-zip"
  | "zip-too-large"
  | "bad-workbook"
  | "workbook-too-large"
  | "too-many-tabs"
  | "too-many-rows"
  | "uncalculated"
  | "unread-file"
  | "unread-sheet";

type SheetKey =
  | "no-header"
  | "bad-quotes"
  | "too-many-columns"
  | "missing-column"
  | "needed-column"
  | "unmatched-columns"
  | "unknown-square"
  | "unused-override"
  | "repeated-override"
  | "mixed-separators"
  | "failed-formula"
  | "unknown-column"
  | "repeated-column"
  | "stray-cell"
  | "short-row"
  | "split-sum"
  | "swallowed-row"
  | "unknown-headings"
  | "long-row"
  | "empty-cell"
  | "unused-cell"
  | "ignored-cell"
  | "ignored-column"
  | "spare-cell"
  | "assumed-header";

type PhraseKey =
  | "not-phrases"
  | "too-many-phrases"
  | "unknown-phrase"
  | "repeated-phrase"
  | "broken-phrase"
  | "unknown-placeholder"
  | "unused-placeholder"
  | "more-phrases"
  | "unprintable";

type ValueKey = "bad-number" | "bad-choice" | "text-too-long" | "control-character";

type ManifestKey =
  | "bad-yaml"
  | "yaml-alias"
  | "bad-format"
  | "newer-format"
  | "unknown-key"
  | "repeated-key"
  | "expected-entries"
  | "expected-text"
  | "cut-by-comment"
  | "bad-money"
  | "bad-colour"
  | "bad-power"
  | "bad-power-amount"
  | "idle-power"
  | "meter-unused"
  | "crises-unused"
  | "spare-meter-starts"
  | "bad-preset-id"
  | "too-many-presets"
  | "unused-group";

type SettingKey =
  | "unknown-setting"
  | "bad-setting-choice"
  | "bad-setting-number"
  | "bad-setting-limit"
  | "bad-setting-amounts"
  | "ambiguous-amounts"
  | "bad-override"
  | "unknown-preset";

type BoardKey =
  | "square-count"
  | "repeated-position"
  | "start-not-first"
  | "second-start"
  | "second-jail"
  | "no-jail"
  | "no-properties"
  | "unknown-group"
  | "mixed-rent-rules"
  | "rent-for-none"
  | "rents-and-buildings"
  | "too-few-rents"
  | "rent-above-price"
  | "percent-tax"
  | "new-group"
  | "similar-group"
  | "falling-rent"
  | "repeated-name"
  | "bad-numbering"
  | "tax-under-income"
  | "zero-tax"
  | "zero-rent"
  | "steep-dice-rent"
  | "stray-property"
  | "lone-property"
  | "jail-as-go-to-jail"
  | "prison-without-visit";

type CardKey =
  | "too-many-cards"
  | "unknown-deck"
  | "empty-deck"
  | "no-clear-cards"
  | "unused-deck"
  | "harmless-crisis"
  | "unknown-target"
  | "ambiguous-target"
  | "endless-cards"
  | "endless-moves"
  | "endless-throws"
  | "release-on-square"
  | "effect-after-jail"
  | "unclear-effect"
  | "unclear-number"
  | "unclear-amount"
  | "text-says-opposite"
  | "text-says-times-throw"
  | "text-says-other-move"
  | "contrary-sign"
  | "text-says-more"
  | "text-says-other-sum";

type PictureKey =
  | "missing-picture"
  | "unknown-picture"
  | "bad-picture-name"
  | "picture-outside"
  | "unreadable-picture"
  | "not-a-picture"
  | "bad-picture"
  | "picture-too-large"
  | "too-many-pixels"
  | "too-many-pictures"
  | "no-room-for-picture"
  | "pictures-failed"
  | "more-pictures";

type QuizKey =
  | "quiz-alone"
  | "not-a-quiz"
  | "empty-quiz"
  | "no-questions"
  | "too-many-questions"
  | "too-many-choices"
  | "repeated-choice"
  | "repeated-question"
  | "bad-correct"
  | "assumed-question"
  | "question-as-answer";

export type ProblemKey =
  | FileKey
  | SheetKey
  | ValueKey
  | ManifestKey
  | SettingKey
  | BoardKey
  | CardKey
  | QuizKey
  | PhraseKey
  | PictureKey
  | Conflict;

/** Where something stands. In a sheet, `row` is the spreadsheet's row and `column` the heading. */
export interface Place {
  readonly file?: string;
  readonly row?: number;
  readonly column?: string;
}

/** What is wrong, as a message in locales/en/editions.json. */
export interface Complaint {
  readonly key: ProblemKey;
  readonly values?: Readonly<Record<string, string | number>>;
  /** What was probably meant. */
  readonly suggestion?: string;
  /** Options of `check` and `new` that would settle it, ready to paste. */
  readonly options?: readonly string[];
  /** The preset under which the complaint holds. */
  readonly preset?: string;
}

/** An error stops the edition from loading; a warning does not. */
export interface Problem extends Place, Complaint {
  readonly severity: "error" | "warning";
}

/** Something that the files left out, and what was put in its place: a message in locales/en/editions.json. */
export interface Filling {
  readonly key:
    | "squares"
    | "taxes"
    | "groups"
    | "rents"
    | "firstRents"
    | "ladders"
    | "countRents"
    | "diceRents"
    | "buildCosts"
    | "deck"
    | "quiz"
    | "startingCash"
    | "startBonus"
    | "jailFine";
  readonly values?: Readonly<Record<string, number>>;
}

/** Something that a sheet was taken to mean: a message in locales/en/editions.json. */
export interface Guess {
  readonly file: string;
  readonly key: "twoRows" | "columns" | "priced" | "types" | "targetsFrom0" | "targetsFrom1";
  readonly pairs?: readonly { readonly theirs: string; readonly ours: string }[];
}

export function error(place: Place, complaint: Complaint): Problem {
  return { severity: "error", ...place, ...complaint };
}

export function warning(place: Place, complaint: Complaint): Problem {
  return { severity: "warning", ...place, ...complaint };
}

export function isError(problem: Problem): boolean {
  return problem.severity === "error";
}
