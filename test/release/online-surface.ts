import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { layoutOf } from "../../src/engine/board.ts";
import { actionSchema, eventSchema } from "../../src/formats/save-schema.ts";
import { snapshotSchema } from "../../src/formats/snapshot-schema.ts";
import { termsFor } from "../../src/formats/value-schemas.ts";
import { packageFile } from "../../src/node/package-files.ts";
import { linkTo, PROTOCOL_VERSION, seatLinkTo } from "../../src/protocol/messages.ts";
import { parseRequest } from "../../src/server/requests.ts";
import { connect, enter, granted, playOn, until } from "../support/guests.ts";
import { frozenRuleSets } from "../support/rule-sets.ts";
import { serveHere, UNHURRIED } from "../support/server.ts";
import { schemaLines, shapeOf } from "./shapes.ts";

/** What chance fills, or what is listed in a section of its own. */
export const NAMED = ["action", "edition", "events", "opening", "settings", "snapshot", "state", "timeLeft"];

/** The text of an exported type, wherever in src/ it is. A list that exists only as a type can be read no other way. */
function declaration(opening: string) {
  const files = readdirSync(packageFile("src"), { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".ts"),
  );
  const pattern = new RegExp(`^export ${opening} [^]*?(?=\\n\\n|(?![^]))`, "m");
  const found = files.flatMap(
    (file) => pattern.exec(readFileSync(packageFile("src", file), "utf8").replaceAll("\r", "")) ?? [],
  );
  expect(found, opening).toHaveLength(1);
  return found[0];
}

const wordsOf = (type: string) =>
  [...declaration(`type ${type}`).matchAll(/"([\w-]+)"/g)].map(([, word]) => word).toSorted();
export const membersOf = (name: string) =>
  [...declaration(`interface ${name}`).matchAll(/^ {2}"?([\w-]+)"?[:(]/gm)].map(([, member]) => member).toSorted();

/** What a type of request takes, as `parse` judges it, and what it gave. */
export function requestLines(type: string, exchanges: { request; reply }[], parse, named: string[]) {
  const alike = exchanges.filter(({ request }) => request.type === type);
  const { request } = alike[0];
  const isNeeded = (key) => "error" in parse(JSON.parse(JSON.stringify({ ...request, [key]: undefined })));
  const takes = Object.keys(request)
    .filter((key) => key !== "type")
    .map((key) => (isNeeded(key) ? key : `${key}?`));
  const replies = alike.map(({ reply }) => reply);
  return [`${type} takes: ${takes.join(", ")}`, ...shapeOf(`${type} gives`, replies, named)];
}

const fieldsOf = (name: string) =>
  [...declaration(`interface ${name}`).matchAll(/^ {2}readonly (\w+\??):/gm)].map(([, field]) => field).toSorted();

export async function routes() {
  const { url } = await serveHere();
  const asked = [
    "GET /",
    "HEAD /",
    "POST /",
    "GET /healthz",
    "GET /app.webmanifest",
    "GET /service-worker.js",
    "GET /nothing",
  ];
  const lines = asked.map(async (request) => {
    const [method, path] = request.split(" ");
    const response = await fetch(new URL(path, url), { method });
    const body = await response.text();
    return `${request}: ${response.status} ${response.headers.get("content-type")} ${path === "/healthz" ? body : ""}`;
  });
  const { socket } = await connect(url);
  return [
    ...(await Promise.all(lines)),
    `Socket.IO: ${socket.io.opts.path} with ${JSON.stringify({ protocol: socket.auth["protocol"] })}`,
    `Socket.IO, optionally with: ${Object.keys(socket.auth)
      .filter((key) => key !== "protocol")
      .join(", ")}`,
    `A shared link: ${linkTo("SERVER", "CODE")}`,
    `A link that moves a seat: ${seatLinkTo("SERVER", "CODE", "KEY")}`,
  ];
}

/** Sends every request to a real server, and describes what went each way. */
export async function protocol() {
  const { url } = await serveHere({ limits: { ...UNHURRIED, entriesPerPage: 1 } });
  const { edition, settings: usual } = frozenRuleSets()["save-the-planet"];
  const settings = { ...usual, roundLimit: 2, turnTimer: null };
  const [line, other] = [await connect(url), await connect(url)];
  const exchanges: { request; reply }[] = [];
  const updates: unknown[] = [];
  line.socket.on("update", (update) => updates.push(update));
  const call = async (request, through = line) => {
    const reply = granted(await through.socket.emitWithAck("request", request));
    exchanges.push({ request, reply });
    return reply;
  };

  const { code, token } = await call({
    type: "open",
    name: "Ada",
    edition,
    settings,
    role: "player",
    confirmsRematch: true,
  });
  await call({ type: "peek", code });
  await call({ type: "enter", code, token, after: 0, paged: false });
  const watcher = await call(
    {
      type: "join",
      code,
      name: "Bo",
      role: "spectator",
      secret: "b".repeat(32),
      confirmsRematch: true,
      needsSeat: false,
    },
    other,
  );
  await call({ type: "configure", settings, graceSeconds: 600 });
  await call({ type: "add-bot", level: "steady" });
  await call({ type: "chat", text: "Hello", id: "hello" });
  await call({ type: "start" });
  await call({ type: "touch" });
  for (const text of ["On the first page", "On the second"]) await call({ type: "chat", text });
  await call({ type: "act", move: 0, action: { type: "roll" } });
  const { next, seq: last } = await call({ type: "sync", after: 0, paged: true });
  await call({ type: "page", after: next, last });
  const { you } = await call({ type: "enter", code, token: watcher.token, after: 1 }, other);
  await playOn([await enter(url, { code, token })]);
  await call({ type: "sync", after: 0 });
  await call({ type: "record", game: 1, knownGame: 0 });
  await call({ type: "set-table", isLocked: true, isChatOff: true });
  await call({ type: "peek", code });
  await call({ type: "set-table", isLocked: false, isChatOff: false });
  await call({ type: "mute", member: you, isMuted: true });
  await call({ type: "rename", member: you, name: "Bodil" });
  await call({ type: "delete-chat", seq: 1 });
  await call({ type: "make-host", member: you });
  await call({ type: "make-host", member: 1 }, other);
  await call({ type: "rematch" });
  await call({ type: "give-seat", member: you, seat: 0 });
  const issued = await call({ type: "seat-key", member: you });
  await call({ type: "claim-seat", code, key: issued.key, secret: "c".repeat(32), confirmsRematch: true }, other);
  await call({ type: "remove", member: you });
  await call({ type: "take-seat", seat: 0 });
  // With two people seated, the game waits for the host to finish it.
  await call({ type: "join", code, name: "Cy", role: "player" }, other);
  for (const type of ["start", "pause", "resume", "finish-after-round", "hand-over"]) await call({ type });
  // Otherwise the stand-in's first move would be on record in some runs only.
  await until(() => JSON.stringify(updates).includes('"standIn"'));
  await call({ type: "finish-now" });
  const { seq } = await call({ type: "sync", after: 0 });
  await until(() => updates.at(-1)!["seq"] >= seq);
  const heard = [...updates];
  await call({ type: "leave" });

  const types = membersOf("Calls");
  expect([...new Set<string>(exchanges.map(({ request }) => request.type))].toSorted()).toEqual(types);
  const rooms = [...exchanges.map(({ reply }) => reply), ...heard].flatMap(({ room }) => room ?? []);
  return [
    `version: ${PROTOCOL_VERSION}`,
    ...types.flatMap((type) => requestLines(type, exchanges, parseRequest, [...NAMED, "room"])),
    `server events: ${membersOf("ServerEvents").join(", ")}`,
    ...shapeOf("update", heard, [...NAMED, "room"]),
    ...shapeOf("room", rooms, NAMED),
    // No one table shows them all.
    `every key of a room: ${fieldsOf("Room").join(", ")}`,
    `every key of a member: ${fieldsOf("Member").join(", ")}`,
    // Two are the client's own and are never sent, and "log" is a limit's name.
    ...wordsOf("Fault")
      .filter((word) => !["offline", "undelivered", "log"].includes(word))
      .map((word) => `error: ${word}`),
    ...wordsOf("NameFault").map((word) => `fault: ${word}`),
    ...wordsOf("Refusal").map((word) => `refusal.reason: ${word}`),
  ];
}

/** Saves and the protocol hold the same actions, events and state. */
export function gameData() {
  const board = layoutOf(frozenRuleSets()["matador-full"].edition);
  const terms = termsFor(board, 2);
  return [
    ...schemaLines("action", actionSchema(terms)),
    ...schemaLines("event", eventSchema(board, terms)),
    ...schemaLines("state", snapshotSchema(terms)["entries"].state),
  ];
}
