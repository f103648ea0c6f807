import assert from "node:assert/strict";
import type { Action } from "../../src/engine/actions.ts";
import { buildingCount, supply } from "../../src/engine/building.ts";
import { Chance } from "../../src/engine/chance.ts";
import { Game } from "../../src/engine/game.ts";
import { legalActions } from "../../src/engine/legal.ts";
import { Retelling } from "../../src/engine/retell.ts";
import { BANK, type ReadonlyState } from "../../src/engine/state.ts";
import { makeSave, parseSave } from "../../src/formats/save.ts";
import type { Setup } from "./arbitraries.ts";
import { likelyAction, wildAction } from "./random-play.ts";
import { SEATS } from "./rule-sets.ts";

function same(actual: unknown, expected: unknown, what: string): void {
  // Comparing text first is much quicker; the deep comparison forgives a different order of keys.
  if (JSON.stringify(actual) !== JSON.stringify(expected)) assert.deepEqual({ [what]: actual }, { [what]: expected });
}

function told({ players, holdings, pot, current, round, turns, dice, exits, meter, result }: ReadonlyState) {
  return {
    players: players.map((player) => ({ ...player, jailThrows: 0 })),
    holdings,
    pot,
    current,
    round,
    turns,
    dice,
    exits,
    meter: meter && { ...meter, drawn: [] },
    result,
  };
}

/** Throws unless the game is sound, and just as its events have told. */
export function checkInvariants(game: Game, retelling: Retelling): void {
  const { board, settings, state } = game.view;
  same(told(retelling.view.state), told(state), "events tell every change");
  assert((state.decision === null) !== (state.result === null), "a game is either waiting or over");
  for (const sum of [state.pot, ...state.players.map(({ cash }) => cash)]) {
    assert(Number.isSafeInteger(sum) && sum >= 0, "funds are whole and never negative");
  }
  state.holdings.forEach(({ owner, level, mortgaged }, square) => {
    if (owner === BANK) return assert(level === 0 && !mortgaged, "the bank's deeds are bare");
    assert(!state.players[owner].out, "removed players own nothing");
    assert(level >= 0 && level <= (mortgaged ? 0 : board.deeds[square]!.buildCosts.length), "buildings fit their site");
  });
  assert(
    Object.values(supply(game.view)).every((left) => left >= 0),
    "buildings come from the supply",
  );
  if (state.meter) {
    const { level } = state.meter;
    assert(level >= 0 && (level < settings.meterLimit || state.result !== null), "a full meter ends the game");
  }
  const cards = [...game.snapshot().decks.flat(), ...state.players.flatMap((player) => player.cards)];
  same(
    cards.toSorted((a, b) => a - b),
    [...board.cards.keys()],
    "each card is in one place",
  );
}

export function throughSaveFile({ edition, settings, seats, seed }: Setup, game: Game): Game {
  const record = {
    id: "soak",
    edition,
    settings,
    seats: SEATS.slice(0, seats),
    seed,
    playedMs: 0,
    snapshot: game.snapshot(),
    opening: [],
    moves: [],
  };
  const parsed = parseSave(makeSave({ name: null, savedAt: "2026-03-01T12:00:00.000Z", game: record }));
  assert("save" in parsed, `a save loads: ${"fault" in parsed && JSON.stringify(parsed.fault)}`);
  const loaded = parsed.save.game;
  return Game.restore(loaded.edition, loaded.settings, loaded.snapshot);
}

function situations(game: Game): string[] {
  const { decision, view } = game;
  const bargaining = decision?.type === "offer";
  return Object.entries({
    [decision?.type ?? "over"]: true,
    "counter-offer": bargaining && decision.counters > 0,
    "offer in debt": bargaining && view.state.agenda.length > 0,
    hotel: buildingCount(view).hotels > 0,
    "house shortage": view.settings.houses !== 0 && supply(view).houses === 0,
    crisis: Boolean(view.state.meter?.coming),
    gift: view.state.gifts > 0,
    "goal missed": view.state.result?.ending === "goal-missed",
    "play after a bankruptcy": decision !== null && view.state.exits.length > 0,
  }).flatMap(([name, holds]) => (holds ? [name] : []));
}

/**
 * Plays random actions, legal and not, checking everything after each. A twin is loaded from a save on
 * first meeting each situation and at one in `saveEvery` other steps, and must keep in step from then on.
 * Returns the situations and refusals that it met.
 */
export function playChecked(setup: Setup, steps: number, saveEvery = 100): Set<string> {
  const { edition, settings, seats, seed } = setup;
  const chance = Chance.fromSeed(`${seed}/player`);
  const { game, events } = Game.start(edition, settings, seats, seed);
  const retelling = Retelling.fromStart(edition, settings, seats);
  for (const event of events) retelling.follow(event);
  const met = new Set<string>();
  let twin = game;
  for (let step = 0; ; step++) {
    checkInvariants(game, retelling);
    const fresh = situations(game).filter((name) => !met.has(name));
    for (const name of fresh) met.add(name);
    if (fresh.length > 0 || chance.below(saveEvery) === 0) twin = throughSaveFile(setup, game);
    const before = game.snapshot();
    same(twin.snapshot(), before, "a loaded game stays the same");
    if (!game.decision || step === steps) return met;

    const legal = legalActions(game.view);
    assert(legal.length > 0, "a living game has a legal action");
    // Offers can run to hundreds, so one of them stands for the rest.
    for (const listed of [...legal.filter(({ type }) => type !== "offer"), chance.pick(legal)]) {
      assert(
        Game.restore(edition, settings, before).apply(game.decision.seat, listed).ok,
        "listed actions are accepted",
      );
    }

    const wild = chance.below(game.decision.type === "debt" ? 2 : 4) === 0;
    const seat = wild && chance.below(10) === 0 ? chance.below(seats + 2) - 1 : game.decision.seat;
    const action: Action = wild ? wildAction(game.view, game.decision.seat, chance) : likelyAction(legal, chance);
    const outcome = game.apply(seat, action);
    same(twin.apply(seat, action), outcome, "a loaded game has the same future");
    if (outcome.ok) {
      assert.equal(seat, before.state.decision?.seat, "only the deciding seat acts");
      for (const event of outcome.events) retelling.follow(event);
      if (action.type === "raise" && before.state.decision?.type !== "debt") {
        assert(game.view.state.players[seat].cash >= action.amount, "raising reaches its sum");
      }
    } else {
      met.add(`refused: ${outcome.refusal.reason}`);
      same(game.snapshot(), before, "a refusal changes nothing");
    }
  }
}
