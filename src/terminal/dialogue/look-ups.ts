import { fold } from "../../edition/model/typed-text.ts";
import { layoutOf } from "../../engine/board.ts";
import { deedsOf } from "../../engine/ownership.ts";
import type { Settings } from "../../engine/settings.ts";
import { playerAt, type View } from "../../engine/view.ts";
import { netWorth } from "../../engine/worth.ts";
import type { Language } from "../../i18n/locales.ts";
import { hintFrom } from "../../present/advice.ts";
import { squareReport, squareSummary } from "../../present/deeds.ts";
import { narrateHistory, type ReplayStep } from "../../present/history.ts";
import { ruleSheet } from "../../present/rule-sheet.ts";
import { describeDeed, statsBoard } from "../../present/stats.ts";
import { Wording } from "../../present/wording.ts";
import { plain } from "../answers.ts";
import type { Prompts } from "../prompts.ts";
import type { Page, Stage } from "../screen.ts";
import type { Rulebook, Session } from "./session.ts";

const WORDS = ["cash", "where", "mine", "players", "board", "square", "last", "menu", "rules"] as const;

type Shown = Pick<ReplayStep, "view" | "told">;

/** The words that answer at any prompt of a game, without using the turn. In a replay they tell of the turn `shown`. */
export function lookUps(session: Session, stage: Stage, shown?: Shown): NonNullable<Prompts["lookUp"]> {
  const { say } = session;
  return {
    help:
      stage.match.pause && !stage.match.isOnline && !shown && !session.screen.isPiped
        ? `${say("lookUpHelp")} ${say("pauseHelp")}`
        : say("lookUpHelp"),
    async answer(typed) {
      if (say("lookUp.hint").split("|").includes(plain(typed)))
        return { title: "", lines: [shown ? stage.words.advice("noHint") : await hint(session, stage)] };
      const [first = "", ...rest] = plain(typed).split(" ");
      const word = WORDS.find((candidate) => say(`lookUp.${candidate}`).split("|").includes(first));
      return word && (word === "square" || rest.length === 0)
        ? answerTo(session, stage, word, rest.join(" "), shown)
        : undefined;
    },
  };
}

/** The one look-up there is before a game. */
export function rulesLookUp({ say, options }: Session, rulebook: () => Rulebook): NonNullable<Prompts["lookUp"]> {
  return {
    help: say("rulesLookUpHelp"),
    async answer(typed) {
      return say("lookUp.rules").split("|").includes(plain(typed))
        ? rulesPage(rulebook(), options.language)
        : undefined;
    },
  };
}

/** The same, for a game that is to be played here rather than on a server. */
export function setUpLookUp(session: Session, { edition, settings }: Rulebook): NonNullable<Prompts["lookUp"]> {
  return rulesLookUp(session, () => ({ edition, settings: settingsInForce(session, settings) }));
}

/** `--no-timers` stops the turn timer without changing the settings that a game is saved with. */
function settingsInForce({ options }: Session, settings: Settings): Settings {
  return options.timers ? settings : { ...settings, turnTimer: null };
}

/** The rules of a game in play. A server keeps its own timer, whatever this terminal was started with. */
export function gameRulesPage(session: Session, { match: { view, isOnline }, words }: Stage): Page {
  const settings = isOnline ? view.settings : settingsInForce(session, view.settings);
  return { kind: "prose", title: words.say("rulesTitle"), lines: ruleSheet(words, view.board, settings) };
}

export function rulesPage({ edition, settings }: Rulebook, language: Language): Page {
  const words = new Wording(edition, language);
  return { kind: "prose", title: words.say("rulesTitle"), lines: ruleSheet(words, layoutOf(edition), settings) };
}

async function hint({ think }: Session, { match, words }: Stage): Promise<string> {
  const { view } = match;
  const { decision } = view.state;
  if (!decision || !match.controls(decision.seat)) return words.advice("noHint");
  return hintFrom(words, view, decision, await think(view, "expert", match.botSeed));
}

function answerTo(session: Session, stage: Stage, word: (typeof WORDS)[number], rest: string, shown?: Shown): Page {
  const { words, match } = stage;
  const { view } = shown ?? match;
  const seat = shown ? view.state.current : askerOf(stage);
  const { cash, jailed, position } = playerAt(view, seat);
  const name = words.titled(view, seat);
  const untitled = (...lines: string[]): Page => ({ title: "", lines });
  switch (word) {
    case "cash":
      return untitled(
        words.say("cashOf", { name, funds: words.money(cash), worth: words.money(netWorth(view, seat)) }),
      );
    case "where": {
      const place = { square: words.square(position), number: position + 1, total: view.board.squares.length };
      return untitled(words.say("whereIs", { name, jailed, ...place }), squareSummary(words, view, position));
    }
    case "mine":
      return untitled(...holdingsOf(words, view, seat));
    case "players":
      return { title: words.say("statsTitle"), lines: statsBoard(words, view) };
    case "board":
      return untitled(...view.board.squares.map((_, square) => squareReport(words, view, square)[0] ?? ""));
    case "square": {
      const squares = rest === "" ? [position] : squaresCalled(stage, rest);
      if (squares.length === 0) return untitled(words.say("noSuchSquare", { text: rest }));
      return untitled(
        ...squares.flatMap((square) => squareReport(words, view, square).slice(0, squares.length > 1 ? 1 : undefined)),
      );
    }
    case "last":
      return untitled(...(shown?.told.map(({ text }) => text) ?? latestLines(stage)));
    case "menu":
      return { ...untitled(), kind: "menu" };
    case "rules":
      return gameRulesPage(session, stage);
  }
}

/** The person at this keyboard who has the decision, or else the last who acted. */
function askerOf({ match }: Stage): number {
  const { history, view } = match;
  const last = history.moves.findLast(({ seat }) => match.controls(seat));
  const likely = [view.state.decision?.seat, last?.seat, ...history.seats.keys()];
  return likely.find((seat) => seat !== undefined && match.controls(seat)) ?? likely[0] ?? 0;
}

function holdingsOf(words: Wording, view: View, seat: number): string[] {
  const deeds = deedsOf(view, seat);
  const count = playerAt(view, seat).cards.length;
  const lines = view.board.groups.flatMap((members, group) => {
    const things = members
      .filter((square) => deeds.includes(square))
      .map((square) => describeDeed(words, view, square));
    const values = {
      groupName: words.group(group),
      held: things.length,
      total: members.length,
      things: words.list(things),
    };
    return things.length > 0 ? [words.say("ownsInGroup", values)] : [];
  });
  if (count > 0) lines.push(words.say("owns", { things: words.say("cardCount", { count }) }));
  return lines.length > 0 ? lines : [words.say("ownsNothing", { name: words.name(seat) })];
}

function squaresCalled({ words, match: { view } }: Stage, text: string): number[] {
  const squares = [...view.board.squares.keys()];
  const wanted = bare(text);
  const exact = squares.filter((square) => String(square + 1) === text || bare(words.square(square)) === wanted);
  return exact.length > 0 || wanted === ""
    ? exact
    : squares.filter((square) => bare(words.square(square)).includes(wanted));
}

/** All that has been said since a person's last throw. */
function latestLines({ words, match }: Stage): string[] {
  const from = match.history.moves.findLastIndex(({ seat, action }) => action.type === "roll" && match.controls(seat));
  const lines = narrateHistory(words, match.history, Math.max(0, from)).map(({ text }) => text);
  return lines.length > 0 ? lines : [words.say("nothingYet")];
}

/** Rådhus, Raadhus and Radhus are one, since not every keyboard has the letters. */
function bare(name: string): string {
  const unaccented = fold(name).normalize("NFD").replace(/\p{M}/gu, "");
  return unaccented.replace(/æ|ae|aa/g, "a").replace(/ø|oe/g, "o");
}
