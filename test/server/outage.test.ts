// A real database that another program has locked, or that is slow to answer.
import { once } from "node:events";
import { type AddressInfo, createServer, connect as dial } from "node:net";
import Database from "libsql";
import pg from "pg";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { openStore } from "../../src/server/store/store.ts";
import { type Guest, gather, granted, until } from "../support/guests.ts";
import { serveHere } from "../support/server.ts";
import { type Service, startPgBouncer, startPostgres } from "../support/services.ts";
import { describeWithServices, serveWithClock } from "./support.ts";

const UNAVAILABLE = { ok: false, error: "unavailable" };
const healthOf = async (url: string) => (await fetch(`${url}healthz`)).status;
const untilHealth = (url: string, status: number) => until(async () => (await healthOf(url)) === status);
const say = ({ line }: Guest, text: string) => line.call({ type: "chat", text });

/** After the outage, a new message is stored and no refused one has been. */
async function expectRecovery(url: string, guest: Guest) {
  await untilHealth(url, 200);
  granted(await say(guest, "after"));
  expect(granted(await guest.send({ type: "sync", after: 0 })).chat).toMatchObject([{ text: "after" }]);
}

test("while SQLite is locked pages are served and every queued message is refused, and then it recovers", async () => {
  const { url, file, logs } = await serveHere();
  const [ada] = await gather(url);
  const other = new Database(file);
  onTestFinished(() => void other.close());
  other.exec("begin immediate");
  const replies = Promise.all(["1", "2", "3", "4", "5"].map((text) => say(ada, text)));
  expect(await Promise.race([healthOf(url), replies])).toBe(200);
  expect(await replies).toEqual(Array.from({ length: 5 }, () => UNAVAILABLE));
  await untilHealth(url, 503);
  other.exec("commit");
  await expectRecovery(url, ada);
  expect(logs.join()).toMatch(/database-away.*locked.*database-back/);
});

test("a message that the database refuses shows in the health and the log, though heartbeats succeed", async () => {
  const { url, database, logs } = await serveWithClock();
  const [ada] = await gather(url);
  database.gate = (method) => (method === "append" ? Promise.reject(new Error("no room")) : Promise.resolve());
  expect(await say(ada, "refused")).toEqual(UNAVAILABLE);
  await untilHealth(url, 503);
  database.gate = async () => {};
  await expectRecovery(url, ada);
  expect(logs.join()).toMatch(/database-away.*no room/);
});

describeWithServices("PostgreSQL", () => {
  const services: Record<string, Service> = {};
  let other: pg.Client;
  beforeAll(async () => {
    services.directly = await startPostgres();
    services["through PgBouncer"] = await startPgBouncer(services.directly);
    other = new pg.Client(services.directly.url);
    await other.connect();
  });
  afterEach(() => other.query("rollback"));
  afterAll(async () => {
    await other.end();
    for (const service of Object.values(services)) await service.remove();
  });
  const waiting = async () => (await other.query("select * from pg_locks where not granted")).rowCount;
  const commit = { code: "A", seq: 1, entry: "entry", snapshot: "room", edition: "", now: Date.now() };

  test.each(["directly", "through PgBouncer"])("reached %s, it cancels what waits for a lock", async (way) => {
    const store = await openStore({ url: services[way].url });
    onTestFinished(() => store.close());
    await other.query("begin; lock table snapshots");
    const appending = store.append(commit);
    await expect.poll(waiting).toBe(1);
    const outcomes = Promise.allSettled([appending, ...Array.from({ length: 30 }, () => store.snapshot("A"))]);
    await expect.poll(waiting).toBe(8);
    expect(new Set((await outcomes).map(({ status }) => status))).toEqual(new Set(["rejected"]));
    expect(await waiting()).toBe(0);
    await other.query("commit");
    expect(await store.entries("A", 0, 9)).toEqual([]);
  });

  test("a lock that stops only moves shows in the health, with nobody playing", async () => {
    const { url } = await serveHere({ store: await openStore({ url: services.directly.url }) });
    const [ada] = await gather(url);
    await other.query("begin; lock table entries in share mode");
    await untilHealth(url, 503);
    expect(await say(ada, "refused")).toEqual(UNAVAILABLE);
    await other.query("commit");
    await expectRecovery(url, ada);
  });

  test("a write that arrives after it was given up is not stored", async () => {
    const address = new URL(services.directly.url);
    const port = Number(address.port);
    let deliver: (() => Promise<unknown>) | undefined;
    const network = createServer((near) => {
      const far = dial(port, "127.0.0.1");
      // The server may hang up by itself.
      const closed = new Promise((resolve) => far.on("error", () => {}).on("close", resolve));
      far.pipe(near.on("error", () => {}));
      let held: Buffer[] | undefined;
      near.on("data", (bytes) => {
        if (bytes.includes("with given")) {
          held = [];
          deliver = () => {
            far.end(Buffer.concat(held!));
            return closed;
          };
        }
        if (held) held.push(bytes);
        else far.write(bytes);
      });
      near.on("close", () => (held ? far.unpipe().resume() : far.end()));
    }).listen(0, "127.0.0.1");
    await once(network, "listening");
    onTestFinished(() => void network.close());
    address.port = String((network.address() as AddressInfo).port);
    const store = await openStore({ url: address.href });
    onTestFinished(() => store.close());
    await expect(store.append(commit)).rejects.toThrow(/timeout|terminat/i);
    await deliver!();
    expect(await store.entries("A", 0, 9)).toEqual([]);
  });
}, ["postgresql", "pgbouncer"]);
