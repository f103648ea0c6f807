import {
  EVENT_ID,
  type Event,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  type ScalarEvent,
  YAMLException,
} from "js-yaml";

/** Every value stays text: YAML's own numbers would read 30.000 as thirty. Aliases are not followed. */
export type YamlNode = { readonly line: number } & (
  | { readonly kind: "text"; readonly text: string; readonly cutByComment: boolean }
  | { readonly kind: "alias" }
  /** A map's items are its keys and values in turn. */
  | { readonly kind: "map" | "list"; readonly items: YamlNode[] }
);

/** The file's one document, or the line at which it stops making sense. */
export function parseYaml(source: string): { root: YamlNode | undefined } | { badLine: number } {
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
