import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { OnlineTables } from "../online/on-demand.tsx";
import { allOffers } from "../set-up/offerings.ts";
import { linkTo, useApp } from "../shell/context.ts";
import { Icon } from "../shell/icon.tsx";
import { Page } from "../shell/page.tsx";
import { GameBox } from "./game-box.tsx";
import { KeptGames, OpenSaveButton, useKeptGames } from "./kept-games.tsx";
import "./home.css";

const TASKS = [
  { route: "online", icon: "people", words: "online" },
  { route: "studio", icon: "pencil", words: "ownEdition" },
  { route: "teach", icon: "blackboard", words: "teach" },
] as const;

export function Home(): JSX.Element {
  const { say } = useApp();
  const boxes = useMemo(allOffers, []);
  const { latest, earlier, onRemoved } = useKeptGames();
  return (
    <Page class="home">
      <div class="home-title">
        <h1>
          <img src="icon.svg" alt="" width="64" height="64" />
          Freehold
        </h1>
        <p class="muted">{say("tagline")}</p>
      </div>
      <nav class="home-tasks">
        {TASKS.map(({ route, icon, words }) => (
          <a key={route} class="button" href={linkTo(route)}>
            <Icon name={icon} />
            <span>
              {say(words)} <small class="muted">{say(`${words}Help`)}</small>
            </span>
          </a>
        ))}
      </nav>
      <KeptGames title={say("latestGame")} games={latest} onRemoved={onRemoved} />
      <section class="home-boxes">
        <h2>{say("chooseGame")}</h2>
        {boxes.map((box) => (
          <GameBox key={box.offerings[0].key} box={box} />
        ))}
      </section>
      <KeptGames title={say("keptGames")} games={earlier} onRemoved={onRemoved} />
      <OnlineTables />
      <OpenSaveButton />
      <p class="home-small muted">
        {say("footer")} <a href="THIRD-PARTY-LICENCES.txt">{say("licences")}</a>
      </p>
    </Page>
  );
}
