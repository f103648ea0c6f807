import { type Board, layoutOf } from "./board.ts";
import type { GameEvent } from "./events.ts";
import { credit } from "./money.ts";
import type { Settings } from "./settings.ts";
import { cloneState, makeState } from "./state.ts";
import { ledgerOf, setLevel, setMortgaged, setOwner } from "./tally.ts";
import { type Ledger, playerAt, type View } from "./view.ts";

/** A walk past Start is recorded whole, with its bonus after it. It is told in two parts, with the bonus between. */
export function inTellingOrder(events: readonly GameEvent[]): GameEvent[] {
  const isBonus = (event?: GameEvent): boolean => event?.type === "paid" && event.reason === "start";
  const told: GameEvent[] = [];
  let rest: GameEvent | undefined;
  for (const [index, event] of events.entries()) {
    if (event.type === "moved" && event.to > 0 && isBonus(events[index + 1])) {
      told.push({ ...event, to: 0, steps: event.steps - event.to, isPassing: true });
      rest = { ...event, steps: event.to };
    } else told.push(event);
    if (rest && !isBonus(events[index + 1])) {
      told.push(rest);
      rest = undefined;
    }
  }
  return told;
}

/**
 * Follows a game through its events alone, so that a front end can show it as it stood at each one.
 * It knows no rules, so old games retell truly after a rule has changed. Its view has no decision.
 */
export class Retelling {
  readonly #ledger: Ledger;

  constructor({ board, settings, state }: Omit<View, "tally">) {
    const copy = { ...cloneState(state), decision: null, agenda: [] };
    this.#ledger = ledgerOf(board, settings, copy);
  }

  /** From before the first event of a game. */
  static fromStart(board: Board, settings: Settings, seats: number): Retelling {
    return new Retelling({ board: layoutOf(board), settings, state: makeState(board, settings, seats) });
  }

  get view(): View {
    return this.#ledger;
  }

  follow(event: GameEvent): void {
    const ledger = this.#ledger;
    const { state } = ledger;
    // oxlint-disable-next-line typescript/switch-exhaustiveness-check -- the other events change nothing
    switch (event.type) {
      case "turn-began":
        state.current = event.seat;
        state.round = event.round;
        state.turns++;
        break;
      case "rolled":
        state.dice = event.dice;
        break;
      case "moved":
        playerAt(ledger, event.seat).position = event.to;
        break;
      case "paid":
        credit(ledger, event.from, -event.amount);
        credit(ledger, event.to, event.amount);
        break;
      case "card-moved":
        state.players.forEach((player, seat) => {
          if (seat === event.from) player.cards = player.cards.filter((card) => card !== event.card);
          if (seat === event.to) player.cards = [...player.cards, event.card];
        });
        break;
      case "deed-moved":
        setOwner(ledger, event.square, event.to);
        break;
      case "built":
      case "sold":
      case "damaged":
        setLevel(ledger, event.square, event.level);
        break;
      case "mortgaged":
      case "unmortgaged":
        setMortgaged(ledger, event.square, event.type === "mortgaged");
        break;
      case "jailed":
        Object.assign(playerAt(ledger, event.seat), { jailed: true, position: Math.max(0, ledger.board.jail) });
        break;
      case "released":
        playerAt(ledger, event.seat).jailed = false;
        break;
      case "went-out":
        Object.assign(playerAt(ledger, event.seat), { out: true, jailed: false });
        state.exits = [...state.exits, { seat: event.seat, round: state.round }];
        break;
      case "meter-moved":
        state.meter &&= { ...state.meter, level: state.meter.level + event.change };
        break;
      case "crisis-announced":
        state.meter &&= {
          ...state.meter,
          marks: state.meter.marks + 1,
          coming: { crisis: event.crisis, due: event.due },
        };
        break;
      case "crisis-averted":
      case "crisis-struck":
        state.meter &&= { ...state.meter, coming: null };
        break;
      case "time-up":
        state.lastRound = true;
        break;
      case "ended":
        state.result = event.result;
        break;
    }
  }
}
