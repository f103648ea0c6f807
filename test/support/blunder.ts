import { SteadyBot } from "../../src/bots/steady.ts";
import { RecordedGame } from "../../src/match/recorded-game.ts";
import { planet } from "./sitting.ts";

/** A short game in which Ada, a person, gives Bo nearly all her cash for one deed. `move` is her offer. */
export function blunder() {
  const seats = [
    { name: "Ada", bot: null },
    { name: "Bo", bot: "steady" },
  ];
  const settings = {
    ...planet.settings,
    trades: "free",
    startingCash: [2000],
    turnOrder: "entered",
    roundLimit: 6,
    turnTimer: null,
  } as const;
  const game = RecordedGame.open({ edition: planet.edition, settings, seats, seed: "1" });
  const steady = new SteadyBot();
  let move = -1;
  while (game.decision) {
    const { holdings, players } = game.view.state;
    const deed = holdings.findIndex(({ owner }) => owner === 1);
    if (move < 0 && deed >= 0 && game.decision.type === "turn" && game.decision.seat === 0) {
      move = game.moves.length;
      const give = { cash: players[0]!.cash - 200, deeds: [], cards: 0 };
      game.act({ type: "offer", offer: { from: 0, to: 1, give, take: { cash: 0, deeds: [deed], cards: 0 } } });
      game.act({ type: "accept" });
    } else game.act(steady.decide(game.view, game.decision));
  }
  return { record: game.record(), move };
}
