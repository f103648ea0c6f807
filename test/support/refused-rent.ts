import { RecordedGame } from "../../src/match/recorded-game.ts";
import { matador } from "./sitting.ts";

/** A game that Ada, by far the richer, has ended on her first throw by refusing Bo's rent. */
export function refusedRent() {
  const set = { startingCash: [900_000, 100], dealtDeeds: 14, turnOrder: "entered", dice: "manual" } as const;
  const seats = ["Ada", "Bo"].map((name) => ({ name, bot: null }));
  const table = RecordedGame.open({
    edition: matador.edition,
    settings: { ...matador.settings, ...set },
    seats,
    seed: "1",
  });
  const square = table.view.state.holdings.findIndex(({ owner }, place) => owner === 1 && place >= 3);
  table.act({ type: "roll", dice: [Math.floor(square / 2), Math.ceil(square / 2)] });
  table.act({ type: "refuse" });
  return table;
}
