export type StorageFault = "full" | "blocked";

/** What is used of the browser's `localStorage`. */
export interface Backing {
  readonly length: number;
  key(index: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
  removeItem(key: string): void;
}

/**
 * Texts under a prefix in the browser's storage. A write is whole and done at once, so a closing tab cannot cut it
 * short. What the browser refuses is held in memory for as long as the page lives.
 */
export class TextStorage {
  readonly #prefix: string;
  readonly #backing: () => Backing;
  readonly #refused = new Map<string, { text: string; over: string | undefined }>();

  /** `backing` is a function because merely naming `localStorage` throws where it is blocked. */
  constructor(prefix: string, backing: () => Backing) {
    this.#prefix = prefix;
    this.#backing = backing;
  }

  names(): string[] {
    const keys = this.#attempt((store) => Array.from({ length: store.length }, (_, index) => store.key(index))) ?? [];
    const stored = keys.flatMap((key) => (key?.startsWith(this.#prefix) ? [key.slice(this.#prefix.length)] : []));
    return [...new Set([...stored, ...this.#refused.keys()])];
  }

  read(name: string): string | undefined {
    const stored = this.#stored(name);
    const refused = this.#refused.get(name);
    return refused && (stored === undefined || stored === refused.over) ? refused.text : stored;
  }

  write(name: string, text: string): StorageFault | undefined {
    try {
      this.#backing().setItem(this.#prefix + name, text);
      this.#refused.delete(name);
      return undefined;
    } catch (error) {
      this.#refused.set(name, { text, over: this.#stored(name) });
      return error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";
    }
  }

  remove(name: string): void {
    this.#refused.delete(name);
    this.#attempt((store) => store.removeItem(this.#prefix + name));
  }

  #stored(name: string): string | undefined {
    return this.#attempt((store) => store.getItem(this.#prefix + name)) ?? undefined;
  }

  #attempt<Result>(use: (store: Backing) => Result): Result | undefined {
    try {
      return use(this.#backing());
    } catch {
      return undefined;
    }
  }
}
