import { isFinish } from "../../engine/actions.ts";
import type { GameEvent } from "../../engine/events.ts";
import { inTellingOrder, Retelling } from "../../engine/retell.ts";
import type { Match } from "../../match/match.ts";
import { stallIn } from "../../match/stall.ts";
import { describeStall } from "../../present/finishing.ts";
import { narrateStandIn, standInAt } from "../../present/history.ts";
import { meterLines } from "../../present/meter.ts";
import { narrate } from "../../present/narration.ts";
import { reviewOf } from "../../present/review.ts";
import { briefStats, isRanked, standings, statsBoard, verdict } from "../../present/stats.ts";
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
      screen.say(say("diceRolling"), "aside");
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
    const showStats = (): void => {
      if (hasChanged && this.#script.repeatsStats)
        this.#session.screen.say(briefStats(this.words, this.#retelling.view), "aside");
      hasChanged = false;
    };
    for (const event of inTellingOrder(events)) {
      if (event.type === "turn-began" || event.type === "ended") showStats();
      hasChanged ||= CHANGES_STATS.has(event.type);
      if (event.type === "turn-began" && this.match.view.settings.askContinue) this.#withheld = event;
      else await this.#tellEvent(event);
    }
    showStats();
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
    if (event.type === "turn-began" && view.state.meter) screen.say(meterLines(this.words, view).join(" "), "aside");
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
