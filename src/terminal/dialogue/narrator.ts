import { isFinish } from "../../engine/actions.ts";
import type { GameEvent } from "../../engine/events.ts";
import { progress } from "../../engine/goal.ts";
import { inTellingOrder, Retelling } from "../../engine/retell.ts";
import type { Match } from "../../match/match.ts";
import { stallIn } from "../../match/stall.ts";
import { describeStall } from "../../present/finishing.ts";
import { narrateStandIn, standInAt } from "../../present/history.ts";
import { meterLines } from "../../present/meter.ts";
import { narrate } from "../../present/narration.ts";
import { reviewOf } from "../../present/review.ts";
import { briefStats, isRanked, progressLine, standings, statsBoard, verdict } from "../../present/stats.ts";
import { teamStory } from "../../present/team-story.ts";
import { summariseTurn } from "../../present/turn-summary.ts";
import type { Stage } from "../screen.ts";
import type { Script, Session } from "./session.ts";

const CHANGES_STATS: ReadonlySet<GameEvent["type"]> = new Set(["paid", "deed-moved", "went-out"]);
const QUICK_DICE_MS = 700;

/** Tells one game move by move, wherever it runs. */
export class Narrator<Played extends Match = Match> implements Stage<Played> {
  readonly match: Played;
  readonly words: Stage["words"];
  readonly #session: Session;
  readonly #script: Script;
  readonly #isNew: boolean;
  readonly #retelling: Retelling;
  #told: number;
  /** The progress line as it was last said. */
  #progress: string | undefined;
  /** The start of a turn that has been kept back. */
  #withheld: GameEvent | undefined;
  /** The latest turns, from the one in which a person here last moved. */
  #turns: { readonly seat: number; readonly events: GameEvent[] }[] = [];

  constructor(session: Session, { match, words }: Stage<Played>, script: Script, isNew: boolean) {
    const { edition, settings, seats, moves } = match.history;
    [this.match, this.words, this.#session, this.#script, this.#isNew] = [match, words, session, script, isNew];
    this.#retelling = isNew ? Retelling.fromStart(edition, settings, seats.length) : new Retelling(match.view);
    this.#told = moves.length;
  }

  get movesBehind(): number {
    return this.match.history.moves.length - this.#told;
  }

  /** The deal of a new game, or how an older one stands. */
  async begin(): Promise<void> {
    const { history, view } = this.match;
    if (this.#isNew) await this.#tell(history.opening);
    else {
      for (const line of statsBoard(this.words, view)) this.#session.screen.say(line, "aside");
      const event = { type: "turn-began", seat: view.state.current, round: view.state.round } as const;
      if (view.state.decision) await this.#session.screen.tell(event, view, narrate(this.words, view, event));
    }
    await this.announceTurn();
  }

  async tellMove(): Promise<void> {
    const { screen, say } = this.#session;
    const { match } = this;
    const standIn = narrateStandIn(this.words, standInAt(match.history.moves, this.#told));
    const move = match.history.moves[this.#told++];
    screen.pace.beginMove(Boolean(move && match.history.seats[move.seat]?.bot));
    if (move && match.controls(move.seat)) this.#turns = this.#turns.slice(-1);
    if (standIn) screen.say(standIn);
    if (move && isFinish(move.action) && match.isOnline) screen.say(this.words.say("finish.byHost"), "news");
    if (move?.action.type === "roll") {
      if (!match.history.seats[move.seat]?.bot) screen.say(say("diceRolling"), "aside");
      // Online, the next player's time is already running.
      const ms = match.controls(move.seat) && !match.isOnline ? this.#script.diceMs : QUICK_DICE_MS;
      if (!move.action.dice) await screen.pause(screen.pace.take(ms), "dice");
    }
    await this.#tell(move?.events ?? []);
    const beginsTurn = move?.events.some(({ type }) => type === "turn-began");
    if (beginsTurn && stallIn(match.history) === this.#told - 1) screen.say(describeStall(this.words, match), "news");
  }

  /** A line for each turn that has ended since a person here last moved. */
  recap(): string[] {
    return this.#turns.slice(0, -1).map(({ seat, events }) => summariseTurn(this.words, seat, events));
  }

  /** Under `askContinue`, the next player is named only once the table has said that it goes on. */
  get isTurnWithheld(): boolean {
    return this.#withheld !== undefined;
  }

  async announceTurn(): Promise<void> {
    const event = this.#withheld;
    this.#withheld = undefined;
    if (event) await this.#tellEvent(event);
  }

  async #tell(events: readonly GameEvent[]): Promise<void> {
    let hasChanged = false;
    for (const event of inTellingOrder(events)) {
      if (event.type === "turn-began" || event.type === "ended") {
        this.#showStats(hasChanged, true);
        hasChanged = false;
      }
      hasChanged ||= CHANGES_STATS.has(event.type);
      if (event.type === "turn-began" && this.match.view.settings.askContinue) this.#withheld = event;
      else await this.#tellEvent(event);
    }
    this.#showStats(hasChanged, false);
  }

  /** A computer player's turn is one line, which has the stats that it changed. Progress is told when it is news. */
  #showStats(hasChanged: boolean, isTurnOver: boolean): void {
    const { screen, options } = this.#session;
    if (!this.#script.repeatsStats || options.brief) return;
    const { view } = this.#retelling;
    const isDue = hasChanged && !this.#isComputerTurn;
    if (!isDue && !(isTurnOver && (this.#progress || progress(view).built > 0))) return;
    const [line] = progressLine(this.words, view);
    const parts = [isDue && briefStats(this.words, view), line !== this.#progress && line].filter(Boolean);
    this.#progress = line;
    if (parts.length > 0) screen.say(parts.join(" "), "aside");
  }

  get #isComputerTurn(): boolean {
    return Boolean(this.match.history.seats[this.#retelling.view.state.current]?.bot);
  }

  async #tellEvent(event: GameEvent): Promise<void> {
    const { screen } = this.#session;
    this.#retelling.follow(event);
    const { view } = this.#retelling;
    if (event.type === "turn-began") {
      screen.pace.beginTurn();
      this.#turns = [...this.#turns.slice(-view.state.players.length), { seat: event.seat, events: [] }];
    }
    this.#turns.at(-1)?.events.push(event);
    // The usual rise is told once, with what it leaves, as the next turn begins.
    const isUsualRise = event.type === "meter-moved" && event.why === "turn";
    // A question for someone here is about to be put in full.
    const isOwnQuestion = event.type === "quiz-asked" && this.match.controls(event.seat);
    await screen.tell(event, view, isUsualRise || isOwnQuestion ? "" : narrate(this.words, view, event));
    if (isOwnQuestion && event.isRepeat) screen.say(this.words.say("quiz.again"));
    if (event.type === "turn-began" && view.state.meter && !this.#isComputerTurn)
      screen.say(meterLines(this.words, view).join(" "), "aside");
  }
}

/** Shows the result, if there is one. */
export async function conclude({ screen, say }: Session, { match: { view, history }, words }: Stage): Promise<void> {
  const { result } = view.state;
  if (!result) return;
  const story = teamStory(words, history);
  const lines = [
    ...(isRanked(view, result) ? standings(words, view, result) : []),
    ...(story ? [story.summary, story.closestCall.text, ...story.parts.map(({ text }) => text)] : []),
    ...(story?.questions.map((question) => say("toDiscuss", { question })) ?? []),
  ];
  await screen.conclude({ title: verdict(words, view, result), lines }, reviewOf(words, history), story);
}
