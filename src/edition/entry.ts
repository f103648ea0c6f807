import { type Language, LANGUAGES } from "../i18n/locales.ts";
import type { Text } from "./edition.ts";
import { type Complaint, error, type Place, type Problem } from "./problem.ts";
import { fold, matching, notAmong } from "./spelling.ts";
import { textComplaint, tidy } from "./values.ts";
import { parseYaml, type YamlNode } from "./yaml-tree.ts";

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
    const given: Partial<Record<Language, Entry>> =
      this.#node?.kind === "map" && this.#node.items.length > 0 ? this.fields(LANGUAGES) : { en: this };
    const text: Record<Language, string> = {};
    for (const language of LANGUAGES) {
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
