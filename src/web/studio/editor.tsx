import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { offeringsOf } from "../../edition/model/edition.ts";
import { isError, type Problem } from "../../edition/model/problem.ts";
import { describeProblem, problemMessage } from "../../present/problems.ts";
import { linkTo, useApp } from "../shell/context.ts";
import { useRedraw, useWindowEvent } from "../shell/hooks.ts";
import { Icon } from "../shell/icon.tsx";
import { useTitle } from "../shell/page.tsx";
import { DownloadButton, PlayButtons } from "./actions.tsx";
import { type Editing, Suggestions } from "./cell.tsx";
import { FIRST_ROW, LOCK, SHEETS, textAt, withText } from "./draft.ts";
import { withCell, withEdition } from "./edits.ts";
import { GameForm, RulesForm } from "./game-forms.tsx";
import { Grid } from "./grid.tsx";
import { withSums } from "./open-sums.ts";
import { ACTIONS, BESIDE_BOARD, type PanelProps } from "./panels.ts";
import { allWorks, type Work } from "./shelf.ts";
import { SquareForm } from "./square-form.tsx";
import { Stage } from "./stage.tsx";
import { usePictures } from "./use-pictures.ts";
import { useWords } from "./words.ts";

const TABS = ["square", ...SHEETS, "game", "rules"] as const;
const MOST_LISTED = 20;

interface Props {
  readonly work: Work;
  /** Pictures that have just been dropped or chosen. */
  readonly dropped: readonly File[] | undefined;
  readonly taken: () => void;
}

export function Editor({ work, dropped, taken }: Props): JSX.Element {
  const app = useApp();
  const { say, language } = useWords();
  const redraw = useRedraw();
  const [tab, setTab] = useState<(typeof TABS)[number]>("square");
  const [chosen, choose] = useState(1);
  const [tints, tint] = useState<readonly (string | undefined)[]>([]);
  const { draft, reading, playable: edition } = work;
  const square = Math.max(0, Math.min(chosen, draft.board.length - 1));
  const name = textAt(draft.manifest, ["name"], language);
  useTitle(name || say("title"));
  useLayoutEffect(() => {
    work.onChange = redraw;
    work.offer();
    return () => (work.onChange = undefined);
  }, []);
  // A copy has an address of its own.
  useEffect(() => history.replaceState(history.state, "", linkTo("studio", work.id)), [work.id]);
  useWindowEvent("focus", () => void allWorks());
  useWindowEvent("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
    if (document.querySelector("dialog[open]")) return;
    event.preventDefault();
    work.step(key === "y" || event.shiftKey ? "redo" : "undo");
  });

  const pictures = usePictures(work);
  useEffect(() => {
    if (!dropped) return;
    taken();
    pictures.add(dropped, (next, path, nth) =>
      square + nth < next.board.length ? withCell(next, "board", square + nth, "Picture", path) : next,
    );
  }, [dropped]);

  const problems = [...reading.problems, ...pictures.problems];
  const errors = problems.filter(isError);
  const sums = useMemo(() => withSums(draft.board), [draft.board]);
  const editing: Editing = {
    work,
    sums,
    pictures,
    problems,
    problemAt: (sheet, at, heading) =>
      problems.find(({ file, row, column }) => file === `${sheet}.csv` && row === at + FIRST_ROW && column === heading),
  };
  const locked = useMemo(
    () => ({ squares: draft.board.flatMap((row, at) => (row[LOCK] ? at : [])), settings: draft.lockedSettings }),
    [draft],
  );
  const settings = useMemo(() => edition && offeringsOf(edition)[0].settings, [edition]);
  const panel: PanelProps | undefined = edition &&
    settings && {
      edition,
      settings,
      locked,
      tint,
      isStale: !reading.edition,
      apply: (changed) => work.edit(withEdition(work.draft, edition, changed)),
    };
  const pick = (at: number): void => {
    choose(at);
    setTab("square");
  };
  const show = ({ file, row }: Problem): void => {
    const sheet = SHEETS.find((each) => file === `${each}.csv`);
    if (sheet === "board" && row) pick(row - FIRST_ROW);
    else setTab(sheet ?? "rules");
  };
  const stepButton = (way: "undo" | "redo"): JSX.Element => (
    <button
      type="button"
      class="quiet icon-only"
      title={say(way)}
      aria-label={say(way)}
      aria-disabled={(way === "undo" ? work.past : work.future).length === 0}
      onClick={() => work.step(way)}
    >
      <Icon name={way} />
    </button>
  );
  const sheet = SHEETS.find((each) => each === tab);
  return (
    <div class="app-page studio" data-look={edition?.dialogue}>
      <header class="studio-bar">
        <a class="button quiet" href={linkTo("studio")}>
          <Icon name="back" />
          {say("title")}
        </a>
        <h1>
          <span class="visually-hidden">{name || say("untitled")}</span>
          <input
            aria-label={say("gameName")}
            value={name}
            placeholder={say("untitled")}
            onInput={({ currentTarget }) => work.edit(withText(draft, ["name"], language, currentTarget.value), "name")}
          />
        </h1>
        {stepButton("undo")}
        {stepButton("redo")}
        <small class={work.state === "notKept" ? "problem" : "muted"} data-state={work.state}>
          {say(work.state)}
        </small>
        <div class="app-actions">
          <DownloadButton work={work} />
          {panel && ACTIONS.map((Action, at) => <Action key={at} {...panel} />)}
          <PlayButtons work={work} onRefused={() => errors[0] && show(errors[0])} />
        </div>
      </header>
      <main data-wide={sheet !== undefined}>
        <Stage {...{ work, edition, tints, pick }} chosen={tab === "square" ? square : undefined} />
        <div class="studio-side">
          {(work.state === "notKept" || work.isCopy) && (
            <p class="card problem" role="alert">
              {say(work.state === "notKept" ? "notKeptHelp" : "becameCopy")}
            </p>
          )}
          {work.isOfferRefused && work.state === "kept" && <p class="card problem">{say("notOffered")}</p>}
          <Suggestions board={draft.board} />
          <nav class="studio-tabs" aria-label={app.say("ownEdition")}>
            {TABS.map((each) => (
              <button key={each} type="button" class="quiet" aria-pressed={each === tab} onClick={() => setTab(each)}>
                {say(`tab.${each}`)}
              </button>
            ))}
          </nav>
          <section class="card studio-form">
            {tab === "square" && <SquareForm editing={editing} at={square} choose={choose} />}
            {sheet && <Grid key={sheet} editing={editing} sheet={sheet} />}
            {tab === "game" && <GameForm editing={editing} />}
            {tab === "rules" && edition && <RulesForm editing={editing} edition={edition} />}
          </section>
          {problems.length > 0 && (
            <details
              class="card studio-list"
              data-kind={errors.length > 0 ? "errors" : "warnings"}
              open={errors.length > 0}
            >
              <summary>
                {say(errors.length > 0 ? "errors" : "warnings", { count: errors.length || problems.length })}
              </summary>
              {(errors.length > 0 ? errors : problems).slice(0, MOST_LISTED).map((problem, at) => {
                const where = SHEETS.find((each) => problem.file === `${each}.csv`);
                const row = where && draft[where][(problem.row ?? 0) - FIRST_ROW];
                const label = row?.Name ?? row?.Text ?? row?.Question;
                return (
                  <button key={at} type="button" class="quiet" onClick={() => show(problem)}>
                    {label ? `${label}: ${problemMessage(problem, language)}` : describeProblem(problem, language)}
                  </button>
                );
              })}
            </details>
          )}
          {panel && BESIDE_BOARD.map((Panel, at) => <Panel key={at} {...panel} />)}
          {!work.isDownloaded && work.past.length > 0 && <small class="muted">{say("downloadPrompt")}</small>}
        </div>
      </main>
    </div>
  );
}
