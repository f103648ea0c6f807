import editions from "virtual:editions";
import { render } from "preact";
import { realClock } from "../table/clock.ts";
import { LocalMatch } from "../table/local-match.ts";
import { withBots } from "../table/names.ts";
import { Table } from "../table/table.ts";
import { think } from "./thinking/brain.ts";
import { GameScreen } from "./game/game-screen.tsx";

// For sketching the game screen only, and soon to go: ?edition=matador&rules=full&bots=5&seed=1
// Tests put a save in localStorage under freehold.game.ID and open #/game/ID.
const query = new URLSearchParams(location.search);
const edition = editions.find(({ id }) => id === query.get("edition")) ?? editions[0];
if (edition) {
  const preset = edition.presets.find(({ id }) => id === query.get("rules")) ?? edition.presets[0];
  const bots = Array.from({ length: Number(query.get("bots") ?? 2) }, () => "steady");
  const seats = withBots([{ name: "Ada", bot: null }], bots);
  const settings = { ...edition.settings, ...preset?.settings };
  const table = Table.open({ edition, settings, seats, seed: query.get("seed") ?? "1" }, realClock);
  const match = new LocalMatch(table, { clock: realClock, think });
  render(
    <GameScreen match={match} language="en" sound={false} hint={async () => ""} menu={null} onOver={() => {}} />,
    document.getElementById("app") ?? document.body,
  );
}
