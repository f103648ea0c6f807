import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameRecord } from "../../match/record.ts";
import { Wording } from "../../present/wording.ts";
import type { Connection } from "../../protocol/connection.ts";
import { shownPresence } from "../../protocol/messages.ts";
import type { RemoteMatch } from "../../protocol/remote-match.ts";
import { RemoteTable } from "../../protocol/remote-table.ts";
import { GameScreen } from "../game/game-screen.tsx";
import { Ending } from "../play/ending.tsx";
import { StallNotice } from "../play/stall-notice.tsx";
import { linkTo, useApp, useEditionLanguage } from "../shell/context.ts";
import { Notice } from "../shell/controls.tsx";
import { useRedraw, useWindowEvent } from "../shell/hooks.ts";
import { useTitle } from "../shell/page.tsx";
import { hintFor } from "../thinking/hint.ts";
import { ChatButton, ChatPanel, useConversation } from "./chat.tsx";
import { Gone, Unreached, useReached } from "./connecting.tsx";
import { Lobby } from "./lobby.tsx";
import { type HeldPass, passes } from "./passes.ts";
import { hostName, isSeated, memberIn, type Place, PlaceContext, usePlace, useSay } from "./place.ts";
import { DownloadButton, Problem, useAsking } from "./requests.tsx";
import { SeedHash } from "./seed-hash.tsx";
import { StatusLine } from "./status-line.tsx";
import { TableMenu } from "./table-menu.tsx";

/** A table, from the place that `pass` holds. */
export function TableScreen({ pass }: { pass: HeldPass }): JSX.Element {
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

export function Seated({ table, connection }: { table: RemoteTable; connection: Connection }): JSX.Element {
  const redraw = useRedraw();
  useEditionLanguage(table.edition);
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
  if (isGone) return connection.isOutdated ? <Unreached why={{ error: "version" }} /> : <Gone why={table.whyGone} />;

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
    <PlaceContext.Provider value={{ table, conversation, isHost: table.isHost, leave }}>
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
    if (watched === match) return <AfterGame match={match} onDone={() => setReviewed(match)} />;
    return <Game key={match.game.number} match={match} onOver={() => setWatched(match)} />;
  };
  return (
    <>
      {screen()}
      <StatusLine isLatestShown={match === latest} />
    </>
  );
}

/** Where the chat fits below the question without crowding it. */
const ROOMY = "(min-aspect-ratio: 1.1501) and (min-height: 56rem)";

export function Game({ match, onOver }: { match: RemoteMatch; onOver: () => void }): JSX.Element {
  const { language, sound, speed } = useApp();
  const say = useSay();
  const { edition, room, pass } = usePlace().table;
  const { seats } = match.game;
  const place = say("atTable", { code: room.classTable ?? pass.code });
  useTitle(match.controls(match.view.state.decision?.seat ?? -1) ? `● ${say("yourTurn")} · ${place}` : place);
  useWindowEvent("resize", useRedraw());
  const isRoomy = matchMedia(ROOMY).matches;
  const isAlone = seats.filter(({ bot }) => bot === null).length === 1;
  const absence =
    (form: "presence" | "presenceTag") =>
    (seat: number): string | undefined => {
      const presence = shownPresence(memberIn(room, seat));
      return presence === "here" ? undefined : say(`${form}.${presence}`);
    };
  return (
    <GameScreen
      match={match}
      language={language}
      sound={sound}
      speed={speed}
      hint={isAlone ? () => hintFor(new Wording(edition, language, seats), match.view) : undefined}
      menu={
        <>
          {!isRoomy && !room.isChatOff && <ChatButton class="quiet table-look-up" />}
          <TableMenu class="quiet table-look-up" />
          <StallNotice match={match} />
        </>
      }
      aside={isRoomy && !room.isChatOff && <ChatPanel />}
      seatNote={absence("presence")}
      seatTag={absence("presenceTag")}
      onOver={onOver}
    />
  );
}

/** The end screen. `onDone` goes on to the lobby, or to the game that has begun since. */
function AfterGame({ match, onDone }: { match: RemoteMatch; onDone: () => void }): JSX.Element {
  const app = useApp();
  const say = useSay();
  const { table, isHost } = usePlace();
  const { room, me } = table;
  const { fault, ask } = useAsking();
  const isLatest = match === table.match;
  const seed = useRef<string | null>(null);
  if (isLatest) seed.current = room.game?.seed ?? null;
  const agree = (type: "rematch" | "take-seat"): void =>
    ask(async () => {
      const reply = await table.send({ type });
      if (reply.ok) onDone();
      return reply;
    });
  const onward = (): { label?: string; go?: () => void; news?: string } => {
    if (room.classTable) return {};
    const name = hostName(room);
    if (!isLatest) return { label: say("watchRematch"), go: onDone, news: say("rematchBegun") };
    if (me?.invited) return { label: say("joinRematch"), go: () => agree("take-seat"), news: say("rematchCalled") };
    if (room.phase === "lobby") return { label: say("toLobby"), go: onDone };
    return isHost ? { label: say("rematch"), go: () => agree("rematch") } : { news: say("hostRematches", { name }) };
  };
  const { label, go, news } = onward();
  const record = async (): Promise<GameRecord> => {
    const reply = await match.record();
    if (!reply.ok) throw new Error(reply.error);
    return reply.record;
  };
  return (
    <Ending history={match.history} record={record}>
      {go && (
        <button type="button" class="primary" onClick={go}>
          {label}
        </button>
      )}
      <DownloadButton request={() => match.record()} label={app.say("download")} />
      {!room.isChatOff && <ChatButton />}
      <TableMenu />
      <div class="online-after">
        <Problem fault={fault} />
        {match.isFinishedByHost && !room.classTable && <p>{say("hostFinished")}</p>}
        <p role="status">{news}</p>
        {seed.current !== null && <SeedHash hash={match.game.seedHash} seed={seed.current} />}
      </div>
    </Ending>
  );
}
