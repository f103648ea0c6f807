import { Parser } from "saxen";

export type Attributes = (name: string) => string | undefined;

/** Names come without their prefix. Text comes with the name of the element that it stands in. */
interface Visitor {
  readonly open?: (name: string, attribute: Attributes) => void;
  readonly text?: (text: string, within: string) => void;
  readonly close?: (name: string) => void;
}

/** Walks the XML without building a tree. Entities that the document defines are never expanded. */
export function walk(xml: string, { open, text, close }: Visitor): void {
  let within = "";
  const parser = new Parser();
  parser.on("openTag", (name, attributes) => {
    within = local(name);
    open?.(within, (wanted) => {
      const found = Object.entries(attributes() || {}).find(([key]) => local(key) === wanted);
      return found && excelText(found[1]);
    });
  });
  parser.on("closeTag", (name) => {
    within = "";
    close?.(local(name));
  });
  parser.on("text", (value) => text?.(excelText(value), within));
  parser.on("cdata", (value) => text?.(value, within));
  parser.parse(xml);
}

function local(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

const ENTITIES = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" }));

/** The parser's own decoder breaks characters past U+FFFF. An entity that XML itself does not define is dropped. */
export function withEntitiesRead(text: string): string {
  return text.replace(/&(?:(\w+)|#(x[\da-fA-F]+|\d+));/g, (_, name?: string, code?: string) =>
    name ? (ENTITIES.get(name) ?? "") : String.fromCodePoint(Number(`0${code}`)),
  );
}

/** Excel has escapes of its own, such as _x000D_. */
function excelText(text: string): string {
  return withEntitiesRead(text).replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}
