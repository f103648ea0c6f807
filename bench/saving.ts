// What autosaving costs in each round of a long game, on disk and in a browser's storage. Usage: npm run bench saving
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SteadyBot } from "../src/bots/steady.ts";
import { makeSave } from "../src/formats/save.ts";
import { parseSave } from "../src/formats/save.ts";
import { realClock } from "../src/match/clock.ts";
import type { GameRecord } from "../src/match/record.ts";
import { RecordedGame } from "../src/match/recorded-game.ts";
import { openEdition } from "../src/node/edition-files.ts";
import { SaveStore } from "../src/node/save-store.ts";
import { GameStorage } from "../src/web/storage/game-storage.ts";

const ROUNDS = 1000;
const SPAN = 100;
let bytes = 0;

function newTable(): RecordedGame {
  const { edition } = openEdition("matador");
  if (!edition) throw new Error("Matador does not open");
  const seats = ["A", "B", "C", "D"].map((name) => ({ name, bot: "steady" }));
  // So rich that nobody goes out.
  const settings = { ...edition.settings, startingCash: [100_000_000], roundLimit: null };
  return RecordedGame.open({ edition, settings, seats, seed: "1" });
}

function measure(name: string, table: RecordedGame, keep: (game: GameRecord) => void): void {
  const bot = new SteadyBot();
  let total = 0;
  for (let last = SPAN; last <= ROUNDS; last += SPAN) {
    bytes = 0;
    const [start, cpuStart] = [performance.now(), process.cpuUsage()];
    while (table.view.state.round <= last) {
      if (!table.decision || !table.act(bot.decide(table.view, table.decision)).ok) throw new Error("Play stopped");
      keep(table.record());
    }
    const { user, system } = process.cpuUsage(cpuStart);
    const [kB, ms, cpu] = [bytes / 1000, performance.now() - start, (user + system) / 1000].map((sum) =>
      (sum / SPAN).toFixed(1),
    );
    console.log(`${name}, rounds ${last - SPAN + 1} to ${last}: ${kB} kB, ${ms} ms and ${cpu} ms of CPU a round`);
    total += bytes;
  }
  const size = makeSave({ name: null, savedAt: "", game: table.record() }).length;
  console.log(`${name}: ${(total / 1e6).toFixed(1)} MB written for a save of ${(size / 1e6).toFixed(1)} MB\n`);
}

const { writeFileSync } = fs;
// appendFileSync calls this too.
fs.writeFileSync = (file, data, options) => {
  bytes += Buffer.byteLength(data);
  writeFileSync(file, data, options);
};
const home = fs.mkdtempSync(join(tmpdir(), "freehold-bench-"));
const store = new SaveStore(home);
measure("Disk", newTable(), (game) => store.autosave({ name: null, savedAt: new Date().toISOString(), game }));
fs.rmSync(home, { recursive: true });

const texts = new Map<string, string>();
const backing = {
  length: 0,
  key: () => null,
  getItem: (key: string) => texts.get(key) ?? null,
  removeItem: (key: string) => void texts.delete(key),
  setItem(key: string, text: string): void {
    bytes += Buffer.byteLength(text);
    texts.set(key, text);
  },
};
const [games, table] = [new GameStorage(() => backing, realClock, parseSave), newTable()];
const kept = games.find(games.add(table.record()));
if (kept) measure("Browser", table, games.claim(kept).keep);
console.log(`The browser holds ${([...texts].flat().join("").length / 1e6).toFixed(1)} million characters`);
