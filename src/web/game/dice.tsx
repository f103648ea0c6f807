import type { JSX } from "preact";
import type { Dice } from "../../engine/actions.ts";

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
