import type { Edition } from "../edition/model/edition.ts";
import { withRevealedSolutions, withSecretSolutions } from "../edition/model/quiz.ts";
import { firstReleaseEdition } from "../formats/first-release.ts";
import type { Move } from "../match/record.ts";
import type { Calls, Catchup, Fault, LogPage, Request } from "../protocol/messages.ts";
import { SEAT_KEY_LENGTH } from "../protocol/messages.ts";
import * as hosting from "./hosting.ts";
import type { AddressUse } from "./limits.ts";
import * as lobby from "./lobby.ts";
import { type Dependencies, type Guest, holdsPlace, type OpenTable } from "./open-table.ts";
import { act, recordOf, touch } from "./play.ts";
import { canFollow, hashOf, newCode, newToken, playersIn, type Step } from "./room.ts";
import type { LoadedRoom } from "./room-repository.ts";
import { setPaused } from "./scheduled-steps.ts";
import { claimSeat, endLoan, issueSeatKey } from "./seat-keys.ts";
import type { TableRegistry } from "./table-registry.ts";
import { atGame, catchUp, type LogRange, readPage } from "./updates.ts";

export type Answer = Calls[keyof Calls][1] | Fault;
type BeforeEntering = Request<"peek" | "join" | "claim-seat">;
type AtTable = Exclude<Request, Request<"open" | "enter"> | BeforeEntering>;
type Reading = Request<"sync" | "page" | "record">;

const OUTDATED: Fault = { error: "version" };
/** All else at a class's table is for its teacher to do, through the class. */
const ALLOWED_IN_CLASS: ReadonlySet<Request["type"]> = new Set(["act", "touch", "chat", "delete-chat"]);

/** What a session needs of its connection. */
interface ClientSocket {
  readonly use: AddressUse;
  readonly revision: number;
  listenTo(code: string | undefined): void;
  announceHead(seq: number): void;
  chargeFor(moves: number): void;
  /** Ends the connection as a handshake of another version is ended. */
  refuseVersion(): void;
}

/** One connection's requests, which must be handed in one at a time. It can be at one table. */
export class ClientSession {
  readonly #registry: TableRegistry;
  readonly #dependencies: Dependencies;
  readonly #socket: ClientSocket;
  readonly #publicUrl: string | null;
  #seat: { readonly table: OpenTable; readonly guest: Guest } | undefined;

  constructor(registry: TableRegistry, dependencies: Dependencies, socket: ClientSocket, publicUrl: string | null) {
    this.#registry = registry;
    this.#dependencies = dependencies;
    this.#socket = socket;
    this.#publicUrl = publicUrl;
  }

  async answer(request: Request): Promise<Answer> {
    if (request.type === "open") return this.#open(request);
    if (!("code" in request)) return this.#atTable(request);

    const { wrongCodes } = this.#socket.use;
    // With the address's guesses spent, only a good pass gets an answer: a prankster cannot lock a class out.
    const isSpent = wrongCodes.left(this.#dependencies.clock.now()) < 1;
    if (isSpent && request.type !== "enter") return { error: "too-fast" };
    const answer = await this.#registry.using(request.code, (table) =>
      request.type === "enter" ? this.#enter(table, request) : this.#beforeEntering(table, request),
    );
    if (!("error" in answer)) return answer;
    if (answer.error === "no-such-table" || answer.error === "bad-key") wrongCodes.take(this.#dependencies.clock.now());
    return isSpent ? { error: "too-fast" } : answer;
  }

  /** Leaves the table, if at one. Never rejects. */
  async end(): Promise<void> {
    const seat = this.#seat;
    if (!seat) return;
    this.#seat = undefined;
    this.#socket.listenTo(undefined);
    await seat.table.removeGuest(seat.guest);
    this.#registry.release(seat.table);
  }

  async #open({ name, edition, settings, role = "player", confirmsRematch }: Request<"open">): Promise<Answer> {
    const { rooms, clock, limits, log } = this.#dependencies;
    const [now, token] = [clock.now(), newToken()];
    const opening = lobby.openRoom(
      "",
      settings,
      { name, role, confirmsRematch, tokenHash: hashOf(token) },
      { edition, now, seq: 1, limits },
    );
    if ("error" in opening) return opening;
    if (!canFollow(this.#socket.revision, opening.room)) return OUTDATED;
    if (!this.#socket.use.tables.take(now) || (await rooms.tableCount()) >= limits.tables) return { error: "too-many" };
    const change = { ...opening, room: { ...opening.room, edition: await rooms.putEdition(edition, now) } };
    for (;;) {
      const code = newCode();
      if (!(await rooms.append(code, 1, change, now))) continue;
      log("info", "table-opened");
      return { code, token };
    }
  }

  async #beforeEntering(table: OpenTable, request: BeforeEntering): Promise<Answer> {
    // A phone that wakes peeks at its own table, which must not count as a wrong code from the school's address.
    const isOwnPeek = request.type === "peek" && this.#seat?.table === table;
    if (!isOwnPeek && (table.loaded ?? (await table.refresh()))?.room.inClass) return { error: "no-such-table" };
    if (request.type === "claim-seat") return this.#claimSeat(table, request);
    if (request.type === "join") {
      const { name, role, confirmsRematch, needsSeat, secret } = request;
      const token = secret === undefined ? newToken() : hashOf(JSON.stringify([secret, table.code, name]));
      const tokenHash = hashOf(token);
      const fault = await table.commit((room, context) => {
        if (!canFollow(this.#socket.revision, room)) return OUTDATED;
        if (room.members.some((member) => member.tokenHash === tokenHash)) return undefined;
        return lobby.join({ name, role, confirmsRematch, needsSeat, tokenHash })(room, context);
      });
      return fault ?? { code: table.code, token };
    }
    const loaded = await table.refresh();
    if (!loaded) return { error: "no-such-table" };
    if (!canFollow(this.#socket.revision, loaded.room)) return OUTDATED;
    const players = playersIn(loaded.room).map(({ name }) => name);
    return {
      name: loaded.edition.name,
      phase: loaded.room.phase,
      players,
      freeSeats: lobby.freeSeats(loaded.room, loaded),
      ...(loaded.room.isLocked && { isLocked: true }),
    };
  }

  async #claimSeat(table: OpenTable, { key, secret, confirmsRematch }: Request<"claim-seat">): Promise<Answer> {
    const token = hashOf(JSON.stringify([secret, table.code, "seat-key", key]));
    const tokenHash = hashOf(token);
    const step = claimSeat(hashOf(key), { tokenHash, confirmsRematch });
    const fault = await table.commit((room, context) =>
      canFollow(this.#socket.revision, room) ? step(room, context) : OUTDATED,
    );
    const name = table.loaded?.room.members.find((member) => member.tokenHash === tokenHash)?.name ?? "";
    return fault ?? { code: table.code, token, name };
  }

  async #enter(table: OpenTable, request: Request<"enter">): Promise<Answer> {
    const { token, after } = request;
    const { limits } = this.#dependencies;
    await this.end();
    const found = await table.refresh();
    if (!found) return { error: "no-such-table" };
    const hash = hashOf(token);
    const holder = found.room.members.find(
      ({ tokenHash, ownTokenHash }) => tokenHash === hash || ownTokenHash === hash,
    );
    if (!holder) return { error: "no-pass" };
    const member = holder.id;
    const { revision } = this.#socket;
    if (!canFollow(revision, found.room)) {
      // Once at a table, the first release takes any refused `enter` for a lost place, and forgets its pass.
      if (after > 0) this.#socket.refuseVersion();
      return OUTDATED;
    }
    const fault = holder.tokenHash === hash ? undefined : await table.commit(endLoan(member));
    if (fault) return fault;
    if ([...table.guests].filter((guest) => guest.member === member).length >= limits.connectionsPerMember)
      return { error: "too-many" };

    const guest = {
      member,
      tokenHash: hash,
      revision,
      announceHead: (seq: number) => this.#socket.announceHead(seq),
      dismiss: () => void this.end(),
    };
    this.#seat = { table: this.#registry.take(table.code), guest };
    this.#socket.listenTo(table.code);
    await table.addGuest(guest);
    const news = await this.#catchUp(table, table.loaded ?? found, member, request);
    return {
      ...news,
      you: member,
      edition: after === 0 ? this.#readable(found.edition) : null,
      publicUrl: this.#publicUrl,
    };
  }

  async #atTable(request: AtTable): Promise<Answer> {
    if (!this.#seat) return { error: "no-pass" };
    const { table, guest } = this.#seat;
    if (request.type !== "sync" && request.type !== "page" && request.type !== "record") {
      if (table.loaded?.room.inClass && !ALLOWED_IN_CLASS.has(request.type)) return { error: "host-only" };
      const commit = (step: Step): Promise<Fault | undefined> =>
        table.commit((room, context) =>
          holdsPlace(room, guest) ? identified(step, guest.member, request.id)(room, context) : { error: "no-pass" },
        );
      if (request.type !== "seat-key") return (await commit(stepFor(request, guest.member, this.#dependencies))) ?? {};
      const key = newCode(SEAT_KEY_LENGTH);
      return (await commit(issueSeatKey(guest.member, request.member, hashOf(key)))) ?? { key };
    }
    const loaded = await table.refresh();
    if (!loaded) return { error: "no-such-table" };
    if (!holdsPlace(loaded.room, guest)) return { error: "no-pass" };
    // This makes the client enter again, and so learn why.
    if (!canFollow(guest.revision, loaded.room)) return { error: "no-pass" };
    const { member } = guest;
    if (request.type === "sync") return this.#catchUp(table, loaded, member, request);
    if (request.type === "page") {
      // Another game has begun since the catch-up that this would continue.
      if (request.after < (loaded.room.game?.startSeq ?? 0)) return { error: "stale" };
      return this.#read(table, loaded, { ...request, member, most: this.#dependencies.limits.entriesPerPage });
    }
    const ended = await atGame(this.#dependencies.rooms, table.code, loaded, request.game);
    const game = ended?.room.game;
    if (!ended || !game?.snapshot.state.result) return { error: "not-now" };
    if (!canFollow(guest.revision, game)) return OUTDATED;
    const after = request.knownGame === game.number ? ended.seq : game.startSeq;
    const { moves } = await this.#catchUp(table, ended, member, { after });
    return { record: { ...recordOf(game, loaded.edition, moves), edition: this.#readable(loaded.edition, moves) } };
  }

  /** Even a finished game's record has only the solutions that its `moves` gave, since a rematch asks the rest. */
  #readable(whole: Edition, moves: readonly Move[] = []): object {
    const edition = withRevealedSolutions(withSecretSolutions(whole), moves);
    return this.#socket.revision > 0 ? edition : firstReleaseEdition(edition);
  }

  async #catchUp(
    table: OpenTable,
    loaded: LoadedRoom,
    member: number,
    { after, paged }: Calls["sync"][0],
  ): Promise<Catchup> {
    const { limits, clock } = this.#dependencies;
    const most = paged ? limits.entriesPerPage : Infinity;
    return catchUp(loaded, await this.#read(table, loaded, { member, after, last: loaded.seq, most }), clock.now());
  }

  async #read({ code }: OpenTable, loaded: LoadedRoom, range: LogRange): Promise<LogPage> {
    const page = await readPage(this.#dependencies.rooms, code, loaded, range);
    this.#socket.chargeFor(page.moves.length);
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

function stepFor(
  request: Exclude<AtTable, Reading | Request<"seat-key">>,
  member: number,
  { drawLots }: Dependencies,
): Step {
  switch (request.type) {
    case "act":
      return act(member, request.move, request.action);
    case "touch":
      return touch(member);
    case "chat":
      return lobby.chat(member, request.text);
    case "leave":
      return lobby.leave(member);
    case "hand-over":
      return lobby.handOver(member);
    case "finish-now":
    case "finish-after-round":
      return lobby.finish(member, request.type);
    case "configure":
      return lobby.configure(member, request.settings, request.graceSeconds);
    case "add-bot":
      return lobby.addBot(member, request.level);
    case "remove":
      return lobby.remove(member, request.member);
    case "start":
      return lobby.start(member, drawLots());
    case "rematch":
      return lobby.rematch(member);
    case "take-seat":
      return lobby.takeSeat(member, request.seat);
    case "give-seat":
      return lobby.seatSpectator(member, request.member, request.seat);
    case "make-host":
      return hosting.makeHost(member, request.member);
    case "set-table":
      return hosting.setTable(member, request);
    case "mute":
      return hosting.mute(member, request.member, request.isMuted);
    case "rename":
      return hosting.rename(member, request.member, request.name);
    case "delete-chat":
      return hosting.deleteChat(member, request.seq);
    case "pause":
    case "resume":
      return hosting.byHost(member, "playing", setPaused(request.type === "pause", member));
  }
}
