import type { JSX } from "preact";
import { type Edition, inLanguage, mainOfferings, type Offering, offeringsOf } from "../../edition/model/edition.ts";
import { isError, type Problem } from "../../edition/model/problem.ts";
import type { Reading } from "../../edition/read/read-edition.ts";
import { sayIn } from "../../i18n/say.ts";
import { describeProblem, fillingMessage, guessMessage } from "../../present/problems.ts";
import { BUNDLED_OFFERS, offerFor } from "../set-up/offerings.ts";
import { linkTo, useApp } from "../shell/context.ts";
import { FileButton } from "../shell/controls.tsx";
import { useLoaded } from "../shell/hooks.ts";
import { Icon } from "../shell/icon.tsx";
import { Page } from "../shell/page.tsx";
import { ownEditions } from "../storage/stores.ts";
import { BESIDE_BOARD, type PanelProps } from "../studio/panels.ts";
import { type HeldFile, isPicture, joinFiles, MOST_FILES, ReaderNotLoaded, readFiles, sortOut } from "./read-files.ts";
import "./workshop.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { layoutOf } from "../../engine/board.ts";
import { makeState } from "../../engine/state.ts";
import { viewOf } from "../../engine/tally.ts";
import { Wording } from "../../present/wording.ts";
import { Board } from "../game/board.tsx";

/** Checks an edition of one's own, and leads on to playing it. */
export function Workshop({ files }: { files: readonly File[] }): JSX.Element {
  const { say, language } = useApp();
  const own = sayIn("editions.workshop", language);
  const [tray, remove] = useTray(files);
  const held = tray?.held ?? [];
  const pictures = held.filter(({ picture }) => picture);
  const counted = own("pictures", { count: pictures.length });
  return (
    <Page title={say("ownEdition")} class="workshop">
      <h1>{say("ownEdition")}</h1>
      <div class="workshop-tray" data-filled={held.length > 0}>
        <p>{own(held.length > 0 ? "addMore" : "help")}</p>
        <div class="app-actions">
          <FileButton wants="edition" class={files.length === 0 ? "primary" : ""}>
            <Icon name="sheet" />
            {own("chooseFiles")}
          </FileButton>
          <FileButton wants="folder">{own("chooseFolder")}</FileButton>
        </div>
        {held.length === 0 ? (
          <p class="muted">{own("columns")}</p>
        ) : (
          <div class="app-actions workshop-files">
            {held
              .filter(({ picture }) => !picture)
              .map((file) => (
                <button
                  key={file.name}
                  type="button"
                  class="quiet"
                  aria-label={own("remove", { file: file.name })}
                  onClick={() => remove([file])}
                >
                  {file.name}
                  <Icon name="close" />
                </button>
              ))}
            {pictures.length > 0 && (
              <button
                type="button"
                class="quiet"
                aria-label={own("remove", { file: counted })}
                onClick={() => remove(pictures)}
              >
                {counted}
                <Icon name="close" />
              </button>
            )}
          </div>
        )}
      </div>
      <div class="workshop-findings" aria-live="polite">
        {tray ? <Arrivals tray={tray} /> : files.length > 0 && <p>{say("loading")}</p>}
        {held.length > 0 && <Check held={held} />}
      </div>
    </Page>
  );
}

/** What could not be taken of the latest files. */
function Arrivals({ tray: { arrived, fault } }: { tray: Tray }): JSX.Element {
  const { say, language } = useApp();
  const own = sayIn("editions.workshop", language);
  const { wanted, unread } = sortOut(arrived);
  const complaint =
    fault === "tooMany"
      ? own("tooManyFiles", { count: wanted.filter((file) => !isPicture(file)).length, max: MOST_FILES })
      : fault
        ? say(fault, { file: namesOf(wanted) })
        : arrived.length > 0 && wanted.length === 0 && own("noSheets");
  const names = unread.slice(0, MOST_FILES).join(", ") + (unread.length > MOST_FILES ? ", …" : "");
  return (
    <>
      {complaint && <p class="card problem">{complaint}</p>}
      <List
        kind="warnings"
        title={own("unread", { count: unread.length })}
        lines={names ? [own("unreadHelp", { names })] : []}
      />
    </>
  );
}

function Check({ held }: { held: readonly HeldFile[] }): JSX.Element {
  const { say } = useApp();
  const [host, setHost] = useState<Offering>();
  const reading = useLoaded(() => readFiles(held, host).catch(notLoaded), [held, host]);
  if (reading === "loading") return <p>{say("loading")}</p>;
  if (reading instanceof ReaderNotLoaded) return <p class="card problem">{say("notLoaded")}</p>;
  if (reading === "failed") return <p class="card problem">{say("unreadableFile", { file: namesOf(held) })}</p>;
  return (
    <>
      {reading.loneQuiz && <QuizHosts count={reading.loneQuiz.quiz.length} host={host} onPick={setHost} />}
      <Findings reading={reading} />
    </>
  );
}

function notLoaded(error: unknown): ReaderNotLoaded {
  if (error instanceof ReaderNotLoaded) return error;
  throw error;
}

function namesOf(files: readonly { name: string }[]): string {
  return files.map(({ name }) => name).join(", ");
}

function Findings({
  reading: { edition: read, problems, guessed = [], filled = [], loneQuiz },
}: {
  reading: Reading;
}): JSX.Element {
  const { language } = useApp();
  const own = sayIn("editions.workshop", language);
  const [edition, setEdition] = useState(read);
  const lines = (found: readonly Problem[]): string[] =>
    found.map((problem) =>
      problem.key === "cards-alone"
        ? own("cardsAlone", { file: problem.file ?? "" })
        : describeProblem(problem, language),
    );
  const errors = lines(problems.filter((problem) => isError(problem) && problem.key !== "quiz-alone"));
  const warnings = lines(problems.filter((problem) => !isError(problem)));
  return (
    <>
      {edition ? <Ready edition={edition} /> : !loneQuiz && <h2>{own("notReady")}</h2>}
      <List kind="errors" title={own("errors", { count: errors.length })} lines={errors} />
      <List kind="warnings" title={own("warnings", { count: warnings.length })} lines={warnings} />
      {edition && <Preview edition={edition} />}
      {edition && <Panels edition={edition} apply={setEdition} />}
      <List kind="filled" title={own("guessed")} lines={guessed.map((guess) => guessMessage(guess, language))} />
      <List kind="filled" title={own("filled")} lines={filled.map((filling) => fillingMessage(filling, language))} />
    </>
  );
}

function Panels({ edition, apply }: Pick<PanelProps, "edition" | "apply">): JSX.Element {
  const [{ settings }] = useMemo(() => offeringsOf(edition), [edition]);
  const shared = { edition, settings, apply, isStale: false, locked: { squares: [], settings: [] }, tint: () => {} };
  return (
    <>
      {BESIDE_BOARD.map((Panel, index) => (
        <Panel key={index} {...shared} />
      ))}
    </>
  );
}

function Ready({ edition }: { edition: Edition }): JSX.Element {
  const { say, language } = useApp();
  const play = (route: "new" | "online"): void => {
    ownEditions.write(edition.id, JSON.stringify(edition));
    location.hash = linkTo(route, offerFor(edition, true).offerings[0].key);
  };
  return (
    <div class="card workshop-ready" data-look={edition.dialogue}>
      <h2>{sayIn("editions.workshop", language)("ready", { game: inLanguage(edition.name, language) })}</h2>
      <div class="app-actions">
        <button type="button" class="primary" onClick={() => play("new")}>
          <Icon name="play" />
          {say("play")}
        </button>
        <button type="button" onClick={() => play("online")}>
          {say("online")}
        </button>
      </div>
    </div>
  );
}

/** Questions need no board of their own: the game that each bundled edition suggests first will do. */
const QUIZ_HOSTS = BUNDLED_OFFERS.flatMap(({ offerings }) => mainOfferings(offerings).slice(0, 1));

interface HostsProps {
  readonly count: number;
  readonly host: Offering | undefined;
  readonly onPick: (host: Offering) => void;
}

function QuizHosts({ count, host, onPick }: HostsProps): JSX.Element {
  const { language } = useApp();
  return (
    <section class="card workshop-list">
      <p>{sayIn("editions.workshop", language)("quizAlone", { count })}</p>
      <div class="app-actions">
        {QUIZ_HOSTS.map((each) => (
          <button key={each.key} type="button" aria-pressed={each === host} onClick={() => onPick(each)}>
            {inLanguage(each.name, language)}
          </button>
        ))}
      </div>
    </section>
  );
}

function List({ kind, title, lines }: { kind: string; title: string; lines: readonly string[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <section class="card workshop-list" data-kind={kind}>
      <h3>{title}</h3>
      <ul>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </section>
  );
}

/** The board before anyone has sat down, so that each square shows the sheet's own price. */
function Preview({ edition }: { edition: Edition }): JSX.Element {
  const { language } = useApp();
  const { settings } = edition;
  const board = layoutOf(edition);
  const state = makeState(board, settings, 0);
  const view = viewOf(board, settings, state);
  return (
    <div class="board-preview" data-look={edition.dialogue}>
      <div>
        <Board words={new Wording(edition, language)} view={view} />
      </div>
    </div>
  );
}

interface Tray {
  readonly held: readonly HeldFile[];
  /** The latest files to arrive, and what became of them. */
  readonly arrived: readonly File[];
  readonly fault?: "tooMany" | "unreadableFile" | "notLoaded";
}

/** It outlives the page, so that a look at the set-up screen loses no file. */
let latest = Promise.resolve<Tray>({ held: [], arrived: [] });

async function receive(tray: Tray, arrived: readonly File[]): Promise<Tray> {
  if (arrived === tray.arrived) return tray;
  const { held } = tray;
  const { wanted } = sortOut(arrived);
  if (wanted.length === 0) return { held, arrived };
  if (wanted.filter((file) => !isPicture(file)).length > MOST_FILES) return { held, arrived, fault: "tooMany" };
  try {
    return { held: await joinFiles(held, wanted), arrived };
  } catch (error) {
    return { held, arrived, fault: error instanceof ReaderNotLoaded ? "notLoaded" : "unreadableFile" };
  }
}

/** The files so far, once `arrived` has joined them, and a way to take some out. */
function useTray(arrived: readonly File[]): [Tray | undefined, (files: readonly HeldFile[]) => void] {
  const [shown, setShown] = useState<Tray>();
  const change = (step: (tray: Tray) => Tray | Promise<Tray>): void => {
    latest = latest.then(step);
    void latest.then(setShown);
  };
  useEffect(() => change((tray) => receive(tray, arrived)), [arrived]);
  const remove = (files: readonly HeldFile[]): void =>
    change((tray) => ({ ...tray, held: tray.held.filter((other) => !files.includes(other)) }));
  return [shown?.arrived === arrived ? shown : undefined, remove];
}
