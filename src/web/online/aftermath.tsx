import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { RemoteMatch } from "../../online/remote-match.ts";
import { Ending } from "../play/ending.tsx";
import { useApp } from "../shell/context.ts";
import { Problem, useAsking } from "./asking.tsx";
import { ChatButton } from "./chat.tsx";
import { DownloadButton } from "./download.tsx";
import { hostName, usePlace } from "./place.ts";
import { Seal } from "./seal.tsx";
import { TableMenu } from "./table-menu.tsx";
import { useSay } from "./words.ts";

/** The end screen. `onDone` goes on to the lobby, or to the game that has begun since. */
export function Aftermath({ match, onDone }: { match: RemoteMatch; onDone: () => void }): JSX.Element {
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
    const name = hostName(room);
    if (!isLatest) return { label: say("watchRematch"), go: onDone, news: say("rematchBegun") };
    if (me?.invited) return { label: say("joinRematch"), go: () => agree("take-seat"), news: say("rematchCalled") };
    if (room.phase === "lobby") return { label: say("toLobby"), go: onDone };
    return isHost ? { label: say("rematch"), go: () => agree("rematch") } : { news: say("hostRematches", { name }) };
  };
  const { label, go, news } = onward();
  return (
    <Ending history={match.history}>
      {go && (
        <button type="button" class="primary" onClick={go}>
          {label}
        </button>
      )}
      <DownloadButton request={() => match.record()} label={app.say("download")} />
      <ChatButton />
      <TableMenu />
      <div class="online-aftermath">
        <Problem fault={fault} />
        <p role="status">{news}</p>
        {seed.current !== null && <Seal hash={match.game.seedHash} seed={seed.current} />}
      </div>
    </Ending>
  );
}
