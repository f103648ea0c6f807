// How pupils get in, and the teacher's list of those who have.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Lesson, Pupil } from "../../protocol/class-messages.ts";
import { addressOf } from "../../protocol/messages.ts";
import type { RemoteClass } from "../../protocol/remote-class.ts";
import { isLoopback } from "../online/addresses.ts";
import { QrCode } from "../online/invitation.tsx";
import { RenameForm } from "../online/person-menu.tsx";
import { useSay as useTableSay } from "../online/place.ts";
import { Problem } from "../online/requests.tsx";
import { Dialog } from "../shell/controls.tsx";
import { useOrders, useSay } from "./hooks.tsx";

export function Ticket({ code, server }: { code: string; server: string }): JSX.Element {
  const say = useTableSay();
  const link = addressOf(server, "class", code);
  return (
    <section class="class-ticket" aria-label={say("invite")}>
      <p>{say("scan", { address: server.replace(/^http:\/\/|\/$/g, "") })}</p>
      <b translate={false}>{code}</b>
      <QrCode text={link} label={say("qr", { link })} />
      {isLoopback(server) && <small>{say("onlyHere")}</small>}
    </section>
  );
}

interface Props {
  readonly remote: RemoteClass;
  readonly lesson: Lesson;
}

export function Pupils({ remote, lesson }: Props): JSX.Element {
  const [say, sayOfTable] = [useSay(), useTableSay()];
  const [chosenId, choose] = useState<number>();
  const { pupils } = lesson;
  const chosen = pupils.find(({ id }) => id === chosenId);
  const numbers = [...new Set(pupils.map(({ table }) => table))].toSorted((a, b) => (a ?? 0) - (b ?? 0));
  return (
    <div class="class-pupils">
      <p class="muted">{say(pupils.length === 0 ? "nobodyYet" : "pupilsHelp")}</p>
      {numbers.map((number) => (
        <div key={number}>
          {number !== null && <b>{say("table", { number })}</b>}
          {pupils
            .filter(({ table }) => table === number)
            .map(({ id, name, isUnclaimed, isMuted }) => (
              <button key={id} type="button" dir="auto" onClick={() => choose(id)}>
                {name} {isUnclaimed && <small class="muted">{say("noDevice")}</small>}{" "}
                {isMuted && <small class="muted">{sayOfTable("muted")}</small>}
              </button>
            ))}
        </div>
      ))}
      {chosen && <PupilDialog {...{ remote, lesson }} pupil={chosen} onClose={() => choose(undefined)} />}
    </div>
  );
}

function PupilDialog({ remote, lesson, pupil, onClose }: Props & { pupil: Pupil; onClose: () => void }): JSX.Element {
  const [say, sayOfTable] = [useSay(), useTableSay()];
  const { order, fault } = useOrders(remote);
  const [isRenaming, setRenaming] = useState(false);
  const { pupils, tableSize, tableCount, isChatOff } = lesson;
  const { id, name, isMuted } = pupil;
  if (isRenaming)
    return (
      <Dialog title={name} onClose={onClose}>
        <RenameForm
          {...{ name, fault }}
          faultText={fault?.error === "name" && fault.fault === "taken" ? say("nameInUse") : undefined}
          onRename={(typed) => order({ type: "class-rename", pupil: id, name: typed }, onClose)}
        />
      </Dialog>
    );
  const highest = Math.max(Math.ceil(pupils.length / tableSize), ...pupils.map(({ table }) => (table ?? 0) + 1));
  const tables = [null, ...Array.from({ length: highest }, (_, index) => index + 1)];
  return (
    <Dialog title={name} onClose={onClose}>
      {tableCount === 0 && (
        <div class="app-actions">
          {tables.map((table) => (
            <button
              key={table}
              type="button"
              aria-pressed={table === pupil.table}
              onClick={() => order({ type: "class-seat", pupil: id, table }, onClose)}
            >
              {table === null ? say("anyTable") : say("table", { number: table })}
            </button>
          ))}
        </div>
      )}
      <Problem fault={fault} />
      <button type="button" onClick={() => setRenaming(true)}>
        {sayOfTable("rename")}
      </button>
      {(isMuted || !isChatOff) && (
        <button type="button" onClick={() => order({ type: "class-mute", pupil: id, isMuted: !isMuted }, onClose)}>
          {sayOfTable(isMuted ? "unmute" : "mute")}
        </button>
      )}
      <p class="muted">{say(pupil.isUnclaimed ? "released" : "releaseHelp", { name })}</p>
      {!pupil.isUnclaimed && (
        <button type="button" onClick={() => order({ type: "class-release", pupils: [id] })}>
          {say("release")}
        </button>
      )}
      <p class="muted">{say(tableCount > 0 && pupil.table !== null ? "removeInPlayHelp" : "removeEarlyHelp")}</p>
      <button type="button" class="danger" onClick={() => order({ type: "class-remove", pupil: id }, onClose)}>
        {say("remove", { name })}
      </button>
    </Dialog>
  );
}
