import { LEVELS, type Level } from "../../bots/level-names.ts";
import { layoutOf } from "../../engine/board.ts";
import { type Settings, seatRange } from "../../engine/settings.ts";
import { LONGEST_NAME, nameFault, shortestName, tidyName, withBots } from "../../match/names.ts";
import type { Seat } from "../../match/record.ts";
import { Wording } from "../../present/wording.ts";
import { optionNamed, parseYesNo, plain } from "../answers.ts";
import type { Option } from "../screen.ts";
import type { Rulebook, Session } from "./session.ts";

interface Range {
  readonly min: number;
  readonly max: number;
}

/** Asks how many are playing and who they are, then fills free seats with computer players if they wish. */
export async function registerPlayers(session: Session, rulebook: Rulebook): Promise<Seat[]> {
  const { min, max } = seatRange(layoutOf(rulebook.edition), rulebook.settings);
  const given = session.options.bots?.slice(0, max);
  const count = given
    ? await askCount(session, peopleBeside(given.length, { min, max }), false)
    : await askCount(session, { min, max }, min > 1);
  const seats: Seat[] = [];
  while (seats.length < count) {
    const name = await askName(session, rulebook.settings, seats);
    session.screen.say(session.say("joined", { number: seats.push({ name, bot: null }), name }), "echo");
  }
  const free = { min: Math.max(0, min - count), max: max - count };
  return withBots(seats, given ?? (free.max > 0 ? await askBots(session, rulebook, free) : []));
}

/** Two or more computer players may also be left to play each other. */
function peopleBeside(bots: number, { min, max }: Range): Range {
  return { min: Math.min(max - bots, Math.max(bots >= 2 ? 0 : 1, min - bots)), max: max - bots };
}

function wholeNumber(typed: string): number {
  return /^\d+$/.test(plain(typed)) ? Number(plain(typed)) : Number.NaN;
}

function spanOf({ min, max }: Range): string {
  return min === max ? String(min) : `${min}-${max}`;
}

async function askCount({ ask, say }: Session, { min, max }: Range, mayBeAlone: boolean): Promise<number> {
  if (max === 0) return 0;
  return ask.text<number>(
    say(mayBeAlone ? "howManyOrAlone" : "howMany", { span: spanOf({ min, max }) }),
    say("howManyHelp"),
    (typed) => {
      const number = typed === "" && min === max ? min : wholeNumber(typed);
      if ((number >= min && number <= max) || (mayBeAlone && number === 1)) return { value: number };
      return {
        complaint: say(number > max ? "tooManyPlayers" : min === max ? "onlyCount" : "badPlayerCount", { min, max }),
      };
    },
  );
}

function askName({ ask, say }: Session, settings: Settings, seats: readonly Seat[]): Promise<string> {
  const rule = { style: settings.names, min: shortestName(settings), max: LONGEST_NAME };
  const taken = seats.map(({ name }) => name);
  return ask.text<string>(say("askName", { number: seats.length + 1 }), say("nameHelp", rule), (typed) => {
    const name = tidyName(typed);
    const fault = nameFault(name, taken, settings);
    return fault ? { complaint: say(`name.${fault}`, rule) } : { value: name };
  });
}

function levelOptions({ options }: Session, { edition }: Rulebook): (Option & { level: Level })[] {
  const advice = new Wording(edition, options.language).advice;
  return LEVELS.map((level) => ({
    level,
    label: advice(`level.${level}`),
    detail: advice(`levelAbout.${level}`),
    aliases: [level],
    hidden: level === "random",
  }));
}

export async function askLevel(session: Session, rulebook: Rulebook): Promise<Level> {
  const levels = levelOptions(session, rulebook);
  const usual = levels.find(({ level }) => level === "steady");
  return (await session.ask.menu(session.say("whichLevel"), levels, { usual })).level;
}

async function askBots(session: Session, rulebook: Rulebook, { min, max }: Range): Promise<Level[]> {
  const { ask, say } = session;
  const levels = levelOptions(session, rulebook);
  const answer = await ask.text<number | Level[]>(
    say("howManyBots", { min, span: spanOf({ min, max }) }),
    say("howManyBotsHelp"),
    (typed) => {
      const named = typed.split(/[\s,]+/).map((word) => optionNamed(word, levels)?.level);
      const isList = named.every((level) => level !== undefined);
      const count = isList
        ? named.length
        : typed === ""
          ? min
          : parseYesNo(say, typed) === false
            ? 0
            : wholeNumber(typed);
      if (count >= min && count <= max) return { value: isList ? named : count };
      return { complaint: say(min === max ? "onlyCount" : "badBotCount", { min, max }) };
    },
  );
  if (typeof answer !== "number") return answer;
  if (answer === 0) return [];
  const level = await askLevel(session, rulebook);
  return Array.from({ length: answer }, () => level);
}
