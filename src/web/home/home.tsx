import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { inLanguage } from "../../edition/edition.ts";
import { layoutOf } from "../../engine/board.ts";
import { seatRange } from "../../engine/settings.ts";
import { OnlineDoor, OnlineTables } from "../online/on-demand.tsx";
import { allBoxes, type Box } from "../set-up/offerings.ts";
import { useApp } from "../shell/context.ts";
import { FileButton } from "../shell/file-button.tsx";
import { useRedraw, useWindowEvent } from "../shell/hooks.ts";
import { Icon } from "../shell/icon.tsx";
import { Page } from "../shell/page.tsx";
import { linkTo } from "../shell/route.ts";
import { gameStorage, ownEditions } from "../storage/stores.ts";
import { KeptGames } from "./kept-games.tsx";
import { RemoveButton } from "./remove-button.tsx";
import { Showpiece } from "./showpiece.tsx";
import "./home.css";

export function Home(): JSX.Element {
  const { say } = useApp();
  const [removed, setRemoved] = useState(0);
  const boxes = useMemo(allBoxes, [removed]);
  const title = useRef<HTMLDivElement>(null);
  const onRemoved = (): void => {
    setRemoved(removed + 1);
    // The button that had focus is about to go.
    setTimeout(() => title.current?.closest("main")?.focus({ preventScroll: true }));
  };
  useWindowEvent("storage", useRedraw());
  const games = gameStorage.list();
  const latest = games.slice(0, 1).filter((kept) => "save" in kept && !kept.save.game.snapshot.state.result);
  return (
    <Page class="home">
      <div class="home-title" ref={title}>
        <h1>
          <img src="icon.svg" alt="" width="64" height="64" />
          Freehold
        </h1>
        <p class="muted">{say("tagline")}</p>
      </div>
      <KeptGames title={say("latestGame")} games={latest} onRemoved={onRemoved} />
      <section class="home-boxes" aria-label={say("chooseGame")}>
        {boxes.map((box) => (
          <GameBox key={box.offerings[0].key} box={box} onRemoved={onRemoved} />
        ))}
      </section>
      <KeptGames title={say("keptGames")} games={games.slice(latest.length)} onRemoved={onRemoved} />
      <OnlineTables />
      <div class="home-doors">
        <OnlineDoor />
        <FileButton wants="save">
          <Icon name="upload" />
          <span>
            {say("upload")} <small class="muted">{say("uploadHelp")}</small>
          </span>
        </FileButton>
        <a class="button" href={linkTo("edition")}>
          <Icon name="sheet" />
          <span>
            {say("ownEdition")} <small class="muted">{say("ownEditionHelp")}</small>
          </span>
        </a>
      </div>
      <p class="home-small muted">
        {say("footer")} <a href="THIRD-PARTY-LICENCES.txt">{say("licences")}</a>
      </p>
    </Page>
  );
}

function GameBox({ box, onRemoved }: { box: Box; onRemoved: () => void }): JSX.Element {
  const { say, language } = useApp();
  const { edition, isOwn, offerings } = box;
  const [usual, ...others] = offerings;
  const game = inLanguage(edition.name, language);
  const remove = (): void => {
    ownEditions.remove(edition.id);
    onRemoved();
  };
  return (
    <article class="home-box" data-look={edition.dialogue}>
      <div class="home-art">
        <Showpiece edition={edition} />
      </div>
      <div class="home-lid">
        <h2>{game}</h2>
        <p class="home-facts">
          {say("facts", { ...seatRange(layoutOf(edition), usual.settings), squares: edition.squares.length })}
        </p>
        <p class="home-about muted">{inLanguage(edition.about, language)}</p>
      </div>
      <div class="app-actions">
        <a class="button primary" href={linkTo("new", usual.key)} aria-label={say("playGame", { game })}>
          <Icon name="play" />
          {say("play")}
        </a>
        {others.map(({ key, name }) => (
          <a key={key} class="button" href={linkTo("new", key)}>
            {inLanguage(name, language)}
          </a>
        ))}
        {isOwn && <RemoveButton game={game} remove={remove} />}
      </div>
    </article>
  );
}
