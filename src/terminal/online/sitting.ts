import { inLanguage } from "../../edition/edition.ts";
import type { Action } from "../../engine/actions.ts";
import type { Decision } from "../../engine/decisions.ts";
import { ownDecision } from "../../table/match.ts";
import { describeRefusal } from "../../text/deed-choices.ts";
import { plain } from "../answers.ts";
import { decide, turnExtras } from "../dialogue/decide.ts";
import { lookUps, rulesLookUp, rulesPage } from "../dialogue/look-ups.ts";
import type { Conduct, Departure, Extra } from "../dialogue/session.ts";
import type { Keyboard } from "../keyboard.ts";
import { Prompts } from "../prompts.ts";
import type { Stage } from "../screen.ts";
import { lobbyChoices, rulebookOf, quit, rematchChoice, removeChoice, seatChoice } from "./hosting.ts";
import { Presence } from "./presence.ts";
import { roster } from "./room-news.ts";
import { isHost, nameOf, reasonFor, TurnedAway, type Visit } from "./visit.ts";

/** Thrown through a question that does not have Quit among its own answers. */
class Quitting extends Error {}

/** Asks whatever the table has to ask of this terminal: in the lobby, in a game and after it. */
export class Sitting {
  readonly #visit: Visit;
  readonly #presence: Presence;

  constructor(visit: Visit, keyboard: Keyboard) {
    this.#presence = new Presence(visit, keyboard);
    const { questions } = this.#presence;
    const asking = {
      read: questions.read.bind(questions),
      show: questions.show.bind(questions),
      say: visit.screen.say.bind(visit.screen),
    };
    this.#visit = { ...visit, ask: new Prompts(asking, visit.say) };
  }

  get epilogue(): readonly string[] {
    return this.#presence.teller.epilogue;
  }

  /** Returns when the player leaves. */
  async run(): Promise<void> {
    const { screen, sayOnline, remote, options } = this.#visit;
    try {
      screen.say(inLanguage(remote.edition.name, options.language), "title");
      for (const line of [...roster(this.#visit), sayOnline("howToTalk")]) screen.say(line, "aside");
      while (!this.#presence.hasEnded) if ((await this.#nextOrQuit()) === "exit") return;
      throw this.#presence.fault ?? this.#turnedAway();
    } finally {
      this.#presence.close();
    }
  }

  #turnedAway(): TurnedAway {
    const { connection, passes, options } = this.#visit;
    if (!connection.isOutdated) passes.forget();
    return new TurnedAway(reasonFor({ error: connection.isOutdated ? "version" : "no-pass" }, options.language));
  }

  #situation(): "lobby" | "waiting" | "deciding" | "over" | "invited" | "ended" {
    const { teller, hasEnded } = this.#presence;
    if (hasEnded) return "ended";
    if (!teller.stage) return "lobby";
    if (!teller.isIdle) return "waiting";
    if (teller.stage.match.view.state.result) return this.#visit.remote.me?.invited ? "invited" : "over";
    return ownDecision(teller.stage.match) && this.#visit.remote.isOnline ? "deciding" : "waiting";
  }

  async #nextOrQuit(): Promise<Departure | "overtaken" | undefined> {
    try {
      return await this.#next();
    } catch (error) {
      if (!(error instanceof Quitting)) throw error;
      this.#visit.ask.lookUp = undefined;
      return quit(this.#visit);
    }
  }

  async #next(): Promise<Departure | "overtaken" | undefined> {
    const { remote } = this.#visit;
    this.#presence.update();
    if (this.#presence.hasEnded) return undefined;
    const { stage } = this.#presence.teller;
    const [situation, wasHost] = [this.#situation(), isHost(remote)];
    const decision = stage && ownDecision(stage.match);
    this.#offerLookUps(stage);
    if (situation === "deciding" && stage && decision) return this.#decide(stage, decision);
    const isOver = situation === "over" || situation === "invited";
    return this.#presence.questions.during(
      () => this.#situation() === situation && isHost(remote) === wasHost && this.#presence.teller.stage === stage,
      async () => (await (!stage ? this.#inLobby() : isOver ? this.#afterGame() : this.#wait(stage)))?.run(),
    );
  }

  #offerLookUps(stage: Stage | undefined): void {
    const visit = this.#visit;
    const usual = stage ? lookUps(visit, stage) : rulesLookUp(visit, () => rulebookOf(visit));
    const isWho = (typed: string): boolean => visit.sayOnline("words.who").split("|").includes(plain(typed));
    visit.ask.lookUp = {
      help: `${usual.help} ${visit.sayOnline("howToTalk")}`,
      async answer(typed) {
        if (plain(typed) === plain(visit.say("quit"))) throw new Quitting();
        return isWho(typed) ? { title: "", lines: roster(visit) } : usual.answer(typed);
      },
    };
  }

  #inLobby(): Promise<Extra | undefined> {
    const { ask, sayOnline, remote, screen } = this.#visit;
    if (isHost(remote)) return ask.menu(sayOnline("hostMenu"), [...lobbyChoices(this.#visit), this.#leaving()]);
    const text = (): string => sayOnline("waitingForHost", { name: nameOf(remote, remote.room.host) });
    screen.say(text(), "aside");
    const rules = { label: sayOnline("rules"), run: () => this.#showRules() };
    const seat = remote.me?.role === "spectator" ? [seatChoice(this.#visit)] : [];
    return ask.meanwhile(text, sayOnline("waitingHelp"), [rules, this.#leaving(), ...seat]);
  }

  async #showRules(): Promise<undefined> {
    await this.#presence.questions.show(rulesPage(rulebookOf(this.#visit), this.#visit.options.language));
  }

  #afterGame(): Promise<Extra | undefined> {
    const { ask, sayOnline, remote } = this.#visit;
    const over = sayOnline("overMenu");
    if (remote.me?.invited)
      return ask.menu(`${over} ${sayOnline("rematchCalled")}`, [seatChoice(this.#visit), this.#leaving()]);
    if (isHost(remote)) return ask.menu(over, [rematchChoice(this.#visit), this.#leaving()]);
    const name = nameOf(remote, remote.room.host);
    return ask.menu(`${over} ${sayOnline("waitingForRematch", { name })}`, [this.#leaving()]);
  }

  #leaving(): Extra {
    const { say, sayOnline } = this.#visit;
    return { label: say("quit"), help: sayOnline("leaveHelp"), aliases: ["q"], run: () => quit(this.#visit) };
  }

  #wait(stage: Stage): Promise<Extra | undefined> {
    const { ask, sayOnline } = this.#visit;
    const text = (): string => {
      const { decision } = stage.match.view.state;
      const isOthers = decision && !ownDecision(stage.match) && this.#presence.teller.isIdle;
      return isOthers ? sayOnline("waitingFor", { name: stage.words.name(decision.seat) }) : sayOnline("waiting");
    };
    const choices = turnExtras(this.#visit, stage, this.#sideline());
    return ask.meanwhile(text, sayOnline("waitingHelp"), choices);
  }

  #sideline(): Pick<Conduct, "extras" | "quit"> {
    const visit = this.#visit;
    return { extras: isHost(visit.remote) ? [removeChoice(visit)] : [], quit: () => quit(visit) };
  }

  async #decide(stage: Stage, decision: Decision): Promise<Departure | "overtaken" | undefined> {
    const { screen, sayOnline } = this.#visit;
    const presence = this.#presence;
    const { match, words } = stage;
    let seen = match.history.moves.length;
    let isActing = false;
    const act = async (action: Action): Promise<boolean> => {
      presence.questions.insist();
      isActing = true;
      const refusal = await match.act(action);
      if (refusal === "unreachable") {
        if (!presence.hasEnded) screen.say(sayOnline("notSent"), "warning");
      } else if (refusal) screen.say(describeRefusal(words, match.view, refusal), "warning");
      else {
        // If the decision stays open, what the action did is told before the dialogue goes on.
        await presence.until(
          () => match.history.moves.length > seen && (match.view.state.decision !== decision || presence.teller.isIdle),
        );
        seen = match.history.moves.length;
      }
      if (match.view.state.decision !== decision || refusal === "unreachable") presence.questions.dropTypedAhead();
      isActing = false;
      return refusal === undefined;
    };
    return presence.questions.during(
      () => isActing || (!presence.hasEnded && match.history.moves.length === seen && ownDecision(match) === decision),
      () => decide(this.#visit, stage, { ...this.#sideline(), act }, decision),
      sayOnline("withdrawn"),
    );
  }
}
