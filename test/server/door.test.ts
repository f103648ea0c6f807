import { io } from "socket.io-client";
import { expect, onTestFinished, test } from "vitest";
import { PROTOCOL_VERSION } from "../../src/protocol/messages.ts";
import { addressOf } from "../../src/server/request-origin.ts";
import { serveBuilt } from "../support/server.ts";

test.each([
  [0, "::ffff:192.0.2.1", "198.51.100.1", "192.0.2.1"],
  [0, "2001:db8::1:2:3:4", undefined, "2001:db8:0:0"],
  [0, undefined, undefined, ""],
  [1, "127.0.0.1", undefined, "127.0.0.1"],
  [1, "127.0.0.1", "198.51.100.1, 192.0.2.1", "192.0.2.1"],
  [1, "127.0.0.1", "192.0.2.1:50123", "192.0.2.1"],
  [1, "127.0.0.1", "[2001:db8::1]:50123", "2001:db8:0:0"],
  [1, "127.0.0.1", "[2001:0DB8::1]", "2001:db8:0:0"],
  [1, "127.0.0.1", "::FFFF:c000:201", "192.0.2.1"],
  [1, "127.0.0.1", "unknown", "unknown"],
  [2, "127.0.0.1", "198.51.100.1, 192.0.2.1,203.0.113.1", "192.0.2.1"],
  [2, "127.0.0.1", "192.0.2.1", "192.0.2.1"],
])("behind %i proxies, %s forwarding for %s counts as %s", (proxies, remoteAddress, forwarded, address) => {
  const request = { headers: { "x-forwarded-for": forwarded }, socket: { remoteAddress } };
  expect(addressOf(request as never, { publicUrl: null, proxies })).toBe(address);
});

test.each([
  ["", ["in", "too-many", "too-many", "too-many"]],
  ["--trust-proxy", ["in", "too-many", "in", "too-many"]],
  ["--proxies 2", ["in", "in", "too-many", "in"]],
])("serve %s counts connections against the right address", async (flags, expected) => {
  const { url } = await serveBuilt({ args: `--per-address 1 ${flags}`.trim().split(" ") });
  const outcomes = [];
  for (const forwarded of [
    "192.0.2.1:5001, 203.0.113.1",
    "192.0.2.2:5002, 203.0.113.1",
    "192.0.2.1:5003, 203.0.113.2",
    "192.0.2.3:5004, 203.0.113.2",
  ]) {
    const extraHeaders = { "X-Forwarded-For": forwarded };
    const socket = io(url, {
      transports: ["websocket"],
      auth: { protocol: PROTOCOL_VERSION },
      extraHeaders,
      forceNew: true,
    });
    onTestFinished(() => void socket.close());
    outcomes.push(
      await new Promise((resolve) =>
        socket.on("connect", () => resolve("in")).on("connect_error", ({ message }) => resolve(message)),
      ),
    );
  }
  expect(outcomes).toEqual(expected);
});
