import { Parser } from "saxen";
import { withEntitiesRead } from "../read/workbook/xml.ts";
import { FETCHING_CSS, fromBase64, isInertSvg, SVG_ELEMENT, SVG_LINK } from "../model/picture.ts";

interface Element {
  readonly name: string;
  readonly attributes: Map<string, string>;
  readonly children: (Element | string)[];
}

export interface CleanSvg {
  readonly svg: string;
  readonly width: number;
  readonly height: number;
  /** How many it draws, copies included. */
  readonly shapes: number;
  /** The PNG and JPEG files that it holds. */
  readonly rasters: readonly Uint8Array[];
}

const DEEPEST = 100;
/** Counted with each copy that `use`, a mask or a pattern makes, since copies of copies multiply. */
const MOST_SHAPES = 100_000;
const GROUPS = ["a", "switch"];
const WITH_TEXT = ["text", "tspan", "textPath", "style"];
/** White space, and the characters that XML forbids. */
const BLANKS = /[\s\p{Cc}\ufffe\uffff]+/gu;
const PIXELS_IN: Readonly<Record<string, number>> = { "": 1, px: 1, pt: 4 / 3, pc: 16, mm: 3.7795, cm: 37.795, in: 96 };

/** Writes an SVG afresh with only what draws: no script, no animation, and no link beyond itself. */
export function cleanSvg(source: string): CleanSvg | undefined {
  const root = treeOf(source);
  const viewBox = root && viewBoxOf(root.attributes);
  if (!root || !viewBox) return undefined;
  const all = elementsIn(root);
  const shapes = shapesIn(root, all);
  if (shapes > MOST_SHAPES) return undefined;
  const [, , width = 0, height = 0] = viewBox;
  for (const key of ["x", "y", "preserveAspectRatio", "version"]) root.attributes.delete(key);
  const stated = { xmlns: "http://www.w3.org/2000/svg", viewBox: viewBox.join(" "), width, height };
  const others = [...root.attributes].filter(([key]) => !Object.hasOwn(stated, key));
  const first = Object.entries(stated).map(([key, value]): [string, string] => [key, String(value)]);
  const svg = written({ ...root, attributes: new Map([...first, ...others]) });
  const rasters = all.flatMap(({ attributes }) => /^data:.*?,(.*)/.exec(attributes.get("href") ?? "")?.[1] ?? []);
  try {
    return isInertSvg(svg) ? { svg, width, height, shapes, rasters: rasters.map(fromBase64) } : undefined;
  } catch {
    return undefined;
  }
}

function treeOf(source: string): Element | undefined {
  const top: Element = { name: "", attributes: new Map(), children: [] };
  /** Undefined stands for an element that is left out, with all that is in it. */
  const open: (Element | undefined)[] = [top];
  const addText = (text: string): void => {
    const parent = open.at(-1);
    if (!parent || !WITH_TEXT.includes(parent.name)) return;
    const last = parent.children.at(-1);
    if (typeof last === "string") parent.children.splice(-1, 1, last + text);
    else parent.children.push(text);
  };
  const parser = new Parser();
  parser.on("openTag", (tag, attributes) => {
    if (open.length > DEEPEST) throw new RangeError("Nested too deeply");
    const parent = open.at(-1);
    const name = GROUPS.includes(tag) ? "g" : tag.replace(/^svg:/, "");
    const isKept = parent && parent.name !== "style" && SVG_ELEMENT.test(name);
    const element = isKept ? { name, attributes: keptOf(attributes() || {}), children: [] } : undefined;
    if (element) parent?.children.push(element);
    open.push(element);
  });
  parser.on("closeTag", () => open.pop());
  parser.on("text", (text) => addText(withEntitiesRead(text)));
  parser.on("cdata", addText);
  try {
    // Entities that the file defines for itself stand before this, and are never expanded.
    parser.parse(source.slice(Math.max(0, source.search(/<(?:svg:)?svg[\s>]/))));
  } catch {
    return undefined;
  }
  const [root] = top.children;
  return typeof root === "object" && root.name === "svg" ? root : undefined;
}

function keptOf(attributes: Readonly<Record<string, string>>): Map<string, string> {
  const kept = new Map<string, string>();
  for (const [name, text] of Object.entries(attributes)) {
    const key = name.replace(/^\w+:(?=href$)/, "");
    const value = key === "style" ? withoutFetching(withEntitiesRead(text)) : withEntitiesRead(text);
    if (!/^(?!on|xmlns)[a-z][\w-]*$/i.test(key) || FETCHING_CSS.test(value)) continue;
    if (key !== "href") kept.set(key, value);
    else if (SVG_LINK.test(value)) kept.set(key, value.replace(BLANKS, ""));
  }
  return kept;
}

/** Drops each declaration or import that would fetch, such as a web font, and keeps the rest. */
function withoutFetching(css: string): string {
  // A quoted or bracketed address may hold semicolons of its own.
  return css.replace(/(?:"[^"]*"|'[^']*'|\([^()]*\)|[^;{}])+;?/g, (part) => (FETCHING_CSS.test(part) ? "" : part));
}

function viewBoxOf(attributes: ReadonlyMap<string, string>): number[] | undefined {
  const pixels = (key: string): number => {
    const [, number, unit = ""] = /^([\d.]+)\s*([a-z]*)$/.exec(attributes.get(key)?.trim() ?? "") ?? [];
    return Number(number) * (PIXELS_IN[unit] ?? Number.NaN);
  };
  const stated = attributes.get("viewBox")?.match(/[^\s,]+/g);
  const box = stated?.map(Number) ?? [0, 0, pixels("width"), pixels("height")];
  return box.length === 4 && box.every(Number.isFinite) && Math.min(...box.slice(2)) > 0 ? box : undefined;
}

function elementsIn(element: Element): Element[] {
  return [element, ...element.children.flatMap((child) => (typeof child === "string" ? [] : elementsIn(child)))];
}

function shapesIn(root: Element, all: readonly Element[]): number {
  // Of two with one id, the first counts.
  const byId = new Map(all.toReversed().map((element) => [element.attributes.get("id"), element]));
  const counts = new Map<Element, number>();
  const count = (element: Element | string | undefined, depth: number): number => {
    if (typeof element !== "object") return 0;
    if (depth > 2 * DEEPEST) return Infinity;
    const known = counts.get(element);
    if (known !== undefined) return known;
    // A drawing that contains itself meets this on its way round.
    counts.set(element, Infinity);
    const linked = [...element.attributes].flatMap(([key, value]) =>
      [...value.matchAll(key === "href" ? /^#(.+)/g : /url\(\s*['"]?#([^'"()\s]+)/gi)].map(([, id]) => byId.get(id)),
    );
    const sum = [...element.children, ...linked].reduce((total, part) => total + count(part, depth + 1), 1);
    counts.set(element, sum);
    return sum;
  };
  return count(root, 0);
}

function written({ name, attributes, children }: Element): string {
  const tag = [name, ...[...attributes].map(([key, value]) => `${key}="${escaped(value)}"`)].join(" ");
  const inside =
    name === "style"
      ? escaped(withoutFetching(children.filter((child) => typeof child === "string").join("")))
      : children.map((child) => (typeof child === "string" ? escaped(child) : written(child))).join("");
  return inside ? `<${tag}>${inside}</${name}>` : `<${tag}/>`;
}

/** Double quotes only ever enclose names here, for which single ones do as well. */
function escaped(text: string): string {
  return text
    .replace(BLANKS, " ")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll('"', "'");
}
