import type { JSX } from "preact";
import { inLanguage } from "../../edition/edition.ts";
import { dateAndTime, listOf } from "../../i18n/say.ts";
import { describeUnreadable } from "../../text/saves.ts";
import { useApp } from "../shell/context.ts";
import { Icon } from "../shell/icon.tsx";
import { linkTo } from "../shell/route.ts";
import { download, downloadGame } from "../storage/files.ts";
import type { Kept } from "../storage/game-storage.ts";
import { gameStorage } from "../storage/stores.ts";
import { RemoveButton } from "./remove-button.tsx";

interface KeptGamesProps {
  readonly title: string;
  readonly games: readonly Kept[];
  readonly onRemoved: () => void;
}

export function KeptGames({ title, games, onRemoved }: KeptGamesProps): JSX.Element | null {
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
  const name = inLanguage(game.edition.name, language);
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
