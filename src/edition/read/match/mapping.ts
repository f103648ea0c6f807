// How a sheet's columns and type words are read, as plain data that a screen can show and a person can correct.

/** "Their heading or word is this one of ours". A column may also be given by its letter, and a type by a row's name. */
export interface Override {
  readonly theirs: string;
  readonly ours: string;
}

export interface Overrides {
  readonly columns?: readonly Override[];
  readonly types?: readonly Override[];
}

/**
 * Why something is read as it is. A `guess` is read and must be told. A `question` stops the sheet from being read,
 * and what is `unread` is passed over; for those two, `ours` is only a proposal.
 */
export type Basis = "known" | "override" | "guess" | "question" | "unread";

export interface Match {
  /** What an override calls it. */
  readonly theirs: string;
  readonly ours?: string;
  readonly basis: Basis;
}

export interface ColumnMatch extends Match {
  /** As written; empty if there is none. */
  readonly heading: string;
  /** What a question is about, if it is the heading rather than a column that is lacking. */
  readonly doubt?: "slip" | "rents" | "repeated";
}

/** The rows that are of one type, or have one effect, for one reason. `theirs` is empty where a price is that reason. */
export interface TypeMatch extends Match {
  /** Indexes in the grid. */
  readonly rows: readonly number[];
}

export interface Mapping {
  /** Indexes in the grid: none, one or two. */
  readonly headingRows: readonly number[];
  /** Indexes in the grid of the squares or cards. */
  readonly rows: readonly number[];
  /** Whether the sheet needed no guess and no override. */
  readonly isPlain: boolean;
  /** One for each column of the sheet. */
  readonly columns: readonly ColumnMatch[];
  readonly types: readonly TypeMatch[];
  /** Columns that the sheet cannot do without, and that none is read as. */
  readonly lacking: readonly string[];
}

/** A column while it is being matched. */
export interface Draft {
  readonly heading: string;
  /** One for each row. */
  readonly cells: readonly string[];
  ours?: string;
  basis: Basis;
  doubt?: ColumnMatch["doubt"];
}

/** A row's cell in one of our columns; undefined if the sheet lacks the column. */
export type Cells = (column: string) => string | undefined;

/** What one kind of sheet can tell from words and contents, beyond its known headings. */
export interface Guesser {
  /** Whether these rows can be read by the first words alone. */
  readonly isPlain: (rows: readonly Cells[]) => boolean;
  /** The columns that a heading may mean, the likeliest first. */
  readonly byWords: (heading: string, taken: readonly (string | undefined)[]) => readonly string[];
  /** Whether the cells rule the column out. */
  readonly rulesOut: (column: string, cells: readonly string[], isKnown: boolean) => boolean;
  /** Guesses or proposes, for the columns that their headings have left open. */
  readonly byContents: (drafts: readonly Draft[]) => void;
  /** What an override may give as a type, by our name for it. */
  readonly typeNamed: (word: string) => string | undefined;
  readonly typeNames: readonly string[];
  /** One for each row; undefined where there is nothing to match. */
  readonly types: (rows: readonly Cells[], context: TypeContext) => (Match | undefined)[];
}

export interface TypeContext {
  readonly isPlain: boolean;
  /** Whether a known heading says which column holds the types. */
  readonly isHeaded: boolean;
  readonly overridden: (word: string) => Match | undefined;
}

export function isRead({ basis }: Pick<Match, "basis">): boolean {
  return basis !== "question" && basis !== "unread";
}

const SAMPLE = 50;

/** The share that pass, of an even sample of the filled cells; 0 if none is filled. */
export function shareOf(cells: readonly string[], passes: (cell: string) => unknown): number {
  const filled = cells.filter(Boolean).filter((_, at, { length }) => at % Math.ceil(length / SAMPLE) === 0);
  return filled.filter(passes).length / Math.max(1, filled.length);
}
