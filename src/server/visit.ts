import type { Calls, Catchup, Fault, LogPage, Request } from "../online/protocol.ts";
import type { Hall } from "./hall.ts";
import type { AddressUse } from "./limits.ts";
import * as lobby from "./lobby.ts";
import { atGame, catchUp, type LogRange, readPage } from "./news.ts";
import type { Guest, OpenTable, Surroundings } from "./open-table.ts";
import { act, recordOf, touch } from "./play.ts";
import { memberOf, playersIn, type Step } from "./room.ts";
import { hashOf, newCode, newSeed, newToken } from "./secrets.ts";
import type { Held } from "./shelf.ts";

export type Answer = Calls[keyof Calls][1] | Fault;
type AtTable = Exclude<Request, Request<"open" | "peek" | "join" | "enter">>;
type Reading = Request<"sync" | "page" | "record">;

/** What a visit needs of its connection. */
export interface Line {
  readonly use: AddressUse;
  listenTo(code: string | undefined): void;
  nudge(seq: number): void;
  chargeFor(moves: number): void;
}

/** One connection's requests, which must be handed in one at a time. It can be at one table. */
export class Visit {
  readonly #hall: Hall;
  readonly #around: Surroundings;
  readonly #line: Line;
  readonly #publicUrl: string | null;
  #seat: { readonly table: OpenTable; readonly guest: Guest } | undefined;

  constructor(hall: Hall, around: Surroundings, line: Line, publicUrl: string | null) {
    this.#hall = hall;
    this.#around = around;
    this.#line = line;
    this.#publicUrl = publicUrl;
  }

  async answer(request: Request): Promise<Answer> {
    if (request.type === "open") return this.#open(request);
    if (request.type !== "peek" && request.type !== "join" && request.type !== "enter") return this.#atTable(request);

    const { wrongCodes } = this.#line.use;
    // With the address's guesses spent, only a good pass gets an answer: a prankster cannot lock a class out.
    const isSpent = wrongCodes.left(this.#around.clock.now()) < 1;
    if (isSpent && request.type !== "enter") return { error: "too-fast" };
    const answer = await this.#hall.using(request.code, (table) =>
      request.type === "enter" ? this.#enter(table, request) : this.#atDoor(table, request),
    );
    if (!("error" in answer)) return answer;
    if (answer.error === "no-such-table") wrongCodes.take(this.#around.clock.now());
    return isSpent ? { error: "too-fast" } : answer;
  }

  /** Leaves the table, if at one. Never rejects. */
  async end(): Promise<void> {
    const seat = this.#seat;
    if (!seat) return;
    this.#seat = undefined;
    this.#line.listenTo(undefined);
    await seat.table.seeOff(seat.guest);
    this.#hall.release(seat.table);
  }

  async #open({ name, edition, settings, role = "player", confirmsRematch }: Request<"open">): Promise<Answer> {
    const { shelf, clock, limits, log } = this.#around;
    const [now, token] = [clock.now(), newToken()];
    const opening = lobby.openRoom(
      "",
      settings,
      { name, role, confirmsRematch, tokenHash: hashOf(token) },
      { edition, now, seq: 1, limits },
    );
    if ("error" in opening) return opening;
    if (!this.#line.use.tables.take(now) || (await shelf.tableCount()) >= limits.tables) return { error: "too-many" };
    const change = { ...opening, room: { ...opening.room, edition: await shelf.putEdition(edition, now) } };
    for (;;) {
      const code = newCode();
      if (!(await shelf.append(code, 1, change, now))) continue;
      log("info", "table-opened");
      return { code, token };
    }
  }

  async #atDoor(table: OpenTable, request: Request<"peek" | "join">): Promise<Answer> {
    if (request.type === "join") {
      const { name, role, confirmsRematch, secret } = request;
      const token = secret === undefined ? newToken() : hashOf(JSON.stringify([secret, table.code, name]));
      const tokenHash = hashOf(token);
      const fault = await table.commit((room, context) =>
        room.members.some((member) => member.tokenHash === tokenHash)
          ? undefined
          : lobby.join({ name, role, confirmsRematch, tokenHash })(room, context),
      );
      return fault ?? { code: table.code, token };
    }
    const held = await table.refresh();
    if (!held) return { error: "no-such-table" };
    const players = playersIn(held.room).map(({ name }) => name);
    return { name: held.edition.name, phase: held.room.phase, players, freeSeats: lobby.freeSeats(held.room, held) };
  }

  async #enter(table: OpenTable, request: Request<"enter">): Promise<Answer> {
    const { token, after } = request;
    const { limits } = this.#around;
    await this.end();
    const found = await table.refresh();
    if (!found) return { error: "no-such-table" };
    const hash = hashOf(token);
    const member = found.room.members.find(({ tokenHash }) => tokenHash === hash)?.id;
    if (member === undefined) return { error: "no-pass" };
    if ([...table.guests].filter((guest) => guest.member === member).length >= limits.connectionsPerMember)
      return { error: "too-many" };

    const guest = { member, nudge: (seq: number) => this.#line.nudge(seq), dismiss: () => void this.end() };
    this.#seat = { table: this.#hall.take(table.code), guest };
    this.#line.listenTo(table.code);
    await table.welcome(guest);
    const news = await this.#catchUp(table, table.held ?? found, member, request);
    return { ...news, you: member, edition: after === 0 ? found.edition : null, publicUrl: this.#publicUrl };
  }

  async #atTable(request: AtTable): Promise<Answer> {
    if (!this.#seat) return { error: "no-pass" };
    const { table, guest } = this.#seat;
    if (request.type !== "sync" && request.type !== "page" && request.type !== "record") {
      const step = identified(stepFor(request, guest.member), guest.member, request.id);
      return (
        (await table.commit((room, context) =>
          memberOf(room, guest.member)?.tokenHash ? step(room, context) : { error: "no-pass" },
        )) ?? {}
      );
    }
    const held = await table.refresh();
    if (!held) return { error: "no-such-table" };
    if (!memberOf(held.room, guest.member)?.tokenHash) return { error: "no-pass" };
    const { member } = guest;
    if (request.type === "sync") return this.#catchUp(table, held, member, request);
    if (request.type === "page") {
      // Another game has begun since the catch-up that this would continue.
      if (request.after < (held.room.game?.startSeq ?? 0)) return { error: "stale" };
      return this.#read(table, held, { ...request, member, most: this.#around.limits.entriesPerPage });
    }
    const ended = await atGame(this.#around.shelf, table.code, held, request.game);
    const game = ended?.room.game;
    if (!ended || !game?.snapshot.state.result) return { error: "not-now" };
    const after = request.knownGame === game.number ? ended.seq : game.startSeq;
    return { record: recordOf(game, held.edition, (await this.#catchUp(table, ended, member, { after })).moves) };
  }

  async #catchUp(table: OpenTable, held: Held, member: number, { after, paged }: Calls["sync"][0]): Promise<Catchup> {
    const { limits, clock } = this.#around;
    const most = paged ? limits.entriesPerPage : Infinity;
    return catchUp(held, await this.#read(table, held, { member, after, last: held.seq, most }), clock.now());
  }

  async #read({ code }: OpenTable, held: Held, range: LogRange): Promise<LogPage> {
    const page = await readPage(this.#around.shelf, code, held, range);
    this.#line.chargeFor(page.moves.length);
    return page;
  }
}

/** Stores a request's `id` with its entry, so that a client that missed the reply can learn what became of it. */
function identified(step: Step, member: number, id: string | undefined): Step {
  return (room, context) => {
    const change = step(room, context);
    if (id === undefined || !change || "error" in change) return change;
    return { ...change, entry: { ...change.entry, request: { member, id } } };
  };
}

function stepFor(request: Exclude<AtTable, Reading>, member: number): Step {
  switch (request.type) {
    case "act":
      return act(member, request.move, request.action);
    case "touch":
      return touch(member);
    case "chat":
      return lobby.chat(member, request.text);
    case "leave":
      return lobby.leave(member);
    case "configure":
      return lobby.configure(member, request.settings, request.graceSeconds);
    case "add-bot":
      return lobby.addBot(member, request.level);
    case "remove":
      return lobby.remove(member, request.member);
    case "start":
      return lobby.start(member, newSeed());
    case "rematch":
      return lobby.rematch(member);
    case "take-seat":
      return lobby.takeSeat(member);
  }
}
