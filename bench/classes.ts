// One server process under 30 classes of 32: `npm run bench classes [CLASSES] [SECONDS]`.
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { ClassCalls, ClassReply } from "../src/protocol/class-messages.ts";
import { Connection } from "../src/protocol/connection.ts";
import type { Fault } from "../src/protocol/messages.ts";
import { RemoteClass } from "../src/protocol/remote-class.ts";
import { RemoteTable } from "../src/protocol/remote-table.ts";
import { act, ask, type Closable, MATADOR, type Party, percentile, usageOf, withServer } from "./support/tables.ts";

const [CLASSES = 30, SECONDS = 16] = process.argv.slice(2).map(Number);
const PUPILS = 32;
const PERIOD_MS = 2000;
const WARM_UP_TURNS = 2;
const TARGET = { actionMs: 100, screenMs: 1000 };

type ClassParty = Party & { readonly teacher: RemoteClass; readonly index: number };

function granted<Value extends object>(outcome: Value | Fault): Value {
  if ("error" in outcome) throw new Error(`The server answered with “${outcome.error}”.`);
  return outcome;
}

async function begin(url: string, opened: Closable[]): Promise<ClassParty[]> {
  const connect = async (): Promise<Connection> => {
    const line = new Connection(url);
    opened.push(line);
    await line.ready();
    return line;
  };
  const own = await connect();
  const plan = { ...MATADOR, tableSize: 4, teacherName: "Teacher", pupilNames: [] };
  const pass = granted<ClassCalls["class-open"][1]>(await own.callClass({ type: "class-open", ...plan }));
  const teacher = granted<RemoteClass>(await RemoteClass.enter(own, pass));
  const pupils = await Promise.all(
    Array.from({ length: PUPILS }, async (_, index) => {
      const line = await connect();
      const joined = granted<ClassCalls["class-join"][1]>(await line.joinClass(pass.code, `P${index}`));
      return granted<RemoteClass>(await RemoteClass.enter(line, joined));
    }),
  );
  granted<ClassReply<"class-start">>(await own.callClass({ type: "class-start" }));
  return Promise.all(
    teacher.tables.map(async ({ code, seats }, index) => {
      const [first, ...others] = seats.flatMap(({ name }) => pupils.filter(({ place }) => place?.name === name));
      if (!first) throw new Error("A table has no pupil.");
      for (const other of others)
        await ask(other.connection, { type: "enter", code, token: other.pass.token, after: 0 });
      const host = granted<RemoteTable>(await RemoteTable.enter(first.connection, { ...first.pass, code }));
      opened.push(host);
      return { host, lines: [first, ...others].map(({ connection }) => connection), teacher, index };
    }),
  );
}

/** Milliseconds from now until the teacher has heard of the table's next move. */
function untilShown({ host, teacher, index }: ClassParty): Promise<number> {
  const [start, moves] = [performance.now(), host.match?.history.moves.length ?? 0];
  return new Promise((resolve) => {
    const stop = teacher.subscribe(() => {
      if ((teacher.tables[index]?.moveCount ?? 0) <= moves) return;
      stop();
      resolve(performance.now() - start);
    });
  });
}

function figures(times: readonly number[]): string {
  const [median, high, worst] = [0.5, 0.99, 1].map((share) => percentile(times, share).toFixed(1));
  return `median ${median} ms, 99th percentile ${high} ms, worst ${worst} ms`;
}

if (!(CLASSES >= 1 && CLASSES <= 100 && SECONDS >= 2 && SECONDS <= 120)) {
  console.error("Usage: npm run bench classes [CLASSES, up to 100] [SECONDS, 2 to 120]");
  process.exit(2);
}
await withServer({}, async ({ url, pid, opened }) => {
  const parties: ClassParty[] = [];
  for (let count = 0; count < CLASSES; count++) parties.push(...(await begin(url, opened)));
  const [actions, screens]: [number[], Promise<number>[]] = [[], []];
  const start = performance.now() + WARM_UP_TURNS * PERIOD_MS;
  const playing = parties.map(async (party, index) => {
    let free = 0;
    for (let turn = -WARM_UP_TURNS; turn < (SECONDS * 1000) / PERIOD_MS; turn++) {
      const due = start + (turn + index / parties.length) * PERIOD_MS;
      await sleep(Math.max(0, due - performance.now()));
      if (turn >= 0) screens.push(untilShown(party));
      // An action that had to wait for the one before counts that wait too.
      const ms = Math.max(0, free - due) + (await act(party));
      free = performance.now();
      if (turn >= 0) actions.push(ms);
    }
  });
  const [before] = await Promise.all([sleep(start - performance.now()).then(() => usageOf(pid)), ...playing]);
  const [{ cpuMs, megabytes }, elapsed] = [usageOf(pid), performance.now() - start];
  const shown = await Promise.all(screens);
  console.log(`${CLASSES} classes of ${PUPILS}, ${parties.length} tables, SQLite; load average ${loadavg()[0]?.toFixed(1)}
  action to broadcast: ${figures(actions)} (target ${TARGET.actionMs})
  action to the teacher's screen: ${figures(shown)} (target ${TARGET.screenMs})
  server: peak memory ${megabytes.toFixed(0)} MB, ${(((cpuMs - before.cpuMs) * 100) / elapsed).toFixed(0)}% of a core`);
  process.exitCode = percentile(actions, 0.99) < TARGET.actionMs && percentile(shown, 0.99) < TARGET.screenMs ? 0 : 1;
});
