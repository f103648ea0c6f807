// The rarer things to do at a table, behind one entry at the end of every menu.
import { LONGEST_NAME, tidyName } from "../../match/names.ts";
import { actionsOn, type MemberAction, openSeats } from "../../protocol/member-actions.ts";
import { type Member, type Request, SEAT_KEY_MINUTES, seatLinkTo } from "../../protocol/messages.ts";
import type { Extra } from "../dialogue/session.ts";
import { pickOne } from "../dialogue/trading.ts";
import { nameOf, reasonFor, request, type TableSession } from "./session.ts";

const MESSAGES_OFFERED = 9;

interface Entry {
  readonly label: string;
  run(): Promise<unknown>;
}

export function tableChoice(session: TableSession): Extra {
  const { sayOnline } = session;
  const run = (): Promise<undefined> => pickAndRun(session, sayOnline("tableMenuAsk"), entries(session));
  return {
    label: sayOnline("tableMenu"),
    help: sayOnline("tableMenuHelp"),
    aliases: sayOnline("words.table").split("|"),
    isSecondary: true,
    run,
  };
}

export function pauseChoice(session: TableSession): Extra {
  const type = session.remote.isPaused ? "resume" : "pause";
  const run = (): Promise<undefined> => request(session, { type }).then(() => undefined);
  return { label: session.sayOnline(type), isSecondary: true, run };
}

async function pickAndRun(session: TableSession, question: string, options: readonly Entry[]): Promise<undefined> {
  await (await pickOne(session, question, options))?.run();
}

function sending(session: TableSession, label: string, asked: Request): Entry {
  return { label, run: () => request(session, asked) };
}

function entries(session: TableSession): Entry[] {
  const { remote, sayOnline } = session;
  const { room, me } = remote;
  const { isLocked, isChatOff } = room;
  const own = [
    ...(me ? [{ label: sayOnline("moveSeat"), run: () => showSeatLink(session, me) }] : []),
    ...(me?.role === "spectator" ? seatings(session, me) : []),
  ];
  if (!remote.isHost) return own;
  const people = room.members
    .filter((member) => entriesFor(session, member).length > 0)
    .map((member) => ({
      label: member.name,
      run: () => pickAndRun(session, `${member.name}:`, entriesFor(session, member)),
    }));
  const messages = remote.chat
    .slice(-MESSAGES_OFFERED)
    .flatMap(({ name, text, seq }) =>
      seq === undefined ? [] : [sending(session, `${name}: ${text}`, { type: "delete-chat", seq })],
    );
  return [
    ...(room.phase === "playing" ? [pauseChoice(session)] : []),
    { label: sayOnline("people"), run: () => pickAndRun(session, sayOnline("whom"), people) },
    sending(session, sayOnline(isLocked ? "unlock" : "lock"), { type: "set-table", isLocked: !isLocked }),
    sending(session, sayOnline(isChatOff ? "turnChatOn" : "turnChatOff"), { type: "set-table", isChatOff: !isChatOff }),
    ...(messages.length > 0
      ? [{ label: sayOnline("deleteChat"), run: () => pickAndRun(session, sayOnline("deleteWhich"), messages) }]
      : []),
    ...own,
  ];
}

/** The seats that this terminal can take, or give to another spectator. */
function seatings({ remote, screen, sayOnline, options }: TableSession, { id, name }: Member): Entry[] {
  const { room, match, you } = remote;
  const verb = id === you ? "take" : "give";
  const seats = room.phase === "lobby" ? [undefined] : openSeats(room, match?.view.state, you);
  return seats.map((seat) => ({
    label:
      seat === undefined
        ? sayOnline(`${verb}Seat`)
        : sayOnline(`${verb}SeatOf`, { name: nameOf(remote, room.game?.members[seat] ?? 0) }),
    async run(): Promise<void> {
      const reply = await remote.send(
        id === you ? { type: "take-seat", seat } : { type: "give-seat", member: id, seat },
      );
      if (reply.ok) return;
      // A host's name may be fit only for watching.
      const reason = reply.error === "name" ? sayOnline("renameToSit", { name }) : reasonFor(reply, options.language);
      screen.say(reason, "warning");
    },
  }));
}

function entriesFor(session: TableSession, member: Member): Entry[] {
  const { remote, sayOnline } = session;
  const { id, isMuted } = member;
  const all: Record<MemberAction, Entry[]> = {
    "give-seat": seatings(session, member),
    rename: [{ label: sayOnline("rename"), run: () => rename(session, member) }],
    mute: [sending(session, sayOnline(isMuted ? "unmute" : "mute"), { type: "mute", member: id, isMuted: !isMuted })],
    "seat-key": [{ label: sayOnline("moveSeat"), run: () => showSeatLink(session, member) }],
    "make-host": [{ label: sayOnline("makeHost"), run: () => makeHost(session, member) }],
    remove: [{ label: sayOnline("removeThem"), run: () => remove(session, member) }],
  };
  return actionsOn(remote.room, remote.you, member).flatMap((action) => all[action]);
}

export async function remove(session: TableSession, { id, name, bot }: Member): Promise<void> {
  const { ask, screen, sayOnline, remote } = session;
  if (bot === null && !(await ask.yesNo(sayOnline("confirmRemove", { name }), false, sayOnline("removeHelp")))) return;
  const isDone = await request(session, { type: "remove", member: id });
  if (isDone && bot === null && !remote.room.isLocked) screen.say(sayOnline("mayComeBack"), "aside");
}

async function makeHost(session: TableSession, { id, name }: Member): Promise<void> {
  const { ask, sayOnline, remote } = session;
  const question = sayOnline("confirmHost", { name, standIn: remote.room.owner !== undefined });
  if (await ask.yesNo(question, false, sayOnline("confirmHostHelp")))
    await request(session, { type: "make-host", member: id });
}

/** Asks until the server takes a name, or none is given. */
async function rename(session: TableSession, member: Member): Promise<void> {
  const { ask, sayOnline } = session;
  const name = await ask.textOrBack(
    sayOnline("askNewName", { name: member.name }),
    sayOnline("askNameHelp"),
    (typed) => ({
      // Still too long for a name, but not for a request.
      value: tidyName(typed).slice(0, LONGEST_NAME * 5),
    }),
  );
  if (name && !(await request(session, { type: "rename", member: member.id, name }))) await rename(session, member);
}

async function showSeatLink(
  { remote, screen, sayOnline, server, options }: TableSession,
  { id, name }: Member,
): Promise<void> {
  const reply = await remote.send({ type: "seat-key", member: id });
  if (!reply.ok) return screen.say(reasonFor(reply, options.language), "warning");
  const link = seatLinkTo(remote.publicUrl ?? server, remote.pass.code, reply.key);
  // A page, since other players' moves would soon push a line out of sight.
  const lines = [sayOnline("seatLink", { name, link, key: reply.key, minutes: SEAT_KEY_MINUTES })];
  await screen.show({ kind: "prose", title: sayOnline("moveSeat"), lines });
}
