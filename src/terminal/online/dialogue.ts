import { inLanguage } from "../../edition/model/edition.ts";
import type { Action } from "../../engine/actions.ts";
import { layoutOf } from "../../engine/board.ts";
import type { Decision } from "../../engine/decisions.ts";
import { seatRange } from "../../engine/settings.ts";
import { listOf, sayIn } from "../../i18n/say.ts";
import { ownDecision } from "../../match/match.ts";
import { describeRefusal } from "../../present/deed-choices.ts";
import { isReviewable } from "../../present/hindsight/verdicts.ts";
import { actionsOn } from "../../protocol/member-actions.ts";
import { unanswered } from "../../protocol/messages.ts";
import type { RemoteMatch } from "../../protocol/remote-match.ts";
import { plain } from "../answers.ts";
import { decide, turnExtras } from "../dialogue/decide.ts";
import { chooseHouseRules } from "../dialogue/house-rules.ts";
import { finishChoice, handOverChoice } from "../dialogue/leaving.ts";
import { lookUps, rulesLookUp, rulesPage } from "../dialogue/look-ups.ts";
import { reviewOption, reviewPage } from "../dialogue/review.ts";
import type { DecisionHandler, Departure, Extra, Rulebook } from "../dialogue/session.ts";
import { askLevel } from "../dialogue/setup.ts";
import { speakAs } from "../dialogue/session.ts";
import { pickOne } from "../dialogue/trading.ts";
import type { Keyboard } from "../keyboard.ts";
import { Prompts } from "../prompts.ts";
import type { Stage } from "../screen.ts";
import { roster } from "./room-news.ts";
import { ScreenUpdater } from "./screen-updater.ts";
import { JoinRefused, nameOf, reasonFor, request, type TableSession } from "./session.ts";
import { pauseChoice, remove, tableChoice } from "./table-menu.ts";

/** Thrown through a question that does not have Quit among its own answers. */
class Quitting extends Error {}

/** Asks whatever the table has to ask of this terminal: in the lobby, in a game and after it. */
export class OnlineDialogue {
  readonly #session: TableSession;
  readonly #updater: ScreenUpdater;

  constructor(session: TableSession, keyboard: Keyboard) {
    this.#updater = new ScreenUpdater(session, keyboard);
    const { questions } = this.#updater;
    const asking = {
      read: questions.read.bind(questions),
      show: questions.show.bind(questions),
      say: session.screen.say.bind(session.screen),
    };
    this.#session = { ...session, ask: new Prompts(asking, session.say) };
  }

  get epilogue(): readonly string[] {
    return this.#updater.follower.epilogue;
  }

  /** Returns when the player leaves. */
  async run(): Promise<void> {
    const { screen, sayOnline, remote, options } = this.#session;
    speakAs(this.#session, remote.edition);
    try {
      screen.say(inLanguage(remote.edition.name, options.language), "title");
      for (const line of [...roster(this.#session), sayOnline("howToTalk"), sayOnline("tableHint")])
        screen.say(line, "aside");
      while (!this.#updater.hasEnded) if ((await this.#nextOrQuit()) === "exit") return;
      throw this.#updater.fault ?? this.#refused();
    } finally {
      this.#updater.close();
    }
  }

  #refused(): JoinRefused {
    const { connection, passes, options, remote, sayOnline } = this.#session;
    if (!connection.isOutdated) passes.forget();
    if (remote.whyGone) return new JoinRefused(sayOnline(`gone.${remote.whyGone}`));
    return new JoinRefused(reasonFor({ error: connection.isOutdated ? "version" : "no-pass" }, options.language));
  }

  #situation(): "lobby" | "waiting" | "paused" | "deciding" | "over" | "invited" | "ended" {
    const { follower, hasEnded } = this.#updater;
    if (hasEnded) return "ended";
    if (!follower.stage) return "lobby";
    if (!follower.isIdle) return "waiting";
    if (follower.stage.match.view.state.result) return this.#session.remote.me?.invited ? "invited" : "over";
    if (this.#session.remote.isPaused) return "paused";
    return ownDecision(follower.stage.match) && this.#session.remote.isOnline ? "deciding" : "waiting";
  }

  async #nextOrQuit(): Promise<Departure | "overtaken" | undefined> {
    try {
      return await this.#next();
    } catch (error) {
      if (!(error instanceof Quitting)) throw error;
      this.#session.ask.lookUp = undefined;
      return quit(this.#session);
    }
  }

  async #next(): Promise<Departure | "overtaken" | undefined> {
    const { remote } = this.#session;
    this.#updater.update();
    if (this.#updater.hasEnded) return undefined;
    const { stage } = this.#updater.follower;
    const [situation, wasHost] = [this.#situation(), remote.isHost];
    const decision = stage && ownDecision(stage.match);
    this.#offerLookUps(stage);
    if (situation === "deciding" && stage && decision) return this.#decide(stage, decision);
    const isOver = situation === "over" || situation === "invited";
    return this.#updater.questions.during(
      () => this.#situation() === situation && remote.isHost === wasHost && this.#updater.follower.stage === stage,
      async () => (await (!stage ? this.#inLobby() : isOver ? this.#afterGame(stage) : this.#wait(stage)))?.run(),
    );
  }

  #offerLookUps(stage: Stage | undefined): void {
    const session = this.#session;
    const usual = stage ? lookUps(session, stage) : rulesLookUp(session, () => rulebookOf(session));
    const isWho = (typed: string): boolean => session.sayOnline("words.who").split("|").includes(plain(typed));
    session.ask.lookUp = {
      help: `${usual.help} ${session.sayOnline("howToTalk")}`,
      async answer(typed) {
        if (plain(typed) === plain(session.say("quit"))) throw new Quitting();
        return isWho(typed) ? { title: "", lines: roster(session) } : usual.answer(typed);
      },
    };
  }

  #inLobby(): Promise<Extra | undefined> {
    const { ask, sayOnline, remote, screen } = this.#session;
    if (remote.isHost)
      return ask.menu(sayOnline("hostMenu"), [
        ...lobbyChoices(this.#session),
        this.#leaving(),
        tableChoice(this.#session),
      ]);
    const text = (): string => sayOnline("waitingForHost", { name: nameOf(remote, remote.room.host) });
    screen.say(text(), "aside");
    const rules = { label: sayOnline("rules"), run: () => this.#showRules() };
    const seat = remote.me?.role === "spectator" ? [seatChoice(this.#session)] : [];
    return ask.meanwhile(text, sayOnline("waitingHelp"), [rules, this.#leaving(), ...seat, tableChoice(this.#session)]);
  }

  async #showRules(): Promise<undefined> {
    await this.#updater.questions.show(rulesPage(rulebookOf(this.#session), this.#session.options.language));
  }

  #afterGame(stage: Stage<RemoteMatch>): Promise<Extra | undefined> {
    const { ask, sayOnline, remote, screen } = this.#session;
    const review = { ...reviewOption(this.#session), run: staying(() => this.#review(stage)) };
    const last = [
      this.#leaving(),
      ...(!screen.isPiped && isReviewable(stage.match.history) ? [review] : []),
      tableChoice(this.#session),
    ];
    const over = sayOnline("overMenu");
    if (remote.me?.invited)
      return ask.menu(`${over} ${sayOnline("rematchCalled")}`, [seatChoice(this.#session), ...last]);
    if (remote.isHost) return ask.menu(over, [rematchChoice(this.#session), ...last]);
    const name = nameOf(remote, remote.room.host);
    return ask.menu(`${over} ${sayOnline("waitingForRematch", { name })}`, last);
  }

  async #review({ match, words }: Stage<RemoteMatch>): Promise<void> {
    const { screen, options } = this.#session;
    const say = sayIn("review.decisions", options);
    const reply = await match.record();
    if (!reply.ok) return screen.say(say("failed"), "warning");
    const { page, remarks } = await reviewPage(this.#session, words, reply.record);
    await this.#updater.questions.show(page);
    if (remarks.length > 0) screen.say(say("playOnLater"));
  }

  #leaving(): Extra {
    const { say, sayOnline } = this.#session;
    return { label: say("quit"), help: sayOnline("leaveHelp"), aliases: ["q"], run: () => quit(this.#session) };
  }

  #wait(stage: Stage): Promise<Extra | undefined> {
    const { ask, sayOnline, remote } = this.#session;
    const text = (): string => {
      if (remote.isPaused) return sayOnline(remote.isHost ? "pausedByYou" : "pausedByHost");
      const { decision } = stage.match.view.state;
      const isOthers = decision && !ownDecision(stage.match) && this.#updater.follower.isIdle;
      return isOthers ? sayOnline("waitingFor", { name: stage.words.name(decision.seat) }) : sayOnline("waiting");
    };
    const choices = turnExtras(this.#session, stage, this.#sideline(stage));
    return ask.meanwhile(text, sayOnline("waitingHelp"), choices);
  }

  #sideline(stage: Stage): Omit<DecisionHandler, "act"> {
    const session = this.#session;
    const isHosting = session.remote.isHost;
    const seat = stage.match.view.state.players.findIndex(({ out }, at) => !out && stage.match.controls(at));
    return {
      extras: isHosting ? [removeChoice(session)] : [],
      lastExtras: [
        ...(isHosting ? [finishChoice(session, stage, (type) => request(session, { type }))] : []),
        ...(seat >= 0 ? [handOverChoice(session, stage, seat, () => handOver(session))] : []),
        ...(isHosting && session.remote.isPaused ? [pauseChoice(session)] : []),
        tableChoice(session),
        ...(isHosting && !session.remote.isPaused ? [{ ...pauseChoice(session), hidden: true }] : []),
      ],
      quit: () => quit(session),
    };
  }

  async #decide(stage: Stage<RemoteMatch>, decision: Decision): Promise<Departure | "overtaken" | undefined> {
    const { screen, sayOnline, remote } = this.#session;
    const updater = this.#updater;
    const { match, words } = stage;
    let seen = match.history.moves.length;
    let isActing = false;
    const act = async (action: Action): Promise<boolean> => {
      updater.questions.insist();
      isActing = true;
      const refusal = await match.act(action);
      if (refusal === "unreachable") {
        if (!updater.hasEnded) screen.say(sayOnline("notSent"), "warning");
      } else if (refusal) screen.say(describeRefusal(words, match.view, refusal), "warning");
      else {
        // If the decision stays open, what the action did is told before the dialogue goes on.
        await updater.until(
          () =>
            match.history.moves.length > seen && (match.view.state.decision !== decision || updater.follower.isIdle),
        );
        seen = match.history.moves.length;
      }
      if (match.view.state.decision !== decision || refusal === "unreachable") updater.questions.dropTypedAhead();
      // A question that this action has answered must not be withdrawn while its dialogue returns.
      isActing = refusal === undefined && match.view.state.decision !== decision;
      return refusal === undefined;
    };
    const { game } = match;
    const isTableAsItWas = (): boolean => remote.match?.game === game && !remote.isPaused;
    return updater.questions.during(
      () =>
        isActing ||
        (!updater.hasEnded &&
          isTableAsItWas() &&
          match.history.moves.length === seen &&
          ownDecision(match) === decision),
      () => decide(this.#session, stage, { ...this.#sideline(stage), act }, decision),
      sayOnline("withdrawn"),
    );
  }
}

function rulebookOf({ remote }: TableSession): Rulebook {
  return { edition: remote.edition, settings: remote.room.settings };
}

/** What a host can do in the lobby. */
function lobbyChoices(session: TableSession): Extra[] {
  const { say, sayOnline } = session;
  return [
    { label: sayOnline("start"), run: staying(() => start(session)) },
    {
      label: sayOnline("addBot"),
      aliases: ["bot"],
      run: staying(async () =>
        request(session, { type: "add-bot", level: await askLevel(session, rulebookOf(session)) }),
      ),
    },
    removeChoice(session),
    { label: say("houseRulesWord"), help: say("houseRulesHelp"), run: staying(() => configure(session)) },
  ];
}

function removeChoice(session: TableSession): Extra {
  return {
    label: session.sayOnline("remove"),
    help: session.sayOnline("removeHelp"),
    run: staying(() => pickAndRemove(session)),
  };
}

function rematchChoice(session: TableSession): Extra {
  const run = staying(() => request(session, { type: "rematch" }));
  return { label: session.sayOnline("rematch"), help: session.sayOnline("rematchHelp"), run };
}

function seatChoice(session: TableSession): Extra {
  const label = session.sayOnline(session.remote.me?.invited ? "joinRematch" : "takeSeat");
  return { label, run: staying(() => request(session, { type: "take-seat" })) };
}

/** Gives up this terminal's own place, and nobody else's. */
export async function quit(session: TableSession): Promise<Departure | undefined> {
  const { ask, sayOnline, remote, passes } = session;
  const { phase } = remote.room;
  const warning = phase === "playing" && remote.me?.role === "player" ? "confirmQuit" : "confirmLeave";
  if (phase !== "over" && !(await ask.yesNo(sayOnline(warning), false, sayOnline("confirmQuitHelp")))) return undefined;
  // With no server to tell, there is nothing to do but go. The place is then kept.
  if (!remote.isOnline) return "exit";
  if (!(await request(session, { type: "leave" }))) return undefined;
  passes.forget();
  return "exit";
}

async function handOver(session: TableSession): Promise<Departure | undefined> {
  if (!(await request(session, { type: "hand-over" }))) return undefined;
  session.passes.forget();
  return "exit";
}

function staying(task: () => Promise<unknown>): Extra["run"] {
  return () => task().then(() => undefined);
}

async function start(session: TableSession): Promise<void> {
  const { remote, screen, sayOnline, options } = session;
  const { min, max } = seatRange(layoutOf(remote.edition), remote.room.settings);
  const players = remote.room.members.filter(({ role }) => role === "player");
  const awaited = unanswered(remote.room);
  const names = listOf(awaited, options.language);
  if (players.length < min) screen.say(sayOnline("needsPlayers", { min, max }), "warning");
  else if (players.length - awaited.length < min) screen.say(sayOnline("waitingForAnswer", { names }), "warning");
  else {
    if (awaited.length > 0) screen.say(sayOnline("startsWithout", { names }), "news");
    await request(session, { type: "start" });
  }
}

async function configure(session: TableSession): Promise<void> {
  const rulebook = rulebookOf(session);
  const players = session.remote.room.members.filter(({ role }) => role === "player");
  const settings = await chooseHouseRules(session, rulebook, { players, isComplete: false });
  const { graceSeconds } = session.remote.room;
  if (settings !== rulebook.settings) await request(session, { type: "configure", settings, graceSeconds });
}

async function pickAndRemove(session: TableSession): Promise<void> {
  const { room, you } = session.remote;
  const others = room.members.filter((member) => actionsOn(room, you, member).includes("remove"));
  const options = others.map((member) => ({ member, label: member.name }));
  const chosen = await pickOne(session, session.sayOnline("removeWhom"), options);
  if (chosen) await remove(session, chosen.member);
}
