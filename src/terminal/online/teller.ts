import { Retelling } from "../../engine/retell.ts";
import { seedHash } from "../../engine/secret-stream.ts";
import type { RemoteMatch } from "../../online/remote-match.ts";
import { narrateStandIn, standInAt } from "../../table/history.ts";
import { speakersAt } from "../../table/match.ts";
import { checkSave } from "../../saves/schema.ts";
import { statsBoard } from "../../text/reports.ts";
import { Wording } from "../../text/wording.ts";
import { announceTurn } from "../dialogue/game-loop.ts";
import { BOT_DICE_MS, conclude, tell } from "../dialogue/moves.ts";
import { SCRIPTS } from "../dialogue/run.ts";
import type { Stage } from "../screen.ts";
import { OnlineGame } from "./online-game.ts";
import { roster } from "./room-news.ts";
import type { Visit } from "./visit.ts";

/** With more moves than this still to tell, they are told without pauses. */
const MOST_MOVES_BEHIND = 2;

interface Telling {
  readonly stage: Stage<OnlineGame>;
  readonly retelling: Retelling;
  told: number;
  isConcluded: boolean;
}

/** Tells a table's games move by move, behind whatever question is open. */
export class Teller {
  readonly #visit: Visit;
  #telling: Telling | undefined;
  #isBusy = false;
  /** What was said of the last game's seed, and whether that game was kept. */
  epilogue: string[] = [];

  constructor(visit: Visit) {
    this.#visit = visit;
  }

  /** The game on the screen. */
  get stage(): Stage<OnlineGame> | undefined {
    return this.#telling?.stage;
  }

  get isIdle(): boolean {
    return !this.#isBusy && !this.#nextStep();
  }

  get isBehind(): boolean {
    const telling = this.#telling;
    return telling !== undefined && telling.stage.table.moves.length - telling.told > MOST_MOVES_BEHIND;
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
    const telling = this.#telling;
    // The result stays until a rematch has been answered.
    const match = remote.room.phase === "lobby" && !remote.me?.invited ? undefined : remote.match;
    if (remote.status === "gone") return undefined;
    if (!telling) return match && (() => this.#begin(match));
    const { table } = telling.stage;
    if (telling.told < table.moves.length) return () => this.#tellMove(telling);
    if (table.view.state.result && !telling.isConcluded && remote.isOnline) return () => this.#conclude(telling);
    return table.match === match ? undefined : async () => this.#clear();
  }

  async #begin(match: RemoteMatch): Promise<void> {
    const visit = this.#visit;
    const { screen, sayOnline, options } = visit;
    const { edition, settings, seats, opening, moves } = match.history;
    const stage = { table: new OnlineGame(match), words: new Wording(edition, options.language, speakersAt(match)) };
    const isNew = moves.length === 0;
    const retelling = isNew ? Retelling.fromStart(edition, settings, seats.length) : new Retelling(match.view);
    this.#telling = { stage, retelling, told: moves.length, isConcluded: false };
    this.epilogue = [];
    screen.watch(stage);
    screen.say(sayOnline("seedHash", { hash: match.game.seedHash }), "news");
    if (isNew) return tell(visit, stage, SCRIPTS[edition.dialogue], retelling, opening);
    for (const line of statsBoard(stage.words, match.view)) screen.say(line, "aside");
    if (stage.table.decision) await announceTurn(visit, stage);
  }

  async #tellMove(telling: Telling): Promise<void> {
    const { screen, say, remote } = this.#visit;
    const { stage, retelling } = telling;
    const standIn = narrateStandIn(stage.words, standInAt(stage.table.moves, telling.told));
    if (standIn) screen.say(standIn);
    const move = stage.table.moves[telling.told++];
    if (move?.action.type === "roll") {
      screen.say(say("diceRolling"), "aside");
      await screen.pause(BOT_DICE_MS, "dice");
    }
    await tell(this.#visit, stage, SCRIPTS[remote.edition.dialogue], retelling, move?.events ?? []);
  }

  async #conclude(telling: Telling): Promise<void> {
    const { screen, remote } = this.#visit;
    const epilogue = await this.#keep(telling.stage.table.match);
    // It is tried again when the server is back.
    if (!epilogue && !remote.isOnline) return;
    telling.isConcluded = true;
    await conclude(this.#visit, telling.stage);
    if (telling.stage.table.match.wasCutShort) screen.say(this.#visit.sayOnline("cutShort"), "news");
    this.epilogue = epilogue ?? [this.#visit.sayOnline("notKept")];
    for (const line of this.epilogue) screen.say(line, "news");
  }

  /** Puts the game among the finished ones; undefined if the server does not hand it over. */
  async #keep(match: RemoteMatch): Promise<string[] | undefined> {
    const { store, keeper, clock, sayOnline } = this.#visit;
    const reply = await match.record();
    if (!reply.ok) return undefined;
    const checked = checkSave({ name: null, savedAt: new Date(clock.now()).toISOString(), game: reply.record });
    if ("place" in checked) return undefined;
    const { save } = checked;
    const { seed, id } = save.game;
    const isKept =
      store.finished().saves.some((other) => other.game.id === id) || keeper.attempt(() => store.finish(save));
    return [
      sayOnline("seed", { seed }),
      ...(seedHash(seed) === match.game.seedHash ? [] : [sayOnline("wrongSeed")]),
      ...(isKept ? [sayOnline("kept")] : []),
    ];
  }

  #clear(): void {
    const { screen } = this.#visit;
    this.#telling = undefined;
    screen.watch(undefined);
    for (const line of roster(this.#visit)) screen.say(line, "aside");
  }
}
