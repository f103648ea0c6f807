import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { NewerDatabase } from "../../src/server/store/schema.ts";
import { type DatabasePlace, openStore } from "../../src/server/store/store.ts";
import { scratch } from "../cli/command.ts";
import { serveBuilt } from "../support/server.ts";
import { type Service, startPgBouncer, startPostgres } from "../support/services.ts";
import { describeWithServices } from "./support.ts";

interface Blank {
  place: DatabasePlace;
  query: (text: string) => Promise<unknown>;
  command: Parameters<typeof serveBuilt>[0];
}

const commit = (code: string, seq: number, by = "", now = 1000) => ({
  code,
  seq,
  entry: `entry ${seq}${by}`,
  snapshot: `room ${seq}${by}`,
  edition: `edition of ${code}`,
  now,
});

async function open(place: DatabasePlace) {
  const store = await openStore(place);
  onTestFinished(() => store.close());
  return store;
}

function storeTests(blank: () => Promise<Blank>) {
  test("what is appended is read back in order, by another process too", async () => {
    const { place } = await blank();
    const store = await open(place);
    const odd = JSON.stringify(" '); -- \\ Søren 🎲 \0 \ud800");
    for (let seq = 1; seq <= 12; seq++) expect(await store.append(commit("A", seq, odd))).toBe(true);
    const other = await open(place);
    expect(await other.entries("A", 8, 11)).toEqual([9, 10, 11].map((seq) => ({ seq, body: `entry ${seq}${odd}` })));
    expect(await other.snapshot("A")).toEqual({ seq: 12, body: `room 12${odd}` });
    expect(await other.snapshot("B")).toBeUndefined();
  });

  test("of all who race for a sequence number, one wins both the entry and the snapshot", async () => {
    const { place } = await blank();
    const stores = [await open(place), await open(place)];
    const codes = Array.from({ length: 130 }, (_, index) => `T${index}`);
    for (const seq of [1, 2]) {
      const racers = [0, 1, 2, 3];
      const results = await Promise.all(
        codes.map((code) =>
          Promise.all(racers.map((racer) => stores[racer % 2].append(commit(code, seq, `/${racer}`)))),
        ),
      );
      for (const [index, wins] of results.entries()) {
        const by = `${seq}/${wins.indexOf(true)}`;
        expect(wins.filter(Boolean)).toHaveLength(1);
        expect(await stores[0].entries(codes[index], seq - 1, 9)).toEqual([{ seq, body: `entry ${by}` }]);
        expect(await stores[1].snapshot(codes[index])).toEqual({ seq, body: `room ${by}` });
      }
    }
  });

  test("an entry whose snapshot cannot be stored is not stored either", async () => {
    const store = await open((await blank()).place);
    await expect(store.append({ ...commit("A", 1), snapshot: null as never })).rejects.toThrow(/null/i);
    expect(await store.append(commit("A", 1))).toBe(true);
  });

  test("heads, counts, editions and heartbeats", async () => {
    const store = await open((await blank()).place);
    const codes = Array.from({ length: 600 }, (_, index) => `T${index}`);
    await Promise.all(codes.map((code) => store.append(commit(code, 1))));
    await store.append(commit("T599", 2));
    const heads = await store.heads([...codes, "none"]);
    expect([heads.size, heads.get("T0"), heads.get("T599"), await store.tableCount()]).toEqual([600, 1, 2, 600]);
    await Promise.all([store.putEdition("hash", "body", 1), store.putEdition("hash", "body", 2)]);
    expect([await store.edition("hash"), await store.edition("other")]).toEqual(["body", undefined]);
    await store.heartbeat("one", 1_800_000_000_001);
    await store.heartbeat("two", 5);
    await store.heartbeat("three", 5);
    await store.retire("three");
    expect(Object.fromEntries(await store.heartbeat("two", 6))).toEqual({ one: 1_800_000_000_001, two: 6 });
    expect([await store.tableCount(), await store.entries("heartbeat two", 0, 9)]).toEqual([600, []]);
  });

  test("a sweep takes still tables, their logs and their editions, and nothing else", async () => {
    const store = await open((await blank()).place);
    await Promise.all(Array.from({ length: 150 }, (_, index) => store.append(commit(`T${index}`, 1))));
    await store.append(commit("T1", 2, "", 3000));
    for (const code of ["T0", "T1"]) await store.putEdition(`edition of ${code}`, code, 1000);
    expect(await store.sweep(2000)).toBe(149);
    expect([await store.entries("T0", 0, 9), await store.edition("edition of T0")]).toEqual([[], undefined]);
    expect([(await store.entries("T1", 0, 9)).length, await store.edition("edition of T1")]).toEqual([2, "T1"]);
  });

  test("several processes can start at once on a new database", async () => {
    const { command } = await blank();
    const servers = await Promise.all([1, 2, 3].map(() => serveBuilt(command)));
    for (const { url } of servers) expect((await fetch(`${url}healthz`)).status).toBe(200);
  });

  test("a newer database is refused untouched", async () => {
    const { place, query, command } = await blank();
    await (await open(place)).append(commit("A", 1));
    await query("insert into kysely_migration values ('999-future', '2099-01-01T00:00:00.000Z')");
    const names = ["kysely_migration", "entries", "snapshots", "processes"];
    const contents = () => Promise.all(names.map((name) => query(`select * from ${name}`)));
    const before = await contents();
    await expect(openStore(place)).rejects.toThrow(NewerDatabase);
    await expect(serveBuilt(command)).rejects.toThrow(/ended with 1: The database .* was made by a newer Freehold/);
    expect(await contents()).toEqual(before);
  });
}

describe("SQLite", () => {
  storeTests(async () => {
    const home = scratch();
    const file = join(home, "tables.sqlite");
    const query = async (text: string) => {
      const database = new Database(file);
      const rows = text.startsWith("select") ? database.prepare(text).all() : database.exec(text);
      database.close();
      return rows;
    };
    return { place: { file }, query, command: { home } };
  });

  test.skipIf(process.platform === "win32")("only its owner can read the file", async () => {
    const file = join(scratch(), "tables.sqlite");
    await (await open({ file })).append(commit("A", 1));
    expect(readFileSync(`${file}-wal`, "latin1")).toContain("room 1");
    expect([file, `${file}-wal`].map((name) => statSync(name).mode & 0o777)).toEqual([0o600, 0o600]);
  });
});

describeWithServices("PostgreSQL", () => {
  let postgres: Service;
  let databases = 0;
  beforeAll(async () => void (postgres = await startPostgres({ tls: true })));
  afterAll(() => postgres.remove());

  async function client(url: string) {
    const opened = new pg.Client(url);
    await opened.connect();
    onTestFinished(() => opened.end());
    return opened;
  }

  async function blank(through = postgres) {
    const name = `test${++databases}`;
    await (await client(postgres.url)).query(`create database ${name}`);
    const url = through.url.replace(/postgres$/, name);
    const own = await client(postgres.url.replace(/postgres$/, name));
    let line: Promise<unknown> = Promise.resolve();
    const query = (text: string) => (line = line.then(async () => (await own.query(text)).rows));
    return { place: { url }, query, command: { env: { DATABASE_URL: url } } };
  }

  storeTests(blank);

  test("a second schema has tables of its own, and the first keeps its", async () => {
    const { place, query } = await blank();
    const inSchemas = (path: string) => ({ url: `${place.url}?options=-c search_path=${path}` });
    await (await open(place)).append(commit("A", 1));
    await expect(serveBuilt({ env: { DATABASE_URL: inSchemas("second").url } })).rejects.toThrow(/has no schema/);
    await query("create schema second; create schema third");
    expect(await (await open(inSchemas("second"))).append(commit("A", 1, " again"))).toBe(true);
    expect(await query("select body from second.entries")).toEqual([{ body: "entry 1 again" }]);
    // An empty schema that comes earlier in the path, as one named after the user does, must not hide the tables.
    for (const first of [place, inSchemas("third,public")])
      expect(await (await open(first)).snapshot("A")).toEqual({ seq: 1, body: "room 1" });
  });

  test("a user who may not create tables is told so", async () => {
    const { place, query } = await blank();
    await query("create role visitor login; revoke create on schema public from public");
    await expect(openStore({ url: place.url.replace("freehold@", "visitor@") })).rejects.toThrow(/permission denied/);
  });

  test("a self-signed certificate is explained, and each remedy works", async () => {
    const { url } = (await blank()).place;
    await expect(serveBuilt({ env: { DATABASE_URL: `${url}?sslmode=require` } })).rejects.toThrow(
      /is not trusted: self.signed certificate.*sslmode=verify-full&sslrootcert=FILE.*sslmode=no-verify/,
    );
    const trusting = `sslmode=verify-full&sslrootcert=${join(postgres.folder, "server.crt")}`;
    for (const [index, remedy] of [trusting, "sslmode=no-verify"].entries()) {
      const store = await open({ url: `${url.replace("127.0.0.1", "localhost")}?${remedy}` });
      expect(await store.append(commit("A", index + 1))).toBe(true);
    }
  });

  describeWithServices("behind PgBouncer, which pools transactions", behindPgBouncer, ["pgbouncer"]);

  function behindPgBouncer() {
    let bouncer: Service;
    beforeAll(async () => void (bouncer = await startPgBouncer(postgres)));
    afterAll(() => bouncer.remove());

    storeTests(() => blank(bouncer));

    test("no lock or setting is left on a session that others share", async () => {
      const { place, query } = await blank(bouncer);
      const stores = await Promise.all([open(place), open(place), open(place)]);
      await stores[0].append(commit("A", 1));
      expect(await query("select * from pg_locks where locktype = 'advisory'")).toEqual([]);
      expect((await (await client(place.url)).query("show statement_timeout")).rows).toEqual([
        { statement_timeout: "0" },
      ]);
    });
  }
});
