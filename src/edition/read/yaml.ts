import {
  EVENT_ID,
  type Event,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  type ScalarEvent,
  YAMLException,
} from "js-yaml";
import { LANGUAGES, type Language } from "../../i18n/locales.ts";
import type { Text } from "../model/edition.ts";
import { type Complaint, error, type Place, type Problem } from "../model/problem.ts";
import { fold, matching, notAmong, textComplaint, tidy } from "../model/typed-text.ts";
import { languageNamed } from "./language-tags.ts";

/** The whole of a YAML file as one entry; undefined if it is not YAML. */
export function parseEntries(file: string, text: string, problems: Problem[]): Entry | undefined {
  const parsed = parseYaml(asMeant(text));
  if ("root" in parsed) return new Entry(file, parsed.root, { file }, problems);
  problems.push(error({ file, row: parsed.badLine }, { key: "bad-yaml" }));
  return undefined;
}

/** Undoes what editors and word processors do to YAML. Tabs beside spaces have no sure width, and are left to be refused. */
function asMeant(text: string): string {
  const spaced = text.replaceAll("\u00a0", " ").replace(/^([^"#:\n]*: +)[“”„]([^"“”\\\n]*)[“”](?= *$| +#)/gm, '$1"$2"');
  return /^ +[^\s#]/m.test(spaced) ? spaced : spaced.replace(/^\t+/gm, (tabs) => "  ".repeat(tabs.length));
}

/** One `key: value` of a YAML file. Like a sheet's row, it reports what is wrong and lets reading go on. */
export class Entry {
  readonly key: string;
  readonly place: Place;
  readonly #node: YamlNode | undefined;
  readonly #problems: Problem[];

  constructor(key: string, node: YamlNode | undefined, place: Place, problems: Problem[]) {
    this.key = key;
    this.place = place;
    this.#node = node;
    this.#problems = problems;
  }

  refuse(complaint: Complaint): undefined {
    this.#problems.push(error(this.place, complaint));
    return undefined;
  }

  /** The entries indented under this one. */
  entries(): Entry[] {
    const node = this.#node;
    if (node?.kind !== "map") {
      if (node && !(node.kind === "text" && !node.text)) this.#refuseShape("expected-entries", node);
      return [];
    }
    const entries = new Map<string, Entry>();
    for (const [index, key] of node.items.entries()) {
      if (index % 2 === 1) continue;
      const text = key.kind === "text" ? tidy(key.text) : "";
      const entry = new Entry(text, node.items[index + 1], { ...this.place, row: key.line }, this.#problems);
      if (!text) entry.refuse({ key: key.kind === "alias" ? "yaml-alias" : "bad-yaml" });
      else if (entries.has(fold(text))) entry.refuse({ key: "repeated-key", values: { text } });
      else entries.set(fold(text), entry);
    }
    return [...entries.values()];
  }

  /** The entries under this one, which may have these keys and no others. */
  fields<Key extends string>(keys: readonly Key[], entries = this.entries()): Partial<Record<Key, Entry>> {
    const fields: Partial<Record<Key, Entry>> = {};
    for (const entry of entries) {
      const key = matching(entry.key, keys);
      if (key) fields[key] = entry;
      else entry.refuse(notAmong("unknown-key", entry.key, keys));
    }
    return fields;
  }

  value(): string | undefined {
    return this.#valueOf(this.#node);
  }

  /** A value, or each of a list of values. */
  values(): string[] | undefined {
    const values = (this.#node?.kind === "list" ? this.#node.items : [this.#node]).map((item) => this.#valueOf(item));
    return values.every((value) => value !== undefined) ? values : undefined;
  }

  /** Words for every language alike, or an entry for each. */
  text(max: number): Text | undefined {
    const entries = this.#node?.kind === "map" && this.#node.items.length > 0 ? this.entries() : undefined;
    const languages = [...new Set([...LANGUAGES, ...(entries ?? []).flatMap(({ key }) => languageNamed(key) ?? [])])];
    const given: Partial<Record<Language, Entry>> = entries ? this.fields(languages, entries) : { en: this };
    const text: Record<Language, string> = {};
    for (const language of languages) {
      const words = given[language]?.value();
      const complaint = words === undefined ? undefined : textComplaint(words, max);
      if (complaint) given[language]?.refuse(complaint);
      else if (words) text[language] = words;
    }
    return Object.keys(text).length > 0 ? text : undefined;
  }

  #valueOf(node: YamlNode | undefined): string | undefined {
    if (node?.kind !== "text") return this.#refuseShape("expected-text", node);
    if (node.cutByComment) return this.refuse({ key: "cut-by-comment", values: { name: this.key } });
    return tidy(node.text) || this.#refuseShape("expected-text", node);
  }

  #refuseShape(key: "expected-entries" | "expected-text", node: YamlNode | undefined): undefined {
    return this.refuse(node?.kind === "alias" ? { key: "yaml-alias" } : { key, values: { name: this.key } });
  }
}

/** Every value stays text: YAML's own numbers would read 30.000 as thirty. Aliases are not followed. */
export type YamlNode = { readonly line: number } & (
  | { readonly kind: "text"; readonly text: string; readonly cutByComment: boolean }
  | { readonly kind: "alias" }
  /** A map's items are its keys and values in turn. */
  | { readonly kind: "map" | "list"; readonly items: YamlNode[] }
);

/** The file's one document, or the line at which it stops making sense. */
function parseYaml(source: string): { root: YamlNode | undefined } | { badLine: number } {
  try {
    return treeOf(source, parseEvents(source, {}));
  } catch (cause) {
    if (cause instanceof YAMLException) return { badLine: (cause.mark?.line ?? 0) + 1 };
    throw cause;
  }
}

function treeOf(source: string, events: readonly Event[]): ReturnType<typeof parseYaml> {
  const documents: YamlNode[] = [];
  const open: YamlNode[][] = [];
  const lineAt = lineCounter(source);
  // Aliases get a clearer complaint of their own than their anchors would.
  const hasAliases = events.some(({ type }) => type === EVENT_ID.ALIAS);
  let lastEnd = 0;
  for (const event of events) {
    if (event.type === EVENT_ID.POP) open.pop();
    else if (event.type === EVENT_ID.DOCUMENT) open.push(documents);
    else if (event.type === EVENT_ID.ALIAS) open.at(-1)?.push({ kind: "alias", line: lineAt(event.anchorStart) });
    // A word that starts with ! or & would vanish from the text, as a tag or an anchor.
    else if (event.tagStart >= 0) return { badLine: lineAt(event.tagStart) };
    else if (event.anchorStart >= 0 && !hasAliases) {
      return { badLine: lineAt(event.anchorStart) };
    } else if (event.type === EVENT_ID.SCALAR) {
      const text = getScalarValue(source, event);
      open
        .at(-1)
        ?.push({ kind: "text", text, cutByComment: isCut(source, event, lastEnd), line: lineAt(event.valueStart) });
      lastEnd = event.valueEnd;
    } else {
      const items: YamlNode[] = [];
      open.at(-1)?.push({ kind: event.type === EVENT_ID.MAPPING ? "map" : "list", items, line: lineAt(event.start) });
      open.push(items);
    }
  }
  const [root, second] = documents.filter((node) => node.kind !== "text" || node.text !== "");
  return second ? { badLine: second.line } : { root };
}

/** "Class #1" and a bare #3b82d6 end at the #, though they hardly look like comments. */
function isCut(source: string, { style, valueStart, valueEnd }: ScalarEvent, keyEnd: number): boolean {
  if (style !== SCALAR_STYLE.PLAIN) return false;
  return valueEnd > valueStart ? /^ +#\d/.test(source.slice(valueEnd)) : /^: +#/.test(source.slice(keyEnd));
}

/** Gives the line of each offset, asked in order. An empty value has no offset, and takes the last line. */
function lineCounter(source: string): (offset: number) => number {
  let line = 1;
  let end = source.indexOf("\n");
  return (offset) => {
    for (; end >= 0 && end < offset; end = source.indexOf("\n", end + 1)) line++;
    return line;
  };
}
