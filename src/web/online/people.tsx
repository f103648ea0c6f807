import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Wording } from "../../present/wording.ts";
import { openSeats } from "../../protocol/member-actions.ts";
import { type Member, shownPresence } from "../../protocol/messages.ts";
import { Token } from "../game/pieces.tsx";
import { Icon } from "../shell/icon.tsx";
import { PersonMenu } from "./person-menu.tsx";
import { memberIn, usePlace, useSay } from "./place.ts";
import { SeatProblem, useAsking } from "./requests.tsx";

/** Who is at the table, with a place drawn for each of `freeSeats`. */
export function People({ words, freeSeats = 0 }: { words: Wording; freeSeats?: number }): JSX.Element {
  const { members } = usePlace().table.room;
  const say = useSay();
  const listOf = (role: Member["role"]): JSX.Element[] =>
    members
      .filter((one) => one.role === role)
      .map((one) => <Person key={one.id} words={words} member={one} hasFreeSeat={freeSeats > 0} />);
  const spectators = listOf("spectator");
  return (
    <>
      <ul class="online-people" tabIndex={-1} aria-label={say("players")} aria-live="polite" aria-relevant="additions">
        {listOf("player")}
        {Array.from({ length: freeSeats }, (_, index) => (
          <li key={`free${index}`} class="online-free" aria-hidden="true">
            {say("freeSeat")}
          </li>
        ))}
      </ul>
      {spectators.length > 0 && (
        <>
          <h3>{say("spectators")}</h3>
          <ul class="online-people" tabIndex={-1} aria-label={say("spectators")}>
            {spectators}
          </ul>
        </>
      )}
      <SeatTaker hasFreeSeat={freeSeats > 0} />
    </>
  );
}

function SeatTaker({ hasFreeSeat }: { hasFreeSeat: boolean }): JSX.Element | null {
  const { table } = usePlace();
  const { room, match, me, you } = table;
  const say = useSay();
  const { fault, ask } = useAsking();
  if (me?.role !== "spectator") return null;
  const seats = hasFreeSeat ? [undefined] : openSeats(room, match?.view.state, you);
  return (
    <>
      {seats.map((seat) => (
        <button key={seat} type="button" onClick={() => ask(() => table.send({ type: "take-seat", seat }))}>
          {seat === undefined ? say("join") : say("takeSeatOf", { name: memberIn(room, seat)?.name ?? "" })}
        </button>
      ))}
      <SeatProblem fault={fault} name={me.name} />
    </>
  );
}

function Person({ words, member, hasFreeSeat }: { words: Wording; member: Member; hasFreeSeat: boolean }): JSX.Element {
  const { table } = usePlace();
  const { room } = table;
  const say = useSay();
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    const element = row.current;
    const list = element?.parentElement;
    // A host who removes someone would otherwise lose the focus along with the row.
    return () => {
      if (element?.contains(document.activeElement)) queueMicrotask(() => list?.focus());
    };
  }, []);
  const { id, name, bot, role, presence, invited } = member;
  const seat = room.phase === "lobby" ? -1 : (room.game?.members.indexOf(id) ?? -1);
  const shown = shownPresence(member);
  const notes = [
    id === table.you && say("you"),
    id === (room.owner ?? room.host) ? say("host") : id === room.host && say("standInHost"),
    member.isMuted && say("muted"),
    bot && say("computer", { level: words.advice(`level.${bot}`) }),
    invited && say("invited"),
    shown !== "here" && say(`presence.${shown}`),
  ];
  const portrait = role === "spectator" ? <Icon name="eye" /> : <Icon name={bot ? "robot" : "person"} />;
  return (
    <li ref={row} data-presence={presence}>
      <span class="online-portrait">{seat >= 0 ? <Token seat={seat} /> : portrait}</span>
      <p>
        <b dir="auto">{name}</b> <small class="muted">{notes.filter(Boolean).join(" · ")}</small>
      </p>
      <PersonMenu member={member} hasFreeSeat={hasFreeSeat} />
    </li>
  );
}
