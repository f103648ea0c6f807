import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Member, Reply, Room } from "../../online/protocol.ts";
import type { RemoteTable } from "../../online/remote-table.ts";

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
