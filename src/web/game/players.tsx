import type { JSX } from "preact";
import { isTeamGame } from "../../engine/goal.ts";
import { deedAt, holdingAt } from "../../engine/view.ts";
import { netWorth } from "../../engine/worth.ts";
import { Icon } from "../shell/icon.tsx";
import { useGame } from "./context.ts";
import { Swatch } from "./group-fill.tsx";
import { deedsByGroup } from "./hand.tsx";
import { useCounted } from "./money.tsx";
import { seatColour, Token } from "./pieces.tsx";
import type { Presenter } from "./presenter.ts";

interface Props {
  readonly scene: Presenter;
  readonly seatNote: ((seat: number) => string | undefined) | undefined;
  readonly seatTag: ((seat: number) => string | undefined) | undefined;
  /** The seat of the one person at this device. */
  readonly ownSeat: number | undefined;
}

export function Players({ scene: { view, payment }, seatNote, seatTag, ownSeat }: Props): JSX.Element {
  const { words, say, open } = useGame();
  const { players, current, decision } = view.state;
  return (
    <ul class="players" aria-label={say("players")} data-count={players.length}>
      {players.map(({ cash, out, jailed }, seat) => {
        const change = payment?.to === seat ? "+" : payment?.from === seat ? "−" : "";
        const note = seatNote?.(seat);
        const notes = [note, jailed && say("jailed"), ...words.titles(view, seat)].filter(Boolean);
        const deeds = deedsByGroup(view, seat);
        const tag = seatTag?.(seat) ?? (seat === ownSeat ? say("you") : undefined);
        return (
          <li key={seat} style={{ "--seat": seatColour(seat) }}>
            <button
              type="button"
              class="player"
              data-seat={seat}
              data-out={out}
              data-noted={Boolean(note)}
              data-tag={tag}
              aria-current={seat === (decision?.seat ?? current)}
              onClick={() => open({ kind: "player", seat })}
            >
              <Token seat={seat} />
              <span class="player-name">{words.name(seat)}</span>
              {out ? <b class="player-cash">{say("out")}</b> : <Cash amount={cash} />}
              <small class="player-notes">
                {notes.join(" · ") ||
                  (out || isTeamGame(view.settings)
                    ? ""
                    : say("worth", { amount: words.number(netWorth(view, seat)) }))}
              </small>
              <span class="player-deeds">
                {deeds.map((square) => (
                  <span key={square} data-mortgaged={holdingAt(view, square).mortgaged}>
                    <Swatch edition={words.edition} group={deedAt(view, square).group} />
                  </span>
                ))}
                {players[seat]?.cards.map((card) => (
                  <Icon key={`card${card}`} name="unmortgage" />
                ))}
              </span>
            </button>
            {payment && change && (
              <span key={payment.id} class="player-change" data-gain={change === "+"} aria-hidden="true">
                {change + words.money(payment.amount)}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Cash({ amount }: { amount: number }): JSX.Element {
  const { words } = useGame();
  const shown = useCounted(amount);
  return (
    <b class="player-cash">
      <span class="player-money">{words.money(shown)}</span>
      <span class="player-figure" aria-hidden="true">
        {words.number(shown)}
      </span>
    </b>
  );
}
