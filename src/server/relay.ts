import { createAdapter } from "@socket.io/redis-adapter";
import { Redis } from "ioredis";
import { causeOf, type Log } from "./log.ts";
import type { Sockets } from "./sockets.ts";

/** Carries broadcasts between processes. It only makes them quick: what it drops, the database supplies. */
export function relayThrough(url: string, io: Sockets, log: Log): { close(): void } {
  const publisher = new Redis(url, { enableOfflineQueue: false, retryStrategy: () => 500 });
  const subscriber = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => 500 });
  let isAway = false;
  subscriber.on("error", () => {});
  publisher.on("error", (error) => {
    if (!isAway) log("warn", "redis-away", { cause: causeOf(error) });
    isAway = true;
  });
  publisher.on("ready", () => {
    if (isAway) log("info", "redis-back");
    isAway = false;
  });
  // The adapter does not wait for its commands, so one that fails would be an unhandled rejection.
  for (const client of [publisher, subscriber]) {
    const send = client.sendCommand.bind(client);
    client.sendCommand = (command, stream): unknown => {
      command.promise.catch(() => {});
      return send(command, stream);
    };
  }
  io.adapter(createAdapter(publisher, subscriber, { key: "freehold" }));
  return {
    close() {
      publisher.disconnect();
      subscriber.disconnect();
    },
  };
}
