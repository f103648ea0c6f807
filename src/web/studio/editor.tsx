import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { offeringsOf } from "../../edition/model/edition.ts";
import { isError, type Problem } from "../../edition/model/problem.ts";
import { hasQuiz } from "../../engine/settings.ts";
import { linkTo, useApp } from "../shell/context.ts";
import { useRedraw, useReturnToTab, useWindowEvent } from "../shell/hooks.ts";
import { Icon } from "../shell/icon.tsx";
import { useTitle } from "../shell/page.tsx";
import { DownloadButton, PlayButtons } from "./actions.tsx";
import { type Editing, Suggestions } from "./cell.tsx";
import { FIRST_ROW, SHEETS, textAt, withText } from "./draft.ts";
import { withCell } from "./edits.ts";
import { isOfLook } from "./entry.tsx";
import { ExportButton } from "./export-button.tsx";
import { Grid } from "./grid.tsx";
import { LookForm } from "./look-form.tsx";
import { withSums } from "./open-sums.ts";
import { PlayerCount, playersFor } from "./player-count.tsx";
import { PrintButton } from "./print-button.tsx";
import { ProblemList, sheetOf } from "./problem-list.tsx";
import { RuleFields, RulesForm } from "./rules-form.tsx";
import { allWorks, type Work } from "./shelf.ts";
import { SquareForm } from "./square-form.tsx";
import { Stage } from "./stage.tsx";
import { TunePanel } from "./tune-panel.tsx";
import { usePictures } from "./use-pictures.ts";
import { useRemembered } from "./use-remembered.ts";
import { VerdictPanel } from "./verdict-panel.tsx";
import { useWords } from "./words.ts";

const TABS = ["square", ...SHEETS, "game", "rules", "balance"] as const;

interface View {
  readonly tab: (typeof TABS)[number];
  readonly square: number;
  readonly players?: number;
}

const VIEWS = new WeakMap<Work, View>();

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
  const [view, setView] = useRemembered(VIEWS, work, { tab: "square", square: 1 });
  const { tab } = view;
  const [tints, tint] = useState<readonly (string | undefined)[]>([]);
  const { draft, reading, playable: edition } = work;
  const square = Math.max(0, Math.min(view.square, draft.board.length - 1));
  const name = textAt(draft.manifest, ["name"], language);
  useTitle(name || say("title"));
  useLayoutEffect(() => {
    work.onChange = redraw;
    work.offer();
    return () => (work.onChange = undefined);
  }, []);
  // A copy has an address of its own.
  useEffect(() => history.replaceState(history.state, "", linkTo("studio", work.id)), [work.id]);
  useReturnToTab(() => void allWorks());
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

  const side = useRef<HTMLDivElement>(null);
  const [sought, seek] = useState<{ selector: string }>();
  useLayoutEffect(() => {
    const control = sought && side.current?.querySelector<HTMLElement>(sought.selector);
    control?.closest("details")?.setAttribute("open", "");
    control?.focus();
    if (control instanceof HTMLInputElement) control.select();
  }, [sought]);
  const focusCell = (at: number, heading: string): void =>
    seek({ selector: `[data-row="${at}"][data-heading="${CSS.escape(heading)}"]` });

  const problems = [...reading.problems, ...pictures.problems];
  const errors = problems.filter(isError);
  const sums = useMemo(() => withSums(draft.board), [draft.board]);
  const editing: Editing = {
    work,
    sums,
    pictures,
    problems,
    focusCell,
    problemAt: (sheet, at, heading) =>
      problems.find(({ file, row, column }) => file === `${sheet}.csv` && row === at + FIRST_ROW && column === heading),
  };
  const rules = useMemo(() => edition && { edition, settings: offeringsOf(edition)[0].settings }, [edition]);
  const panel = rules && { ...rules, isStale: !reading.edition };
  const players = useMemo(() => rules && playersFor(rules, view.players), [rules, view.players]);
  const playerCount = players && <PlayerCount {...players} choose={(count) => setView({ players: count })} />;
  const pick = (at: number): void => setView({ tab: "square", square: at });
  const rename = (at: number): void => {
    pick(at);
    focusCell(at, "Name");
  };
  const show = (problem: Problem): void => {
    const [sheet, at] = [sheetOf(problem), (problem.row ?? 0) - FIRST_ROW];
    if (sheet === "board" && at >= 0) pick(at);
    else setView({ tab: sheet ?? (isOfLook(draft, problem) ? "game" : "rules") });
    if (sheet && problem.column) focusCell(at, problem.column);
    else seek({ selector: "[aria-invalid=true]" });
  };
  const showError = (): void => errors[0] && show(errors[0]);
  const showBalance = (): void => {
    setView({ tab: "balance" });
    seek({ selector: "[name=minutes]" });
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
          {panel && <PrintButton {...panel} />}
          {panel && <ExportButton {...panel} />}
          <PlayButtons work={work} players={players?.count ?? 0} onRefused={showError} />
        </div>
      </header>
      <main data-wide={sheet !== undefined}>
        <Stage {...{ work, edition, tints, pick, rename }} chosen={tab === "square" ? square : undefined} />
        <div class="studio-side" ref={side}>
          {(work.state === "notKept" || work.isCopy) && (
            <p class="card problem" role="alert">
              {say(work.state === "notKept" ? "notKeptHelp" : "becameCopy")}
            </p>
          )}
          {work.isOfferRefused && work.state === "kept" && <p class="card problem">{say("notOffered")}</p>}
          <Suggestions board={draft.board} />
          <nav class="studio-tabs" aria-label={app.say("ownEdition")}>
            {TABS.map((each) => (
              <button
                key={each}
                type="button"
                class="quiet"
                aria-pressed={each === tab}
                onClick={() => setView({ tab: each })}
              >
                {say(`tab.${each}`)}
              </button>
            ))}
          </nav>
          <section class="card studio-form" hidden={tab === "balance" && edition !== undefined}>
            {!edition && (tab === "rules" || tab === "balance") && <p class="muted">{say("notYetPlayable")}</p>}
            {tab === "square" && <SquareForm editing={editing} at={square} choose={pick} />}
            {sheet && <Grid key={sheet} editing={editing} sheet={sheet} />}
            {tab === "quiz" && rules?.edition.quiz && (
              <>
                {!hasQuiz(rules.edition, rules.settings) && <p class="problem">{say("quizIdle")}</p>}
                <RuleFields editing={editing} edition={rules.edition} keys={["quiz", "quizRate"]} />
              </>
            )}
            {tab === "game" && <LookForm editing={editing} />}
            {tab === "rules" && edition && <RulesForm editing={editing} edition={edition} />}
          </section>
          {panel && players && (
            <TunePanel {...panel} {...{ work, playerCount }} players={players.count} isHidden={tab !== "balance"} />
          )}
          <ProblemList {...{ draft, problems, show }} />
          {panel && players && (
            <VerdictPanel
              {...panel}
              {...{ tint, showError }}
              players={players.count}
              playerCount={tab !== "balance" && playerCount}
              showBalance={tab === "balance" ? undefined : showBalance}
            />
          )}
          {!work.isDownloaded && work.past.length > 0 && <small class="muted">{say("downloadPrompt")}</small>}
        </div>
      </main>
    </div>
  );
}
