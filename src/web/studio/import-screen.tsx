import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { inLanguage } from "../../edition/model/edition.ts";
import { LIMITS } from "../../edition/model/limits.ts";
import { isError } from "../../edition/model/problem.ts";
import { columnLetters, NOTES } from "../../edition/read/header.ts";
import { isRead, type Match, type Overrides } from "../../edition/read/match/mapping.ts";
import { roleOfName } from "../../edition/read/sources.ts";
import { describeProblem, fillingMessage } from "../../present/problems.ts";
import { useApp } from "../shell/context.ts";
import { FileButton } from "../shell/controls.tsx";
import { BoardView } from "./board-view.tsx";
import { Changes } from "./changes.tsx";
import { COLUMNS, textAt, withText } from "./draft.ts";
import {
  type Arrival,
  type Imported,
  importOver,
  likest,
  type Matched,
  MOST_FILES,
  RefusedFile,
  receive,
} from "./import-files.ts";
import { addWork, allWorks, type Work } from "./shelf.ts";
import { draftFrom, templates } from "./templates.ts";
import { useWords } from "./words.ts";

interface Props {
  readonly files: readonly File[];
  readonly works: readonly Work[];
  /** The game on which the files were dropped. */
  readonly work: Work | undefined;
  readonly taken: () => void;
  readonly close: (next?: string) => void;
}

/** Shows how files are read and what they would change. Nothing is kept until that is accepted. */
export function ImportScreen({ files, works, work, taken, close }: Props): JSX.Element {
  const app = useApp();
  const { say, language } = useWords();
  const [arrival, setArrival] = useState<Arrival>();
  const [fault, setFault] = useState<string>();
  const [chosen, setInto] = useState(work?.id);
  const [alike, setAlike] = useState<Work>();
  const into = chosen ?? alike?.id ?? "";
  const [overrides, setOverrides] = useState<Overrides>({});
  const [imported, setImported] = useState<Imported>();
  const latest = useRef(Promise.resolve<Arrival | undefined>(undefined));
  const hosts = useMemo(templates, []);
  const target = works.find(({ id }) => id === into);
  const host = hosts.find(({ key }) => `/${key}` === into);
  const fail = (cause: unknown): void =>
    setFault(
      cause instanceof RefusedFile
        ? describeProblem(cause.problem, language)
        : cause instanceof TypeError
          ? app.say("notLoaded")
          : app.say("unreadableFile", { file: files.map(({ name }) => name).join(", ") }),
    );

  useEffect(() => {
    taken();
    latest.current = latest.current.then(async (waiting) => {
      // A drop does not focus the window, so what other tabs have done is not yet known.
      const [next] = await Promise.all([receive(files, waiting).catch(fail), allWorks()]);
      if (next && "tooMany" in next) setFault(say("tooManyFiles", { count: next.tooMany, max: MOST_FILES }));
      if (!next || "tooMany" in next) return waiting;
      setFault(next.files.length === 0 ? say("noSheets") : undefined);
      setOverrides({});
      setArrival(roleOfName(next.name) ? { ...next, name: say("untitled") } : next);
      return next;
    });
  }, [files]);
  useEffect(() => {
    let isWanted = true;
    const read = async (): Promise<void> => {
      if (!arrival?.files.length) return;
      const fresh =
        host && withText(await draftFrom(host, language), ["name"], language, arrival.name.slice(0, LIMITS.name));
      const result = await importOver(fresh ?? target?.draft, arrival, overrides);
      // A sheet that was edited elsewhere is most likely meant for the game that it came from.
      const isBoard = arrival.files.some(({ roles }) => roles.includes("board"));
      const found = chosen === undefined && isBoard && result.draft ? likest(result.draft, works) : alike;
      if (isWanted && found !== alike) setAlike(found);
      else if (isWanted) setImported(result);
    };
    setImported((earlier) => earlier && { ...earlier, draft: undefined });
    read().catch(fail);
    return () => {
      isWanted = false;
    };
  }, [arrival, into, overrides]);

  const { reading, draft, matched = [] } = imported ?? {};
  const accept = async (): Promise<void> => {
    if (!draft) return;
    setImported(undefined);
    target?.edit(draft);
    await target?.written;
    close((target ?? (await addWork(draft))).id);
  };
  const nameOf = (each: Work): string => textAt(each.draft.manifest, ["name"], language) || say("untitled");
  const hasBoard = arrival?.files.some(({ roles }) => roles.includes("board"));
  const problems = (reading?.problems ?? []).filter(({ key }) => key !== "cards-alone" && key !== "quiz-alone");
  const [errors, warnings] = [problems.filter(isError), problems.filter((problem) => !isError(problem))];
  const told = (found: typeof problems): string[] => found.map((problem) => describeProblem(problem, language));
  const unread = arrival?.unread ?? [];
  return (
    <>
      <h1>{say("importTitle", { files: arrival?.files.map(({ name }) => name).join(", ") ?? "" })}</h1>
      {fault && <p class="card problem">{fault}</p>}
      <div class="studio-ways">
        <div aria-live="polite">
          <section class="card">
            {arrival && !hasBoard && !into && <p>{say("noBoard")}</p>}
            {alike && target === alike && <p>{say("looksLike", { game: nameOf(alike) })}</p>}
            <label class="studio-field">
              {say("into")}
              <select value={into} onChange={({ currentTarget }) => setInto(currentTarget.value)}>
                <option value="">{say("newGame")}</option>
                {works.map((each) => (
                  <option key={each.id} value={each.id}>
                    {nameOf(each)}
                  </option>
                ))}
                {(hasBoard && !host ? [] : hosts).map(({ key, name }) => (
                  <option key={key} value={`/${key}`}>
                    {say("newFrom", { game: inLanguage(name, language) })}
                  </option>
                ))}
              </select>
            </label>
            {target && draft && <Changes before={target.draft} after={draft} />}
            <div class="app-actions">
              <button type="button" class="primary" disabled={!draft} onClick={() => void accept()}>
                {say(target ? "update" : "open")}
              </button>
              <FileButton wants="edition">{say("chooseFiles")}</FileButton>
              <button type="button" class="quiet" onClick={() => close()}>
                {say("cancel")}
              </button>
            </div>
          </section>
          <List
            kind="warnings"
            title={say("unread", { count: unread.length })}
            lines={unread.length > 0 ? [say("unreadHelp", { names: unread.slice(0, MOST_FILES).join(", ") })] : []}
          />
          <List kind="errors" title={say("errors", { count: errors.length })} lines={told(errors)} />
          <List kind="warnings" title={say("warnings", { count: warnings.length })} lines={told(warnings)} />
          <List
            kind="filled"
            title={say("filled")}
            lines={(reading?.filled ?? []).map((each) => fillingMessage(each, language))}
          />
        </div>
        {reading?.edition && <BoardView edition={reading.edition} />}
      </div>
      {matched.map((each) => (
        <Matching key={each.sheet} matched={each} overrides={overrides} onChange={setOverrides} />
      ))}
    </>
  );
}

function List({ kind, title, lines }: { kind: string; title: string; lines: readonly string[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <section class="card studio-list" data-kind={kind}>
      <h2>{title}</h2>
      <ul>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </section>
  );
}

interface MatchingProps {
  readonly matched: Matched;
  readonly overrides: Overrides;
  readonly onChange: (overrides: Overrides) => void;
}

/** The top of a sheet, with what each column and each doubtful word is read as. */
function Matching({ matched: { sheet, file, mapping, grid }, overrides, onChange }: MatchingProps): JSX.Element {
  const { say, term } = useWords();
  const { names, guesser, shown } = COLUMNS[sheet];
  const choice = (part: keyof Overrides, match: Match, among: readonly string[]): JSX.Element => {
    const value = (isRead(match) && match.ours) || (match.basis === "unread" ? NOTES : "");
    const choose = (ours: string): void => {
      const others = (overrides[part] ?? []).filter(({ theirs }) => theirs !== match.theirs);
      onChange({ ...overrides, [part]: [...others, { theirs: match.theirs, ours }] });
    };
    return (
      <select
        aria-label={say("readAs", { theirs: match.theirs })}
        aria-invalid={match.basis === "question"}
        data-basis={match.basis}
        value={value}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {[...new Set([value, ...among])].map((ours) => (
          <option key={ours} value={ours} disabled={!ours}>
            {ours ? term(shown?.[ours] ?? ours) : "?"}
          </option>
        ))}
      </select>
    );
  };
  return (
    <section class="card">
      <h2>{say("matchTitle", { file })}</h2>
      <p class="muted">{say("matchHelp")}</p>
      <div class="studio-grid">
        <table>
          <thead>
            <tr>
              {mapping.columns.map((match, at) => (
                <th key={at} scope="col">
                  <div>{match.heading || columnLetters(at)}</div>
                  {choice("columns", match, [NOTES, ...names, ...(sheet === "board" ? ["Income"] : [])])}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {mapping.rows.slice(0, 4).map((row) => (
              <tr key={row}>
                {mapping.columns.map((_, at) => (
                  <td key={at}>{grid[row]?.[at]?.slice(0, 60)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="studio-fields">
        {mapping.types
          .filter(({ basis, theirs }) => theirs && basis !== "known")
          .map((match) => (
            <label key={match.theirs} class="studio-field">
              {match.theirs}
              {choice("types", match, guesser?.typeNames ?? [])}
            </label>
          ))}
      </div>
    </section>
  );
}
