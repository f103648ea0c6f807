import type { Dice } from "./actions.ts";
import { openAuction } from "./auction.ts";
import { NOWHERE } from "./board.ts";
import { charge } from "./debt.ts";
import { end } from "./goal.ts";
import { DOUBLES_TO_JAIL, forceFine, JAIL_THROWS, release, sendToJail } from "./jail.ts";
import { afterTurn } from "./meter.ts";
import { askHeir } from "./mortgage.ts";
import { meetEffect, walkThrow } from "./movement.ts";
import { askBeforeThrow, useUpThrow } from "./quiz.ts";
import { finalRound } from "./settings.ts";
import type { Task } from "./state.ts";
import { playerAt, type World } from "./view.ts";

/** Works through unfinished business, and on through the turns, until someone has to decide. */
export function playOn(world: World): void {
  const { state } = world;
  while (state.decision === null && state.result === null) {
    const task = state.agenda.pop();
    if (task) doTask(world, task);
    else if (!state.mayThrow || playerAt(world, state.current).out) nextTurn(world);
    else if (!askBeforeThrow(world)) state.decision = { type: "turn", seat: state.current };
  }
}

function doTask(world: World, task: Task): void {
  const { current } = world.state;
  switch (task.type) {
    case "charge":
      return charge(world, task.bill);
    case "auction":
      return openAuction(world, task.square);
    case "inherit":
      return askHeir(world, task.square);
    case "effect":
      return meetEffect(world, current);
    case "leave-jail":
      if (playerAt(world, current).out) return;
      release(world, current, "fine");
      return walkThrow(world, current);
  }
}

function nextTurn(world: World): void {
  const { state, settings } = world;
  afterTurn(world);
  if (state.result) return;
  let seat = state.current;
  do seat = seat + 1 === state.players.length ? 0 : seat + 1;
  while (playerAt(world, seat).out);
  if (seat <= state.current) {
    if (state.lastRound) return end(world, "time-limit");
    if (state.round >= finalRound(settings, state.players.length)) return end(world, "round-limit");
    state.round++;
  }
  beginTurn(world, seat);
}

export function beginTurn(world: World, seat: number): void {
  const { state } = world;
  state.current = seat;
  state.turns++;
  state.doubles = 0;
  state.offers = 0;
  state.gifts = 0;
  state.mayThrow = true;
  useUpThrow(world);
  world.events.push({ type: "turn-began", seat, round: state.round });
  if (state.turnsToMiss?.includes(seat)) {
    state.turnsToMiss =
      state.turnsToMiss.length > 1 ? state.turnsToMiss.toSpliced(state.turnsToMiss.indexOf(seat), 1) : null;
    state.mayThrow = false;
    world.events.push({ type: "turn-missed", seat });
  }
}

export function roll(world: World, seat: number, given: Dice | undefined): void {
  const { state } = world;
  const player = playerAt(world, seat);
  const dice: Dice = given ? [given[0], given[1]] : throwDice(world);
  const isDouble = dice[0] === dice[1];
  state.dice = dice;
  useUpThrow(world);
  if (isDouble && world.settings.doubles) state.doubles++;
  state.mayThrow = isDouble && world.settings.doubles && state.doubles < DOUBLES_TO_JAIL;

  if (player.jailed && !isDouble) {
    const lastTry = ++player.jailThrows >= JAIL_THROWS;
    world.events.push({ type: "rolled", seat, dice, outcome: "stay" });
    if (lastTry) forceFine(world, seat);
  } else if (state.doubles >= DOUBLES_TO_JAIL && world.board.jail !== NOWHERE) {
    world.events.push({ type: "rolled", seat, dice, outcome: "jail" });
    sendToJail(world, seat);
  } else {
    world.events.push({ type: "rolled", seat, dice, outcome: "move" });
    if (player.jailed) release(world, seat, "doubles");
    walkThrow(world, seat);
  }
}

function throwDice(world: World): Dice {
  const both = world.chance.below(36) | 0;
  return [1 + ((both / 6) | 0), 1 + (both % 6)];
}
