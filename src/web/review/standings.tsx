import type { JSX } from "preact";
import { hasForfeited } from "../../engine/goal.ts";
import type { Result } from "../../engine/state.ts";
import type { View } from "../../engine/view.ts";
import { netWorth } from "../../engine/worth.ts";
import { sayIn } from "../../i18n/say.ts";
import { placeOf } from "../../text/reports.ts";
import type { Wording } from "../../text/wording.ts";
import { seatColour, Token } from "../game/token.tsx";
import { Icon } from "../shell/icon.tsx";

/** A podium, with steps as high as each player is rich. One who is out, or has forfeited, has the lowest. */
export function Standings({ words, view, result }: { words: Wording; view: View; result: Result }): JSX.Element {
  const say = sayIn("web.review", words.language);
  const most = Math.max(1, ...result.winners.map((seat) => netWorth(view, seat)));
  return (
    <ol class="review-podium" aria-label={say("standings")}>
      {result.ranking.map((seat) => {
        const exit = view.state.exits.find((candidate) => candidate.seat === seat);
        const fate = hasForfeited(result, seat) ? words.say("forfeited") : exit && say("out", { round: exit.round });
        const worth = netWorth(view, seat);
        return (
          <li key={seat} style={{ "--seat": seatColour(seat), "--share": fate ? 0 : worth / most }}>
            <span class="review-piece">
              {result.winners.includes(seat) && <Icon name="crown" />}
              <Token seat={seat} />
            </span>
            <span class="review-step">
              <b>{placeOf(result, seat)}</b>
              <strong>{words.name(seat)}</strong>
              <span>{fate ?? words.money(worth)}</span>
            </span>
          </li>
        );
      })}
    </ol>
  );
}
