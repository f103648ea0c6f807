import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../../protocol/connection.ts";
import { useRedraw } from "../shell/hooks.ts";
import { duration, hostName, memberIn, usePlace, useSay } from "./place.ts";

const NEWS_SHOWN_MS = 6000;
/** Enough to recognise it by. The table's menu has it all. */
const HASH_DIGITS = 16;

/** Why nothing is happening, and for a moment the dice's seal or what the host has changed. It takes neither focus nor clicks. */
export function StatusLine({ isLatestShown }: { isLatestShown: boolean }): JSX.Element {
  const { status, room, match, isWaiting, isHost } = usePlace().table;
  const say = useSay();
  const awaited = room.phase === "playing" ? memberIn(room, match?.view.state.decision?.seat ?? -1) : undefined;
  const isAwaited = awaited?.presence === "away" && !room.isPaused;
  const absence = room.isUnattended
    ? say("allAway")
    : isAwaited && say("awaited", { name: awaited.name, grace: duration(say, room.graceSeconds) });
  const hash = room.phase === "playing" && match?.view.state.round === 1 ? match.game.seedHash : undefined;
  const seal = hash && say("sealed", { hash: hash.slice(0, HASH_DIGITS) });
  const greeting = room.classTable ? say("atTable", { code: room.classTable }) : seal;
  const lastRound = say(room.classTable ? "teacherCallsLastRound" : "hostCallsLastRound");
  const news = room.phase === "playing" && match?.isFinishedByHost ? lastRound : greeting;
  const isNewsFresh = useIsFresh(news, undefined);
  const newHost = useIsFresh(room.host, room.host) && say("newHost", { name: hostName(room), isHost });
  const newChat = useIsFresh(room.isChatOff, room.isChatOff) && say(room.isChatOff ? "chatIsOff" : "chatIsOn");
  const fresh = newHost || newChat || (isNewsFresh && news);
  const cutShort = match?.wasCutShort && say("cutShort");
  if (status !== "online" && status !== "gone") return <Line status={status} text={say(`status.${status}`)} />;
  const text = isWaiting ? say("status.waiting") : isLatestShown && (absence || fresh || cutShort);
  return <Line status={status} text={text} isNews={!isWaiting && !absence} />;
}

/** Whether it has changed within the last few seconds. `known` is what is no news at first. */
function useIsFresh<Value>(value: Value, known: Value): boolean {
  const [told, setTold] = useState(known);
  useEffect(() => {
    const timer = setTimeout(() => setTold(value), NEWS_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return value !== told;
}

/** For a page that is not yet at a table. */
export function WaitingLine({ connection }: { connection: Connection }): JSX.Element {
  const say = useSay();
  const redraw = useRedraw();
  useEffect(() => connection.subscribe(redraw), [connection]);
  return <Line status="online" text={connection.isWaiting && say("status.waiting")} />;
}

interface LineProps {
  readonly status: string;
  readonly text: string | false | undefined;
  /** Whether play goes on meanwhile. */
  readonly isNews?: boolean;
}

function Line({ status, text, isNews = false }: LineProps): JSX.Element {
  return (
    <div class="online-status" role="status" data-status={status} data-news={isNews}>
      {text && <p>{text}</p>}
    </div>
  );
}
