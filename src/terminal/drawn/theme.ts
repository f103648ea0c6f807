import { channels, inkOn } from "../../edition/model/colour.ts";
import type { Style } from "./canvas.ts";

export const FELT = "#121212";
export const TILE = "#303030";
export const PANEL = "#262626";
const GOLD = "#ffd75f";
export const WHITE = "#eeeeee";

export const TEXT: Style = { ink: "#d0d0d0" };
export const STRONG: Style = { ink: WHITE, bold: true };
export const FAINT: Style = { ink: "#949494", mono: "dim" };
export const RULE: Style = { ink: "#585858", mono: "dim" };
export const ACCENT: Style = { ink: GOLD, bold: true };
export const GOOD: Style = { ink: "#87d787" };
export const BAD: Style = { ink: "#ff8787", bold: true };
export const CHOSEN: Style = { ink: "#000000", paper: GOLD, bold: true, mono: "reverse" };

/** The top of a bar in a chart, by how many eighths of its cell it fills. */
export const EIGHTHS = " ▁▂▃▄▅▆▇█";

const SEAT_COLOURS = ["#ff8787", "#5fd7ff", "#afff87", "#ffd75f", "#d7afff", "#ffffff"];
/** Dull enough to come out black in 16 colours, where each would otherwise match its text. */
const OWNED_TILES = ["#482222", "#1f2e46", "#1d421d", "#463e20", "#3e2348", "#484848"];

/** A dark shade of the seat's colour, on which that colour can be read. */
export function ownedTile(seat: number): string {
  return OWNED_TILES[seat] ?? TILE;
}

export function seatColour(seat: number): string {
  return SEAT_COLOURS[seat] ?? WHITE;
}

/** Text on a colour, in whichever of black and white reads better. */
export function swatch(colour: string): Style {
  return { paper: colour, ink: inkOn(colour) };
}

export function badge(seat: number): Style {
  return { ...swatch(seatColour(seat)), bold: true, mono: "reverse" };
}

/** The escape parameters for a colour on a terminal with this many bits of it. */
export function colourCode(colour: string, depth: number, isPaper: boolean): string {
  const [red, green, blue] = channels(colour);
  if (depth >= 24) return `${isPaper ? 48 : 38};2;${red};${green};${blue}`;
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  if (depth >= 8) {
    const step = (value: number): number => (value < 48 ? 0 : value < 115 ? 1 : Math.floor((value - 35) / 40));
    const grey = 232 + Math.min(23, Math.max(0, Math.round((most - 8) / 10)));
    const isGrey = most - least < 12 && most > 4 && most < 245;
    return `${isPaper ? 48 : 38};5;${isGrey ? grey : 16 + 36 * step(red) + 6 * step(green) + step(blue)}`;
  }
  const bit = (value: number): number => (value > (most + least) / 2 ? 1 : 0);
  const hue = most - least < 40 ? (most < 80 ? 0 : 7) : bit(red) + 2 * bit(green) + 4 * bit(blue);
  return String((isPaper ? 40 : 30) + hue + (most > 225 && !isPaper ? 60 : 0));
}
