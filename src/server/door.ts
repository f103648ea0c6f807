import type { IncomingMessage } from "node:http";

export interface DoorPolicy {
  /** Where players reach this server, if not where it listens. */
  readonly publicUrl: string | null;
  /** Whether a proxy of ours stands in front and sets X-Forwarded-For. */
  readonly trustProxy: boolean;
}

/** A page may connect only if it came from this server. Programs, such as the terminal, send no origin. */
export function isOwnOrigin({ headers: { origin, host } }: IncomingMessage, { publicUrl }: DoorPolicy): boolean {
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  return new URL(origin).host === host || (publicUrl !== null && origin === new URL(publicUrl).origin);
}

/** Whom the limits count against. One IPv6 customer has a whole /64. */
export function addressOf({ headers, socket }: IncomingMessage, { trustProxy }: DoorPolicy): string {
  // Only the last is the proxy's own word; a client can put anything before it.
  const forwarded = trustProxy
    ? String(headers["x-forwarded-for"] ?? "")
        .split(",")
        .at(-1)
        ?.trim()
    : "";
  const address = (forwarded || socket.remoteAddress || "").replace(/^::ffff:/, "");
  if (!address.includes(":")) return address;
  const [start = [], end = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  return [...start, ...Array.from({ length: Math.max(0, 8 - start.length - end.length) }, () => "0"), ...end]
    .slice(0, 4)
    .join(":");
}
