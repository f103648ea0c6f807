import type { Level } from "../bots/level-names.ts";
import type { Finish } from "../engine/actions.ts";
import { layoutOf } from "../engine/board.ts";
import { conflictsIn, type Settings, seatRange, startingCashOf, withStartingCash } from "../engine/settings.ts";
import { isFirstReleaseBoard } from "../formats/first-release.ts";
import { withBots } from "../match/names.ts";
import { RecordedGame } from "../match/recorded-game.ts";
import { type Fault, forOnline, GRACE_SECONDS, type Member, type Newcomer } from "../protocol/messages.ts";
import { openSeats } from "../protocol/member-actions.ts";
import { byHost, nameFaultAt, onMember } from "./hosting.ts";
import { applyAction } from "./play.ts";
import {
  type Change,
  type Context,
  changed,
  isProtected,
  type Lots,
  memberOf,
  newMember,
  OPENER,
  playersIn,
  publicRoom,
  ROOM_FORMAT,
  type Step,
  type StoredMember,
  type StoredRoom,
  withMember,
} from "./room.ts";
import { endLoan } from "./seat-keys.ts";

type Applicant = Newcomer & { readonly tokenHash: string; readonly role: Member["role"]; readonly needsSeat?: boolean };

function settingsFault(settings: Settings, { edition }: Context): Fault | undefined {
  return conflictsIn(layoutOf(edition), settings).length > 0 ? { error: "bad-settings" } : undefined;
}

export function freeSeats(room: StoredRoom, { edition }: Pick<Context, "edition">): number {
  if (room.phase !== "lobby") return 0;
  return Math.max(0, seatRange(layoutOf(edition), room.settings).max - playersIn(room).length);
}

export function openRoom(edition: string, settings: Settings, host: Applicant, context: Context): Change | Fault {
  const room: StoredRoom = {
    format: ROOM_FORMAT,
    edition,
    ...(!isFirstReleaseBoard(context.edition) && { isLaterBoard: true }),
    phase: "lobby",
    host: OPENER,
    members: [],
    nextMember: OPENER,
    settings,
    graceSeconds: GRACE_SECONDS.usual,
    game: null,
  };
  return settingsFault(settings, context) ?? join(host)({ ...room, settings: forOnline(settings) }, context);
}

export function join(guest: Applicant): (room: StoredRoom, context: Context) => Change | Fault {
  return (room, context) => {
    if (room.isLocked) return { error: "table-full", isLocked: true };
    const isFull = room.members.length >= context.limits.membersPerTable;
    const members = isFull
      ? room.members.filter(
          ({ role, via, id }) => role === "player" || via.length > 0 || id === room.host || isProtected(room, id),
        )
      : room.members;
    if (members.length >= context.limits.membersPerTable) return { error: "table-full" };
    const role = freeSeats(room, context) > 0 ? guest.role : "spectator";
    if (guest.needsSeat && role !== guest.role) return { error: "table-full" };
    const { name, tokenHash, confirmsRematch } = guest;
    const member = newMember(room.nextMember, name, role, { tokenHash, confirmsRematch }, context.now);
    const joined = { ...room, members: [...members, member], nextMember: member.id + 1 };
    return nameFaultAt(joined, member) ?? changed(joined, "joined", member.id);
  };
}

export function configure(asker: number, settings: Settings, graceSeconds: number): Step {
  return byHost(asker, "lobby", (room, context) => {
    if (playersIn(room).length > seatRange(layoutOf(context.edition), settings).max) return { error: "player-count" };
    return (
      settingsFault(settings, context) ??
      changed({ ...room, settings: forOnline(settings), graceSeconds }, "configured", asker)
    );
  });
}

export function addBot(asker: number, bot: Level): Step {
  return byHost(asker, "lobby", (room, context) => {
    if (freeSeats(room, context) === 0) return { error: "table-full" };
    const name = withBots(room.members, [bot]).at(-1)?.name ?? "";
    if (room.members.some((member) => member.name === name)) return { error: "name", fault: "taken" };
    const member = newMember(room.nextMember, name, "player", { bot }, context.now);
    return changed({ ...room, members: [...room.members, member], nextMember: member.id + 1 }, "joined", member.id);
  });
}

/** The pass of someone who is removed stops working. If they were playing, a computer player keeps their seat. */
export function remove(asker: number, id: number): Step {
  return onMember(asker, "remove", id, (room, member) => {
    const isSeated = room.phase === "playing" && member.role === "player";
    const without = isSeated ? withMember(room, id, { tokenHash: null, via: [], covered: true }) : dropping(room, id);
    return changed(without, "removed", id);
  });
}

/** A player who leaves a game gives up their seat at their next decision, and may stay to watch. */
export function leave(id: number): Step {
  return (room, context) => {
    const member = memberOf(room, id);
    const isSeated = room.phase === "playing" && member?.role === "player";
    if (!isSeated && member?.ownTokenHash) {
      const members = [...dropping(room, id).members, { ...member, role: "spectator" as const, invited: false }];
      return endLoan(id)({ ...dropping(room, id), members }, context);
    }
    return changed(isSeated ? withMember(room, id, { left: true }) : dropping(room, id), "left", id);
  };
}

/** As `leave`, but a computer player goes on in the seat. */
export function handOver(id: number): Step {
  return (room) => {
    const member = memberOf(room, id);
    if (room.phase !== "playing" || member?.role !== "player" || member.left) return { error: "not-now" };
    return changed(withMember(room, id, { left: true, handedOver: true }), "left", id);
  };
}

export function finish(asker: number, type: Finish): Step {
  return byHost(asker, "playing", (room, context) => applyAction(room, { type }, context, true));
}

function dropping(room: StoredRoom, id: number): StoredRoom {
  const members = room.members.filter((member) => member.id !== id);
  return { ...room, members, settings: settingsFor(room, members) };
}

/** Starting cash is listed in the players' order, so the sum of one who goes must go too. */
function settingsFor(room: StoredRoom, staying: readonly Pick<Member, "id">[]): Settings {
  const { settings } = room;
  const sums = playersIn(room).flatMap((player, place) =>
    staying.some(({ id }) => id === player.id) ? [startingCashOf(settings, place)] : [],
  );
  return withStartingCash(settings, [...sums, ...settings.startingCash.slice(-1)]);
}

/** The host does for a spectator what `takeSeat` does. */
export function seatSpectator(asker: number, id: number, seat: number | undefined): Step {
  return onMember(asker, "give-seat", id, (room, _, context) => takeSeat(id, seat, asker)(room, context));
}

/** Accepts a rematch, or gives a spectator a free seat. In a game, that is the `seat` of a computer player. */
export function takeSeat(id: number, seat: number | undefined, asker: number = id): Step {
  return (room, context) => {
    const member = memberOf(room, id);
    // A host's name may have been fit only for watching.
    const isUnchecked = member?.role === "spectator" && isProtected(room, id);
    const fault = isUnchecked ? nameFaultAt(room, { ...member, role: "player" }) : undefined;
    if (fault) return fault;
    if (room.phase !== "lobby") {
      const isOpen = seat !== undefined && openSeats(publicRoom(room), room.game?.snapshot.state, asker).includes(seat);
      return isOpen && member ? takeOver(room, member, seat, context) : { error: "not-now" };
    }
    if (member?.invited) return changed(withMember(room, id, { invited: false }), "seated", id);
    if (member?.role !== "spectator") return undefined;
    if (freeSeats(room, context) === 0) return { error: "table-full" };
    // The last place, so that the others keep their order and their starting cash.
    const members = [...room.members.filter((other) => other !== member), { ...member, role: "player" as const }];
    return changed({ ...room, members }, "seated", id);
  };
}

function takeOver(room: StoredRoom, member: StoredMember, seat: number, { now }: Context): Change | Fault {
  const { game } = room;
  const former = memberOf(room, game?.members[seat]);
  if (!game || !former || member.role !== "spectator" || member.hasOldClient) return { error: "not-now" };
  const isWatching = former.via.length > 0 || former.id === room.host || isProtected(room, former.id);
  // In the same place, so that the others keep their order and their starting cash.
  const members: StoredMember[] = [
    ...room.members
      .filter((other) => other !== member)
      .map((other) => (other === former ? { ...member, role: "player" as const, awaySince: now } : other)),
    ...(isWatching ? [{ ...former, role: "spectator" as const, left: false, handedOver: false, covered: false }] : []),
  ];
  const seated = {
    ...game,
    members: game.members.with(seat, member.id),
    seats: game.seats.with(seat, { name: member.name, bot: null }),
    since: game.snapshot.state.decision?.seat === seat ? now : game.since,
  };
  return changed({ ...room, members, game: seated }, "seated", member.id);
}

/** Those who have not accepted a rematch watch it. A host accepts by starting it. */
function withoutInvited(room: StoredRoom): StoredRoom {
  if (!room.members.some(({ invited }) => invited)) return room;
  const playing = playersIn(room).filter(({ id, invited }) => !invited || id === room.host);
  const members = room.members.map(
    (member): StoredMember => ({ ...member, invited: false, role: playing.includes(member) ? "player" : "spectator" }),
  );
  return { ...room, members, settings: settingsFor(room, playing) };
}

export function start(asker: number, { id, seed }: Lots): Step {
  return byHost(asker, "lobby", (lobby, { edition, now, seq }) => {
    const room = withoutInvited(lobby);
    const { settings } = room;
    const players = playersIn(room);
    const { min, max } = seatRange(layoutOf(edition), settings);
    if (players.length < min || players.length > max) return { error: "player-count" };
    const seats = players.map(({ name, bot }) => ({ name, bot }));
    const { edition: _, moves: __, ...record } = RecordedGame.open({ edition, settings, seats, seed }).record();
    const members = record.seats.map((seat) => players.find(({ name }) => name === seat.name)?.id ?? 0);
    const number = (room.game?.number ?? 0) + 1;
    const game = {
      ...record,
      id,
      number,
      members,
      startSeq: seq,
      moveCount: 0,
      since: now,
      hasThrown: true,
      timedOut: [],
    };
    const started = changed({ ...room, phase: "playing", game, isPaused: false }, "started", asker);
    return room.game ? { ...started, entry: { ...started.entry, replaces: room.game } } : started;
  });
}

/** Back to the lobby, where the other people who played have their seats held until they answer. */
export function rematch(asker: number): Step {
  return byHost(asker, "over", (room) => {
    // Handing a seat to a computer does not give up the table.
    const hasGone = ({ id, left, via, handedOver }: StoredMember): boolean =>
      left && via.length === 0 && !(handedOver && isProtected(room, id));
    const staying = room.members.filter(
      (member) => member.bot !== null || member.ownTokenHash || (member.tokenHash !== null && !hasGone(member)),
    );
    const members = staying.map((member) => {
      const { id, role, bot, confirmsRematch, via } = member;
      const isGuest = role === "player" && bot === null && id !== asker;
      return {
        ...member,
        left: false,
        handedOver: false,
        covered: false,
        invited: isGuest && (confirmsRematch || via.length === 0),
      };
    });
    return changed({ ...room, phase: "lobby", members, settings: settingsFor(room, members) }, "rematch", asker);
  });
}

export function chat(id: number, text: string): Step {
  return (room) => {
    const member = memberOf(room, id);
    if (!member || member.isMuted || room.isChatOff) return { error: "not-now" };
    const from = { name: member.name, member: id, ...(id === room.host && { isFromHost: true as const }) };
    return { room, entry: { kind: "chat", ...from, text } };
  };
}
