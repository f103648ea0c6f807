// The seconds that three computer players' turns are shown for, in the browser and the drawn terminal. The screens'
// own code plays whole games on a clock that only counts. Usage: npm run bench pace -- [rows] --speeds normal fast
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { settingsOrFail } from "../src/cli/rules.ts";
import type { GameEvent } from "../src/engine/events.ts";
import type { View } from "../src/engine/view.ts";
import { type Clock, realClock } from "../src/match/clock.ts";
import { thinker } from "../src/match/computer.ts";
import { LocalMatch } from "../src/match/local-match.ts";
import { RecordedGame } from "../src/match/recorded-game.ts";
import { editionOrFail } from "../src/node/load-edition.ts";
import { SaveStore } from "../src/node/save-store.ts";
import { Pace, SPEEDS, type Speed } from "../src/present/pace.ts";
import { Wording } from "../src/present/wording.ts";
import { playGame } from "../src/terminal/dialogue/game-loop.ts";
import { Narrator } from "../src/terminal/dialogue/narrator.ts";
import { makeSession, SCRIPTS } from "../src/terminal/dialogue/run.ts";
import { Display } from "../src/terminal/drawn/display.ts";
import { FullScreen } from "../src/terminal/drawn/full-screen.ts";
import { Picture } from "../src/terminal/drawn/picture.ts";
import { Keyboard } from "../src/terminal/keyboard.ts";
import { Presenter } from "../src/web/game/presenter.ts";
import { GAMES, ROUNDS } from "./support/games.ts";
import { readOptions } from "./support/options.ts";

const TARGET_MS = 6000;

/** Is told of each wait, and of the turn in which it falls. */
type Count = (turn: { seat: number; round: number } | undefined, ms: number) => void;

const think = thinker(async () => {});
const home = mkdtempSync(join(tmpdir(), "freehold-bench-"));
Picture.prototype.draw = (): void => {};

function inBrowser(game: RecordedGame, speed: Speed, count: Count): Promise<void> {
  return new Promise((resolve) => {
    const clock: Clock = {
      now: () => 0,
      after(ms, call) {
        count(scene.turns.at(-1), ms);
        queueMicrotask(call);
        return () => {};
      },
    };
    const match = new LocalMatch(game, { clock, think });
    const scene: Presenter = new Presenter(match, new Wording(game.edition, "en", game.seats), {
      clock,
      redraw: () => scene.asked.state.result && resolve(),
      cue() {},
      prefersStill: () => false,
    });
    scene.pace.speed = speed;
    scene.start();
  });
}

async function inTerminal(game: RecordedGame, speed: Speed, count: Count): Promise<void> {
  let turn: Parameters<Count>[0];
  class CountingKeyboard extends Keyboard {
    override async pause(ms = 0): Promise<boolean> {
      count(turn, ms);
      return false;
    }
  }
  class CountedScreen extends FullScreen {
    override tell(event: GameEvent, view: View, text: string): Promise<void> {
      if (event.type === "turn-began") turn = event;
      return super.tell(event, view, text);
    }
  }
  const display = new Display({ write() {}, size: () => ({ width: 80, height: 24 }), depth: 1, ascii: true });
  const options = { language: "en", timers: true, pace: new Pace(speed) };
  const screen = new CountedScreen(new CountingKeyboard(new PassThrough(), realClock, false), display, options);
  const session = makeSession({ screen, store: new SaveStore(home), clock: realClock, options });
  const match = new LocalMatch(game, { clock: realClock, think });
  const script = SCRIPTS[game.edition.dialogue];
  const stage = new Narrator(session, { match, words: new Wording(game.edition, "en", game.seats) }, script, true);
  display.open();
  screen.watch(stage);
  await playGame(session, stage, script);
  session.saver.release();
}

/** The waits in each round but the last, from the second seat's turn to the fourth's, while nobody is out. */
async function roundsOf(game: RecordedGame, speed: Speed, show: typeof inBrowser): Promise<number[]> {
  const rounds: number[] = [];
  await show(game, speed, (turn, ms) => {
    if (turn && turn.seat > 0) rounds[turn.round] = (rounds[turn.round] ?? 0) + ms;
  });
  const events = game.moves.flatMap((move) => move.events);
  const end = events.findIndex(({ type }) => type === "went-out" || type === "ended");
  const last = events.slice(0, end).findLast((event) => event.type === "turn-began")?.round ?? 1;
  return Array.from({ length: last - 1 }, (_, index) => rounds[index + 1] ?? 0);
}

const { rows, games, seed, speeds } = readOptions(
  GAMES,
  { games: 10, seed: "1" },
  { speeds: { among: SPEEDS, usual: SPEEDS } },
);
const seconds = (ms = 0): string => (ms / 1000).toFixed(1);
console.log(
  "| Game | Speed | Screen | Rounds | Mean, s | 95% of rounds within, s | Over 6 s |\n|---|---|---|---|---|---|---|",
);
for (const [name, [id, rules]] of rows) {
  const edition = editionOrFail(id, "en");
  const settings = { ...settingsOrFail(edition, { rules }, "en"), roundLimit: ROUNDS };
  const seats = ["A", "B", "C", "D"].map((seat) => ({ name: seat, bot: "steady" }));
  for (const speed of speeds) {
    for (const [screen, show] of Object.entries({ browser: inBrowser, terminal: inTerminal })) {
      const waits: number[] = [];
      for (let index = 0; index < games; index++) {
        const game = RecordedGame.open({ edition, settings, seats, seed: String(Number(seed) + index) });
        waits.push(...(await roundsOf(game, speed, show)));
      }
      const mean = waits.reduce((sum, ms) => sum + ms, 0) / waits.length;
      const high = waits.toSorted((a, b) => a - b)[Math.floor(0.95 * waits.length)];
      const over = Math.round((100 * waits.filter((ms) => ms > TARGET_MS).length) / waits.length);
      console.log(
        `| ${name} | ${speed} | ${screen} | ${waits.length} | ${seconds(mean)} | ${seconds(high)} | ${over}% |`,
      );
    }
  }
}
rmSync(home, { recursive: true });
