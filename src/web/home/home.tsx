import type { JSX } from "preact";
import { useId, useMemo, useRef, useState } from "preact/hooks";
import { inLanguage, mainOfferings } from "../../edition/model/edition.ts";
import { layoutOf } from "../../engine/board.ts";
import { seatRange } from "../../engine/settings.ts";
import { viewOf } from "../../engine/tally.ts";
import { rulesName } from "../../present/rules-name.ts";
import { verdict } from "../../present/stats.ts";
import { Wording } from "../../present/wording.ts";
import { OnlineTables } from "../online/on-demand.tsx";
import { describedBy, OfferingText } from "../set-up/offering-text.tsx";
import { allOffers, type EditionOffer } from "../set-up/offerings.ts";
import { linkTo, useApp } from "../shell/context.ts";
import { EditLink, FileButton, RemoveButton } from "../shell/controls.tsx";
import { useRedraw, useWindowEvent } from "../shell/hooks.ts";
import { Icon } from "../shell/icon.tsx";
import { Page } from "../shell/page.tsx";
import { gameStorage } from "../storage/stores.ts";
import { BoardPreview } from "./board-preview.tsx";
import "./home.css";
import { dateAndTime, listOf } from "../../i18n/say.ts";
import { describeUnreadable } from "../../present/faults.ts";
import { download, downloadGame } from "../storage/files.ts";
import type { Kept } from "../storage/game-storage.ts";

const TASKS = [
  { route: "online", icon: "people", words: "online" },
  { route: "studio", icon: "pencil", words: "ownEdition" },
  { route: "teach", icon: "blackboard", words: "teach" },
] as const;

export function Home(): JSX.Element {
  const { say } = useApp();
  const [removed, setRemoved] = useState(0);
  const boxes = useMemo(allOffers, [removed]);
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
      <KeptGames title={say("keptGames")} games={games.slice(latest.length)} onRemoved={onRemoved} />
      <OnlineTables />
      <FileButton wants="save" class="home-save">
        <Icon name="upload" />
        <span>
          {say("upload")} <small class="muted">{say("uploadHelp")}</small>
        </span>
      </FileButton>
      <p class="home-small muted">
        {say("footer")} <a href="THIRD-PARTY-LICENCES.txt">{say("licences")}</a>
      </p>
    </Page>
  );
}

function GameBox({ box }: { box: EditionOffer }): JSX.Element {
  const { say, language } = useApp();
  const { edition, isOwn, offerings } = box;
  const [usual] = offerings;
  const id = useId();
  const game = inLanguage(edition.name, language);
  return (
    <article class="home-box" data-look={edition.dialogue}>
      <div class="home-art">
        <BoardPreview edition={edition} />
      </div>
      <div class="home-lid">
        <h3>{game}</h3>
        <p class="home-facts">
          {say("facts", { ...seatRange(layoutOf(edition), usual.settings), squares: edition.squares.length })}
        </p>
        <p class="home-about muted">{inLanguage(edition.about, language)}</p>
      </div>
      <div class="app-actions">
        {mainOfferings(offerings).map((offering, place) => {
          const name = inLanguage(offering.name, language);
          const link = (
            <a
              href={linkTo("new", offering.key)}
              aria-label={say("playGame", { game: name })}
              aria-describedby={describedBy(id + offering.key)}
            >
              {name}
            </a>
          );
          return (
            <div key={offering.key} class={place === 0 ? "home-rules button primary" : "home-rules button"}>
              {place === 0 && <Icon name="play" />}
              <OfferingText id={id + offering.key} name={link} offering={offering} />
            </div>
          );
        })}
        {isOwn && <EditLink id={edition.id} game={game} />}
      </div>
    </article>
  );
}

interface KeptGamesProps {
  readonly title: string;
  readonly games: readonly Kept[];
  readonly onRemoved: () => void;
}

function KeptGames({ title, games, onRemoved }: KeptGamesProps): JSX.Element | null {
  if (games.length === 0) return null;
  return (
    <section class="home-kept">
      <h2>{title}</h2>
      <ul>
        {games.map((kept) => (
          <KeptGame key={kept.id} kept={kept} onRemoved={onRemoved} />
        ))}
      </ul>
    </section>
  );
}

function KeptGame({ kept, onRemoved }: { kept: Kept; onRemoved: () => void }): JSX.Element {
  const { say, language } = useApp();
  const file = `${kept.id}.json`;
  const tools = (game: string, save: () => void): JSX.Element => (
    <>
      <button
        type="button"
        class="quiet icon-only"
        title={say("download")}
        aria-label={say("about", { action: say("download"), game })}
        onClick={save}
      >
        <Icon name="download" />
      </button>
      <RemoveButton
        game={game}
        remove={() => {
          gameStorage.remove(kept.id);
          onRemoved();
        }}
      />
    </>
  );
  if ("fault" in kept) {
    return (
      <li class="card">
        <p class="problem">{describeUnreadable({ file, fault: kept.fault }, language)}</p>
        {tools(file, () => download(file, kept.text))}
      </li>
    );
  }

  const { game, savedAt } = kept.save;
  const { round, result } = game.snapshot.state;
  const [title, rules] = [inLanguage(game.edition.name, language), rulesName(game, language)];
  const name = rules.includes(title) ? rules : `${title}: ${rules}`;
  const view = viewOf(layoutOf(game.edition), game.settings, game.snapshot.state);
  const date = dateAndTime(savedAt, language);
  const names = game.seats.map((seat) => seat.name);
  const summary = say("summary", { over: result !== null, round, date });
  const action = say(result ? "lookBack" : "resume");
  const described = `${name} (${summary})`;
  return (
    <li class="card" data-look={game.edition.dialogue}>
      <p>
        <strong>{name}</strong>
        <span>{listOf(names, language)}</span>
        {result && <span>{verdict(new Wording(game.edition, language, game.seats), view, result)}</span>}
        <small class="muted">{summary}</small>
      </p>
      <a
        class={result ? "button" : "button primary"}
        href={linkTo("game", kept.id)}
        aria-label={say("about", { action, game: described })}
      >
        {action}
      </a>
      {tools(described, () => downloadGame(game))}
    </li>
  );
}
