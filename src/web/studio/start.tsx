import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { inLanguage } from "../../edition/model/edition.ts";
import { LIMITS } from "../../edition/model/limits.ts";
import { isTeamGame } from "../../engine/goal.ts";
import { hasQuiz } from "../../engine/settings.ts";
import { dateAndTime } from "../../i18n/say.ts";
import { BoardPreview } from "../home/board-preview.tsx";
import { linkTo, useApp } from "../shell/context.ts";
import { FileButton, Notice, RemoveButton } from "../shell/controls.tsx";
import { useRedraw, useReturnToTab } from "../shell/hooks.ts";
import { Icon } from "../shell/icon.tsx";
import { Page } from "../shell/page.tsx";
import { DownloadButton } from "./actions.tsx";
import { type Draft, textAt, withText } from "./draft.ts";
import { addWork, allWorks, openWorks, type Work } from "./shelf.ts";
import { draftFrom, draftOfNames, namesIn, templates } from "./templates.ts";
import { useWords } from "./words.ts";

const NAMES = { min: 4, max: 120 };

export function Start(): JSX.Element {
  const app = useApp();
  const { say, language } = useWords();
  const examples = useMemo(templates, []);
  const [typed, setTyped] = useState("");
  const [isRefused, setRefused] = useState(false);
  const works = openWorks();
  const redraw = useRedraw();
  const [removed, setRemoved] = useState<{ game: string; restore: () => Promise<void> }>();
  const isBusy = useRef(false);
  const nameOf = (work: Work): string => textAt(work.draft.manifest, ["name"], language) || say("untitled");
  useReturnToTab(() => void allWorks().then(redraw));
  const changed = (gone: typeof removed): void => {
    setRemoved(gone);
    redraw();
  };
  const open = async (draft: Draft | Promise<Draft>): Promise<void> => {
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      location.hash = linkTo("studio", (await addWork(await draft)).id);
    } finally {
      isBusy.current = false;
    }
  };
  const fromNames = (event: Event): void => {
    event.preventDefault();
    const names = namesIn(typed);
    const fits = names.length >= NAMES.min && names.length <= NAMES.max;
    const draft = fits && draftOfNames(say("untitled"), names, language);
    if (draft) void open(draft);
    else setRefused(true);
  };
  return (
    <Page title={say("title")} class="studio-start">
      <div class="studio-heading">
        <h1>{say("title")}</h1>
        <p class="muted">{say("intro")}</p>
      </div>
      {removed && (
        <Notice text={say("removedGame", { game: removed.game })} onClose={() => setRemoved(undefined)}>
          <button type="button" onClick={() => void removed.restore().then(() => changed(undefined))}>
            {say("undo")}
          </button>
        </Notice>
      )}
      {works.length > 0 && <h2>{say("yours")}</h2>}
      {works.some(({ isDownloaded }) => !isDownloaded) && <p class="muted">{say("downloadPrompt")}</p>}
      <div class="studio-shelf" hidden={works.length === 0}>
        {works.map((work) => {
          const game = nameOf(work);
          const copy = withText(work.draft, ["name"], language, say("copyOf", { game }).slice(0, LIMITS.name));
          return (
            <article key={work.id} class="card">
              {work.playable && <BoardPreview edition={work.playable} />}
              <a href={linkTo("studio", work.id)}>{game}</a>
              {work.changedAt > 0 && (
                <small class={work.state === "notKept" ? "problem" : "muted"}>
                  {work.state === "notKept"
                    ? say("notKept")
                    : dateAndTime(new Date(work.changedAt).toISOString(), language)}
                </small>
              )}
              <div class="app-actions">
                <button
                  type="button"
                  class="quiet icon-only"
                  title={say("duplicate")}
                  aria-label={app.say("about", { action: say("duplicate"), game })}
                  onClick={({ detail }) => detail < 2 && void addWork(copy).then(() => changed(undefined))}
                >
                  <Icon name="copy" />
                </button>
                <DownloadButton work={work} isBrief onSaved={redraw} />
                <RemoveButton
                  game={game}
                  remove={() => void work.remove().then((restore) => changed({ game, restore }))}
                />
              </div>
            </article>
          );
        })}
      </div>
      <h2>{say("fromTemplate")}</h2>
      <div class="studio-shelf">
        {examples.map((template) => (
          <article key={template.key} class="card">
            <BoardPreview edition={template.edition} />
            <button type="button" onClick={() => void open(draftFrom(template, language))}>
              {inLanguage(template.name, language)}
            </button>
            <small class="muted">
              {say("template", {
                count: template.edition.squares.length,
                kind: isTeamGame(template.settings)
                  ? "team"
                  : hasQuiz(template.edition, template.settings)
                    ? "quiz"
                    : "",
              })}
            </small>
          </article>
        ))}
      </div>
      <div class="studio-ways">
        <form class="card" onSubmit={fromNames}>
          <h2>{say("fromNames")}</h2>
          <label for="studio-names" class={isRefused ? "problem" : "muted"} aria-live="polite">
            {isRefused ? say("badNames", { ...NAMES, letters: LIMITS.name }) : say("namesHelp")}
          </label>
          <textarea
            id="studio-names"
            rows={4}
            value={typed}
            placeholder={say("namesExample").replaceAll(", ", "\n")}
            aria-invalid={isRefused}
            onInput={({ currentTarget }) => {
              setTyped(currentTarget.value);
              setRefused(false);
            }}
          />
          <button type="submit" class="primary">
            {say("makeBoard")}
          </button>
        </form>
        <section class="card">
          <h2>{say("fromSheet")}</h2>
          <p class="muted">{say("help")}</p>
          <p class="muted">{say("columns")}</p>
          <div class="app-actions">
            <FileButton wants="edition">
              <Icon name="sheet" />
              {say("chooseFiles")}
            </FileButton>
            <FileButton wants="folder">{say("chooseFolder")}</FileButton>
          </div>
        </section>
      </div>
    </Page>
  );
}
