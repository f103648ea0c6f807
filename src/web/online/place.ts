import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Say, sayIn } from "../../i18n/say.ts";
import { LONGEST_NAME } from "../../match/names.ts";
import { describeFault } from "../../present/faults.ts";
import type { Fault, Member, Reply, Room } from "../../protocol/messages.ts";
import type { RemoteTable } from "../../protocol/remote-table.ts";
import { useApp } from "../shell/context.ts";

/** What outlasts any one view of the chat. */
export interface Conversation {
  readonly unread: number;
  readonly markRead: () => void;
  readonly draft: string;
  readonly setDraft: (change: (draft: string) => string) => void;
}

/** What every screen of a table shares. It is made anew whenever the table changes. */
export interface Place {
  readonly table: RemoteTable;
  readonly conversation: Conversation;
  readonly isHost: boolean;
  readonly leave: () => Promise<Reply<"leave">>;
}

export const PlaceContext = createContext<Place | undefined>(undefined);

export function usePlace(): Place {
  const place = useContext(PlaceContext);
  if (!place) throw new Error("This part belongs at an online table");
  return place;
}

export function hostName({ members, host }: Room): string {
  return members.find(({ id }) => id === host)?.name ?? "";
}

export function memberIn({ members, game }: Room, seat: number): Member | undefined {
  return members.find(({ id }) => id === game?.members[seat]);
}

export function isSeated({ phase }: Room, member: Member | undefined): boolean {
  return phase === "playing" && member?.role === "player" && member.presence !== "left";
}

export function useSay(): Say<"online.web"> {
  return sayIn("online.web", useApp());
}

/** Empty without a fault. */
export function useFaultText(fault: Fault | undefined): string {
  const { language } = useApp();
  return fault ? describeFault(fault, language, LONGEST_NAME) : "";
}

export function duration(say: Say<"online.web">, seconds: number): string {
  return seconds % 60 === 0 ? say("minutes", { count: seconds / 60 }) : say("seconds", { count: seconds });
}
