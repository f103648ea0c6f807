import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import proxyAddress from "proxy-addr";

export interface OriginPolicy {
  /** Where players reach this server, if not where it listens. */
  readonly publicUrl: string | null;
  /** How many of the operator's proxies stand in front, each adding an address to X-Forwarded-For. */
  readonly proxies: number;
}

/** Some proxies write `192.0.2.1:5000` or `[2001:db8::1]:5000`, which proxy-addr hands on as they are. */
const WITH_PORT = /^\[(.+)\](?::\d+)?$|^([^:]+):\d+$/;

/** A page may connect only if it came from this server. Programs, such as the terminal, send no origin. */
export function isOwnOrigin({ headers: { origin, host } }: IncomingMessage, { publicUrl }: OriginPolicy): boolean {
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  return new URL(origin).host === host || (publicUrl !== null && origin === new URL(publicUrl).origin);
}

/** Whom the limits count against. One IPv6 customer has a whole /64. */
export function addressOf(request: IncomingMessage, { proxies }: OriginPolicy): string {
  // A socket that has closed has no address.
  const text = (proxyAddress(request, (_address, hop) => hop < proxies) || "").replace(WITH_PORT, "$1$2");
  if (!ipaddr.isValid(text)) return text;
  const address = ipaddr.process(text);
  return address instanceof ipaddr.IPv6 ? address.toNormalizedString().split(":", 4).join(":") : address.toString();
}
