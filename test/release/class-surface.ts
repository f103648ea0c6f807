import { expect } from "vitest";
import { answerRows, classLedgerRows, resultRows } from "../../src/present/class-csv.ts";
import { Wording } from "../../src/present/wording.ts";
import { parseClassRequest } from "../../src/server/classes/requests.ts";
import { connect, enter, granted, until } from "../support/guests.ts";
import { frozenRuleSets } from "../support/rule-sets.ts";
import { serveHere } from "../support/server.ts";
import { membersOf, NAMED, requestLines } from "./online-surface.ts";
import { shapeOf } from "./shapes.ts";

/** Sends every class request to a real server, and describes what went each way and the files of results. */
export async function classes() {
  const { url } = await serveHere();
  const { edition, settings } = frozenRuleSets()["save-the-planet"];
  const [teacher, pupil] = [await connect(url), await connect(url)];
  const exchanges: { request; reply }[] = [];
  const news: object[] = [];
  for (const { socket } of [teacher, pupil]) socket.on("class", (heard) => news.push(heard));
  const hears = (pattern: RegExp) => until(() => pattern.test(JSON.stringify(news)));
  const call = async (request, through = teacher) => {
    const reply = granted(await through.socket.emitWithAck("request", request));
    exchanges.push({ request, reply });
    return reply;
  };

  const plan = { edition, settings, tableSize: 3, teacherName: "Teacher", pupilNames: [] };
  const { code, token } = await call({ type: "class-open", ...plan });
  await call({ type: "class-enter", code, token });
  const own = await call({ type: "class-join", code, name: "Ada", secret: "a".repeat(32) }, pupil);
  await call({ type: "class-enter", code, token: own.token }, pupil);
  await call({ type: "class-join", code, name: "Bo", secret: "b".repeat(32) }, pupil);
  await call({ type: "class-rename", pupil: 2, name: "Bodil" });
  await call({ type: "class-mute", pupil: 2, isMuted: true });
  await call({ type: "class-release", pupils: [2] });
  await call({ type: "class-peek", code }, pupil);
  await call({ type: "class-remove", pupil: 2 });
  await call({ type: "class-seat", pupil: 1, table: 1 });
  await call({ type: "class-deal" });
  await call({ type: "class-start" });
  await call({ type: "class-set", isPaused: false, isChatOff: false, isLocked: true });
  await call({ type: "class-announce", text: "Hello" });
  await hears(/"tableCode":"/);
  const [, table] = /"tableCode":"(\w+)"/.exec(JSON.stringify(news))!;
  const { room } = await enter(pupil, { code: table, token: own.token });
  await hears(/"waitedMs":\d/);
  await call({ type: "class-finish", finish: "finish-now" });
  await call({ type: "class-history", table: 1 });
  await call({ type: "class-new-token" });
  await call({ type: "class-delete" });
  await hears(/"gone"/);

  const types = membersOf("ClassCalls");
  expect([...new Set<string>(exchanges.map(({ request }) => request.type))].toSorted()).toEqual(types);
  const words = new Wording(edition, "en");
  const files = { results: resultRows, answers: answerRows, ledgers: classLedgerRows };
  return [
    ...types.flatMap((type) => requestLines(type, exchanges, parseClassRequest, [...NAMED, "moves"])),
    `server events: ${membersOf("ClassEvents").join(", ")}`,
    ...shapeOf("class", news, NAMED),
    ...shapeOf("room in a class", [{ classTable: room.classTable }]),
    ...Object.entries(files).map(([name, rows]) => `${name}.csv: ${rows([], words)[0].join()}`),
  ];
}
