// The costliest editions, in `freehold odds` and beside other tables on one server: `npm run bench costly [SECONDS]`.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Level } from "../src/bots/level-names.ts";
import type { Edition } from "../src/edition/model/edition.ts";
import { manifestText } from "../src/edition/write/manifest.ts";
import { boardSheet, cardSheet } from "../src/edition/write/sheets.ts";
import { layoutOf } from "../src/engine/board.ts";
import { seatRange } from "../src/engine/settings.ts";
import { builtFile } from "../src/node/package-files.ts";
import { Connection } from "../src/protocol/connection.ts";
import type { Update } from "../src/protocol/messages.ts";
import { COSTLY_EDITIONS } from "../test/bots/costly-editions.ts";
import type { Rules } from "../test/support/rule-sets.ts";
import { act, ask, MATADOR, type Party, percentile, type Served, seat, withServer } from "./support/tables.ts";

const SECONDS = Number(process.argv[2] ?? 8);
const WARM_UP_MS = 4000;
const PARTIES = 20;
const PERIOD_MS = 250;
const TARGET = { ms: 100, oddsMs: 2000 };
const EXPERTS: readonly Level[] = ["expert", "expert", "expert", "expert"];
const EVERY_LEVEL: readonly Level[] = ["expert", "steady", "expert", "casual", "expert", "random"];

/** The whole command, from files. */
function timeOdds(edition: Edition): number {
  const folder = mkdtempSync(join(tmpdir(), "freehold-bench-"));
  try {
    writeFileSync(join(folder, "board.csv"), boardSheet(edition, ","));
    writeFileSync(join(folder, "cards.csv"), cardSheet(edition, [], ","));
    writeFileSync(join(folder, "edition.yaml"), manifestText(edition, String));
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, [builtFile("freehold.js"), "odds", folder]);
    if (status !== 0) throw new Error(`The odds of ${edition.id} failed: ${String(stderr)}`);
    return performance.now() - start;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Watches computer players until `end`, at a new table whenever a game is over. Gives the wait for each move. */
async function watch({ url, opened }: Served, rules: Rules, levels: readonly Level[], end: number): Promise<number[]> {
  const waits: number[] = [];
  const ended = sleep(end - performance.now(), false);
  for (let goOn = true; goOn; ) {
    const line = new Connection(url);
    opened.push(line);
    const { code, token } = await ask(line, { type: "open", name: "Host", role: "spectator", ...rules });
    await ask(line, { type: "enter", code, token, after: 0 });
    const { max } = seatRange(layoutOf(rules.edition), rules.settings);
    for (const level of levels.slice(0, max)) await ask(line, { type: "add-bot", level });
    let last = performance.now();
    const over = new Promise<boolean>((resolve) =>
      line.socket.on("update", ({ entry, room }: Update) => {
        if (entry.kind === "moves") waits.push(performance.now() - last);
        last = performance.now();
        if (room?.phase === "over") resolve(true);
      }),
    );
    await ask(line, { type: "start" });
    goOn = await Promise.race([over, ended]);
    line.close();
  }
  return waits;
}

/** Gives the time from when each action was due until all four have its broadcast. */
async function play(party: Party, first: number, end: number): Promise<number[]> {
  const times: number[] = [];
  let free = 0;
  for (let due = first; due < end; due += PERIOD_MS) {
    await sleep(Math.max(0, due - performance.now()));
    times.push(Math.max(0, free - due) + (await act(party)));
    free = performance.now();
  }
  return times;
}

/** The costly table is opened within the measured time, so its upload and its odds count too. */
function measure(edition?: Edition): Promise<boolean> {
  const oddsMs = edition ? timeOdds(edition) : 0;
  return withServer({ flags: ["--bot-pace", "0"] }, async (served) => {
    const parties = await Promise.all(Array.from({ length: PARTIES }, () => seat(served.url, served.opened)));
    await watch(served, MATADOR, EXPERTS, performance.now() + WARM_UP_MS);
    const start = performance.now();
    const end = start + SECONDS * 1000;
    const [people, experts, costly] = await Promise.all([
      Promise.all(parties.map((party, index) => play(party, start + (index * PERIOD_MS) / PARTIES, end))),
      watch(served, MATADOR, EXPERTS, end),
      edition ? watch(served, { edition, settings: edition.settings }, EVERY_LEVEL, end) : [],
    ]);
    const [peopleMs, expertsMs] = [percentile(people.flat(), 0.99), percentile(experts, 0.99)];
    const figures = [peopleMs, expertsMs, experts.length / SECONDS, costly.length / SECONDS, oddsMs];
    printRow(
      edition?.id ?? "nothing",
      figures.map((figure) => figure.toFixed(0)),
    );
    return peopleMs < TARGET.ms && expertsMs < TARGET.ms && oddsMs < TARGET.oddsMs;
  });
}

function printRow(name: string, cells: readonly string[]): void {
  console.log(name.padEnd(14) + cells.map((cell) => cell.padStart(18)).join(""));
}

if (!(SECONDS >= 2 && SECONDS <= 20)) {
  console.error("Usage: npm run bench costly [SECONDS, 2 to 20]");
  process.exit(2);
}
printRow("Beside", ["people's p99, ms", "experts' p99, ms", "experts' moves/s", "its own moves/s", "its odds, ms"]);
const met = [await measure()];
for (const edition of COSTLY_EDITIONS) met.push(await measure(edition));
console.log(
  `Targets: p99 under ${TARGET.ms} ms, odds under ${TARGET.oddsMs} ms. Load average ${loadavg()[0]?.toFixed(1)}`,
);
process.exitCode = met.every(Boolean) ? 0 : 1;
