import type { JSX } from "preact";
import type { Dice } from "../../engine/actions.ts";

/** Each seat has a shape as well as a colour. */
const SHAPES = [
  "M0-9a9 9 0 1 0 .01 0z",
  "M-8-8H8V8H-8z",
  "M0-11L11 8H-11z",
  "M0-11L11 0 0 11-11 0z",
  "M0-12l3.6 7 7.8 1.3-5.6 5.6 1.3 7.8L0 6.1l-7.1 3.6 1.3-7.8-5.6-5.6L-3.6-5z",
  "M0 10C-17-2-7-14 0-5 7-14 17-2 0 10z",
];
const BODY = "M-3-2C-3 6-9 9-10 15q10 5 20 0C9 9 3 6 3-2z";

export function seatColour(seat: number): string {
  return `var(--seat-${seat % SHAPES.length})`;
}

export function seatShape(seat: number): string {
  return SHAPES[seat % SHAPES.length] ?? "";
}

/** A playing piece 40 high, centred on the origin of an SVG. */
export function Pawn({ seat }: { seat: number }): JSX.Element {
  const outline = (
    <>
      <path d={BODY} />
      <path d={seatShape(seat)} transform="translate(0 -8)" />
    </>
  );
  return (
    <g style={{ fill: seatColour(seat) }} stroke-linejoin="round">
      <g stroke="#0007" stroke-width="5">
        {outline}
      </g>
      <g stroke="#fff" stroke-width="3.4">
        {outline}
      </g>
      {outline}
      <path d="M-3.5 2h7C5 7 9 10 10 15q-4 2-8 2.4Q4 8-3.5 2z" fill="#0003" />
      <circle cx="-2" cy="-10" r="2" fill="#fff9" />
    </g>
  );
}

/** A seat's piece, to stand beside its name. */
export function Token({ seat }: { seat: number }): JSX.Element {
  return (
    <svg class="token" viewBox="-15 -23 30 44" aria-hidden="true">
      <Pawn seat={seat} />
    </svg>
  );
}

/** The shape that marks a seat's squares. */
export function OwnerMark({ seat, label }: { seat: number; label: string }): JSX.Element {
  return (
    <svg class="owner-mark" viewBox="-12 -12 24 24" role="img" aria-label={label}>
      <path d={seatShape(seat)} style={{ fill: seatColour(seat) }} />
    </svg>
  );
}

/** Which of the nine places have a pip, for each face. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function DieFace({ value }: { value: number }): JSX.Element {
  return (
    <svg class="die-face" viewBox="-1 -1 4 4" aria-hidden="true">
      {PIPS[value - 1]?.map((place) => (
        <circle key={place} cx={place % 3} cy={Math.floor(place / 3)} r=".37" />
      ))}
    </svg>
  );
}

/** Two cubes, which tumble whenever `throws` rises. */
export function ThrownDice({ dice, throws }: { dice: Dice; throws: number }): JSX.Element {
  return (
    <div class="dice" key={throws} data-thrown={throws > 0}>
      {dice.map((thrown, die) => {
        const front = thrown || 5 + die;
        const [side = 1, top = 2] = [1, 2, 3].filter((face) => face !== front && face !== 7 - front);
        return (
          <div key={die} class="die">
            {[front, 7 - front, side, 7 - side, top, 7 - top].map((face) => (
              <DieFace key={face} value={face} />
            ))}
          </div>
        );
      })}
    </div>
  );
}
