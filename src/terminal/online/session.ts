import type { Language } from "../../i18n/locales.ts";
import { type Say, sayIn } from "../../i18n/say.ts";
import { LONGEST_NAME } from "../../match/names.ts";
import { describeFault } from "../../present/faults.ts";
import type { Connection } from "../../protocol/connection.ts";
import type { Fault, Request } from "../../protocol/messages.ts";
import type { RemoteTable } from "../../protocol/remote-table.ts";
import type { Session } from "../dialogue/session.ts";
import type { Passes } from "./passes.ts";

/** A dialogue with a line to a server. */
export interface ServerSession extends Session {
  readonly sayOnline: Say<"terminal.join">;
  readonly server: string;
  readonly connection: Connection;
  readonly passes: Passes;
}

/** A dialogue that has a place at a table. */
export interface TableSession extends ServerSession {
  readonly remote: RemoteTable;
}

/** Ends the program, with its message as the reason. */
export class JoinRefused extends Error {}

export function reasonFor(fault: Fault, language: Language): string {
  return fault.error === "version"
    ? sayIn("terminal.join", language)("outdated")
    : describeFault(fault, language, LONGEST_NAME);
}

/** Returns whether the server did it, having said why if not. */
export async function request({ remote, screen, options }: TableSession, asked: Request): Promise<boolean> {
  const reply = await remote.send(asked);
  if (!reply.ok) screen.say(reasonFor(reply, options.language), "warning");
  return reply.ok;
}

export function nameOf({ room }: RemoteTable, member: number): string {
  return room.members.find(({ id }) => id === member)?.name ?? "…";
}
