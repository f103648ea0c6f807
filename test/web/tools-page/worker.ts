import { chunkPlayer } from "../../../src/simulation/pool.ts";

const play = chunkPlayer();
addEventListener("message", ({ data }) => postMessage(play(data)));
