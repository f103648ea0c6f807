import { squareAfter } from "../../engine/board.ts";
import type { GameEvent } from "../../engine/events.ts";
import { realClock } from "../../match/clock.ts";
import type { Pace } from "../../present/pace.ts";
import type { Keyboard } from "../keyboard.ts";
import type { Picture } from "./picture.ts";
import type { Scene } from "./scene.ts";

const STEP_MS = 90;
const LONGEST_WALK_MS = 1100;
const TUMBLE_MS = 110;
/** How long an event stays as the newest line at the slowest speed. The others need no time of their own. */
const READING_MS: Partial<Record<GameEvent["type"], number>> = {
  rolled: 350,
  "card-drawn": 1600,
  "quiz-answered": 700,
  billed: 700,
  paid: 450,
  "fell-short": 900,
  "group-gained": 900,
  "group-lost": 900,
  jailed: 700,
  "went-out": 1500,
  "offer-answered": 700,
  "crisis-announced": 2500,
  "crisis-averted": 1200,
  "crisis-struck": 1200,
  damaged: 1200,
  ended: 1200,
};

/** Movement and pauses. One key skips them all, up to the next question. */
export class Animation {
  readonly #picture: Picture;
  readonly #keyboard: Keyboard;
  readonly #pace: Pace;
  isSkipping = false;

  constructor(picture: Picture, keyboard: Keyboard, pace: Pace) {
    this.#pace = pace;
    this.#picture = picture;
    this.#keyboard = keyboard;
  }

  async hold(ms: number): Promise<void> {
    if (this.#isHurried || ms === 0) return;
    this.#picture.draw();
    if (this.#picture.status) await new Promise<void>((resolve) => realClock.after(ms, resolve));
    else this.isSkipping = await this.#keyboard.pause(ms);
  }

  get #isHurried(): boolean {
    return this.#picture.status?.isHurried ?? this.isSkipping;
  }

  async tumble(scene: Scene, ms: number): Promise<void> {
    try {
      for (let frame = 0; frame < ms / TUMBLE_MS && !this.#isHurried; frame++) {
        scene.tumbling = [1 + ((frame * 5 + 2) % 6), 1 + ((frame * frame + frame * 2) % 6)];
        await this.hold(Math.min(TUMBLE_MS, ms - frame * TUMBLE_MS));
      }
    } finally {
      scene.tumbling = undefined;
    }
  }

  async walk(scene: Scene, { seat, to, steps }: GameEvent & { type: "moved" }): Promise<void> {
    const length = Math.abs(steps);
    try {
      for (let left = length - 1; left > 0 && !this.#isHurried; left--) {
        scene.walker = { seat, square: squareAfter(scene.view.board, to, -Math.sign(steps) * left) };
        await this.hold(this.#pace.take(Math.min(STEP_MS, LONGEST_WALK_MS / length)));
      }
    } finally {
      scene.walker = undefined;
    }
  }

  async linger({ type }: GameEvent): Promise<void> {
    const ms = READING_MS[type];
    if (ms !== undefined) await this.hold(this.#pace.take(ms, type));
  }
}

/** Moves the scene's attention to what an event is about. */
export function followEvent(scene: Scene, event: GameEvent): void {
  const { changes, view } = scene;
  if (event.type === "rolled") changes.clear();
  if (event.type === "paid") {
    changes.set(event.from, (changes.get(event.from) ?? 0) - event.amount);
    changes.set(event.to, (changes.get(event.to) ?? 0) + event.amount);
  } else if (event.type === "moved" || event.type === "jailed" || event.type === "turn-began") {
    scene.focus = view.state.players[event.seat]?.position ?? 0;
  } else if (event.type === "offered") {
    scene.focus = event.offer.take.deeds[0] ?? event.offer.give.deeds[0] ?? scene.focus;
  } else if ("square" in event) {
    scene.focus = event.square;
  }
}
