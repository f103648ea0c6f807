import type { JSX } from "preact";
import type { RemoteMatch } from "../../online/remote-match.ts";
import { Wording } from "../../text/wording.ts";
import { GameScreen } from "../game/game-screen.tsx";
import { useApp } from "../shell/context.ts";
import { useRedraw, useWindowEvent } from "../shell/hooks.ts";
import { useTitle } from "../shell/page.tsx";
import { hintFor } from "../thinking/brain.ts";
import { ChatButton, ChatPanel } from "./chat.tsx";
import { memberIn, usePlace } from "./place.ts";
import { TableMenu } from "./table-menu.tsx";
import { useSay } from "./words.ts";

/** Where the chat fits below the question without crowding it. */
const ROOMY = "(min-aspect-ratio: 1.1501) and (min-height: 56rem)";

export function Game({ match, onOver }: { match: RemoteMatch; onOver: () => void }): JSX.Element {
  const { language, sound } = useApp();
  const say = useSay();
  const { edition, room, pass } = usePlace().table;
  const { seats } = match.game;
  useTitle(say("atTable", { code: pass.code }));
  useWindowEvent("resize", useRedraw());
  const isRoomy = matchMedia(ROOMY).matches;
  const isAlone = seats.filter(({ bot }) => bot === null).length === 1;
  const seatNote = (seat: number): string | undefined => {
    const presence = memberIn(room, seat)?.presence ?? "left";
    return presence === "here" ? undefined : say(`presence.${presence}`);
  };
  return (
    <GameScreen
      match={match}
      language={language}
      sound={sound}
      hint={isAlone ? () => hintFor(new Wording(edition, language, seats), match.view) : undefined}
      menu={
        <>
          {!isRoomy && <ChatButton class="quiet table-look-up" />}
          <TableMenu class="quiet table-look-up" />
        </>
      }
      aside={isRoomy && <ChatPanel />}
      seatNote={seatNote}
      onOver={onOver}
    />
  );
}
