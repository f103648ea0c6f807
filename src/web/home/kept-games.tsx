import type { JSX } from "preact";
import { inLanguage } from "../../edition/model/edition.ts";
import { layoutOf } from "../../engine/board.ts";
import { viewOf } from "../../engine/tally.ts";
import { punctuation } from "../../i18n/locales.ts";
import { dateAndTime, listOf } from "../../i18n/say.ts";
import { describeUnreadable } from "../../present/faults.ts";
import { rulesName } from "../../present/rules-name.ts";
import { verdict } from "../../present/stats.ts";
import { Wording } from "../../present/wording.ts";
import { linkTo, useApp } from "../shell/context.ts";
import { FileButton, RemoveButton } from "../shell/controls.tsx";
import { useRedraw, useWindowEvent } from "../shell/hooks.ts";
import { Icon } from "../shell/icon.tsx";
import { download, downloadGame } from "../storage/files.ts";
import type { Kept } from "../storage/game-storage.ts";
import { gameStorage } from "../storage/stores.ts";

/** The game to go on with, if there is one, and the others. */
export function useKeptGames(): { latest: Kept[]; earlier: Kept[]; onRemoved: () => void } {
  const redraw = useRedraw();
  useWindowEvent("storage", redraw);
  const onRemoved = (): void => {
    redraw();
    // The button that had focus is about to go.
    setTimeout(() => document.querySelector("main")?.focus({ preventScroll: true }));
  };
  const games = gameStorage.list();
  const latest = games.slice(0, 1).filter((kept) => "save" in kept && !kept.save.game.snapshot.state.result);
  return { latest, earlier: games.slice(latest.length), onRemoved };
}

export function OpenSaveButton(): JSX.Element {
  const { say } = useApp();
  return (
    <FileButton wants="save" class="home-save">
      <Icon name="upload" />
      <span>
        {say("upload")} <small class="muted">{say("uploadHelp")}</small>
      </span>
    </FileButton>
  );
}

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
  const [title, rules] = [inLanguage(game.edition.name, language), rulesName(game, language)];
  const name = rules.includes(title) ? rules : title + punctuation(":", language) + rules;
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
