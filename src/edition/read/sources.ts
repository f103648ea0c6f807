import { firstSynonymsIn, synonymsIn } from "../../i18n/sheet-words.ts";
import { LIMITS } from "../model/limits.ts";
import { type Complaint, error, type Problem, warning } from "../model/problem.ts";
import { meaningOf } from "../model/typed-text.ts";
import { BOARD_COLUMNS } from "./board-sheet.ts";
import { CARD_COLUMNS } from "./card-sheet.ts";
import { type Grid, type Split, splitRows } from "./csv.ts";
import { likeness, type Words } from "./header.ts";
import { phraseLayout } from "./phrase-sheet.ts";
import { isSplitIntoList, looksLikeQuiz } from "./quiz-layout.ts";

const ROLES = ["settings", "board", "cards", "quiz", "phrases"] as const;
export type Role = (typeof ROLES)[number];

const ROLE_WORDS = { all: synonymsIn("files", "tabs"), first: firstSynonymsIn("files", "tabs") };

export interface EditionFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Makes this the cards, whatever its name, in place of any others. */
  readonly isCards?: boolean;
  /** The same for the quiz. */
  readonly isQuiz?: boolean;
}

/** One sheet of a workbook. Its problems count only if the sheet is used. */
export interface Tab {
  readonly name: string;
  readonly grid: Grid;
  /** The grid with each merged cell's text in every row that it covers, if any is merged. */
  readonly unmerged?: Grid;
  readonly problems: readonly Omit<Problem, "severity">[];
}

/** The caller passes these in, so that their code is loaded only for the files that need it. */
export interface FileReaders {
  /** From decode.ts. Needed for each file that is not a workbook. */
  readonly decode?: (bytes: Uint8Array) => string | undefined;
  /** From workbook/read-workbook.ts. Needed if `isWorkbook` holds for a file. */
  readonly readWorkbook?: (bytes: Uint8Array) => readonly Tab[] | Complaint;
}

/** A sheet, or the text of a settings file. With neither, it could not be read, and `problems` says why. */
export interface Source {
  readonly file: string;
  readonly role: Role | undefined;
  /** Whether its name or the user gave its role, rather than its headings. */
  readonly isNamed: boolean;
  /** Whether it took more than the first words to tell its role. Then it yields to one that took no more. */
  readonly isGuessed?: boolean;
  readonly grid?: Grid;
  readonly unmerged?: Grid;
  readonly separator?: string;
  readonly text?: string;
  readonly problems: readonly Problem[];
}

/** A zip archive, or the container of an old or locked Excel file. */
export function isWorkbook(bytes: Uint8Array): boolean {
  return ["80,75,3,4", "208,207,17,224"].includes(bytes.subarray(0, 4).join());
}

/** What a file or a tab of this name holds, if the name says. */
export function roleOfName(name: string, words: Words = "all"): Role | undefined {
  const role = meaningOf(name.replace(/(?:\.(?:csv|tsv|txt|xlsx|ya?ml))+$/i, ""), ROLE_WORDS[words]);
  return ROLES.find((known) => known === role);
}

/** Finds the settings, the board and the cards among the files. */
export function sourcesIn(
  files: readonly EditionFile[],
  readers: FileReaders,
  problems: Problem[],
): Partial<Record<Role, Source>> {
  const given = files.flatMap((file) => {
    const role = givenRole(file);
    return role ? sourceFor(role, sourcesOf(file, readers)) : [];
  });
  const others = files.filter((file) => !givenRole(file)).flatMap((file) => sourcesOf(file, readers));
  const all = [...given, ...others.filter(({ role }) => !given.some((source) => source.role === role))];
  const found: Partial<Record<Role, Source>> = {};
  for (const role of ROLES) {
    const candidates = all.filter((source) => source.role === role);
    const [byName, sure] = [
      candidates.filter(({ isNamed }) => isNamed),
      candidates.filter(({ isGuessed }) => !isGuessed),
    ];
    const tiers = [byName.filter((source) => sure.includes(source)), byName, sure];
    const [chosen, rival] = tiers.find((tier) => tier.length > 0) ?? candidates;
    if (chosen && rival)
      problems.push(error({ file: rival.file }, { key: "rival-files", values: { text: chosen.file } }));
    found[role] = chosen;
  }
  // Read as the board, a sheet of no known kind is told what it lacks.
  found.board ??= all.find(({ role }) => role === undefined);
  for (const source of all) {
    if (Object.values(found).includes(source) || !source.grid) problems.push(...source.problems);
    else if (!problems.some(({ file }) => file === source.file))
      problems.push(warning({ file: source.file }, { key: "unread-sheet" }));
  }
  if (found.board) return found;
  const alone = all.length === 1 ? (found.cards ?? found.quiz)?.file : undefined;
  const key = alone ? (found.cards ? "cards-alone" : "quiz-alone") : "missing-file";
  problems.push(error({ file: alone ?? "board.csv" }, { key }));
  return found;
}

function givenRole({ isCards, isQuiz }: EditionFile): Role | undefined {
  return isCards ? "cards" : isQuiz ? "quiz" : undefined;
}

function sourceFor(role: Role, sources: readonly Source[]): Source[] {
  const source = sources.find((candidate) => candidate.role === role) ?? sources[0];
  return source ? [{ ...source, role, isNamed: true }] : [];
}

function sourcesOf({ name: file, bytes, isQuiz }: EditionFile, { decode, readWorkbook }: FileReaders): Source[] {
  const isYaml = /\.ya?ml(?:\.txt)?$/i.test(file);
  const named = isYaml ? "settings" : isQuiz ? "quiz" : roleOfName(file);
  const refused = (complaint: Complaint): Source[] => [
    { file, role: named, isNamed: true, problems: [error({ file }, complaint)] },
  ];
  const unpack = !isYaml && isWorkbook(bytes) ? readWorkbook : undefined;
  const max = unpack ? LIMITS.workbookBytes : isYaml ? LIMITS.manifestBytes : LIMITS.sheetBytes;
  if (bytes.length > max) return refused({ key: "file-too-large", values: { max: max / 1000 } });
  if (unpack) {
    const tabs = unpack(bytes);
    if ("key" in tabs) return refused(tabs);
    const filled = tabs.filter(({ grid, problems }) => grid.length > 0 || problems.length > 0);
    if (filled.length === 0) return [sheet(file, named, { grid: [] }, [])];
    return filled.map(({ name, grid, unmerged, problems }) => {
      const place = { file: `${file} (${name.slice(0, LIMITS.name)})` };
      // A tab named as a settings file holds that file, a line in each row.
      if (/\.ya?ml$/i.test(name)) {
        const text = Array.from(grid, (cells) => cells?.[0] ?? "").join("\n");
        const values = { max: LIMITS.manifestBytes / 1000 };
        const source = { ...place, role: "settings", isNamed: true } as const;
        return text.length > LIMITS.manifestBytes
          ? { ...source, problems: [error(place, { key: "file-too-large", values })] }
          : { ...source, text, problems: [] };
      }
      const role = roleOfName(name) ?? (filled.length === 1 ? named : undefined);
      const found = problems.map((problem) => error(place, problem));
      // A spreadsheet that expects another separator opens a whole CSV file into its first column.
      const isUnsplit = grid.every((cells) => cells.slice(1).every((cell) => !cell));
      const lines = isUnsplit ? Array.from(grid, (cells) => cells[0] ?? "") : [];
      const fits = isUnsplit && lines.reduce((sum, line) => sum + line.length, 0) <= LIMITS.sheetBytes;
      const split = fits ? splitSheet(place.file, lines.join("\n"), role, found) : { grid };
      return {
        ...sheet(place.file, role, split && !split.separator ? { grid } : split, found),
        ...(!isUnsplit && { unmerged }),
        ...([name, file].some(isLaterName) && { isGuessed: true }),
      };
    });
  }
  const text = decode?.(bytes)?.replace(/\r\n?/g, "\n");
  if (text === undefined) return refused({ key: "not-text" });
  if (isYaml) return [{ file, role: named, isNamed: true, text, problems: [] }];
  const problems: Problem[] = [];
  const source = sheet(file, named, splitSheet(file, text, named, problems), problems);
  return [{ ...source, ...(isLaterName(file) && { isGuessed: true }) }];
}

function isLaterName(name: string): boolean {
  return roleOfName(name) !== roleOfName(name, "first");
}

function splitSheet(file: string, text: string, named: Role | undefined, problems: Problem[]): Split | undefined {
  const isReadable = (grid: Grid): boolean =>
    named === "settings"
      ? 2 * grid.filter((cells) => cells[1]).length >= grid.filter((cells) => cells[0]).length
      : (roleOfGrid(grid, "first") ?? roleOfGrid(grid)) !== undefined || (named === "quiz" && isSplitIntoList(grid));
  return splitRows(file, text, isReadable, problems);
}

function sheet(file: string, named: Role | undefined, split: Split | undefined, problems: Problem[]): Source {
  const known = named && named !== "quiz" ? named : split && roleOfGrid(split.grid, "first");
  // "Quiz" may be what a teacher calls the whole game, so there the headings count first.
  const role = known ?? named ?? (split && roleOfGrid(split.grid));
  return { file, role, isNamed: named !== undefined && named === role, isGuessed: !known, ...split, problems };
}

function roleOfGrid(grid: Grid, words?: Words): Role | undefined {
  if (phraseLayout(grid)) return "phrases";
  const [board, cards] = [likeness(grid, BOARD_COLUMNS, words), likeness(grid, CARD_COLUMNS, words)];
  if (board < 3 && looksLikeQuiz(grid)) return "quiz";
  if (board + cards === 0) return undefined;
  return board >= cards ? "board" : "cards";
}
