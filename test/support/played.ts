import { makeBot } from "../../src/bots/levels.ts";
import { settingsOrFail } from "../../src/cli/rules.ts";
import { RecordedGame } from "../../src/match/recorded-game.ts";
import { Wording } from "../../src/present/wording.ts";
import { type Bundled } from "./sitting.ts";

/** A game that steady players have played to its end. */
export function played(
  { edition, rules }: Pick<Bundled, "edition" | "rules">,
  { names = ["Ada", "Bo", "Cy"], seed = "1", rounds = 30 } = {},
) {
  const settings = settingsOrFail(edition, { rules, set: [`round-limit=${rounds}`] }, "en");
  const table = RecordedGame.open({ edition, settings, seats: names.map((name) => ({ name, bot: "steady" })), seed });
  while (table.decision) table.act(makeBot("steady", table.botSeed).decide(table.view, table.decision));
  return { table, record: table.record(), words: new Wording(edition, "en", table.seats) };
}
