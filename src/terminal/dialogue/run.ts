import { type Edition, houseRules, inLanguage } from "../../edition/model/edition.ts";
import { sayIn } from "../../i18n/say.ts";
import type { Clock } from "../../match/clock.ts";
import { thinker } from "../../match/computer.ts";
import { LocalMatch } from "../../match/local-match.ts";
import { RecordedGame, randomHex } from "../../match/recorded-game.ts";
import type { SaveStore } from "../../node/save-store.ts";
import { rulesName } from "../../present/rules-name.ts";
import { Wording } from "../../present/wording.ts";
import { Goodbye } from "../keyboard.ts";
import { Prompts } from "../prompts.ts";
import type { Option, Screen, TimeLimit } from "../screen.ts";
import { playGame } from "./game-loop.ts";
import { lookUps, setUpLookUp } from "./look-ups.ts";
import { Narrator } from "./narrator.ts";
import { offerInterrupted } from "./saved-games.ts";
import { Saver } from "./saver.ts";
import { classic, eco } from "./scripts.ts";
import { speakAs, type Departure, type PlayOptions, type Rulebook, type Script, type Session } from "./session.ts";

export const SCRIPTS: Record<Edition["dialogue"], Script> = { classic, eco };
const IDLE_MS = 120_000;

export interface Dependencies {
  readonly screen: Screen;
  readonly store: SaveStore;
  readonly clock: Clock;
  readonly options: PlayOptions;
}

/** A game on the opening menu. */
export type MenuEntry = Rulebook & Option;

/** A whole session: one game to play, or a menu of games, until the players leave. */
export function runSession(dependencies: Dependencies, games: Rulebook | readonly MenuEntry[]): Promise<void> {
  const session = makeSession(dependencies);
  return untilLeft(session, () =>
    "edition" in games ? playEdition(session, games, true) : playFromMenu(session, games),
  );
}

/** The rest of a session, beginning with a game that is under way. */
export function playOn(session: Session, game: RecordedGame): Promise<void> {
  return untilLeft(session, () => playGames(session, { edition: game.edition, settings: game.view.settings }, game));
}

async function untilLeft({ screen, say, saver }: Session, play: () => Promise<void>): Promise<void> {
  try {
    await play();
    screen.close([say("thanks")]);
  } catch (error) {
    const isKept = saver.release();
    if (!(error instanceof Goodbye)) throw error;
    screen.close([
      ...(error.why === "idle" ? [say("idleExit")] : []),
      ...(isKept ? [say("keptOnExit")] : []),
      say("thanks"),
    ]);
  }
}

export function makeSession({ screen, store, clock, options }: Dependencies): Session {
  const say = sayIn("terminal.dialogue", options);
  const saver = new Saver({ store, screen, say, clock, language: options.language });
  const think = thinker(() => new Promise(setImmediate));
  let games = 0n;
  const nextSeed = (): string => (options.seed === undefined ? randomHex(16) : String(BigInt(options.seed) + games++));
  return { screen, store, clock, options, say, saver, ask: new Prompts(screen, say), think, nextSeed };
}

async function playFromMenu(session: Session, games: readonly MenuEntry[]): Promise<void> {
  const { screen, ask, say } = session;
  screen.say("Freehold", "title");
  const resumed = await offerInterrupted(session);
  if (resumed) return playGames(session, { edition: resumed.edition, settings: resumed.view.settings }, resumed);
  const { edition, settings } = await ask.menu(say("chooseGame"), games, { usual: games[0], isLong: true });
  return playEdition(session, { edition, settings }, false);
}

async function playEdition(session: Session, rulebook: Rulebook, offersResume: boolean): Promise<void> {
  const { edition } = rulebook;
  speakAs(session, edition);
  session.screen.say(inLanguage(edition.name, session.options.language), "title");
  enterSetUp(session, rulebook);
  return playGames(session, rulebook, offersResume ? await offerInterrupted(session, edition.id) : undefined);
}

async function playGames(session: Session, first: Rulebook, resumed: RecordedGame | undefined): Promise<void> {
  const { screen, ask } = session;
  const script = SCRIPTS[first.edition.dialogue];
  let rulebook = first;
  let departure: Departure | undefined;
  for (let opening = resumed && { recorded: resumed, rulebook }; ; ) {
    speakAs(session, rulebook.edition);
    enterSetUp(session, rulebook);
    opening ??= await script.open(session, rulebook, departure);
    if (!opening) return;
    const { recorded } = opening;
    rulebook = opening.rulebook;
    speakAs(session, recorded.edition);

    if (!recorded.isNew && houseRules(rulebook.settings, recorded.view.settings).length > 0) {
      screen.say(session.say("ownRules", { game: rulesName(recorded.record(), session.options.language) }));
    }
    const { clock, think, saver, options } = session;
    const keep = saver.autosave.bind(saver);
    const match = new LocalMatch(recorded, { clock, think, keep, hasTimers: options.timers, holdsForOnlookers: true });
    const words = new Wording(recorded.edition, options.language, recorded.seats);
    const stage = new Narrator(session, { match, words }, script, recorded.isNew);
    ask.idle = undefined;
    ask.lookUp = lookUps(session, stage);
    screen.watch(stage);
    departure = await playGame(session, stage, script);
    const next: boolean | RecordedGame =
      departure === "over" ? await script.again(session, stage) : departure !== "exit";
    if (!next) return;
    opening = next instanceof RecordedGame ? { recorded: next, rulebook } : undefined;
    if (!opening) screen.watch(undefined);
  }
}

function enterSetUp(session: Session, rulebook: Rulebook): void {
  const { ask, say, options } = session;
  const idle: TimeLimit = { ms: IDLE_MS, notices: [{ left: IDLE_MS / 2, text: say("idleWarning") }] };
  ask.idle = SCRIPTS[rulebook.edition.dialogue].endsWhenIdle && options.timers ? idle : undefined;
  ask.lookUp = setUpLookUp(session, rulebook);
}
