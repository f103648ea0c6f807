import type { JSX } from "preact";
import { type Edition, inLanguage } from "../../edition/edition.ts";
import { isError, type Problem } from "../../edition/problem.ts";
import type { Reading } from "../../edition/read-edition.ts";
import { workshop as danish } from "../../text/da/workshop.ts";
import { workshop as english } from "../../text/en/workshop.ts";
import { describeProblem, fillingMessage } from "../../text/problems.ts";
import { makeSay } from "../../text/say.ts";
import { Showpiece } from "../home/showpiece.tsx";
import { boxOf } from "../set-up/offerings.ts";
import { useApp } from "../shell/context.ts";
import { FileButton } from "../shell/file-button.tsx";
import { useLoaded } from "../shell/hooks.ts";
import { Icon } from "../shell/icon.tsx";
import { Page } from "../shell/page.tsx";
import { linkTo } from "../shell/route.ts";
import { ownEditions } from "../storage/stores.ts";
import { editionFilesAmong, MOST_FILES, readFiles } from "./read-files.ts";
import "./workshop.css";

const SAY = { en: makeSay(english, "en"), da: makeSay(danish, "da") };

/** Checks an edition of one's own, and leads on to playing it. */
export function Workshop({ files }: { files: readonly File[] }): JSX.Element {
  const { say, language } = useApp();
  const own = SAY[language];
  const wanted = editionFilesAmong(files);
  return (
    <Page title={say("ownEdition")} class="workshop">
      <h1>{say("ownEdition")}</h1>
      <div class="workshop-tray">
        <p>{own("help")}</p>
        <div class="app-actions">
          <FileButton wants="edition" class={files.length === 0 ? "primary" : ""}>
            <Icon name="sheet" />
            {own("chooseFiles")}
          </FileButton>
          <FileButton wants="folder">{own("chooseFolder")}</FileButton>
        </div>
        <p class="muted">{own("columns")}</p>
      </div>
      <div class="workshop-findings" aria-live="polite">
        {wanted.length > MOST_FILES ? (
          <p class="card problem">{own("tooManyFiles", { count: wanted.length, max: MOST_FILES })}</p>
        ) : wanted.length > 0 ? (
          <Check files={files} />
        ) : (
          files.length > 0 && <p class="card problem">{own("noSheets")}</p>
        )}
      </div>
    </Page>
  );
}

function Check({ files }: { files: readonly File[] }): JSX.Element {
  const { say } = useApp();
  const reading = useLoaded(() => readFiles(editionFilesAmong(files)), [files]);
  if (reading === "loading") return <p>{say("loading")}</p>;
  if (reading !== "failed") return <Findings reading={reading} />;
  const names = editionFilesAmong(files).map(({ name }) => name);
  return <p class="card problem">{say("unreadableFile", { file: names.join(", ") })}</p>;
}

function Findings({ reading: { edition, problems, filled = [] } }: { reading: Reading }): JSX.Element {
  const { language } = useApp();
  const own = SAY[language];
  const lines = (found: readonly Problem[]): string[] => found.map((problem) => describeProblem(problem, language));
  const errors = lines(problems.filter(isError));
  const warnings = lines(problems.filter((problem) => !isError(problem)));
  return (
    <>
      {edition ? <Ready edition={edition} /> : <h2>{own("notReady")}</h2>}
      <List kind="errors" title={own("errors", { count: errors.length })} lines={errors} />
      <List kind="warnings" title={own("warnings", { count: warnings.length })} lines={warnings} />
      <List kind="filled" title={own("filled")} lines={filled.map((filling) => fillingMessage(filling, language))} />
    </>
  );
}

function Ready({ edition }: { edition: Edition }): JSX.Element {
  const { say, language } = useApp();
  const play = (route: "new" | "online"): void => {
    ownEditions.write(edition.id, JSON.stringify(edition));
    location.hash = linkTo(route, boxOf(edition, true).offerings[0].key);
  };
  return (
    <div class="card workshop-ready" data-look={edition.dialogue}>
      <Showpiece edition={edition} />
      <div>
        <h2>{SAY[language]("ready", { game: inLanguage(edition.name, language) })}</h2>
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
    </div>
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
