import { seedHash } from "../../engine/chance.ts";
import { checkSave } from "../../formats/save-schema.ts";
import { speakersAt } from "../../present/history.ts";
import { Wording } from "../../present/wording.ts";
import type { RemoteMatch } from "../../protocol/remote-match.ts";
import { conclude, Narrator } from "../dialogue/narrator.ts";
import { SCRIPTS } from "../dialogue/run.ts";
import { roster } from "./room-news.ts";
import type { TableSession } from "./session.ts";

/** With more moves than this still to tell, they are told without pauses. */
const MOST_MOVES_BEHIND = 2;

/** Tells a table's games move by move, behind whatever question is open. */
export class GameFollower {
  readonly #session: TableSession;
  /** The game on the screen. */
  stage: Narrator<RemoteMatch> | undefined;
  /** Who had the seats when the stage was set, whose words name them. */
  #seating: RemoteMatch["game"] | undefined;
  #isConcluded = false;
  #isBusy = false;
  /** What was said of the last game's seed, and whether that game was kept. */
  epilogue: string[] = [];

  constructor(session: TableSession) {
    this.#session = session;
  }

  get isIdle(): boolean {
    return !this.#isBusy && !this.#nextStep();
  }

  get isBehind(): boolean {
    return (this.stage?.movesBehind ?? 0) > MOST_MOVES_BEHIND;
  }

  /** Tells all that is new, calling `told` after each part. */
  async catchUp(told: () => void): Promise<void> {
    if (this.#isBusy) return;
    for (let step = this.#nextStep(); step; step = this.#nextStep()) {
      this.#isBusy = true;
      await step();
      this.#isBusy = this.#nextStep() !== undefined;
      told();
    }
  }

  #nextStep(): (() => Promise<void>) | undefined {
    const { remote } = this.#session;
    const { stage } = this;
    // The result stays until a rematch has been answered.
    const match = remote.room.phase === "lobby" && !remote.me?.invited ? undefined : remote.match;
    if (remote.status === "gone") return undefined;
    if (!stage) return match && (() => this.#begin(match));
    if (stage.movesBehind > 0) return () => stage.tellMove();
    if (stage.match.game !== this.#seating) return async () => this.#clear();
    if (stage.match.view.state.result && !this.#isConcluded && remote.isOnline) return () => this.#conclude(stage);
    return stage.match === match ? undefined : async () => this.#clear();
  }

  #begin(match: RemoteMatch): Promise<void> {
    const { screen, sayOnline, options } = this.#session;
    const { edition, moves } = match.history;
    const words = new Wording(edition, options.language, speakersAt(match));
    this.stage = new Narrator(this.#session, { match, words }, SCRIPTS[edition.dialogue], moves.length === 0);
    this.#seating = match.game;
    this.#isConcluded = false;
    this.epilogue = [];
    screen.watch(this.stage);
    screen.say(sayOnline("seedHash", { hash: match.game.seedHash }), "news");
    return this.stage.begin();
  }

  async #conclude(stage: Narrator<RemoteMatch>): Promise<void> {
    const { screen, remote } = this.#session;
    const epilogue = await this.#keep(stage.match);
    // It is tried again when the server is back.
    if (!epilogue && !remote.isOnline) return;
    this.#isConcluded = true;
    await conclude(this.#session, stage);
    if (stage.match.wasCutShort) screen.say(this.#session.sayOnline("cutShort"), "news");
    this.epilogue = epilogue ?? [this.#session.sayOnline("notKept")];
    for (const line of this.epilogue) screen.say(line, "news");
  }

  /** Puts the game among the finished ones; undefined if the server does not hand it over. */
  async #keep(match: RemoteMatch): Promise<string[] | undefined> {
    const { store, saver, clock, sayOnline } = this.#session;
    const reply = await match.record();
    if (!reply.ok) return undefined;
    const checked = checkSave({ name: null, savedAt: new Date(clock.now()).toISOString(), game: reply.record });
    if ("place" in checked) return undefined;
    const { save } = checked;
    const { seed, id } = save.game;
    const isKept =
      store.finished().saves.some((other) => other.game.id === id) || saver.attempt(() => store.finish(save));
    return [
      sayOnline("seed", { seed }),
      ...(seedHash(seed) === match.game.seedHash ? [] : [sayOnline("wrongSeed")]),
      ...(isKept ? [sayOnline("kept"), this.#session.say("ledgerHint")] : []),
    ];
  }

  #clear(): void {
    const { screen } = this.#session;
    this.stage = undefined;
    screen.watch(undefined);
    for (const line of roster(this.#session)) screen.say(line, "aside");
  }
}
