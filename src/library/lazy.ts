// Copies that are made only if a bot looks at them. Most of a question is never read, and costs far more than a turn.
import { inspect } from "node:util";

/** An array in all but `structuredClone`. `start` gives its first items cheaply, and `whole` gives them all. */
export function lazyList<Item>(start: () => Item[], whole: () => Item[]): Item[] {
  const items: Item[] & { [inspect.custom]?: typeof showList } = [];
  // `console.log` looks past a proxy.
  items[inspect.custom] = showList;
  return new Proxy(items, new ListFiller(start, whole));
}

function showList(this: unknown[]): unknown[] {
  return [...this];
}

class ListFiller<Item> implements ProxyHandler<Item[]> {
  readonly #start: () => Item[];
  #first: Item[] | undefined;
  #whole: (() => Item[]) | undefined;

  constructor(start: () => Item[], whole: () => Item[]) {
    this.#start = start;
    this.#whole = whole;
  }

  get(items: Item[], key: string | symbol, list: Item[]): unknown {
    if (this.#whole && key === "0") return (this.#first ??= this.#start())[0] ?? this.#fill(items)[0];
    if (this.#whole && key === "find") return this.#finder(items, list);
    const value: unknown = Reflect.get(this.#fill(items), key);
    // Methods run many times faster on the array itself.
    return typeof value === "function" && key !== "constructor" ? value.bind(items) : value;
  }

  has(items: Item[], key: string | symbol): boolean {
    return key in this.#fill(items);
  }

  ownKeys(items: Item[]): (string | symbol)[] {
    return Reflect.ownKeys(this.#fill(items));
  }

  getOwnPropertyDescriptor(items: Item[], key: string | symbol): PropertyDescriptor | undefined {
    return Reflect.getOwnPropertyDescriptor(this.#fill(items), key);
  }

  defineProperty(items: Item[], key: string | symbol, property: PropertyDescriptor): boolean {
    return Reflect.defineProperty(this.#fill(items), key, property);
  }

  deleteProperty(items: Item[], key: string | symbol): boolean {
    return Reflect.deleteProperty(this.#fill(items), key);
  }

  preventExtensions(items: Item[]): boolean {
    return Reflect.preventExtensions(this.#fill(items));
  }

  #finder(items: Item[], list: Item[]): (test: (item: Item, index: number, all: Item[]) => unknown) => unknown {
    return (test, self?: unknown) => {
      const first = this.#whole ? (this.#first ??= this.#start()) : [];
      return (
        first.find((item, index) => test.call(self, item, index, list)) ??
        this.#fill(items).find((item, index) => index >= first.length && test.call(self, item, index, list))
      );
    };
  }

  #fill(items: Item[]): Item[] {
    if (!this.#whole) return items;
    Reflect.deleteProperty(items, inspect.custom);
    // Those already handed out stay, since a bot may compare them.
    for (const item of this.#whole()) items.push(this.#first?.[items.length] ?? item);
    this.#whole = undefined;
    return items;
  }
}

/** Makes a function that gives plain objects the property `key`, worked out when it is first read. */
export function lazyProperty<Key extends string, Value>(
  key: Key,
): <Owner extends object>(owner: Owner, make: () => Value) => asserts owner is Owner & Record<Key, Value> {
  // All owners share these accessors, and so one shape. The value comes from the function that `console.log` calls.
  const property: PropertyDescriptor & ThisType<{ [inspect.custom]: (key: Key) => Value }> = {
    enumerable: true,
    configurable: true,
    get() {
      return this[inspect.custom](key);
    },
    set(value: Value) {
      Object.defineProperty(this, key, { value, writable: true });
    },
  };
  return (owner, make) => {
    let made: Value | undefined;
    const value = (asked: unknown): unknown => (asked === key ? (made ??= make()) : { ...owner });
    Object.defineProperty(owner, key, property);
    Object.defineProperty(owner, inspect.custom, { value });
  };
}
