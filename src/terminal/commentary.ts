import type { Offer } from "../engine/actions.ts";
import type { GameEvent } from "../engine/events.ts";
import { finalRound } from "../engine/settings.ts";
import { playerAt, type View } from "../engine/view.ts";
import { type Say, sayIn } from "../i18n/say.ts";
import { describeLanding } from "../present/narration.ts";
import { summariseTurn } from "../present/turn-summary.ts";
import type { Stage } from "./screen.ts";

/** What becomes of an event: its own sentence, a part in the turn's summary, or nothing. */
type Telling = "sentence" | "summary" | "nothing";

/**
 * Chooses what line mode says of a game, since a listener cannot skim. People's turns are told sentence by sentence, and
 * a computer player's in one line. When brief, every turn is a line.
 */
export class Commentary {
  readonly say: Say<"terminal.lines">;
  readonly #stage: Stage;
  readonly #isBrief: boolean;
  /** The squares whose facts have been told. */
  readonly #described = new Set<number>();
  /** What has happened in a turn that is yet to be summed up. */
  #held: { readonly seat: number; readonly view: View; readonly events: GameEvent[] } | undefined;

  constructor(stage: Stage, isBrief: boolean) {
    this.say = sayIn("terminal.lines", stage.words.language);
    this.#stage = stage;
    this.#isBrief = isBrief;
  }

  /** What to say of an event now, given its whole sentence. Whatever is said must follow `summary`. */
  sentenceFor(event: GameEvent, view: View, text: string): string {
    const seat = view.state.current;
    if (!this.#isBrief && !this.#isComputer(seat)) return this.#withoutRepeats(event, view, text);
    const telling = this.#tellingOf(event, view);
    if (telling === "summary") (this.#held ??= { seat, view, events: [] }).events.push(event);
    return telling === "sentence" ? text : "";
  }

  /** All that has been held back, in one line, with the stats that it changed. */
  summary(): string {
    const held = this.#held;
    this.#held = undefined;
    if (!held) return "";
    const { view } = held;
    const { words, match } = this.#stage;
    const payments = held.events.filter((event) => event.type === "paid");
    // When brief, what a square cost the others says enough about where they went.
    const hidesMoves = this.#isBrief && payments.length > 0 && !match.controls(held.seat);
    const events = held.events.filter(({ type }) => !(hidesMoves && type === "moved"));
    // What is left of a turn after an auction is the buyer's.
    const isSale = payments[0]?.reason === "purchase" && !held.events.some(({ type }) => type === "moved");
    const seat = (isSale ? payments[0]?.from : undefined) ?? held.seat;
    // The throw may have had a sentence of its own, and without it the move would sound like a card's.
    const thrown: GameEvent = { type: "rolled", seat, dice: view.state.dice, outcome: "move" };
    const line = summariseTurn(words, seat, [thrown, ...events]);
    if (line === summariseTurn(words, seat, [])) return "";
    const changed = [...view.state.players.keys()].filter((player) =>
      payments.some(({ from, to }) => from === player || to === player),
    );
    const funds = changed.map((player) =>
      words.say("statsFunds", { name: words.name(player), funds: words.money(playerAt(view, player).cash) }),
    );
    const players = words.joined(";", funds);
    const stats = this.#isBrief || players === "" ? "" : ` ${words.say("statsLine", { players })}`;
    return this.say("summary", { line }) + stats;
  }

  #withoutRepeats(event: GameEvent, view: View, text: string): string {
    // What follows names the same sum.
    if (event.type === "billed" && event.rent.basis === "bare" && event.factor === 1) return "";
    if (event.type !== "moved" || event.isPassing) return text;
    if (this.#described.has(event.to)) return describeLanding(this.#stage.words, view, event);
    this.#described.add(event.to);
    return text;
  }

  #tellingOf(event: GameEvent, view: View): Telling {
    const { match } = this.#stage;
    const isFull = !this.#isBrief;
    const isOwnTurn = match.controls(view.state.current);
    const isParty = ({ from, to }: Pick<Offer, "from" | "to">): boolean => match.controls(from) || match.controls(to);
    const sentenceIf = (isWanted: boolean, otherwise: Telling): Telling => (isWanted ? "sentence" : otherwise);
    // oxlint-disable-next-line typescript/switch-exhaustiveness-check -- the summary knows what to make of the others
    switch (event.type) {
      case "turn-began": {
        const isLast = event.round === finalRound(view.settings, view.state.players.length);
        return sentenceIf(isOwnTurn ? isLast : !this.#isComputer(event.seat), "nothing");
      }
      case "rolled":
      case "effect-met":
      case "unaffordable":
      case "rent-waived":
      case "grant-missed":
      case "tax-refused":
      case "group-gained":
        return sentenceIf(isOwnTurn, "summary");
      case "card-drawn":
      case "released":
        return isFull ? "summary" : sentenceIf(isOwnTurn && event.type === "card-drawn", "nothing");
      case "paid":
        return event.reason === "start" && !isFull && !isOwnTurn ? "nothing" : "summary";
      case "fell-short":
        return sentenceIf(isOwnTurn || (isFull && view.settings.debt !== "forgive"), "nothing");
      case "deed-moved":
        return sentenceIf(
          event.how === "dealt" ? isFull || isParty(event) : isFull && event.how === "trade",
          "summary",
        );
      case "offer-answered":
        if (!isFull && event.outcome === "declined" && match.controls(event.offer.to)) return "nothing";
        return sentenceIf(isParty(event.offer), event.outcome === "accepted" ? "summary" : "nothing");
      case "quiz-answered":
        return sentenceIf(!event.isAuto, "summary");
      case "meter-moved":
        return sentenceIf(event.why === "crisis", "nothing");
      case "quiz-asked":
      case "damaged":
      case "went-out":
      case "timed-out":
      case "time-up":
      case "crisis-announced":
      case "crisis-averted":
      case "crisis-struck":
      case "ended":
        return "sentence";
      default:
        return "summary";
    }
  }

  #isComputer(seat: number): boolean {
    return Boolean(this.#stage.match.history.seats[seat]?.bot);
  }
}
