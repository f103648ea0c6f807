import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packageFile } from "../../src/node/package-files.ts";
import { type DatabasePlace, openStore } from "../../src/server/store/store.ts";
import { describeWithServices } from "../server/support.ts";
import { enterClass, sitDown } from "../support/classes.ts";
import { granted, playOn } from "../support/guests.ts";
import { SkippingClock, serveHere } from "../support/server.ts";
import { postgresFrom, sqliteFrom } from "./databases.ts";

const frozen = (name: string) => readFileSync(packageFile("test", "fixtures", "v3", name), "utf8");

async function expectClassToCarryOn(place: DatabasePlace) {
  const { storedAt, code, teacher: token, pupils, moveCounts } = JSON.parse(frozen("class.json"));
  const clock = new SkippingClock();
  clock.skip(storedAt + 7 * 86_400_000 - clock.now());
  const { url } = await serveHere({ clock, store: await openStore(place) });
  const teacher = await enterClass(url, { code, token });
  expect(teacher.tables.map(({ moveCount }) => moveCount)).toEqual(moveCounts);
  const guests = await Promise.all(
    Object.values<string>(pupils).map(async (own) => sitDown(await enterClass(url, { code, token: own }))),
  );
  expect(guests.map(({ me }) => me!.name)).toEqual(Object.keys(pupils));
  granted(await teacher.line.callClass({ type: "class-finish", finish: "finish-after-round" }));
  await playOn(guests);
}

test("a class that was paused a week ago carries on from SQLite", async () => {
  await expectClassToCarryOn(sqliteFrom(frozen("class.sql")));
});

describeWithServices("PostgreSQL", () => {
  test("the same rows do the same", async () => {
    await expectClassToCarryOn(await postgresFrom(frozen("class.sql")));
  });
});
