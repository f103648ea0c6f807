import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isTeamGame } from "../../engine/goal.ts";
import { deedsOf } from "../../engine/ownership.ts";
import { deedAt, holdingAt } from "../../engine/view.ts";
import { netWorth } from "../../engine/worth.ts";
import { useGame } from "./context.ts";
import { Swatch } from "./group-fill.tsx";
import { Icon } from "./icons.tsx";
import { seatColour, Token } from "./pieces.tsx";
import type { Presenter } from "./presenter.ts";

const COINS = [0, 1, 2, 3, 4];

interface Props {
  readonly scene: Presenter;
  readonly seatNote: ((seat: number) => string | undefined) | undefined;
}

export function Players({ scene: { view, payment }, seatNote }: Props): JSX.Element {
  const { words, say, open } = useGame();
  const { players, current, decision } = view.state;
  return (
    <ul class="players" aria-label={say("players")} data-count={players.length}>
      {players.map(({ cash, out, jailed }, seat) => {
        const change = payment?.to === seat ? "+" : payment?.from === seat ? "−" : "";
        const note = seatNote?.(seat);
        const notes = [note, jailed && say("jailed"), ...words.titles(view, seat)].filter(Boolean);
        const deeds = deedsOf(view, seat).toSorted((a, b) => deedAt(view, a).group - deedAt(view, b).group);
        return (
          <li key={seat} style={{ "--seat": seatColour(seat) }}>
            <button
              type="button"
              class="player"
              data-seat={seat}
              data-out={out}
              data-noted={Boolean(note)}
              aria-current={seat === (decision?.seat ?? current)}
              onClick={() => open({ kind: "player", seat })}
            >
              <Token seat={seat} />
              <span class="player-name">{words.name(seat)}</span>
              <b class="player-cash">
                <span class="player-money">{out ? say("out") : words.money(cash)}</span>
                <span class="player-figure" aria-hidden="true">
                  {out ? say("out") : words.number(cash)}
                </span>
              </b>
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

/** Coins that fly from payer to payee. The bank and the pot are in the middle of the board. */
export function Coins({ from, to }: { from: number; to: number }): JSX.Element {
  const purse = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const table = purse.current?.parentElement;
    const placeOf = (seat: number): string => {
      const box = table?.querySelector(seat < 0 ? ".board" : `[data-seat="${seat}"]`)?.getBoundingClientRect();
      return box ? `${box.x + box.width / 2}px ${box.y + box.height / 2}px` : "0 0";
    };
    const flight = { translate: [placeOf(from), placeOf(to)], opacity: [0, 1, 1, 1, 1, 0], scale: [0.7, 1.3, 0.8] };
    for (const coin of COINS) {
      purse.current?.children[coin]?.animate(flight, { duration: 600, delay: coin * 55, easing: "ease-in-out" });
    }
  }, []);
  return (
    <div class="coins" ref={purse}>
      {COINS.map((coin) => (
        <span key={coin} />
      ))}
    </div>
  );
}
