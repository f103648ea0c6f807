import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { squareAfter } from "../../engine/board.ts";
import { progress } from "../../engine/goal.ts";
import { startBonusOf } from "../../engine/meter.ts";
import type { View } from "../../engine/view.ts";
import { squareSummary } from "../../present/deeds.ts";
import type { Wording } from "../../present/wording.ts";
import type { Destination } from "./asking.ts";
import "./board.css";
import { type Geometry, geometryOf, jailPart, standingPlace } from "./geometry.ts";
import { meterScale } from "./meter-scale.ts";
import { Picture } from "./picture.tsx";
import { Pawn } from "./pieces.tsx";
import { hasPlanet, Planet } from "./planet.tsx";
import { Road } from "./road.tsx";
import { Skyline } from "./skyline.tsx";
import { Tile } from "./tile.tsx";

const ARROWS: Readonly<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** A token on its way, which the view already has at the end of its move. */
interface Walker {
  readonly seat: number;
  readonly square: number;
}

interface Props {
  readonly words: Wording;
  readonly view: View;
  readonly walker?: Walker | undefined;
  /** The seat whose road ahead fills the centre, if the squares are too small for names. */
  readonly followed?: number;
  /** Squares to draw attention to. */
  readonly marked?: readonly number[];
  /** Squares to mark with the steps that lead there. */
  readonly destinations?: readonly Destination[];
  /** Makes the squares buttons, with one tab stop between them. Those among `answers` answer the question. */
  readonly picking?: {
    readonly label: string;
    readonly answers: readonly Destination[];
    readonly onPick: (square: number) => void;
  };
  /** Laid over the centre. */
  readonly children?: ComponentChildren;
}

/** The board of any edition. It is square unless its container's CSS gives it another shape. */
export function Board(props: Props): JSX.Element {
  const { words, view, walker, followed, marked = [], destinations = [], picking, children } = props;
  const frame = useRef<HTMLDivElement>(null);
  const [[width, height], setSize] = useState([600, 600]);
  useLayoutEffect(() => {
    const element = frame.current;
    const resize = (): void => {
      if (element?.clientWidth && element.clientHeight) setSize([element.clientWidth, element.clientHeight]);
    };
    const observer = new ResizeObserver(resize);
    if (element) observer.observe(element);
    resize();
    return () => observer.disconnect();
  }, []);

  const { edition } = words;
  const geometry = useMemo(
    () => geometryOf(view.board.deeds.map(Boolean), width, height, followed !== undefined),
    [edition, width, height],
  );
  const { plots, centre, fontSize } = geometry;
  // A view changes in place, so its holdings say when the squares need drawing again.
  const holdings = JSON.stringify(view.state.holdings);
  const tiles = useMemo(
    () => plots.map((plot, square) => <Tile key={square} {...{ words, view, square, plot, fontSize }} />),
    [geometry, words, holdings, startBonusOf(view)],
  );
  const { built, total } = progress(view);
  const title = words.text(edition.name);
  const inset = `${(100 * centre.y) / height}% ${(100 * centre.x) / width}%`;
  const hasRoad = followed !== undefined && !geometry.hasNames;
  const highlighted = [...new Set([...marked, ...destinations.map(({ square }) => square)])];
  const standing = view.state.players.map(({ position, out }, seat) =>
    out ? -1 : walker?.seat === seat ? walker.square : position,
  );
  return (
    <div class="board" data-look={edition.dialogue} data-road={hasRoad}>
      <div class="board-frame" ref={frame}>
        <div class="board-centre" style={{ inset }}>
          {hasPlanet(edition, view) ? (
            <Planet share={built / (total || 1)} meter={meterScale(view)} />
          ) : (
            <>
              <Picture edition={edition} name={edition.centrePicture} class="centre-picture">
                <Skyline edition={edition} />
              </Picture>
              <div class="board-title" aria-hidden="true" style={{ "--letters": title.length }}>
                {title}
              </div>
            </>
          )}
          {hasRoad && (
            <Road
              {...{ words, view, standing }}
              seat={followed}
              marked={walker?.seat === followed ? [walker.square] : highlighted}
              answers={picking?.answers.map(({ square }) => square) ?? []}
              onPick={picking?.onPick}
            />
          )}
          {children}
        </div>
        <svg
          class="board-ring"
          viewBox={`0 0 ${width} ${height}`}
          {...(picking ? { "aria-hidden": true } : { role: "img", "aria-label": title })}
        >
          {tiles}
          {highlighted.map((square) => (
            <rect key={`mark${square}`} class="tile-mark" {...plots[square]?.box} rx="4" />
          ))}
          <Tokens key={`${width} ${height}`} {...{ view, walker, geometry }} squares={standing} />
          {destinations.toReversed().map((destination) => (
            <StepsBadge key={destination.action.steps} {...{ destination, geometry }} />
          ))}
        </svg>
        {picking && <Targets {...{ words, view, geometry, holdings, ...picking }} />}
      </div>
    </div>
  );
}

function StepsBadge({ destination, geometry }: { destination: Destination; geometry: Geometry }): JSX.Element | null {
  const stand = geometry.plots[destination.square]?.stand;
  if (!stand) return null;
  const radius = Math.max(10, geometry.tokenSize * 0.36);
  const [x, y] = [stand.x + Math.min(radius * 1.15, stand.width / 2), stand.y + stand.height / 2];
  return (
    <g class="tile-steps" transform={`translate(${x} ${y}) scale(${radius / 10})`}>
      <circle r="10" />
      <text y="4.5">{destination.action.steps}</text>
    </g>
  );
}

type TokenProps = Pick<Props, "view" | "walker"> & { geometry: Geometry; squares: readonly number[] };

function Tokens({ view, walker, geometry, squares }: TokenProps): JSX.Element {
  const { players, current } = view.state;
  const { plots, tokenSize } = geometry;
  return (
    <g>
      {squares.map((square, seat) => {
        const plot = plots[square];
        if (!plot) return null;
        const jailed = players[seat]?.jailed === true;
        const sharers = [...squares.keys()].filter(
          (other) => squares[other] === square && players[other]?.jailed === jailed,
        );
        const room = square === view.board.jail ? jailPart(plot, jailed) : plot;
        const [x, y] = standingPlace(room, tokenSize, sharers.indexOf(seat), sharers.length);
        const transform = `translate(${x}px, ${y}px) scale(${tokenSize / (sharers.length > 2 ? 50 : 40)})`;
        return (
          <g key={seat} class="pawn" style={{ transform }}>
            <ellipse class={seat === current ? "pawn-halo" : "pawn-shadow"} cy="16" rx="15" ry="6" />
            <g key={square} class={walker?.seat === seat ? "pawn-hop" : undefined}>
              <Pawn seat={seat} />
              {jailed && <path class="pawn-bars" d="M-13-20h26v39h-26zM-4.5-20v39M4.5-20v39" />}
            </g>
          </g>
        );
      })}
    </g>
  );
}

type TargetProps = Pick<Props, "words" | "view"> &
  NonNullable<Props["picking"]> & { geometry: Geometry; holdings: string };

function Targets({ words, view, geometry, holdings, label, answers, onPick }: TargetProps): JSX.Element {
  const [stop, setStop] = useState(0);
  const labels = useMemo(
    () => geometry.plots.map((_, square) => `${words.square(square)}. ${squareSummary(words, view, square)}`),
    [words, holdings],
  );
  const answerAt = (square: number): Destination | undefined => answers.find((answer) => answer.square === square);
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const steps = event.key === "Home" ? -stop : ARROWS[event.key];
    if (steps === undefined || event.altKey) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[squareAfter(view.board, stop, steps)]?.focus();
  };
  return (
    <div class="board-targets" role="toolbar" aria-label={label} onKeyDown={onKeyDown}>
      {geometry.plots.map(({ box: { x, y, width, height } }, square) => (
        <button
          key={square}
          type="button"
          data-square={square}
          data-answer={answerAt(square) && true}
          aria-label={answerAt(square)?.label ?? labels[square]}
          tabIndex={square === stop ? 0 : -1}
          style={{ left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` }}
          onFocus={() => setStop(square)}
          onClick={() => onPick(square)}
        />
      ))}
    </div>
  );
}
