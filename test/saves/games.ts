import type { Action } from "../../src/engine/actions.ts";
import { Chance } from "../../src/engine/chance.ts";
import { Game } from "../../src/engine/game.ts";
import { legalActions } from "../../src/engine/legal.ts";
import type { Settings } from "../../src/engine/settings.ts";
import type { Save } from "../../src/formats/save.ts";
import type { Move } from "../../src/match/record.ts";
import { openEdition } from "../../src/node/edition-files.ts";

export const NOON = "2026-03-01T12:00:00.000Z";
const NAMES = ["Søren", "Zoë", "明美", "Ada", "Bo", "Cy"];

export function newSave(
  editionName: string,
  { preset = "", changes = {} as Partial<Settings>, seats = 3, seed = "1" } = {},
): Save {
  const { edition } = openEdition(editionName);
  if (!edition) throw new Error(`${editionName} does not open`);
  const chosen = preset ? edition.presets.find(({ id }) => id === preset)! : edition.presets[0];
  const settings = { ...edition.settings, ...chosen?.settings, ...changes };
  const { game, events } = Game.start(edition, settings, seats, seed);
  return {
    name: null,
    savedAt: NOON,
    game: {
      id: `game-${seed}`,
      edition,
      settings,
      seats: NAMES.slice(0, seats).map((name) => ({ name, bot: null })),
      seed,
      playedMs: 1234.5,
      snapshot: game.snapshot(),
      opening: events,
      moves: [],
    },
  };
}

/** A kind of action first, or the many possible offers would crowd out the rest. */
function choose(actions: Action[], chance: Chance) {
  const type = chance.pick([...new Set(actions.map((action) => action.type))]);
  return chance.pick(actions.filter((action) => action.type === type));
}

/** The save after each of up to `count` random legal actions. */
export function playOn(save: Save, count: number, seed: string): Save[] {
  const { edition, settings, snapshot } = save.game;
  const game = Game.restore(edition, settings, snapshot);
  const chance = Chance.fromSeed(seed);
  const saves: Save[] = [];
  let moves: readonly Move[] = save.game.moves;
  while (game.decision && saves.length < count) {
    const { seat } = game.decision;
    // Refusing rent ends the game, so it is rarely on the list.
    const mustPay = game.decision.type === "rent" && chance.below(50) > 0;
    const actions = legalActions(game.view).filter(({ type }) => !(mustPay && type === "refuse"));
    const action = choose(actions, chance);
    const outcome = game.apply(seat, action);
    if (!outcome.ok) throw new Error(`A legal action was refused: ${outcome.refusal.reason}`);
    moves = [...moves, { seat, action, events: outcome.events }];
    saves.push({ ...save, game: { ...save.game, snapshot: game.snapshot(), moves } });
  }
  return saves;
}

/** Shortens the history to its last few moves, so that checking thousands of saves stays quick. */
export function recent(save: Save, count: number): Save {
  return { ...save, game: { ...save.game, moves: save.game.moves.slice(-count) } };
}

export function kindOf(save: Save) {
  return save.game.snapshot.state.decision?.type ?? "over";
}
