import type { Action } from "../../engine/actions.ts";
import type { GameEvent } from "../../engine/events.ts";
import { inTellingOrder, Retelling } from "../../engine/retell.ts";
import { reviewOf } from "../../table/review.ts";
import { describeRefusal } from "../../text/deed-choices.ts";
import { narrate } from "../../text/narration.ts";
import { briefStats, standings, verdict } from "../../text/reports.ts";
import type { LocalStage, Stage } from "../screen.ts";
import type { Script, Session } from "./session.ts";

const CHANGES_STATS: ReadonlySet<GameEvent["type"]> = new Set(["paid", "deed-moved", "went-out"]);
export const BOT_DICE_MS = 700;

/** The one way from the terminal to the engine: acts, saves, then tells. Returns whether it was accepted. */
export async function takeAction(
  session: Session,
  stage: LocalStage,
  script: Script,
  action: Action,
): Promise<boolean> {
  const { screen, say } = session;
  const { table, words } = stage;
  const isBot = table.seatAt(table.decision?.seat ?? 0).bot !== null;
  const retelling = new Retelling(table.view);
  const outcome = table.act(action);
  if (!outcome.ok) {
    screen.say(describeRefusal(words, table.view, outcome.refusal), "warning");
    return false;
  }
  session.keeper.autosave(table);

  if (action.type === "roll") {
    screen.say(say("diceRolling"), "aside");
    if (!action.dice) await screen.pause(isBot ? BOT_DICE_MS : script.diceMs, "dice");
  }
  await tell(session, stage, script, retelling, outcome.events);
  await conclude(session, stage);
  return true;
}

/** Shows the result, if there is one. */
export async function conclude({ screen }: Session, { table, words }: Stage): Promise<void> {
  const { result } = table.view.state;
  if (!result) return;
  const page = { title: verdict(words, table.view, result), lines: standings(words, table.view, result) };
  await screen.conclude(page, reviewOf(words, table.record()));
}

export async function tell(
  { screen }: Session,
  { table, words }: Stage,
  script: Script,
  retelling: Retelling,
  events: readonly GameEvent[],
): Promise<void> {
  let hasChanged = false;
  const showStats = (): void => {
    if (hasChanged && script.repeatsStats) screen.say(briefStats(words, retelling.view), "aside");
    hasChanged = false;
  };
  for (const event of inTellingOrder(events)) {
    if (event.type === "turn-began" || event.type === "ended") showStats();
    // The next player is named only once the table has said that it goes on.
    if (event.type === "turn-began" && table.view.settings.askContinue) continue;
    retelling.follow(event);
    hasChanged ||= CHANGES_STATS.has(event.type);
    await screen.tell(event, retelling.view, narrate(words, retelling.view, event));
  }
  showStats();
}
