// The game screen alone, on a position that a test passes in.
import "../../../src/web/theme.css";
import "../../../src/web/shell/shell.css";
import { render } from "preact";
import type { Language } from "../../../src/i18n/locales.ts";
import { realClock } from "../../../src/match/clock.ts";
import { thinker } from "../../../src/match/computer.ts";
import { LocalMatch } from "../../../src/match/local-match.ts";
import type { GameRecord } from "../../../src/match/record.ts";
import { RecordedGame } from "../../../src/match/recorded-game.ts";
import { GameScreen } from "../../../src/web/game/game-screen.tsx";
import { guardDoubleClicks } from "../../../src/web/shell/double-click.ts";

export interface Seating {
  language?: Language;
  /** The one seat of this device, as at an online table. */
  only?: number;
}

function sit(record: GameRecord, { language = "en", only }: Seating) {
  const local = new LocalMatch(new RecordedGame(record), { clock: realClock, think: thinker(async () => {}) });
  let isOffline = false;
  const match = new Proxy(local, {
    get(target, key) {
      if (key === "hold" && isOffline) return "offline";
      const value =
        key === "controls" && only !== undefined ? (seat: number) => seat === only : Reflect.get(target, key);
      return typeof value === "function" ? value.bind(target) : value;
    },
  });
  const menu = <button type="button">Menu</button>;
  const onOver = () => Object.assign(window, { isOver: true });
  const draw = () =>
    render(
      <GameScreen {...{ match, language, menu, onOver }} sound speed="normal" hint={async () => "A hint."} />,
      document.body,
    );
  const setOffline = (value: boolean) => {
    isOffline = value;
    draw();
  };
  Object.assign(window, { match: local, setOffline });
  draw();
}

// No timer runs under this tip.
localStorage.setItem("freehold.tips", "turn");
guardDoubleClicks();
Object.assign(window, { sit });
