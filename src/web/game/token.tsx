import type { JSX } from "preact";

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
