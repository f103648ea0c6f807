import type { JSX } from "preact";
import type { Reply } from "../../online/protocol.ts";
import type { RemoteMatch } from "../../online/remote-match.ts";
import { Ending } from "../play/ending.tsx";
import { useApp } from "../shell/context.ts";
import { Icon } from "../shell/icon.tsx";
import { downloadGame } from "../storage/files.ts";
import { Problem, useAsking } from "./asking.tsx";
import { ChatButton } from "./chat.tsx";
import { hostName, usePlace } from "./place.ts";
import { Seal } from "./seal.tsx";
import { TableMenu } from "./table-menu.tsx";
import { useSay } from "./words.ts";

/** The end screen. `onDone` goes on to the lobby. */
export function Aftermath({ match, onDone }: { match: RemoteMatch; onDone: () => void }): JSX.Element {
  const app = useApp();
  const say = useSay();
  const { table, isHost } = usePlace();
  const { room } = table;
  const { fault, ask } = useAsking();
  const isCalled = room.phase === "lobby";
  const rematch = async (): Promise<Reply<"rematch">> => {
    const reply = await table.send({ type: "rematch" });
    if (reply.ok) onDone();
    return reply;
  };
  const download = async (): Promise<Reply<"record">> => {
    const reply = await match.record();
    if (reply.ok) downloadGame(reply.record);
    return reply;
  };
  return (
    <Ending history={match.history}>
      {(isHost || isCalled) && (
        <button type="button" class="primary" onClick={() => (isCalled ? onDone() : ask(rematch))}>
          {say(isCalled ? "toLobby" : "rematch")}
        </button>
      )}
      <button type="button" onClick={() => ask(download)}>
        <Icon name="download" />
        {app.say("download")}
      </button>
      <ChatButton />
      <TableMenu />
      <div class="online-aftermath">
        <Problem fault={fault} />
        <p role="status">{!isHost && say(isCalled ? "rematchCalled" : "hostRematches", { name: hostName(room) })}</p>
        <Seal hash={match.game.seedHash} seed={room.game?.seed ?? null} />
      </div>
    </Ending>
  );
}
