import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { seedHash } from "../../src/engine/chance.ts";
import { verify } from "../../src/match/record.ts";
import { type DatabasePlace, openStore } from "../../src/server/store/store.ts";
import { describeWithServices } from "../server/support.ts";
import { enter, granted, movesOf, playOn, stateOf, until } from "../support/guests.ts";
import { SkippingClock, serveHere } from "../support/server.ts";
import { postgresFrom, sqliteFrom } from "./databases.ts";
import { frozen, frozenJson } from "./frozen.ts";

const DUMP = readFileSync(frozen("tables.sql"), "utf8");

async function expectTablesToCarryOn(place: DatabasePlace) {
  const { storedAt, passes, moves, players, decision, seedHash: promised } = frozenJson("tables.json");
  // Or the tables would be swept away as too old.
  const clock = new SkippingClock();
  clock.skip(storedAt + 3_600_000 - clock.now());
  const { url } = await serveHere({ clock, store: await openStore(place) });

  const [ada, bo, dee] = [await enter(url, passes.Ada), await enter(url, passes.Bo), await enter(url, passes.Dee)];
  expect([0, 1, 2].map((seat) => [ada, bo, dee].findIndex(({ match }) => match!.controls(seat)))).toEqual([0, 1, -1]);
  expect(movesOf(ada)).toHaveLength(moves);
  expect(stateOf(ada)).toMatchObject({ players, decision });
  expect(granted(await dee.send({ type: "sync", after: 0 })).chat).toMatchObject([
    { name: "Bo", text: "Held og lykke, it's 🎲 time" },
  ]);
  await playOn([ada, bo]);
  const { record } = granted(await ada.send({ type: "record" }));
  expect(record.edition).toMatchObject(frozenJson("editions", "harbour.json"));
  expect([verify(record).ok, seedHash(record.seed)]).toEqual([true, promised]);

  const host = await enter(url, passes.Cy);
  expect(host.room).toMatchObject({ phase: "lobby", host: host.you, members: [{ name: "Cy" }, { bot: "casual" }] });
  granted(await host.send({ type: "start" }));
  await until(() => host.match);
  await playOn([host]);
}

test("a SQLite database of version 1 seats its players, and both its tables play to the end", async () => {
  await expectTablesToCarryOn(sqliteFrom(DUMP));
});

describeWithServices("PostgreSQL", () => {
  test("the same rows do the same", async () => {
    await expectTablesToCarryOn(await postgresFrom(DUMP));
  });
});
