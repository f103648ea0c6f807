import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { classStandings } from "../../src/present/class-results.ts";
import { type DatabasePlace, openStore } from "../../src/server/store/store.ts";
import { passIn, pupilKeys, taughtClasses, teacherKeys } from "../../src/web/class/keys.ts";
import { describeWithServices } from "../server/support.ts";
import { enterClass, joinClass, sitDown } from "../support/classes.ts";
import { granted, playOn, until } from "../support/guests.ts";
import { SkippingClock, serveHere } from "../support/server.ts";
import { postgresFrom, sqliteFrom } from "./databases.ts";
import { frozenV3 } from "./together.ts";

const frozen = (name: string) => readFileSync(frozenV3(name), "utf8");

test("a browser keeps the classes that it teaches and has joined", () => {
  const texts = JSON.parse(frozen("class-browser.json"));
  const keys = Object.keys(texts);
  vi.stubGlobal("localStorage", { length: keys.length, key: (at) => keys[at], getItem: (key) => texts[key] ?? null });
  onTestFinished(() => void vi.unstubAllGlobals());
  const { storedAt, code, teacher, pupils } = JSON.parse(frozen("class.json"));
  expect(taughtClasses()).toEqual([{ code, game: "Harbour Town", since: new Date(storedAt).toISOString() }]);
  expect(passIn(teacherKeys, code)).toEqual({ code, token: teacher });
  expect(passIn(pupilKeys, code)).toEqual({ code, token: Object.values(pupils)[0] });
});

/** Fay came late, Cy was removed, Eli's place was released, Gus waits, and the teacher has asked for a new link. */
async function expectClassToCarryOn(place: DatabasePlace) {
  const { storedAt, code, teacher: token, nextTeacher, pupils, moveCounts, scores } = JSON.parse(frozen("class.json"));
  const clock = new SkippingClock();
  clock.skip(storedAt + 7 * 86_400_000 - clock.now());
  const { url } = await serveHere({ clock, store: await openStore(place) });
  const before = await enterClass(url, { code, token });
  const teacher = await enterClass(url, { code, token: nextTeacher });
  await until(() => before.status === "gone");
  expect(teacher.tables.map(({ moveCount }) => moveCount)).toEqual(moveCounts);
  const histories = await teacher.histories();
  const standings = classStandings(teacher.tables.map((table, at) => ({ ...table, history: histories[at] })));
  expect(Object.fromEntries(standings.map((standing) => [standing.name, standing]))).toMatchObject(scores);

  const back = (name: string) => enterClass(url, { code, token: pupils[name] });
  for (const name of ["Cy", "Eli"]) await expect(back(name)).rejects.toThrow("no-pass");
  const returning = await Promise.all([...["Ada", "Bo Ø", "Dee", "Fay", "Gus"].map(back), joinClass(url, code, "Eli")]);
  expect((await joinClass(url, code, "Hal")).place).toMatchObject({ isPaused: true, table: null });
  granted(await teacher.line.callClass({ type: "class-start" }));
  const guests = await Promise.all(returning.map(sitDown));
  expect(guests.map(({ me, room }) => `${me!.name} ${room.classTable}`).join()).toBe(
    "Ada 1,Bo Ø 1,Dee 2,Fay 2,Gus 1,Eli 2",
  );
  expect(guests[1].chat).toMatchObject([{ name: "Ada", text: "Hej" }]);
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
