import { beforeEach, describe } from "vitest";
import * as sitting from "../support/sitting.ts";

const MODES = {
  "line mode": {},
  "drawn terminal": { drawn: { width: 80, height: 24 }, transcribed: true },
} satisfies Record<string, sitting.Options>;

let mode: sitting.Options = {};

/** Runs a use case's flows in each mode. Within them, `sit`, `newGame` and `scene` open that mode. */
export function useCase(name: string, flows: (isDrawn: boolean) => void) {
  for (const [modeName, options] of Object.entries(MODES))
    describe(`${name} (${modeName})`, () => {
      beforeEach(() => {
        mode = options;
        return () => void (mode = {});
      });
      flows("drawn" in options);
    });
}

export const sit: typeof sitting.sit = (game, options) => sitting.sit(game, { ...mode, ...options });
export const newGame: typeof sitting.newGame = (game, options) => sitting.newGame(game, { ...mode, ...options });
export const scene: typeof sitting.scene = (game, parts, options) =>
  sitting.scene(game, parts, { ...mode, ...options });
