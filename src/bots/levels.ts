import { Chance } from "../engine/chance.ts";
import type { Bot } from "./bot.ts";
import { casualBot } from "./casual.ts";
import { ExpertBot } from "./expert.ts";
import type { Level } from "./level-names.ts";
import { randomBot } from "./random.ts";
import { SteadyBot } from "./steady.ts";

/** `seed` starts the bot's own stream of chance, which has nothing to do with the game's. */
export function makeBot(level: Level, seed: string): Bot {
  switch (level) {
    case "random":
      return randomBot(Chance.fromSeed(seed));
    case "casual":
      return casualBot;
    case "steady":
      return new SteadyBot();
    case "expert":
      return new ExpertBot(seed);
  }
}
