import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Wording } from "../../present/wording.ts";
import { linkTo as linkToTable } from "../../protocol/messages.ts";
import { linkTo, useApp } from "../shell/context.ts";
import { Dialog, Switches } from "../shell/controls.tsx";
import { Icon } from "../shell/icon.tsx";
import { sharedServer } from "./addresses.ts";
import { LinkField } from "./invitation.tsx";
import { People } from "./people.tsx";
import { duration, isSeated, usePlace, useSay } from "./place.ts";
import { DownloadButton, LeaveButton } from "./requests.tsx";
import { SeedHash } from "./seed-hash.tsx";

/** Who is here, the link, the dice's seal, preferences and the ways out. */
export function TableMenu({ class: kind }: { class?: string }): JSX.Element {
  const app = useApp();
  const say = useSay();
  const { table } = usePlace();
  const { edition, room, pass, publicUrl, me, match } = table;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={kind} onClick={() => setOpen(true)}>
        <Icon name="people" />
        {say("table")}
      </button>
      {isOpen && (
        <Dialog title={say("atTable", { code: pass.code })} onClose={() => setOpen(false)}>
          <People words={new Wording(edition, app.language)} />
          <LinkField link={linkToTable(sharedServer(location.href, publicUrl), pass.code)} />
          {match && room.phase === "playing" && <SeedHash hash={match.game.seedHash} seed={null} />}
          {match && match.game.number > 1 && (
            <DownloadButton
              request={() => table.send({ type: "record", game: match.game.number - 1 })}
              label={say("downloadPrevious")}
            />
          )}
          <Switches />
          {isSeated(room, me) && <p class="muted">{say("stepOut", { grace: duration(say, room.graceSeconds) })}</p>}
          <div class="app-actions">
            <a class="button" href={linkTo()}>
              <Icon name="back" />
              {app.say("home")}
            </a>
            <LeaveButton />
          </div>
        </Dialog>
      )}
    </>
  );
}
