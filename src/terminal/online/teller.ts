import { seedHash } from "../../engine/secret-stream.ts";
import type { RemoteMatch } from "../../online/remote-match.ts";
import { speakersAt } from "../../table/match.ts";
import { checkSave } from "../../saves/schema.ts";
import { Wording } from "../../text/wording.ts";
import { conclude, Narrator } from "../dialogue/narrator.ts";
import { SCRIPTS } from "../dialogue/run.ts";
import { roster } from "./room-news.ts";
import type { Visit } from "./visit.ts";

/** With more moves than this still to tell, they are told without pauses. */
const MOST_MOVES_BEHIND = 2;

/** Tells a table's games move by move, behind whatever question is open. */
export class Teller {
  readonly #visit: Visit;
  /** The game on the screen. */
  stage: Narrator<RemoteMatch> | undefined;
  #isConcluded = false;
  #isBusy = false;
  /** What was said of the last game's seed, and whether that game was kept. */
  epilogue: string[] = [];

  constructor(visit: Visit) {
    this.#visit = visit;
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
    const { remote } = this.#visit;
    const { stage } = this;
    // The result stays until a rematch has been answered.
    const match = remote.room.phase === "lobby" && !remote.me?.invited ? undefined : remote.match;
    if (remote.status === "gone") return undefined;
    if (!stage) return match && (() => this.#begin(match));
    if (stage.movesBehind > 0) return () => stage.tellMove();
    if (stage.match.view.state.result && !this.#isConcluded && remote.isOnline) return () => this.#conclude(stage);
    return stage.match === match ? undefined : async () => this.#clear();
  }

  #begin(match: RemoteMatch): Promise<void> {
    const { screen, sayOnline, options } = this.#visit;
    const { edition, moves } = match.history;
    const words = new Wording(edition, options.language, speakersAt(match));
    this.stage = new Narrator(this.#visit, { match, words }, SCRIPTS[edition.dialogue], moves.length === 0);
    this.#isConcluded = false;
    this.epilogue = [];
    screen.watch(this.stage);
    screen.say(sayOnline("seedHash", { hash: match.game.seedHash }), "news");
    return this.stage.begin();
  }

  async #conclude(stage: Narrator<RemoteMatch>): Promise<void> {
    const { screen, remote } = this.#visit;
    const epilogue = await this.#keep(stage.match);
    // It is tried again when the server is back.
    if (!epilogue && !remote.isOnline) return;
    this.#isConcluded = true;
    await conclude(this.#visit, stage);
    if (stage.match.wasCutShort) screen.say(this.#visit.sayOnline("cutShort"), "news");
    this.epilogue = epilogue ?? [this.#visit.sayOnline("notKept")];
    for (const line of this.epilogue) screen.say(line, "news");
  }

  /** Puts the game among the finished ones; undefined if the server does not hand it over. */
  async #keep(match: RemoteMatch): Promise<string[] | undefined> {
    const { store, saver, clock, sayOnline } = this.#visit;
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
      ...(isKept ? [sayOnline("kept")] : []),
    ];
  }

  #clear(): void {
    const { screen } = this.#visit;
    this.stage = undefined;
    screen.watch(undefined);
    for (const line of roster(this.#visit)) screen.say(line, "aside");
  }
}
