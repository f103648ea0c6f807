// In place of ../shell/screens.tsx.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { inLanguage } from "../../edition/model/edition.ts";
import { GameBox } from "../home/game-box.tsx";
import { KeptGames, OpenSaveButton, useKeptGames } from "../home/kept-games.tsx";
import "../home/home.css";
import { Play } from "../play/play.tsx";
import { offerFor } from "../set-up/offerings.ts";
import { SetUp } from "../set-up/set-up.tsx";
import { useApp, useEditionLanguage } from "../shell/context.ts";
import { Page } from "../shell/page.tsx";
import type { ScreenProps } from "../shell/screens.tsx";
import { appStorage } from "../storage/stores.ts";
import { GAME } from "./game.ts";

export const HAS_STUDIO = false;

export function ScreenAt({ route: [screen, ...rest] }: ScreenProps): JSX.Element {
  if (screen === "new") return <SetUp offeringKey={rest.join("/")} />;
  return screen === "game" ? <Play id={rest[0] ?? ""} /> : <Cover />;
}

function Cover(): JSX.Element {
  const { say, language } = useApp();
  const { edition } = GAME;
  useEditionLanguage(edition);
  const box = useMemo(() => offerFor(edition, false), []);
  const { latest, earlier, onRemoved } = useKeptGames();
  const [isBlocked] = useState(() => appStorage.write("opened", "") === "blocked");
  return (
    <Page class="home exported" look={edition.dialogue}>
      <h1 class="visually-hidden">{inLanguage(edition.name, language)}</h1>
      <KeptGames title={say("latestGame")} games={latest} onRemoved={onRemoved} />
      <section class="home-boxes">
        <h2 class="visually-hidden">{say("newGame")}</h2>
        <GameBox box={box} />
      </section>
      {isBlocked && <p class="card problem">{say("storage.blocked")}</p>}
      <KeptGames title={say("keptGames")} games={earlier} onRemoved={onRemoved} />
      <OpenSaveButton />
      <p class="home-small muted">{say("footer")}</p>
      <details class="home-small muted">
        <summary>{say("licences")}</summary>
        <pre>{document.getElementById("licences")?.textContent}</pre>
      </details>
    </Page>
  );
}
