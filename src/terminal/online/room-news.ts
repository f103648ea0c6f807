import { isDeepStrictEqual } from "node:util";
import { type Chat, isDeleted, linkTo, type Member, type Room, shownPresence } from "../../protocol/messages.ts";
import type { RemoteTable } from "../../protocol/remote-table.ts";
import { nameOf, type TableSession } from "./session.ts";

const EARLIER_CHAT_SHOWN = 5;

/** Notices who comes and goes, what they say, and how the connection fares. */
export class RoomNews {
  readonly #session: TableSession;
  /** People join first and connect a moment later, which is no absence. */
  readonly #arriving = new Set<number>();
  #room: Room;
  #status: RemoteTable["status"] = "online";
  /** The messages that are no news. */
  #chat: readonly Chat[];

  constructor(session: TableSession) {
    this.#session = session;
    this.#room = session.remote.room;
    this.#chat = session.remote.chat.slice(0, -EARLIER_CHAT_SHOWN);
  }

  /** What has happened since the last call. */
  take(): string[] {
    const { remote, sayOnline } = this.#session;
    const { room, status, chat } = remote;
    const said = chat.filter((message) => !this.#chat.includes(message));
    const deleted = this.#chat.filter(({ seq }) => isDeleted(room, seq));
    const lines = [
      ...(status === this.#status || status === "gone" ? [] : [sayOnline(`status.${status}`)]),
      ...(room === this.#room ? [] : this.#changes(this.#room, room)),
      ...deleted.map(({ name }) => sayOnline("chatDeleted", { name })),
      ...said.map(({ name, text }) => sayOnline("chat", { name, text })),
    ];
    this.#room = room;
    this.#status = status;
    this.#chat = chat;
    return lines;
  }

  #changes(before: Room, after: Room): string[] {
    const { remote, sayOnline } = this.#session;
    const gone = before.members.filter(({ id }) => !after.members.some((member) => member.id === id));
    const lines = gone.map(({ name }) => sayOnline("went", { name }));
    for (const other of after.members.filter((member) => member.id !== remote.you)) {
      const { id, name, role, presence } = other;
      const was = before.members.find((member) => member.id === id)?.presence;
      if (!was) {
        lines.push(sayOnline(role === "player" ? "joined" : "watches", { name }));
        if (presence === "away") this.#arriving.add(id);
      } else if (was !== presence && !(this.#arriving.delete(id) && presence === "here") && role === "player")
        lines.push(sayOnline(`now.${shownPresence(other)}`, { name }));
    }
    for (const { id, name, role, invited, isMuted } of after.members) {
      const was = before.members.find((member) => member.id === id);
      if (!was) continue;
      if (was.name !== name) lines.push(sayOnline("renamed", { old: was.name, name }));
      if (was.isMuted !== isMuted) lines.push(sayOnline(isMuted ? "muted" : "unmuted", { name }));
      if (!invited && (was.invited || was.role !== role))
        lines.push(sayOnline(role === "player" ? "takesSeat" : was.invited ? "leftToWatch" : "watches", { name }));
    }
    if (before.host !== after.host) {
      const name = nameOf(remote, after.host);
      lines.push(
        after.owner
          ? sayOnline("standInHost", { name, owner: nameOf(remote, after.owner) })
          : sayOnline("newHost", { name }),
      );
    }
    if (before.isLocked !== after.isLocked) lines.push(sayOnline(after.isLocked ? "locked" : "unlocked"));
    if (before.isChatOff !== after.isChatOff) lines.push(sayOnline(after.isChatOff ? "chatIsOff" : "chatIsOn"));
    if (before.isPaused && !after.isPaused && after.phase === "playing") lines.push(sayOnline("resumed"));
    if (!isDeepStrictEqual(before.settings, after.settings)) lines.push(sayOnline("newRules"));
    return lines;
  }
}

/** The link to share, and who is at the table. */
export function roster({ remote, sayOnline, server }: TableSession): string[] {
  const { room, you, pass, publicUrl } = remote;
  const described = (member: Member): string => {
    const { id, name, bot, role, invited } = member;
    const presence = shownPresence(member);
    const marks = [
      id === you && sayOnline("mark.you"),
      id === (room.owner ?? room.host) ? sayOnline("mark.host") : id === room.host && sayOnline("mark.standInHost"),
      member.isMuted && sayOnline("mark.muted"),
      bot !== null && sayOnline("mark.bot"),
      role === "spectator" && sayOnline("mark.spectator"),
      invited && sayOnline("mark.invited"),
      presence !== "here" && sayOnline(`mark.${presence}`),
    ].filter(Boolean);
    return marks.length > 0 ? `${name} (${marks.join(", ")})` : name;
  };
  return [
    sayOnline("share", { code: pass.code, link: linkTo(publicUrl ?? server, pass.code) }),
    sayOnline("atTable", { names: room.members.map(described).join(", ") }),
    ...(room.isLocked ? [sayOnline("locked")] : []),
    ...(room.isChatOff ? [sayOnline("chatIsOff")] : []),
  ];
}

export function absences({ remote: { room }, sayOnline }: TableSession): (string | undefined)[] {
  return (room.game?.members ?? []).map((seated) => {
    const presence = shownPresence(room.members.find(({ id }) => id === seated));
    return presence === "here" ? undefined : sayOnline(`mark.${presence}`);
  });
}
