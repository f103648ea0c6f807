import type { JSX } from "preact";
import type { Edition } from "../../edition/model/edition.ts";

const GABLES = ["l10-11 10 11", "h3v-4h3v-4h3v-3h2v3h3v4h3v4h3", "q6 0 6-7a4 4 0 0 1 8 0q0 7 6 7", "l4-7h12l4 7"];
const STOREYS = [2, 3, 2, 4, 3, 2, 3];
const HOUSES = 16;

/** A harbour front, painted in the colours of the edition's groups. */
export function Skyline({ edition: { groups } }: { edition: Edition }): JSX.Element {
  return (
    <svg class="skyline" viewBox="0 0 320 116" aria-hidden="true">
      <path
        d="M0 90V58h22V46l8-8 8 8v12h24V34l4-4 2-22 2 22 4 4v28h50V50h14a14 16 0 0 1 12-16v-8h2v8a14 16 0 0 1 12 16h12v10h56V30h3l4-22 4 22h3v26h30V42l9-7 9 7v16h24v32z"
        fill="#0002"
      />
      {Array.from({ length: HOUSES }, (_, house) => {
        const storeys = STOREYS[house % STOREYS.length] ?? 2;
        const windows = Array.from({ length: storeys }, (_row, floor) => `M3 ${-13 - floor * 7}h14`).join("");
        return (
          <g key={house} transform={`translate(${house * 20} 96)`}>
            <path
              d={`M0 0v${-11 - storeys * 7}${GABLES[house % GABLES.length]}V0z`}
              fill={groups[house % groups.length]?.colour}
              stroke="#0004"
              stroke-width=".5"
            />
            <path d={windows} stroke="#fff3cf" stroke-width="4" stroke-dasharray="3 2.5" />
            <path d="M8 0v-6a2 2 0 0 1 4 0v6z" fill="#0007" />
          </g>
        );
      })}
      <path d="M0 96h320v20H0z" fill="#0b2a3c" />
      <path d="M0 97h320" stroke="#cbbf9f" stroke-width="2" />
      <path d="M0 104h320M-14 110h334" stroke="#fff2" stroke-dasharray="14 9 5 17" />
    </svg>
  );
}
