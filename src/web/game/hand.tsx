import type { JSX } from "preact";
import { deedsOf } from "../../engine/ownership.ts";
import { deedAt, groupAt, heldBy, holdingAt, type View } from "../../engine/view.ts";
import { rentText } from "../../present/deeds.ts";
import { useGame } from "./context.ts";
import { Swatch } from "./group-fill.tsx";
import { BuildingRow } from "./tile.tsx";
import "./hand.css";

/** A player's deeds, with each group's together. */
export function deedsByGroup(view: View, seat: number): number[] {
  return deedsOf(view, seat).toSorted((a, b) => deedAt(view, a).group - deedAt(view, b).group);
}

/** One player's deeds, laid out in whatever room a small screen has to spare. */
export function Hand({ view, seat }: { view: View; seat: number }): JSX.Element {
  const { words, say, open } = useGame();
  const name = words.name(seat);
  const deeds = deedsByGroup(view, seat);
  return (
    <div class="hand">
      {deeds.length === 0 ? (
        <p>{say("noDeeds", { name })}</p>
      ) : (
        <ul key={seat} tabIndex={0} aria-label={say("deedsOf", { name })}>
          {deeds.map((square) => {
            const { group } = deedAt(view, square);
            const { mortgaged, level } = holdingAt(view, square);
            const [held, total] = [heldBy(view, seat, group), groupAt(view, group).length];
            return (
              <li key={square}>
                <button
                  type="button"
                  tabIndex={-1}
                  data-mortgaged={mortgaged}
                  data-whole={held === total}
                  onClick={() => open({ kind: "square", square })}
                >
                  <Swatch edition={words.edition} group={group} />
                  <span>{words.square(square)}</span>{" "}
                  <small>
                    {level > 0 ? (
                      <BuildingRow edition={words.edition} view={view} square={square} />
                    ) : (
                      <b>
                        {held}/{total}
                      </b>
                    )}{" "}
                    {mortgaged ? say("road.mortgaged") : rentText(words, view, square)}
                  </small>
                </button>
              </li>
            );
          })}
        </ul>
      )}
    </div>
  );
}
