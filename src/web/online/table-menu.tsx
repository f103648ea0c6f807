import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Finish } from "../../engine/actions.ts";
import { Wording } from "../../present/wording.ts";
import { linkTo as linkToTable } from "../../protocol/messages.ts";
import { FinishButton, HandOverButton } from "../play/leaving.tsx";
import { linkTo, useApp } from "../shell/context.ts";
import { Dialog, Switches } from "../shell/controls.tsx";
import { Icon } from "../shell/icon.tsx";
import { sharedServer } from "./addresses.ts";
import { LinkField } from "./invitation.tsx";
import { People } from "./people.tsx";
import { duration, isSeated, usePlace, useSay } from "./place.ts";
import { DownloadButton, LeaveButton, Problem, useAsking } from "./requests.tsx";
import { SeedHash } from "./seed-hash.tsx";
import { TableSwitches } from "./table-switches.tsx";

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
        <Dialog title={say("atTable", { code: room.classTable ?? pass.code })} onClose={() => setOpen(false)}>
          <People words={new Wording(edition, app.language)} />
          {!room.classTable && <LinkField link={linkToTable(sharedServer(location.href, publicUrl), pass.code)} />}
          <TableSwitches />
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
            {!room.classTable && <LeaveButton />}
          </div>
          {room.phase === "playing" && !room.classTable && <WaysToStop onDone={() => setOpen(false)} />}
        </Dialog>
      )}
    </>
  );
}

/** The host can finish the game, and a player can hand their seat to a computer. */
function WaysToStop({ onDone }: { onDone: () => void }): JSX.Element | null {
  const { language } = useApp();
  const { table, isHost } = usePlace();
  const { fault, ask } = useAsking();
  const { edition, match, me } = table;
  if (!match || !me) return null;
  const words = new Wording(edition, language);
  const isIn = match.view.state.players.some(({ out }, seat) => !out && match.controls(seat));
  const send = (type: Finish | "hand-over"): void =>
    ask(async () => {
      const reply = await table.send({ type });
      if (reply.ok) onDone();
      return reply;
    });
  return (
    <div class="app-actions">
      {isHost && (
        <FinishButton words={words} view={match.view} finish={send}>
          <Problem fault={fault} />
        </FinishButton>
      )}
      {isIn && (
        <HandOverButton words={words} name={me.name} handOver={() => send("hand-over")}>
          <Problem fault={fault} />
        </HandOverButton>
      )}
    </div>
  );
}
