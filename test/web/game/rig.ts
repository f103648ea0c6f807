import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { build, type Plugin } from "esbuild";
import type { BrowserContextOptions } from "playwright-core";
import { makeBot } from "../../../src/bots/levels.ts";
import type { View } from "../../../src/engine/view.ts";
import type { GameRecord, Move } from "../../../src/match/record.ts";
import { RecordedGame } from "../../../src/match/recorded-game.ts";
import { PAGE_POLICY } from "../../../src/server/security-headers.ts";
import { LANGUAGES, localeFile } from "../../../src/i18n/locales.ts";
import type { Rules } from "../../support/rule-sets.ts";
import { launchChromium } from "../browser.ts";
import type { Seating } from "./page.tsx";

/** The app fetches its messages through Vite. Here they are part of the bundle. */
const localesBuiltIn: Plugin = {
  name: "locales",
  setup(hooks) {
    const names = ["language", "game", "web", "sheets"];
    const files = Object.fromEntries(
      LANGUAGES.flatMap((tag) => names.map((name) => [`${tag}/${name}`, localeFile(tag, name)])),
    );
    const contents = `const files = ${JSON.stringify(files)};
      export const TAGS = ${JSON.stringify(LANGUAGES)};
      export const SHEET_TAGS = TAGS;
      export const readLocaleFile = (tag, name) => files[tag + "/" + name];
      export const readSheetWords = (tag) => readLocaleFile(tag, "sheets");`;
    hooks.onResolve({ filter: /^#/ }, ({ path }) => ({ path, namespace: "locales" }));
    hooks.onLoad({ filter: /./, namespace: "locales" }, () => ({ contents }));
  },
};

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
export const LONG_NAMES = ["Ada", "Bo", "Cy", "Dee", "Eli", "<b>Fay</b>"].map((name) =>
  `${name} of the long and winding name`.slice(0, 30),
);

/** A game between people, played for them until it is as `wanted`. */
export function gameWhere(rules: Rules, names: string[], wanted: (view: View, last?: Move) => unknown): GameRecord {
  const seats = names.map((name) => ({ name, bot: null }));
  for (let seed = 0; seed < 200; seed++) {
    const table = RecordedGame.open({ ...rules, seats, seed: String(seed) });
    while (table.decision && table.view.state.round < 80) {
      if (wanted(table.view, table.moves.at(-1))) return table.record();
      table.act(makeBot("steady", table.botSeed).decide(table.view, table.decision));
    }
  }
  throw new Error("No game came to that");
}

/** A browser, and a server of the game screen under the app's own content security policy. */
export async function openRig(entry = `${import.meta.dirname}/page.tsx`) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    outdir: "out",
    jsx: "automatic",
    jsxImportSource: "preact",
    plugins: [localesBuiltIn],
  });
  const files: Record<string, [string, string]> = {
    "/": [
      "text/html",
      `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Table</title><link rel="stylesheet" href="css"><script src="js"></script>`,
    ],
    "/js": ["text/javascript", outputFiles[0]!.text],
    "/css": ["text/css", outputFiles[1]!.text],
  };
  const server = createServer(({ url = "/" }, response) => {
    const [type, text] = files[url] ?? ["text/plain", ""];
    response.writeHead(200, { "content-type": `${type}; charset=utf-8`, "content-security-policy": PAGE_POLICY });
    response.end(text);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const browser = await launchChromium();
  const errors: string[] = [];
  return {
    errors,
    /** Closes the page before it. */
    async sit(record: GameRecord, options: BrowserContextOptions, seating: Seating = {}) {
      await browser.contexts()[0]?.close();
      const page = await (await browser.newContext(options)).newPage();
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
      await page.evaluate(`sit(${JSON.stringify(record)}, ${JSON.stringify(seating)})`);
      await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))");
      return page;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

export { violations } from "../browser.ts";
