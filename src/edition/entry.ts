import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { LANGUAGES, type Language, type Text } from "./edition.ts";
import { type Complaint, error, type Place, type Problem } from "./problem.ts";
import { fold, matching, notAmong } from "./spelling.ts";
import { textComplaint, tidy } from "./values.ts";

interface Source {
  readonly file: string;
  readonly lines: LineCounter;
  readonly problems: Problem[];
}

/** The whole of a YAML file as one entry; undefined if it is not YAML. */
export function parseEntries(file: string, text: string, problems: Problem[]): Entry | undefined {
  const lines = new LineCounter();
  // The failsafe schema leaves every value as text. YAML's own numbers would read 30.000 as thirty.
  const options = { schema: "failsafe", lineCounter: lines, prettyErrors: false, uniqueKeys: false };
  const { contents, errors, warnings } = parseDocument(text, options);
  // Later syntax errors mostly follow from the first. A warning means that a word was dropped as a tag.
  const [slip] = [...errors, ...warnings];
  if (!slip) return new Entry(file, contents, { file }, { file, lines, problems });
  problems.push(error({ file, row: lines.linePos(slip.pos[0]).line }, { key: "bad-yaml" }));
  return undefined;
}

/** One `key: value` of a YAML file. Like a sheet's row, it reports what is wrong and lets reading go on. */
export class Entry {
  readonly key: string;
  readonly place: Place;
  readonly #node: unknown;
  readonly #source: Source;

  constructor(key: string, node: unknown, place: Place, source: Source) {
    this.key = key;
    this.place = place;
    this.#node = node;
    this.#source = source;
  }

  refuse(complaint: Complaint): undefined {
    this.#source.problems.push(error(this.place, complaint));
    return undefined;
  }

  /** The entries indented under this one. */
  entries(): Entry[] {
    const node = this.#node;
    if (!isMap(node)) {
      if (node !== null && !(isScalar(node) && !node.value)) this.#refuseShape("expected-entries", node);
      return [];
    }
    const entries = new Map<string, Entry>();
    for (const { key, value } of node.items) {
      const row = this.#source.lines.linePos((isNode(key) ? key.range : node.range)?.[0] ?? 0).line;
      const text = isScalar(key) ? tidy(String(key.value)) : "";
      const entry = new Entry(text, value, { file: this.#source.file, row }, this.#source);
      if (!text) entry.refuse({ key: isAlias(key) ? "yaml-alias" : "bad-yaml" });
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
    const values = (isSeq(this.#node) ? this.#node.items : [this.#node]).map((item) => this.#valueOf(item));
    return values.every((value) => value !== undefined) ? values : undefined;
  }

  /** Words for every language alike, or an entry for each. */
  text(max: number): Text | undefined {
    const given: Partial<Record<Language, Entry>> =
      isMap(this.#node) && this.#node.items.length > 0 ? this.fields(LANGUAGES) : { en: this };
    const text: Partial<Record<Language, string>> = {};
    for (const language of LANGUAGES) {
      const words = given[language]?.value();
      const complaint = words === undefined ? undefined : textComplaint(words, max);
      if (complaint) given[language]?.refuse(complaint);
      else if (words) text[language] = words;
    }
    return Object.keys(text).length > 0 ? text : undefined;
  }

  #valueOf(node: unknown): string | undefined {
    if (!isScalar(node)) return this.#refuseShape("expected-text", node);
    const text = typeof node.value === "string" ? tidy(node.value) : "";
    // "Class #1" and a bare #3b82d6 end at the #, though they hardly look like comments.
    const cut = node.type === "PLAIN" && node.comment && (!text || /^\d/.test(node.comment));
    if (cut) return this.refuse({ key: "cut-by-comment", values: { name: this.key } });
    return text || this.#refuseShape("expected-text", node);
  }

  #refuseShape(key: "expected-entries" | "expected-text", node: unknown): undefined {
    // Aliases are never followed, so a small file cannot swell.
    return this.refuse(isAlias(node) ? { key: "yaml-alias" } : { key, values: { name: this.key } });
  }
}
