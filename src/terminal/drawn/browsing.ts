import { squareAfter } from "../../engine/board.ts";
import type { Keyboard } from "../keyboard.ts";
import type { Reading } from "./page-view.ts";
import type { Picture } from "./picture.ts";
import type { Scene } from "./scene.ts";

const SQUARE_STEPS: Readonly<Record<string, number>> = {
  right: 1,
  down: 1,
  tab: 1,
  left: -1,
  up: -1,
  pagedown: 5,
  pageup: -5,
};
const SCROLL_STEPS: Readonly<Record<string, number>> = {
  down: 1,
  up: -1,
  pagedown: 15,
  pageup: -15,
  home: -1e9,
  end: 1e9,
};

/** How far the next key moves; undefined for one that goes back to the question. */
async function nextStep(
  keyboard: Keyboard,
  steps: Readonly<Record<string, number>>,
  idleMs: number | undefined,
): Promise<number | undefined> {
  const key = await keyboard.next(idleMs);
  const step = key && steps[key.name];
  if (key && step === undefined) keyboard.ignoreEnterAfter(key);
  return step;
}

/** Walks the focus round the board, showing each deed, until a key that does not move it, or `idleMs` without any. */
export async function browse(picture: Picture, keyboard: Keyboard, scene: Scene, idleMs?: number): Promise<void> {
  const { focus } = scene;
  picture.isBrowsing = true;
  try {
    for (let step: number | undefined = 0; step !== undefined; step = await nextStep(keyboard, SQUARE_STEPS, idleMs)) {
      scene.focus = squareAfter(scene.view.board, scene.focus, step);
      picture.draw();
    }
  } finally {
    picture.isBrowsing = false;
    scene.focus = focus;
  }
}

/** Shows a page until a key that does not scroll it, or `idleMs` without any. With `ms` it is a pause, which any key skips. */
export async function readPage(
  picture: Picture,
  keyboard: Keyboard,
  reading: Reading,
  { ms, idleMs }: { ms?: number | undefined; idleMs?: number | undefined } = {},
): Promise<void> {
  picture.reading = reading;
  try {
    picture.draw();
    if (ms !== undefined) {
      await keyboard.pause(ms);
      return;
    }
    for (;;) {
      const step = await nextStep(keyboard, SCROLL_STEPS, idleMs);
      if (step === undefined) return;
      reading.scroll += step;
      picture.draw();
    }
  } finally {
    picture.reading = undefined;
  }
}
