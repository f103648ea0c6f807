import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { extname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { makeSave } from "../../src/formats/save.ts";
import { builtFile } from "../../src/node/package-files.ts";
import { PAGE_POLICY } from "../../src/server/security-headers.ts";
import { staticHandler } from "../../src/server/static.ts";
import { freehold, scratch } from "../cli/command.ts";
import { newSave } from "../saves/games.ts";
import { host, serve } from "./browser.ts";

test.runIf(process.platform === "linux")("serve --open hands its address to the system's opener", async () => {
  const folder = scratch();
  const told = join(folder, "told");
  writeFileSync(join(folder, "xdg-open"), `#!/bin/sh\necho "$1" > "${told}"`, { mode: 0o755 });
  vi.stubEnv("PATH", folder);
  const { child, url } = await serve(["--open"]).finally(() => vi.unstubAllEnvs());
  onTestFinished(() => void child.kill());
  await expect.poll(() => readFileSync(told, "utf8"), { timeout: 30_000 }).toBe(`${url}\n`);
});

test("serve listens on loopback, states its policy twice, names a busy port, and stops cleanly", async () => {
  const { child, url } = await serve();
  onTestFinished(() => void child.kill());
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d*\/$/);
  const page = await fetch(url);
  expect(page.headers.get("content-security-policy")).toContain("default-src 'none'");
  expect(await page.text()).toContain(`content="${PAGE_POLICY}"`);

  const { port } = new URL(url);
  expect(freehold(["serve", "--port", port])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${port} is already in use`),
  });
  expect(freehold(["serve", "--port", "65536"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("0 to 65535"),
  });
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("only the folder's own files are served, packed and cached", async () => {
  const outer = scratch();
  mkdirSync(join(outer, "web"));
  writeFileSync(join(outer, "beside.txt"), "beside");
  writeFileSync(join(outer, "web", "index.html"), "page");
  const { url } = await host(staticHandler(join(outer, "web")));
  const statusOf = (path: string) =>
    new Promise((resolve) => get(url, { path }, (response) => resolve(response.resume().statusCode)));
  const paths = ["/?a=b", "/../beside.txt", "/%2e%2e/beside.txt", "/..\\beside.txt", "/%", "/missing.js"];
  expect(await Promise.all(paths.map(statusOf))).toEqual([200, 404, 404, 404, 404, 404]);

  const page = await fetch(url);
  expect([page.headers.get("content-encoding"), await page.text()]).toEqual(["gzip", "page"]);
  expect((await fetch(url, { headers: { "If-None-Match": page.headers.get("etag")! } })).status).toBe(304);
  expect((await fetch(url, { method: "POST" })).status).toBe(405);
});

// One that is not served keeps the service worker from installing, and an earlier release then stays in its place.
test("every file of the built app is served", async () => {
  const { url } = await host(staticHandler(builtFile("web")));
  const names = readdirSync(builtFile("web"), { recursive: true, encoding: "utf8" }).filter((name) => extname(name));
  expect(names).toContain("service-worker.js");
  const asked = { method: "HEAD", headers: { "Accept-Encoding": "identity" } };
  for (const name of names) expect((await fetch(new URL(name, url), asked)).status, name).toBe(200);
});

test("resume names a bad file, and keeps one copy of a game however often it is opened", () => {
  const env = { FREEHOLD_HOME: scratch() };
  const file = join(scratch(), "game.json");
  writeFileSync(file, "");
  expect(freehold(["resume", file], { env })).toMatchObject({ status: 1, stderr: expect.stringContaining("is empty") });
  expect(freehold(["saves"], { env }).stdout).toBe(`No games are saved in ${env.FREEHOLD_HOME}.\n`);
  writeFileSync(file, makeSave(newSave("matador")));
  for (const input of ["n\n", "y\n"]) expect(freehold(["resume", file], { env, input }).status).toBe(0);
  expect(freehold(["saves"], { env }).stdout).toMatch(/^Matador, round 1 \(Søren, Zoë, 明美\), .*\n {2}.*\.jsonl\n$/);
});
