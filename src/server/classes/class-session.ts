import { randomInt } from "node:crypto";
import { withSecretSolutions } from "../../edition/model/quiz.ts";
import { layoutOf } from "../../engine/board.ts";
import { conflictsIn, seatRange } from "../../engine/settings.ts";
import { nameFault } from "../../match/names.ts";
import {
  CLASS_CODE_LENGTH,
  type ClassCalls,
  type ClassNews,
  type ClassRequest,
} from "../../protocol/class-messages.ts";
import { type Fault, forOnline } from "../../protocol/messages.ts";
import type { AddressUse } from "../limits.ts";
import type { Dependencies } from "../open-table.ts";
import { type Change, hashOf, newCode, newToken } from "../room.ts";
import { readPage } from "../updates.ts";
import type { ClassRegistry, ClassStep, Listener, OpenClass } from "./open-class.ts";
import * as roster from "./roster.ts";
import { openTable } from "./tables.ts";

export type ClassAnswer = ClassCalls[keyof ClassCalls][1] | Fault;
type AtDoor = ClassRequest<"class-peek" | "class-join" | "class-enter">;
type ByTeacher = Exclude<ClassRequest, AtDoor | ClassRequest<"class-open">>;
type Editing = Exclude<ByTeacher, ClassRequest<"class-start" | "class-history" | "class-new-token" | "class-delete">>;

interface ClassSocket {
  readonly use: AddressUse;
  readonly publicUrl: string | null;
  tell(news: ClassNews): void;
  chargeFor(moves: number): void;
}

/** One connection's requests about a class, which must be handed in one at a time. It can be in one class. */
export class ClassSession {
  readonly #classes: ClassRegistry;
  readonly #dependencies: Dependencies;
  readonly #socket: ClassSocket;
  #entered: { readonly open: OpenClass; readonly listener: Listener } | undefined;

  constructor(classes: ClassRegistry, dependencies: Dependencies, socket: ClassSocket) {
    this.#classes = classes;
    this.#dependencies = dependencies;
    this.#socket = socket;
  }

  async answer(request: ClassRequest): Promise<ClassAnswer> {
    if (request.type === "class-open") return this.#open(request);
    if (request.type !== "class-peek" && request.type !== "class-join" && request.type !== "class-enter") {
      if (!this.#entered) return { error: "no-pass" };
      return this.#byTeacher(this.#entered.open, this.#entered.listener, request);
    }
    const [{ wrongCodes }, { clock }] = [this.#socket.use, this.#dependencies];
    // As at a table: with the address's guesses spent, only a good pass gets an answer.
    const isSpent = wrongCodes.left(clock.now()) < 1;
    if (isSpent && request.type !== "class-enter") return { error: "too-fast" };
    const open = this.#classes.take(request.code);
    const answer = await this.#atDoor(open, request).finally(() => this.#classes.release(open));
    if (!("error" in answer)) return answer;
    if (answer.error === "no-such-table") wrongCodes.take(clock.now());
    return isSpent ? { error: "too-fast" } : answer;
  }

  /** Never rejects. */
  async end(): Promise<void> {
    const entered = this.#entered;
    if (!entered) return;
    this.#entered = undefined;
    await entered.open.stopListening(entered.listener);
    this.#classes.release(entered.open);
  }

  async #open({
    edition,
    settings: asked,
    tableSize,
    teacherName,
    pupilNames,
  }: ClassRequest<"class-open">): Promise<ClassAnswer> {
    const { rooms, clock, limits, log } = this.#dependencies;
    // Two pupils of one first name need a space for their initials.
    const settings = { ...forOnline(asked), names: "free" } as const;
    if (conflictsIn(layoutOf(edition), settings).length > 0) return { error: "bad-settings" };
    const { min, max } = seatRange(layoutOf(edition), settings);
    if (tableSize < min || tableSize > max) return { error: "player-count" };
    const fault = [teacherName, ...pupilNames].map((name) => nameFault(name, [], settings)).find(Boolean);
    if (fault) return { error: "name", fault };
    const [now, token] = [clock.now(), newToken()];
    if (!this.#socket.use.tables.take(now) || (await rooms.classCount()) >= limits.classes)
      return { error: "too-many" };
    const keys = { edition: await rooms.putEdition(edition, now, newToken()), teacherHash: hashOf(token) };
    for (;;) {
      const code = newCode(CLASS_CODE_LENGTH);
      const stored = roster.newClass({ settings, tableSize, teacherName, pupilNames }, { ...keys, code });
      if (!(await rooms.saveClass(stored, new Map(), now))) continue;
      log("info", "class-opened");
      return { code, token };
    }
  }

  async #atDoor(open: OpenClass, request: AtDoor): Promise<ClassAnswer> {
    const { code } = open;
    const { rooms } = this.#dependencies;
    if (request.type === "class-join") {
      const token = hashOf(JSON.stringify([request.secret, code, request.name]));
      const step = edit((stored, isInPlay) => roster.join(stored, request.name, hashOf(token), isInPlay));
      return (await open.commit(step)) ?? { code, token };
    }
    const stored = await open.load();
    if (!stored) return { error: "no-such-table" };
    if (request.type === "class-peek") {
      const unclaimed = stored.pupils.flatMap(({ name, tokenHash }) => (tokenHash ? [] : name));
      return { name: (await rooms.edition(stored.edition)).name, givesNames: stored.pupilNames.length > 0, unclaimed };
    }
    const tokenHash = hashOf(request.token);
    const isNewToken = tokenHash === stored.nextTeacherHash;
    const fault = isNewToken && (await open.commit(edit((current) => roster.useNextToken(current, tokenHash))));
    if (fault) return fault;
    const isTeacher = isNewToken || tokenHash === stored.teacherHash;
    if (!isTeacher && !stored.pupils.some((pupil) => pupil.tokenHash === tokenHash)) return { error: "no-pass" };
    await this.end();
    const listener = { tokenHash, tell: (news: ClassNews) => this.#socket.tell(news) };
    this.#entered = { open: this.#classes.take(code), listener };
    await open.listen(listener);
    const edition = isTeacher ? withSecretSolutions(await rooms.edition(stored.edition)) : null;
    return { edition, publicUrl: this.#socket.publicUrl };
  }

  async #byTeacher(open: OpenClass, { tokenHash }: Listener, request: ByTeacher): Promise<ClassAnswer> {
    const { rooms, clock, log } = this.#dependencies;
    const stored = await open.load();
    if (!stored) return { error: "no-such-table" };
    if (tokenHash !== stored.teacherHash) return { error: "host-only" };
    if (request.type === "class-new-token") {
      const token = newToken();
      const step = edit((current) => roster.offerToken(current, tokenHash, hashOf(token)));
      return (await open.commit(step)) ?? { code: open.code, token };
    }
    if (request.type === "class-history") return this.#history(stored.tables[request.table - 1]?.code ?? "");
    if (request.type === "class-delete") {
      await rooms.deleteClass(stored);
      log("info", "class-deleted");
    } else {
      const step =
        request.type === "class-start"
          ? await this.#starting(stored)
          : edit((current, isInPlay) => edited(current, request, isInPlay, clock.now()));
      const fault = await open.commit(step);
      if (fault) return fault;
    }
    await open.refresh();
    return {};
  }

  /** Opens tables for all who have no seat: the whole class, or latecomers for whom no computer's seat was left. */
  async #starting({ edition: key }: roster.StoredClass): Promise<ClassStep> {
    const { rooms, clock, limits, drawLots } = this.#dependencies;
    const [edition, tablesInUse] = [await rooms.edition(key), await rooms.tableCount()];
    return (current, isInPlay) => {
      if (current.finish) return { error: "not-now" };
      if (current.pupils.length === 0) return { error: "player-count" };
      const dealt = roster.deal(roster.seatLatecomers(current, isInPlay), shuffled);
      const [tables, opening] = [[...dealt.tables], new Map<string, Change>()];
      while (dealt.pupils.some(({ table }) => (table ?? 0) > tables.length)) {
        const opened = openTable(dealt, tables.length + 1, drawLots(), { edition, now: clock.now(), seq: 1, limits });
        if (!opened) return { error: "player-count" };
        const code = newCode();
        if (opening.has(code)) continue;
        tables.push({ code, seats: opened.seats });
        opening.set(code, opened.change);
      }
      if (tablesInUse + opening.size > limits.tables) return { error: "too-many" };
      return { stored: { ...dealt, tables }, opening };
    };
  }

  async #history(code: string): Promise<ClassAnswer> {
    const { rooms } = this.#dependencies;
    const loaded = await rooms.load(code);
    if (!loaded?.room.game) return { error: "not-now" };
    const { settings, seats, opening } = loaded.room.game;
    const { moves } = await readPage(rooms, code, loaded, { member: 0, after: 0, last: loaded.seq, most: Infinity });
    this.#socket.chargeFor(moves.length);
    return { history: { settings, seats, opening, moves } };
  }
}

/** A step that opens no table. */
function edit(change: (...given: Parameters<ClassStep>) => roster.StoredClass | Fault): ClassStep {
  return (...given) => {
    const stored = change(...given);
    return "error" in stored ? stored : { stored };
  };
}

function edited(
  stored: roster.StoredClass,
  request: Editing,
  isInPlay: roster.IsInPlay,
  now: number,
): roster.StoredClass | Fault {
  switch (request.type) {
    case "class-deal":
      return stored.tables.length > 0 ? { error: "not-now" } : roster.deal(roster.undealt(stored), shuffled);
    case "class-seat":
      return roster.seatByHand(stored, request.pupil, request.table);
    case "class-remove":
      return roster.remove(stored, request.pupil, isInPlay);
    case "class-rename":
      return roster.rename(stored, request.pupil, request.name);
    case "class-mute":
      return roster.withPupil(stored, request.pupil, { isMuted: request.isMuted });
    case "class-release":
      return roster.release(stored, request.pupils);
    case "class-announce":
      return roster.announce(stored, request.text, now);
    case "class-finish":
      return roster.finish(stored, request.finish);
    case "class-set": {
      const { type: _, ...switches } = request;
      return { ...stored, ...switches };
    }
  }
}

function shuffled<Item>(items: readonly Item[]): Item[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(randomInt(rest.length), 1));
}
