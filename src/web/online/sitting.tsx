import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Connection } from "../../online/connection.ts";
import { RemoteTable } from "../../online/remote-table.ts";
import { useRedraw } from "../shell/hooks.ts";
import { Notice } from "../shell/notice.tsx";
import { linkTo } from "../shell/route.ts";
import { Aftermath } from "./aftermath.tsx";
import { useConversation } from "./chat.tsx";
import { Game } from "./game.tsx";
import { Lobby } from "./lobby.tsx";
import { type HeldPass, passes } from "./passes.ts";
import { isSeated, type Place, PlaceContext } from "./place.ts";
import { Gone, Unreached, useReached } from "./reaching.tsx";
import { StatusLine } from "./status-line.tsx";
import { useSay } from "./words.ts";

/** A table, from the place that `pass` holds. */
export function Sitting({ pass }: { pass: HeldPass }): JSX.Element {
  const say = useSay();
  const [isUnkept, setUnkept] = useState(() => passes.hold(pass) !== undefined);
  const reached = useReached<RemoteTable>((connection) => RemoteTable.enter(connection, pass));
  const isVoid = "error" in reached && (reached.error === "no-pass" || reached.error === "no-such-table");
  useEffect(() => (isVoid ? passes.forget(pass) : undefined), [isVoid]);
  if ("error" in reached) return <Unreached why={reached} />;
  return (
    <>
      <Seated table={reached.value} connection={reached.connection} />
      {isUnkept && <Notice text={say("unkept")} onClose={() => setUnkept(false)} />}
    </>
  );
}

function Seated({ table, connection }: { table: RemoteTable; connection: Connection }): JSX.Element {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    table.subscribe(redraw);
    // A phone that wakes may hold a dead connection, and only using it shows that.
    const probe = (): void => void (document.hidden || table.send({ type: "peek", code: table.pass.code }));
    document.addEventListener("visibilitychange", probe);
    return () => {
      document.removeEventListener("visibilitychange", probe);
      table.close();
    };
  }, []);
  const conversation = useConversation(table);
  const isGone = table.status === "gone";
  useEffect(() => (isGone && !connection.isOutdated ? passes.forget(table.pass) : undefined), [isGone]);
  if (isGone) return connection.isOutdated ? <Unreached why={{ error: "version" }} /> : <Gone />;

  const leave: Place["leave"] = async () => {
    const wasSeated = isSeated(table.room, table.me);
    const keepsPlace = table.room.phase === "playing" && table.me?.role === "player";
    const reply = await table.send({ type: "leave" });
    // Someone who gives up a seat stays to watch, and can come back for the result.
    if (reply.ok && !keepsPlace) passes.forget(table.pass);
    if (reply.ok && !wasSeated) location.replace(linkTo());
    return reply;
  };
  return (
    <PlaceContext.Provider value={{ table, conversation, isHost: table.room.host === table.you, leave }}>
      <Stage table={table} />
    </PlaceContext.Provider>
  );
}

/** Each person sees a game out at their own pace, even if a rematch has been called, or has begun without them. */
function Stage({ table }: { table: RemoteTable }): JSX.Element {
  const { room, me, match: latest } = table;
  const [watched, setWatched] = useState(room.phase === "playing" ? undefined : latest);
  const [reviewed, setReviewed] = useState(room.phase === "lobby" && !me?.invited ? latest : undefined);
  const shown = useRef(latest);
  const last = shown.current;
  const isUnread = last?.view.state.result && last !== reviewed && latest?.game.number === last.game.number + 1;
  const match = isUnread && me?.role === "spectator" ? last : latest;
  shown.current = match;
  const screen = (): JSX.Element => {
    if (!match || (reviewed === match && room.phase === "lobby"))
      return <Lobby onResult={() => setReviewed(undefined)} />;
    if (watched === match) return <Aftermath match={match} onDone={() => setReviewed(match)} />;
    return <Game key={match.game.number} match={match} onOver={() => setWatched(match)} />;
  };
  return (
    <>
      {screen()}
      <StatusLine isLatestShown={match === latest} />
    </>
  );
}
