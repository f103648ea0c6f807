import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";

/** A bad line to a server on loopback, closed when the test ends. Its fields can be changed at any time. */
export async function badLineTo(port: number) {
  const sockets = new Set<Socket>();
  const line = {
    url: "",
    /** From the server. */
    bitsPerSecond: Infinity,
    bytesReceived: 0,
    drops: undefined as "requests" | "replies" | undefined,
    refusesCalls: false,
    /** Ends every connection, and lets new ones through whole. */
    cut() {
      for (const socket of sockets) socket.destroy();
      line.drops = undefined;
    },
  };
  const carry = async (from: Socket, to: Socket, kind: "requests" | "replies") => {
    sockets.add(from);
    for await (const chunk of from) {
      if (line.drops === kind) continue;
      if (kind === "replies") line.bytesReceived += chunk.length;
      if (kind === "replies" && line.bitsPerSecond < Infinity) await sleep((chunk.length * 8000) / line.bitsPerSecond);
      to.write(chunk);
    }
  };
  const proxy = createServer((client) => {
    if (line.refusesCalls) return void client.destroy();
    const server = connect(port, "127.0.0.1");
    void Promise.race([carry(client, server, "requests"), carry(server, client, "replies")])
      .catch(() => {})
      .then(() => [client, server].map((socket) => socket.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    proxy.close();
    line.cut();
  });
  line.url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/`;
  return line;
}
