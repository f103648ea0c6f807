import type { JSX } from "preact";
import type { Box } from "../../edition/model/box.ts";
import type { Edition } from "../../edition/model/edition.ts";
import { pictureNamed } from "../../edition/model/picture.ts";
import { hasHotel } from "../../engine/building.ts";
import { startBonusOf } from "../../engine/meter.ts";
import { rentOn } from "../../engine/rent.ts";
import { BANK } from "../../engine/state.ts";
import { holdingAt, missing, type View } from "../../engine/view.ts";
import { jointPattern } from "../../i18n/locales.ts";
import { SQUARE_LOOKS } from "../../present/square-looks.ts";
import type { Wording } from "../../present/wording.ts";
import { ICON_PATHS } from "../shell/icon.tsx";
import { jailPart, middleOf, type Plot } from "./geometry.ts";
import { GroupFill } from "./group-fill.tsx";
import { iconOf } from "./square-icons.ts";
import { Picture } from "./picture.tsx";
import { seatColour, seatShape } from "./pieces.tsx";

const BUILDINGS = {
  classic: ["M-8 8V-1L0-9l8 8v9z", "M-11 9V-4h5v-4L0-12l6 4v4h5V9H3V3h-6v6z"],
  eco: ["M-1.5 10V5H-8L0-10 8 5H1.5v5z", "M-2 11V6C-14 7-13-5-7-5c0-9 14-9 14 0 6 0 7 12-5 11v5z"],
} as const;

let ruler: CanvasRenderingContext2D | null | undefined;

function measure(text: string): number {
  if (ruler === undefined) {
    ruler = document.createElement("canvas").getContext("2d");
    if (ruler) ruler.font = `600 100px ${getComputedStyle(document.body).fontFamily}`;
  }
  return ruler ? ruler.measureText(text).width / 100 : text.length * 0.6;
}

function at([x, y]: readonly [number, number], scale: number): string {
  return `translate(${x} ${y}) scale(${scale})`;
}

/** A picture takes the line that a short name leaves free, and is never much wider than it is high. */
function withPicture(plot: Plot, text: string, fontSize: number): Plot {
  const { name, stand } = plot;
  const isShort = name && stand.y > name.y && measure(text) * fontSize <= name.width * 0.94;
  const spare = isShort ? Math.max(0, name.height - fontSize * 1.5) : 0;
  const height = (stand.height + spare) * 0.94;
  const width = Math.min(stand.width * 0.92, height * 1.6);
  const [x, y] = middleOf(stand);
  return {
    ...plot,
    name: name && { ...name, height: name.height - spare },
    stand: { x: x - width / 2, y: y - (spare + height) / 2, width, height },
  };
}

function Label({ text, box, largest }: { text: string; box: Box; largest: number }): JSX.Element {
  const { lines, size } = letter(text, box.width * 0.94, box.height, largest, measure);
  const [x, y] = middleOf(box);
  return (
    <text font-size={size}>
      {lines.map((line, row) => (
        <tspan key={row} x={x} y={y + (row - (lines.length - 1) / 2) * size * 1.1 + size * 0.38}>
          {line}
        </tspan>
      ))}
    </text>
  );
}

function Buildings({ band, count, shape }: { band: Box; count: number; shape: string }): JSX.Element {
  const [x, y] = middleOf(band);
  const isUpright = band.height > band.width;
  const thickness = Math.min(band.width, band.height);
  const step = Math.min(thickness, Math.max(band.width, band.height) / count);
  return (
    <>
      {Array.from({ length: count }, (_, place) => {
        const along = (place - (count - 1) / 2) * step;
        return (
          <g key={place} transform={at(isUpright ? [x, y + along] : [x + along, y], step / 21)}>
            <path class="building" d={shape} />
          </g>
        );
      })}
    </>
  );
}

/** A square's buildings, to stand in a line of text. */
export function BuildingRow({
  edition,
  view,
  square,
}: {
  edition: Edition;
  view: View;
  square: number;
}): JSX.Element | null {
  const isTop = hasHotel(view, square);
  const count = isTop ? 1 : holdingAt(view, square).level;
  if (count === 0) return null;
  return (
    <svg
      class={isTop ? "building-row hotel" : "building-row"}
      viewBox={`-12 -12 ${count * 18 + 6} 24`}
      aria-hidden="true"
    >
      {Array.from({ length: count }, (_, place) => (
        <path key={place} d={BUILDINGS[edition.dialogue][isTop ? 1 : 0]} transform={at([place * 18, 0], 1)} />
      ))}
    </svg>
  );
}

interface Props {
  readonly words: Wording;
  readonly view: View;
  readonly square: number;
  readonly plot: Plot;
  readonly fontSize: number;
}

/** One square of the board. It shows the price until it is sold, and then the owner's shape and the rent. */
export function Tile({ words, view, square, plot, fontSize }: Props): JSX.Element {
  const { edition } = words;
  const { owner, level, mortgaged } = holdingAt(view, square);
  const picture = mortgaged ? undefined : edition.squares[square]?.picture;
  const hasPicture = pictureNamed(edition, picture) !== undefined;
  const room = square === view.board.jail && plot.name ? jailPart(plot, true) : plot;
  const { box, band, rim, name, foot, stand } = hasPicture ? withPicture(room, words.square(square), fontSize) : room;
  const deed = view.board.deeds[square];
  const place = view.board.squares[square] ?? missing("square", square);
  const isOwned = owner !== BANK;
  const isTop = hasHotel(view, square);
  const icon = mortgaged ? ICON_PATHS.mortgage : iconOf(edition, square);
  const iconSize = Math.min(stand.width, stand.height) * (name ? 0.84 : 0.7);
  const colour = place.kind === "property" ? edition.groups[place.group]?.colour : SQUARE_LOOKS[place.kind].tint;
  const tint = isOwned ? seatColour(owner) : colour;
  const markSize = name ? fontSize * 0.8 : Math.min(iconSize * 0.8, 16);
  const listed = deed?.price ?? (place.kind === "tax" ? place.amount : square === 0 ? startBonusOf(view) : 0);
  const rent = isOwned ? words.money(rentOn(view, square, 1).amount) + (deed?.rentBy === "dice" ? " × 2–12" : "") : "";
  const effect = place.kind === "effect" ? place.effect : undefined;
  const change =
    (effect?.kind === "pay" || effect?.kind === "receive") &&
    (effect.kind === "pay" ? "−" : "+") + words.money(effect.amount);
  const sum = mortgaged ? "—" : rent || change || (listed > 0 ? words.money(listed) : "");
  const inset = isOwned ? markSize * 1.3 : 0;
  const sumBox = { ...foot, x: foot.x + inset, width: foot.width - inset * 1.1 };
  const sumWidth = Math.min(sumBox.width * 0.94, measure(sum) * fontSize * 0.92);
  const mark: [number, number] = name
    ? [middleOf(sumBox)[0] - sumWidth / 2 - markSize * 0.75, middleOf(foot)[1]]
    : middleOf(stand);
  return (
    <g class="tile" data-kind={place.kind} data-owned={isOwned} data-mortgaged={mortgaged} style={{ "--tint": tint }}>
      <rect class="tile-face" {...box} rx={Math.min(box.width, box.height) * 0.06} />
      {(name || !isOwned || mortgaged || hasPicture) && (
        <Picture edition={edition} name={picture} level={level} box={stand}>
          <g transform={at(middleOf(stand), iconSize / 24)}>
            <path class="tile-icon" d={icon} transform="translate(-12 -12)" />
          </g>
        </Picture>
      )}
      {deed && <GroupFill edition={edition} group={deed.group} box={band} scale={name ? 1 : 0.6} />}
      {isOwned && <rect key={owner} class="tile-rim" {...rim} rx="2" />}
      {isOwned && (name || !mortgaged) && (
        <path class="tile-owner" d={seatShape(owner)} transform={at(mark, markSize / 20)} />
      )}
      <g key={isTop} class={isTop ? "hotel" : "houses"}>
        <Buildings band={band} count={isTop ? 1 : level} shape={BUILDINGS[edition.dialogue][isTop ? 1 : 0]} />
      </g>
      {name && <Label text={words.square(square)} box={name} largest={fontSize} />}
      {name && sum && (
        <g class="tile-sum">
          <Label text={sum.replaceAll(" ", "\u00a0")} box={sumBox} largest={fontSize * 0.92} />
        </g>
      )}
    </g>
  );
}

/** The width of a text at a font size of 1. */
export type Measure = (text: string) => number;

interface Lettering {
  readonly lines: readonly string[];
  readonly size: number;
}

const LINE_HEIGHT = 1.1;
/** Where a long name divides, as browsers hyphenate no SVG text. */
const JOINT = new RegExp(`(?<=\\p{L}{4})(?=${jointPattern()})`, "u");

/** A name for running text, whose long words may then break where they divide. */
export function withJoints(name: string): string {
  return name.replace(/\p{L}{12,}/gu, (word) => word.split(JOINT).join("\u00ad"));
}

function wrap(text: string, width: number, widthOf: Measure): string[] {
  const pieces = text.split(/(?<=[ -])/).flatMap((word) => {
    const joint = widthOf(word.trim()) > width ? word.search(JOINT) : -1;
    return joint < 0 ? [word] : [`${word.slice(0, joint)}-`, word.slice(joint)];
  });
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf((last + piece).trim()) <= width) lines[lines.length - 1] = last + piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}

/** Breaks and shrinks a text until all of it fits. */
export function letter(text: string, width: number, height: number, largest: number, widthOf: Measure): Lettering {
  for (let size = largest; ; size *= 0.94) {
    const lines = wrap(text, width / size, widthOf);
    const fits = lines.length * size * LINE_HEIGHT <= height && lines.every((line) => widthOf(line) * size <= width);
    if (fits || size < 1) return { lines, size };
  }
}
