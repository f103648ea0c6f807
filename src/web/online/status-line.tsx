import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../../protocol/connection.ts";
import { useRedraw } from "../shell/hooks.ts";
import { duration, memberIn, usePlace, useSay } from "./place.ts";

const NEWS_SHOWN_MS = 6000;
/** Enough to recognise it by. The table's menu has it all. */
const HASH_DIGITS = 16;

/** Why nothing is happening, and for a moment the dice's seal or the host's last round. It takes neither focus nor clicks. */
export function StatusLine({ isLatestShown }: { isLatestShown: boolean }): JSX.Element {
  const { status, room, match, isWaiting } = usePlace().table;
  const say = useSay();
  const awaited = room.phase === "playing" ? memberIn(room, match?.view.state.decision?.seat ?? -1) : undefined;
  const absence = room.paused
    ? say(room.isPaused ? "paused" : "allAway")
    : awaited?.presence === "away" && say("awaited", { name: awaited.name, grace: duration(say, room.graceSeconds) });
  const hash = room.phase === "playing" && match?.view.state.round === 1 ? match.game.seedHash : undefined;
  const seal = hash && say("sealed", { hash: hash.slice(0, HASH_DIGITS) });
  const news = room.phase === "playing" && match?.isFinishedByHost ? say("hostCallsLastRound") : seal;
  const [shownNews, setShownNews] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setShownNews(news), NEWS_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [news]);
  const fresh = news !== shownNews && news;
  const cutShort = match?.wasCutShort && say("cutShort");
  if (status !== "online" && status !== "gone") return <Line status={status} text={say(`status.${status}`)} />;
  const text = isWaiting ? say("status.waiting") : isLatestShown && (absence || fresh || cutShort);
  return <Line status={status} text={text} isNews={!isWaiting && !absence} />;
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
