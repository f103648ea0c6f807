import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { withBots } from "../../match/names.ts";
import { RecordedGame, randomHex } from "../../match/recorded-game.ts";
import { offerFor } from "../set-up/offerings.ts";
import { withPerson } from "../set-up/players.tsx";
import { linkTo, useApp } from "../shell/context.ts";
import { Dialog, FileButton } from "../shell/controls.tsx";
import { useLoaded } from "../shell/hooks.ts";
import { Icon } from "../shell/icon.tsx";
import { download } from "../storage/files.ts";
import { gameStorage } from "../storage/stores.ts";
import { fileNameOf, workbook, zippedFolder } from "./downloads.ts";
import { textAt } from "./draft.ts";
import type { Work } from "./shelf.ts";
import { useWords } from "./words.ts";

/** A play-test that was left this early makes way for the next, so that they do not fill the browser's storage. */
const TEST_ROUNDS = 3;
const lastTests = new WeakMap<Work, string>();

interface PlayProps {
  readonly work: Work;
  /** As many as the verdict is for. */
  readonly players: number;
  readonly onRefused: () => void;
}

export function PlayButtons({ work, players, onRefused }: PlayProps): JSX.Element {
  const app = useApp();
  const { say } = useWords();
  const health = useLoaded(() => fetch("healthz", { cache: "no-store" }));
  const hasServer = typeof health === "object" && health.ok && health.headers.get("Content-Type")?.includes("json");
  const { edition } = work.reading;
  const [isOpen, setOpen] = useState(false);
  const [offering] = edition ? offerFor(edition, true).offerings : [];
  const playTest = (): void => {
    if (!edition || !offering) return onRefused();
    work.offer();
    const { settings } = offering;
    const bots = Array.from({ length: players - 1 }, () => "steady");
    const seats = withBots(withPerson(app.say, []), bots);
    const game = RecordedGame.open({ edition, settings, seats, seed: randomHex(16) });
    const last = gameStorage.find(lastTests.get(work) ?? "");
    if (last && "save" in last && last.save.game.snapshot.state.round <= TEST_ROUNDS) gameStorage.remove(last.id);
    const id = gameStorage.add(game.record());
    lastTests.set(work, id);
    location.hash = linkTo("game", id);
  };
  return (
    <>
      <button type="button" aria-disabled={!edition} onClick={() => (edition ? setOpen(true) : onRefused())}>
        <Icon name="people" />
        {say("withOthers")}
      </button>
      {isOpen && offering && (
        <Dialog title={say("withOthers")} onClose={() => setOpen(false)}>
          <a class="button" href={linkTo("new", offering.key)}>
            {say("onThisDevice")}
          </a>
          {hasServer ? (
            <>
              <a class="button" href={linkTo("online", offering.key)}>
                {app.say("online")}
              </a>
              <a class="button" href={linkTo("teach", "with", offering.key)}>
                {app.say("teach")}
              </a>
            </>
          ) : (
            <p class="muted">{say("noServer")}</p>
          )}
        </Dialog>
      )}
      <button type="button" class="primary" aria-disabled={!edition} onClick={playTest}>
        <Icon name="play" />
        {say("playTest")}
      </button>
    </>
  );
}

interface DownloadProps {
  readonly work: Work;
  readonly isBrief?: boolean;
  readonly onSaved?: () => void;
}

export function DownloadButton({ work, isBrief = false, onSaved }: DownloadProps): JSX.Element {
  const { say, language } = useWords();
  const [isOpen, setOpen] = useState(false);
  const name = fileNameOf(textAt(work.draft.manifest, ["name"], language));
  const save = (ending: "zip" | "xlsx"): void => {
    download(`${name}.${ending}`, (ending === "zip" ? zippedFolder(work.draft, name) : workbook(work.draft)).slice());
    work.noteDownload();
    onSaved?.();
    setOpen(false);
  };
  return (
    <>
      <button
        type="button"
        class={isBrief ? "quiet icon-only" : ""}
        title={say("files")}
        data-due={!work.isDownloaded}
        onClick={() => setOpen(true)}
      >
        <Icon name="download" />
        <span class={isBrief ? "visually-hidden" : ""}>{say("files")}</span>
      </button>
      {isOpen && (
        <Dialog title={say("files")} onClose={() => setOpen(false)}>
          <p class="muted">{say("downloadPrompt")}</p>
          <button type="button" class="primary" onClick={() => save("zip")}>
            {say("asZip")}
          </button>
          <button type="button" onClick={() => save("xlsx")}>
            {say("asWorkbook")}
          </button>
          {!isBrief && <FileButton wants="edition">{say("importOver")}</FileButton>}
        </Dialog>
      )}
    </>
  );
}
