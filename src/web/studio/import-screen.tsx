import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { inLanguage } from "../../edition/model/edition.ts";
import { LIMITS } from "../../edition/model/limits.ts";
import { isError } from "../../edition/model/problem.ts";
import { roleOfName } from "../../edition/read/sources.ts";
import { dateAndTime } from "../../i18n/say.ts";
import { describeProblem, fillingMessage } from "../../present/problems.ts";
import { useApp } from "../shell/context.ts";
import { FileButton } from "../shell/controls.tsx";
import { BoardView } from "./board-view.tsx";
import { Changes } from "./changes.tsx";
import { textAt, withText } from "./draft.ts";
import { type Arrival, type Imported, importOver, likest, MOST_FILES, RefusedFile, receive } from "./import-files.ts";
import { type Answers, Matching, withProposals } from "./matching.tsx";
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
  const [overrides, setOverrides] = useState<Answers>({});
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
      const proposed = withProposals(overrides, result.matched);
      if (proposed) return isWanted ? setOverrides(proposed) : undefined;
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
  const labelOf = (each: Work): string =>
    each.changedAt > 0 && works.some((other) => other !== each && nameOf(other) === nameOf(each))
      ? `${nameOf(each)} (${dateAndTime(new Date(each.changedAt).toISOString(), language)})`
      : nameOf(each);
  const hasBoard = matched.some(({ sheet }) => sheet === "board");
  // The screen shows these in its own way.
  const problems = (reading?.problems ?? [])
    .filter(({ key }) => key !== "cards-alone" && key !== "quiz-alone")
    .filter(({ key, file }) => key !== "ignored-column" || !matched.some((each) => each.file === file));
  const [errors, warnings] = [problems.filter(isError), problems.filter((problem) => !isError(problem))];
  const told = (found: typeof problems): string[] =>
    // The options are for the commands.
    found.map((problem) => describeProblem({ ...problem, options: undefined }, language));
  const unread = arrival?.unread ?? [];
  return (
    <>
      <h1>{say("importTitle", { files: arrival?.files.map(({ name }) => name).join(", ") ?? "" })}</h1>
      {fault && <p class="card problem">{fault}</p>}
      <div class="studio-ways studio-import">
        <div aria-live="polite">
          <section class="card">
            {imported && !hasBoard && !into && <p>{say("noBoard")}</p>}
            {alike && target === alike && <p>{say("looksLike", { game: labelOf(alike) })}</p>}
            <label class="studio-field" hidden={hasBoard && works.length === 0 && !host}>
              {say("into")}
              <select value={into} onChange={({ currentTarget }) => setInto(currentTarget.value)}>
                <option value="">{say("newGame")}</option>
                {works.map((each) => (
                  <option key={each.id} value={each.id}>
                    {labelOf(each)}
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
          {matched.map((each) => (
            <Matching key={each.sheet} matched={each} overrides={overrides} onChange={setOverrides} />
          ))}
          <List kind="warnings" title={say("warnings", { count: warnings.length })} lines={told(warnings)} />
          <List
            kind="filled"
            title={say("filled")}
            lines={(reading?.filled ?? []).map((each) => fillingMessage(each, language))}
          />
        </div>
        {reading?.edition && <BoardView edition={reading.edition} />}
      </div>
    </>
  );
}

const MOST_UNFOLDED = 8;

function List({ kind, title, lines }: { kind: string; title: string; lines: readonly string[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <details class="card studio-list" data-kind={kind} open={kind === "errors" || lines.length <= MOST_UNFOLDED}>
      <summary>{title}</summary>
      <ul>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </details>
  );
}
