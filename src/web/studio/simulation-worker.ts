import { type Chunk, chunkPlayer } from "../../simulation/pool.ts";

const play = chunkPlayer();

addEventListener("message", ({ data }: MessageEvent<Chunk>) => postMessage(play(data)));
