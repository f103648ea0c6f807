import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameRecord } from "../../table/record.ts";
import { useApp } from "../shell/context.ts";
import { Dialog } from "../shell/dialog.tsx";
import { Icon } from "../shell/icon.tsx";
import { linkTo } from "../shell/route.ts";
import { Switches } from "../shell/switches.tsx";
import { downloadGame } from "../storage/files.ts";

/** `game` gives the game as it stands when it is asked for. */
export function GameMenu({ game }: { game: () => GameRecord }): JSX.Element {
  const { say } = useApp();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="quiet icon-only"
        title={say("menu")}
        aria-label={say("menu")}
        onClick={() => setOpen(true)}
      >
        <Icon name="menu" />
      </button>
      {isOpen && (
        <Dialog title={say("menu")} onClose={() => setOpen(false)}>
          <Switches inFull />
          <p class="muted">
            {say("leaveHelp")} {say("terminalHelp")}
          </p>
          <div class="app-actions">
            <a class="button" href={linkTo()}>
              <Icon name="back" />
              {say("home")}
            </a>
            <DownloadButton game={game} />
          </div>
        </Dialog>
      )}
    </>
  );
}

export function DownloadButton({ game }: { game: () => GameRecord }): JSX.Element {
  const { say } = useApp();
  return (
    <button type="button" onClick={() => downloadGame(game())}>
      <Icon name="download" />
      {say("download")}
    </button>
  );
}
