import { type Edition, inLanguage } from "../../edition/edition.ts";
import type { SaveStore } from "../../saves/store.ts";
import type { Clock } from "../../table/clock.ts";
import { thinker } from "../../table/computer.ts";
import { randomHex, type Table } from "../../table/table.ts";
import { consoleSay } from "../../text/console.ts";
import { Wording } from "../../text/wording.ts";
import { Goodbye } from "../keyboard.ts";
import { Prompts } from "../prompts.ts";
import type { Patience, Screen } from "../screen.ts";
import { classic } from "./classic.ts";
import { eco } from "./eco.ts";
import { playGame } from "./game-loop.ts";
import { Keeper } from "./keeper.ts";
import { lookUps, rulesLookUp } from "./look-ups.ts";
import { gameName, hasOtherRules, offerInterrupted } from "./saved-games.ts";
import type { Departure, Offering, PlayOptions, Script, Session } from "./session.ts";

export const SCRIPTS: Record<Edition["dialogue"], Script> = { classic, eco };
const IDLE_MS = 120_000;

export interface Surroundings {
  readonly screen: Screen;
  readonly store: SaveStore;
  readonly clock: Clock;
  readonly options: PlayOptions;
}

/** A game on the opening menu. */
export interface MenuEntry extends Offering {
  readonly label: string;
}

/** A whole sitting: one game to play, or a menu of games, until the players leave. */
export async function runSession(around: Surroundings, games: Offering | readonly MenuEntry[]): Promise<void> {
  const session = makeSession(around);
  const { screen, say, keeper } = session;
  try {
    await ("edition" in games ? playEdition(session, games, true) : playFromMenu(session, games));
    screen.close([say("thanks")]);
  } catch (error) {
    const isKept = keeper.release();
    if (!(error instanceof Goodbye)) throw error;
    screen.close([
      ...(error.why === "idle" ? [say("idleExit")] : []),
      ...(isKept ? [say("keptOnExit")] : []),
      say("thanks"),
    ]);
  }
}

export function makeSession({ screen, store, clock, options }: Surroundings): Session {
  const say = consoleSay(options.language);
  const keeper = new Keeper({ store, screen, say, clock, language: options.language });
  const think = thinker(() => new Promise(setImmediate));
  let games = 0n;
  const nextSeed = (): string => (options.seed === undefined ? randomHex(16) : String(BigInt(options.seed) + games++));
  return { screen, store, clock, options, say, keeper, ask: new Prompts(screen, say), think, nextSeed };
}

async function playFromMenu(session: Session, entries: readonly MenuEntry[]): Promise<void> {
  const { screen, ask, say, options } = session;
  screen.say("Freehold", "title");
  const resumed = await offerInterrupted(session);
  if (resumed) return playGames(session, { edition: resumed.edition, settings: resumed.view.settings }, resumed);
  const games = entries.map((entry) => ({ ...entry, help: inLanguage(entry.edition.about, options.language) }));
  const { edition, settings } = await ask.menu(say("chooseGame"), games, { usual: games[0], isLong: true });
  return playEdition(session, { edition, settings }, false);
}

async function playEdition(session: Session, offering: Offering, offersResume: boolean): Promise<void> {
  const { edition } = offering;
  session.screen.say(inLanguage(edition.name, session.options.language), "title");
  enterSetUp(session, offering);
  return playGames(session, offering, offersResume ? await offerInterrupted(session, edition.id) : undefined);
}

async function playGames(session: Session, offering: Offering, resumed: Table | undefined): Promise<void> {
  const { screen, ask } = session;
  const script = SCRIPTS[offering.edition.dialogue];
  let departure: Departure | undefined;
  for (let table = resumed; ; table = undefined) {
    enterSetUp(session, offering);
    table ??= await script.open(session, offering, departure);
    if (!table) return;

    if (!table.isNew && hasOtherRules(table.view.settings, offering.settings)) {
      screen.say(session.say("ownRules", { game: gameName(session, { game: table.record() }) }));
    }
    const stage = { table, words: new Wording(table.edition, session.options.language, table.seats) };
    ask.idle = undefined;
    ask.lookUp = lookUps(session, stage);
    screen.watch(stage);
    departure = await playGame(session, stage, script);
    if (departure === "exit" || (departure === "over" && !(await script.again(session, stage)))) return;
    screen.watch(undefined);
  }
}

function enterSetUp(session: Session, offering: Offering): void {
  const { ask, say, options } = session;
  const idle: Patience = { ms: IDLE_MS, notices: [{ left: IDLE_MS / 2, text: say("idleWarning") }] };
  ask.idle = SCRIPTS[offering.edition.dialogue].endsWhenIdle && options.timers ? idle : undefined;
  ask.lookUp = rulesLookUp(session, () => offering);
}
