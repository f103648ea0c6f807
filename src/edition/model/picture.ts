import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** What a sheet calls a picture: a file beside it, an emoji, or an icon's name. One that was not found shows nothing. */
export type PictureName = string;

export const PICTURE_TYPES = ["svg", "png", "jpeg"] as const;

export interface Image {
  /** A photograph is a JPEG, and a raster with clear parts a PNG. */
  readonly type: (typeof PICTURE_TYPES)[number];
  /** The text of an SVG, or else the bytes in base 64. */
  readonly data: string;
}

/** An edition holds each image once, however many names and rows lead to it. */
export interface StoredPicture extends Image {
  readonly hash: string;
  readonly names: readonly PictureName[];
  /** Whether it is an emoji or a bundled icon, and so needs no file. */
  readonly isIcon?: boolean;
}

export interface Illustrated {
  readonly pictures?: readonly StoredPicture[];
}

export function hashOf(data: string | Uint8Array): string {
  return bytesToHex(sha256(typeof data === "string" ? utf8ToBytes(data) : data)).slice(0, 32);
}

export function fromBase64(text: string): Uint8Array {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function pictureNamed({ pictures }: Illustrated, name: PictureName | undefined): StoredPicture | undefined {
  return name === undefined ? undefined : pictures?.find(({ names }) => names.includes(name));
}

/** A part of an SVG that is marked `data-level="2"` appears with the second development. With no `level`, all show. */
export function dataUrl({ type, data }: Image, level = Infinity): string {
  if (type !== "svg") return `data:image/${type};base64,${data}`;
  const grown = data.replace(/ data-level="(\d+)"/g, (_, from) => (Number(from) > level ? ' display="none"' : ""));
  return `data:image/svg+xml,${encodeURIComponent(grown)}`;
}

/** The elements of SVG that only draw. */
export const SVG_ELEMENT =
  /^(?:svg|g|defs|symbol|use|path|rect|circle|ellipse|line|polyline|polygon|text|tspan|textPath|image|style|clipPath|mask|pattern|marker|(?:linear|radial)Gradient|stop|filter|fe(?!Image)[A-Z][a-zA-Z]+)$/;
/** A link within the drawing, or a raster that it holds. */
export const SVG_LINK = /^(?:#|data:image\/(?:png|jpeg);base64,)/;
/** CSS that could fetch, or hide that it does behind an escape. */
export const FETCHING_CSS = /url\((?!\s*['"]?#)|@import|image-set|src\(|\\/i;

/** Whether an SVG can neither run script nor fetch. It knows only the plain form that the reader writes. */
export function isInertSvg(svg: string): boolean {
  const isInert = (piece: string): boolean => {
    const [, name = "", attributes = ""] = /^\/?(\w+)((?: [\w-]+="[^"]*")*)\/?>/.exec(piece) ?? [];
    const pairs = [...attributes.matchAll(/ ([\w-]+)="([^"]*)"/g)];
    return (
      SVG_ELEMENT.test(name) &&
      pairs.every(([, key = "", value = ""]) => !/^on/i.test(key) && (key !== "href" || SVG_LINK.test(value)))
    );
  };
  // A tag inside a style would split a word that the browser then reads whole.
  const hidesText = /&#|\p{Cs}|<style[^<]*<(?!\/style>)/u.test(svg);
  return svg.startsWith("<svg ") && !hidesText && !FETCHING_CSS.test(svg) && svg.split("<").slice(1).every(isInert);
}
