import { missing } from "../../engine/view.ts";
import { remarkOn } from "../../table/advice.ts";
import { levelOf } from "../../table/computer.ts";
import type { LocalStage } from "../screen.ts";
import { askDice } from "./decide.ts";
import { takeAction } from "./moves.ts";
import type { Script, Session } from "./session.ts";

/** Long enough to read what came before. */
const PACE_MS = 800;

/** Has the computer take the decision that is waiting, at a pace that a person can follow. */
export async function playBot(session: Session, stage: LocalStage, script: Script, seat: number): Promise<void> {
  const { table, words } = stage;
  const level = levelOf(table.seatAt(seat));
  const { action } = await session.think(table.view, level, table.botSeed);
  await session.screen.pause(PACE_MS, "thinking");
  const remark = remarkOn(words, table.view, level, action);
  if (remark) session.screen.say(remark);
  const byHand = action.type === "roll" && table.view.settings.dice === "manual";
  const dice = byHand ? await askDice(session) : undefined;
  if (byHand && !dice) return;
  const accepted = await takeAction(session, stage, script, dice ? { type: "roll", dice } : action);
  if (!accepted) missing("legal action from the computer in seat", seat);
}
