// A process for the tests to kill. It obeys one command a line and answers each with a line.
import fs from "node:fs";
import { createInterface } from "node:readline";
import type { Save } from "../../src/formats/save.ts";
import { SaveStore, StoreError } from "../../src/node/save-store.ts";

const store = new SaveStore(process.argv[2]!);
const read: Save[] = JSON.parse(fs.readFileSync(process.argv[3]!, "utf8"));
// As in play, the saves share their moves.
const { moves } = read.at(-1)!.game;
const saves = read.map((save) => ({ ...save, game: { ...save.game, moves: moves.slice(0, save.game.moves.length) } }));
let offered = store.interrupted().saves;

const commands: Record<string, () => unknown> = {
  pid: () => process.pid,
  first: () => store.autosave(saves[0]!),
  last: () => store.autosave(saves.at(-1)!),
  release: () => store.release(saves[0]!.game.id),
  look: () => (offered = store.interrupted().saves).length,
  claim: () => store.claim(offered[0]!),
  "for ever": () => {
    fs.writeSync(1, '"begun"\n');
    for (;;) for (const save of saves) store.autosave(save);
  },
  "stop before the rename": () => {
    fs.renameSync = () => {
      fs.writeSync(1, '"stopped"\n');
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    };
    // A copy shares no move with the journal, so it is written whole.
    store.autosave(structuredClone(saves.at(-1)!));
  },
};

for await (const line of createInterface(process.stdin)) {
  try {
    console.log(JSON.stringify(commands[line]!() ?? "done"));
  } catch (error) {
    console.log(JSON.stringify(error instanceof StoreError ? error.reason : String(error)));
  }
}
