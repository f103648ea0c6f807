// Playwright drives only its own builds of Firefox and WebKit, so Debian's are driven by the W3C WebDriver protocol.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished } from "vitest";
import { cleanEnv, scratch } from "../cli/command.ts";
import { findProgram } from "../support/programs.ts";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

const FIREFOX_OFFLINE = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.region.network.url": "",
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
};

export type Browser = Awaited<ReturnType<typeof openBrowser>>;

export function openFirefox() {
  const options = { binary: findProgram("firefox-esr"), args: ["-headless"], prefs: FIREFOX_OFFLINE };
  // Without the variable, Firefox ignores services.settings.server.
  const env = { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" };
  return openBrowser("geckodriver", ["--websocket-port=0"], env, { "moz:firefoxOptions": options });
}

export async function openWebKit() {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  onTestFinished(() => void screen.kill());
  const [display] = await once(screen.stdout.setEncoding("utf8"), "data");
  // A screen with no graphics card is drawn much faster without compositing.
  const env = { DISPLAY: `:${display.trim()}`, GDK_BACKEND: "x11", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  return openBrowser("WebKitWebDriver", [], env, {});
}

/** A port on loopback that hangs up on every caller. */
async function listen() {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { port: server.address().port, close: () => void server.close() };
}

/** A browser with a new profile, which can reach loopback only and goes when the test ends. */
async function openBrowser(program: string, args: string[], env: Record<string, string>, capabilities: object) {
  const [deadEnd, { port, close }] = await Promise.all([listen(), listen()]);
  onTestFinished(deadEnd.close);
  close();
  const home = scratch();
  const folders = { HOME: home, TMPDIR: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
  const driver = spawn(program, [`--port=${port}`, ...args], {
    env: cleanEnv({ ...folders, LANG: "en_GB.UTF-8", ...env }),
    stdio: "ignore",
  });
  const ended = once(driver, "exit");
  onTestFinished(async () => {
    driver.kill();
    await ended;
  });

  async function call(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error}. ${value.message}`);
    return value;
  }

  await expect.poll(() => call("GET", "status")).toMatchObject({ ready: true });
  const address = `127.0.0.1:${deadEnd.port}`;
  const proxy = { proxyType: "manual", httpProxy: address, sslProxy: address, noProxy: ["127.0.0.1"] };
  const alwaysMatch = { ...capabilities, proxy, timeouts: { implicit: 60_000 } };
  const { sessionId } = await call("POST", "session", { capabilities: { alwaysMatch } });
  onTestFinished(() => call("DELETE", `session/${sessionId}`));

  const post = (path: string, body = {}) => call("POST", `session/${sessionId}/${path}`, body);
  /** Waits for it to be on the page. */
  const find = async (selector: string) =>
    `element/${(await post("element", { using: "css selector", value: selector }))[ELEMENT]}`;
  return {
    visit: (url: string) => post("url", { url }),
    reload: () => post("refresh"),
    evaluate: (expression: string) => post("execute/sync", { script: `return ${expression}`, args: [] }),
    click: async (selector: string) => post(`${await find(selector)}/click`),
    type: async (selector: string, text: string) => post(`${await find(selector)}/value`, { text }),
    text: async (selector: string): Promise<string> => call("GET", `session/${sessionId}/${await find(selector)}/text`),
  };
}
