// The words that line mode says from one of a person's turns to the next, against three computer players.
// Usage: npm run bench words -- [rows] --games 20 --languages en da
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { settingsOrFail } from "../src/cli/rules.ts";
import type { GameEvent } from "../src/engine/events.ts";
import type { View } from "../src/engine/view.ts";
import { LANGUAGES, type Language } from "../src/i18n/locales.ts";
import { realClock } from "../src/match/clock.ts";
import { LocalMatch } from "../src/match/local-match.ts";
import { RecordedGame } from "../src/match/recorded-game.ts";
import { editionOrFail } from "../src/node/load-edition.ts";
import { SaveStore } from "../src/node/save-store.ts";
import { Wording } from "../src/present/wording.ts";
import { playGame } from "../src/terminal/dialogue/game-loop.ts";
import { Narrator } from "../src/terminal/dialogue/narrator.ts";
import { makeSession, SCRIPTS } from "../src/terminal/dialogue/run.ts";
import { Goodbye, Keyboard } from "../src/terminal/keyboard.ts";
import { LineScreen } from "../src/terminal/line-screen.ts";
import type { Question, TimeLimit } from "../src/terminal/screen.ts";
import { GAMES, ROUNDS } from "./support/games.ts";
import { readOptions } from "./support/options.ts";

const MODES = [
  { title: "Piped", echo: false, brief: false },
  { title: "At a terminal", echo: true, brief: false },
  { title: "`--brief`", echo: true, brief: true },
];
const SEATS = ["Ann", "RoboFox", "RoboOwl", "RoboBee"].map((name, seat) => ({ name, bot: seat > 0 ? "steady" : null }));

const home = mkdtempSync(join(tmpdir(), "freehold-bench-"));

/** The words of each whole round while nobody is out. Ann takes the usual choice, and passes at auctions. */
async function wordsIn(game: RecordedGame, language: Language, mode: (typeof MODES)[number]): Promise<number[]> {
  const input = new PassThrough();
  const starts: number[] = [];
  let words = 0;
  class CountedScreen extends LineScreen {
    override read(question: Question, timeLimit?: TimeLimit): Promise<string | undefined> {
      input.write(question.kind === "text" ? "0\n" : "\n");
      // The usual answer to "Are you sure?" leads back to the same choice.
      if (words - (starts.at(-1) ?? 0) > 5000) throw new Goodbye("ended");
      return super.read(question, timeLimit);
    }
    override async tell(event: GameEvent, view: View, text: string): Promise<void> {
      if (event.type === "went-out") throw new Goodbye("ended");
      await super.tell(event, view, text);
      if (event.type === "turn-began" && match.controls(event.seat)) starts.push(words);
    }
  }
  const count = (text: string): void => {
    if (text.endsWith("\n")) words += text.match(/\S+/g)?.length ?? 0;
  };
  const screen = new CountedScreen(new Keyboard(input, realClock, false), count, { ...mode, paced: false });
  const options = { language, timers: true, brief: mode.brief };
  const session = makeSession({ screen, store: new SaveStore(home), clock: realClock, options });
  const match = new LocalMatch(game, { clock: realClock, think: session.think, hasTimers: true });
  const script = SCRIPTS[game.edition.dialogue];
  const stage = new Narrator(session, { match, words: new Wording(game.edition, language, game.seats) }, script, true);
  screen.watch(stage);
  try {
    await playGame(session, stage, script);
  } catch (error) {
    if (!(error instanceof Goodbye)) throw error;
  }
  session.saver.release();
  return starts.slice(1).map((start, round) => start - (starts[round] ?? 0));
}

const { rows, games, seed, languages } = readOptions(
  GAMES,
  { games: 20, seed: "1" },
  { languages: { among: LANGUAGES, usual: ["en"] } },
);
console.log(`| Game | Language | Rounds | ${MODES.map(({ title }) => title).join(" | ")} |\n|---|---|---|---|---|---|`);
for (const [name, [id, rules]] of rows) {
  const edition = editionOrFail(id, "en");
  const settings = { ...settingsOrFail(edition, { rules }, "en"), roundLimit: ROUNDS };
  for (const language of languages) {
    const cells: string[] = [];
    let rounds: number[] = [];
    for (const mode of MODES) {
      rounds = [];
      for (let index = 0; index < games; index++) {
        const game = RecordedGame.open({ edition, settings, seats: SEATS, seed: String(Number(seed) + index) });
        rounds.push(...(await wordsIn(game, language, mode)));
      }
      const mean = rounds.reduce((sum, words) => sum + words, 0) / rounds.length;
      cells.push(`${Math.round(mean)} (${rounds.toSorted((a, b) => a - b)[Math.floor(0.9 * rounds.length)]})`);
    }
    console.log(`| ${name} | ${language} | ${rounds.length} | ${cells.join(" | ")} |`);
  }
}
rmSync(home, { recursive: true });
