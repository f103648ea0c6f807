import * as v from "valibot";
import { browserPasses, tabPasses } from "../storage/stores.ts";
import type { StorageFault, TextStorage } from "../storage/text-storage.ts";

const HELD = v.object({
  code: v.string(),
  token: v.string(),
  name: v.string(),
  /** The edition's name. */
  game: v.string(),
  usedAt: v.number(),
});

export type HeldPass = v.InferOutput<typeof HELD>;

/** A browser may hold several places at one table. Each tab remembers which of them is its own. */
class Passes {
  readonly #browser: TextStorage;
  readonly #tab: TextStorage;

  constructor(browser: TextStorage, tab: TextStorage) {
    this.#browser = browser;
    this.#tab = tab;
  }

  /** The last used first. */
  all(): HeldPass[] {
    const held = this.#browser.names().flatMap((name) => parsed(this.#browser.read(name)) ?? []);
    return held.toSorted((a, b) => b.usedAt - a.usedAt);
  }

  at(code: string): HeldPass[] {
    return this.all().filter((pass) => pass.code === code);
  }

  ofThisTab(code: string): HeldPass | undefined {
    return parsed(this.#tab.read(code));
  }

  /** Keeps the pass, and makes it this tab's. */
  hold(pass: Omit<HeldPass, "usedAt">): StorageFault | undefined {
    const text = JSON.stringify({ ...pass, usedAt: Date.now() });
    this.#tab.write(pass.code, text);
    return this.#browser.write(pass.token, text);
  }

  forget({ code, token }: Pick<HeldPass, "code" | "token">): void {
    this.#browser.remove(token);
    if (this.ofThisTab(code)?.token === token) this.#tab.remove(code);
  }
}

function parsed(text: string | undefined): HeldPass | undefined {
  try {
    return v.parse(HELD, JSON.parse(text ?? ""));
  } catch {
    return undefined;
  }
}

export const passes = new Passes(browserPasses, tabPasses);
