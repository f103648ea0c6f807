import { layoutOf } from "../../engine/board.ts";
import { type Settings, seatRange } from "../../engine/settings.ts";
import { LONGEST_NAME, nameFault, shortestName, tidyName } from "../../table/names.ts";
import type { Seat } from "../../table/record.ts";
import { plain } from "../answers.ts";
import type { Offering, Session } from "./session.ts";

/** Asks how many are playing and who they are. */
export async function registerPlayers(session: Session, { edition, settings }: Offering): Promise<Seat[]> {
  const { say } = session;
  const { min, max } = seatRange(layoutOf(edition), settings);
  const count = await session.ask.text<number>(say("howMany", { min, max }), say("howManyHelp"), (typed) => {
    const number = /^\d+$/.test(plain(typed)) ? Number(plain(typed)) : Number.NaN;
    if (number >= min && number <= max) return { value: number };
    return { complaint: say(number > max ? "tooManyPlayers" : "badPlayerCount", { min, max }) };
  });
  const seats: Seat[] = [];
  while (seats.length < count) seats.push({ name: await askName(session, settings, seats), bot: null });
  return seats;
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
