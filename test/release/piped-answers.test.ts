import { expect, test } from "vitest";
import { SaveStore } from "../../src/node/save-store.ts";
import { freehold, scratch } from "../cli/command.ts";
import { frozenEdition } from "../support/rule-sets.ts";
import { frozenJson } from "./frozen.ts";

interface Sitting {
  edition: string;
  options: string;
  /** Picked at random from what the first release asked, by number or by label. */
  answers: string[];
  /** What that release had stored when the answers ran out, the shortest first. */
  games: object[];
}

test.each<Sitting>(frozenJson("piped.json"))("answers to $edition $options play as they did", (sitting) => {
  const { edition, options, answers, games } = sitting;
  const home = scratch();
  const args = ["play", frozenEdition(edition), ...options.split(" ")];
  expect(freehold(args, { env: { FREEHOLD_HOME: home }, input: `${answers.join("\n")}\n` }).status).toBe(0);
  const store = new SaveStore(home);
  const stored = [...store.finished().saves, ...store.interrupted().saves];
  const played = stored
    .toSorted((a, b) => a.game.moves.length - b.game.moves.length)
    .map(({ game }) => ({
      moves: game.moves.length,
      players: game.snapshot.state.players,
    }));
  expect(played).toMatchObject(games);
});
